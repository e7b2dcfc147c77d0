"""Which games a tournament plays: its entrants meet in every possible group."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import combinations, count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from daytrip.arena.referee import Referee
from daytrip.arena.schedule import BLOCK, Schedule, orders
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.integers import checked_int

MAX_GAMES = 10**6

Fixture = tuple[int, tuple[str, ...]]
"""A game's seed, and who is in each seat."""


def groups(entrants: int, players: int) -> Iterator[tuple[int, ...]]:
    """Every group once, in runs that give each entrant as many games as any other."""
    for others in combinations(range(1, entrants), players - 1):
        group = (0, *others)
        run = [
            tuple(sorted((member + shift) % entrants for member in group))
            for shift in range(entrants)
        ]
        if group == min(run):
            yield from dict.fromkeys(run)


def fixtures(names: Sequence[str], players: int, seed: int) -> Iterator[Fixture]:
    """For ever, each group plays a new deal once from each seat.

    A group's games do not depend on who else has entered, nor on the order of the names.
    """
    names, seatings = sorted(names), orders(tuple("abcd"[:players])).tolist()
    for cycle in count():
        first = cycle * players % len(seatings)
        for group in groups(len(names), players):
            members = [names[member] for member in group]
            # Six bytes, so that programs that read numbers as floats keep every digit.
            deal = blake2b(ascii((seed, cycle, members)).encode(), digest_size=6).digest()
            for seating in seatings[first : first + players]:
                yield int.from_bytes(deal), tuple(members[place] for place in seating)


@dataclass
class Remaining:
    """The games that are still to be played."""

    referee: Referee
    schedule: Schedule
    blocks: NDArray[np.int64]
    """A number for each game, which those that are played side by side share."""
    _handed_out: int = 0

    @classmethod
    def of(
        cls, referee: Referee, games: int, seed: int, played: Collection[Fixture]
    ) -> "Remaining":
        names, players = referee.names, referee.setup.players
        refusal = f"A tournament has 1 to {MAX_GAMES:,} games, not {{}}."
        games = checked_int(games, refusal, range(1, MAX_GAMES + 1))
        if len(names) < players:
            raise InvalidSetup(f"Games for {players} need {players} entrants, not {len(names)}.")
        numbers = {name: number for number, name in enumerate(names)}
        if twice := [name for number, name in enumerate(names) if numbers[name] != number]:
            raise InvalidSetup(f"{twice[0]} is named twice. Each bot enters a tournament once.")
        due = (fixture for fixture in fixtures(names, players, seed) if fixture not in played)
        rows = [
            (deal, *map(numbers.__getitem__, bots))
            for deal, bots in islice(due, max(0, games - len(played)))
        ]
        table = np.array(rows, np.int64).reshape(-1, 1 + players)
        games_due = Schedule(table[:, 0].copy(), table[:, 1:].copy())
        remaining = cls(referee, games_due, _blocks(referee, games_due))
        remaining._reorder(remaining.blocks)
        return remaining

    @property
    def games(self) -> int:
        return len(self.schedule.seeds)

    def part(self, first: int, count: int) -> Schedule:
        if self.referee.has_batched_bots:
            count = int((self.blocks[first : first + BLOCK] == self.blocks[first]).sum())
        self._handed_out = first + count
        return self.schedule.rows(first, count)

    def postpone(self, name: str) -> None:
        """Put an entrant's games after all the others."""
        seatings = self.schedule.seatings[self._handed_out :]
        self._reorder((seatings == self.referee.names.index(name)).any(axis=1))

    def play_singly(self, block: Schedule) -> None:
        """Play a block's games again, last and each by itself."""
        own_blocks = self.games + np.arange(len(block.seeds))
        self.schedule = Schedule(*map(np.concatenate, zip(self.schedule, block, strict=True)))
        self.blocks = np.concatenate([self.blocks, own_blocks])

    def _reorder(self, keys: NDArray[Any]) -> None:
        """Sort the games that are not handed out."""
        order = keys.argsort(kind="stable")
        for column in (*self.schedule, self.blocks):
            column[self._handed_out :] = column[self._handed_out :][order]


def _blocks(referee: Referee, games: Schedule) -> NDArray[np.int64]:
    """For each game, the first of its block. A block is of one group, whoever else has entered."""
    firsts = np.arange(len(games.seeds))
    if referee.has_batched_bots:
        by_group = defaultdict(list)
        for row in np.flatnonzero(~referee.need_views(games.seatings)).tolist():
            by_group[frozenset(games.seatings[row].tolist())].append(row)
        for rows in by_group.values():
            firsts[rows] = np.repeat(rows[::BLOCK], BLOCK)[: len(rows)]
    return firsts
