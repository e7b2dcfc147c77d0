"""What all the games of a contest share: the bots, the edition and the limits."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import count
from operator import eq, is_
from typing import Any

import numpy as np
from msgspec import Raw, json
from numpy.typing import NDArray

from daytrip.arena.forfeits import BotFailed, checked_seconds, printable, to_repeat
from daytrip.arena.schedule import Schedule
from daytrip.arena.sources import check_apart
from daytrip.arena.worker import Clock
from daytrip.bots.named import (
    BuiltIn,
    Entrant,
    Maker,
    maker_of,
    makes_batched,
    name_of,
    quick_level_of,
)
from daytrip.bots.own import OwnBot
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.record import FORMAT, Record, Step
from daytrip.engine.state import MAX_ROUNDS, NONE, checked_rounds
from daytrip.registry import stored_edition

Entrants = Sequence[Entrant] | Mapping[str, Entrant]


@dataclass(frozen=True)
class Referee:
    edition: Edition
    setup: Setup
    names: tuple[str, ...]
    makers: tuple[Maker, ...]
    max_rounds: int
    keeps_records: bool
    move_seconds: float | None
    """None for the default."""

    @classmethod
    def of(
        cls,
        edition: Edition,
        bots: Entrants,
        setup: Setup | None = None,
        max_rounds: int = MAX_ROUNDS,
        effort: float = 1,
        keeps_records: bool = False,
        move_seconds: float | None = None,
    ) -> "Referee":
        """Check everything that can be checked before a game is played."""
        entrants = _named(bots)
        setup = setup or Setup(len(entrants))
        edition.opening(setup)
        max_rounds = checked_rounds(max_rounds)
        move_seconds = None if move_seconds is None else checked_seconds(move_seconds)
        with redirect_stdout(sys.stderr):  # Loading a user's bot may print.
            makers = tuple(maker_of(bot, edition.definition.name, effort) for _, bot in entrants)
        check_apart(maker for maker in makers if isinstance(maker, OwnBot))
        # A file's name need not be UTF-8, but JSON must be.
        names = tuple(name.encode(errors="backslashreplace").decode() for name, _ in entrants)
        return cls(edition, setup, names, makers, max_rounds, keeps_records, move_seconds)

    def __getstate__(self) -> dict[str, Any]:
        """A worker may be sent this for each game, and checks the edition only once."""
        return {field.name: getattr(self, field.name) for field in fields(self)} | {
            "edition": json.encode(self.edition.data)
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, edition=stored_edition(state["edition"]))

    @cached_property
    def has_own_bots(self) -> bool:
        return not all(isinstance(maker, BuiltIn) for maker in self.makers)

    @cached_property
    def has_batched_bots(self) -> bool:
        return any(map(makes_batched, self.makers))

    @property
    def is_compiled(self) -> bool:
        """Whether whole games are played without leaving compiled code."""
        return NONE not in map(quick_level_of, self.makers)

    @property
    def seconds(self) -> float:
        """For one answer of a user's bot."""
        return checked_seconds(self.move_seconds)

    @cached_property
    def _take_views(self) -> NDArray[np.bool_]:
        makers = self.makers
        return np.array(
            [quick_level_of(each) == NONE and not makes_batched(each) for each in makers]
        )

    def need_views(self, seatings: NDArray[np.int64]) -> Any:
        """For each game, whether it must be played by itself."""
        return self._take_views[seatings].any(axis=-1)

    def record(self, seed: int, seating: Iterable[int], steps: list[Step]) -> dict[str, bytes]:
        """A game's file, by its name."""
        game, names = self.edition.definition.name, [self.names[entrant] for entrant in seating]
        record = Record(FORMAT, game, self._edition_as_json, self.setup, steps, names)
        return {f"{game}-{seed}.json": record.encode()}

    @cached_property
    def _edition_as_json(self) -> Any:
        return Raw(json.encode(self.edition.data))

    def seated(self, games: Schedule, row: int) -> tuple[int, list[str]]:
        """A game's seed, and the bot in each seat."""
        return int(games.seeds[row]), [self.names[entrant] for entrant in games.seatings[row]]

    def failure(self, games: Schedule, clock: Clock, cause: str) -> BotFailed:
        """That of the bot at which the clock points. A block may fail only when played whole."""
        alone = self.need_views(games.seatings[clock.row])
        first, length = (clock.row, 1) if alone else (0, len(games.seeds))
        bot = self.seated(games, clock.row)[1][clock.seat]
        return BotFailed(
            bot, clock.seat, clock.move, cause, to_repeat(*self.seated(games, first), length)
        )

    def was_thinking(self, games: Schedule, clock: Clock) -> str:
        seed, bots = self.seated(games, clock.row)
        bot = printable(bots[clock.seat])
        return f"The bot {bot} was thinking, at move {clock.move} of the game with seed {seed}."


def _named(bots: Entrants) -> list[tuple[str, Entrant]]:
    """Two that share a name, and are not the same bot, are told apart by a number."""
    if isinstance(bots, Mapping):
        return [(str(name), bot) for name, bot in bots.items()]
    named: list[tuple[str, Entrant]] = []
    for bot in bots:
        same = eq if isinstance(bot, str) else is_
        taken = {name for name, other in named if not same(bot, other)}
        names = (name_of(bot) + f" #{number}" * (number > 1) for number in count(1))
        named.append((next(name for name in names if name not in taken), bot))
    return named
