"""Playing any run of games between some bots."""

import random
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from itertools import count
from operator import eq, is_
from shlex import join
from typing import Any, NamedTuple

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from daytrip.arena.schedule import DEALS, Schedule
from daytrip.bots.levels import Bot, quick_analysis_of
from daytrip.bots.named import BuiltIn, Entrant, Maker, maker_of, name_of, quick_level_of
from daytrip.bots.own import what_went_wrong
from daytrip.bots.playouts import Seats, play_out, seed_of, share_won
from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.dice import Dice
from daytrip.engine.errors import DaytripError, IllegalMove
from daytrip.engine.game import Game
from daytrip.engine.layout import overwrite, scratch
from daytrip.engine.state import MAX_ROUNDS, NONE, checked_rounds
from daytrip.registry import stored_edition

Entrants = Sequence[Entrant] | Mapping[str, Entrant]

_one_own_game_at_a_time = threading.RLock()


class BotFailed(DaytripError):
    """A bot raised an error or chose an illegal move."""


class Batch(NamedTuple):
    """A run of games, with a row for each and a column for each seat."""

    seeds: NDArray[np.int64]
    seatings: NDArray[np.int64]
    wins: NDArray[np.int64]
    """In twelfths. Nobody wins an unfinished game."""
    points: NDArray[np.int64]
    moves: NDArray[np.int64]
    records: dict[str, bytes]
    """By file name."""

    def games(self) -> Iterator[tuple[int, list[int], list[int], list[int], int]]:
        """Each row, as plain numbers."""
        columns = self.seeds, self.seatings, self.wins, self.points, self.moves
        return zip(*(column.tolist() for column in columns), strict=True)


@dataclass(frozen=True)
class Referee:
    edition: Edition
    setup: Setup
    names: tuple[str, ...]
    makers: tuple[Maker, ...]
    max_rounds: int
    keeps_records: bool

    @classmethod
    def of(
        cls,
        edition: Edition,
        bots: Entrants,
        setup: Setup | None = None,
        max_rounds: int = MAX_ROUNDS,
        effort: float = 1,
        keeps_records: bool = False,
    ) -> "Referee":
        """Check everything that can be checked before a game is played."""
        entrants = _named(bots)
        setup = setup or Setup(len(entrants))
        edition.opening(setup)
        max_rounds = checked_rounds(max_rounds)
        with redirect_stdout(sys.stderr):  # Loading a user's bot may print.
            makers = tuple(maker_of(bot, edition.definition.name, effort) for _, bot in entrants)
        names = tuple(name for name, _ in entrants)
        return cls(edition, setup, names, makers, max_rounds, keeps_records)

    def __getstate__(self) -> dict[str, Any]:
        """A worker may be sent this for each game, and checks the edition only once."""
        return vars(self) | {"edition": json.encode(self.edition.data)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, edition=stored_edition(state["edition"]))

    @property
    def has_own_bots(self) -> bool:
        return not all(isinstance(maker, BuiltIn) for maker in self.makers)

    @property
    def is_compiled(self) -> bool:
        """Whether whole games are played without leaving compiled code."""
        return not self.keeps_records and NONE not in map(quick_level_of, self.makers)

    def play(self, games: Schedule) -> Batch:
        seeds, seatings = games
        wins, points, moves = np.zeros_like(seatings), np.zeros_like(seatings), np.zeros_like(seeds)
        batch = Batch(seeds, seatings, wins, points, moves, {})
        if self.is_compiled:
            opening = self.edition.opening(self.setup)
            analysis = quick_analysis_of(self.edition, self.setup.players)
            levels = np.array([*map(quick_level_of, self.makers)])[seatings]
            _play_compiled(opening, analysis, self.max_rounds, seeds, levels, wins, points, moves)
            return batch
        with _apart_from_the_caller() if self.has_own_bots else nullcontext():
            for row, seed in enumerate(seeds.tolist()):
                seating = seatings[row].tolist()
                game, moves[row] = self._play_game(seed, seating)
                _note_result(game.state.board, wins[row], points[row])
                if self.keeps_records:
                    record = game.record()
                    record.names = [self.names[entrant] for entrant in seating]
                    batch.records[f"{record.game}-{seed}.json"] = record.encode()
        return batch

    def _play_game(self, seed: int, seating: list[int]) -> tuple[Game, int]:
        game, moves = Game(self.edition, self.setup, seed % DEALS), 0
        bots: dict[int, Bot] = {}
        if self.has_own_bots:
            random.seed(seed)
            np.random.seed(divmod(seed, 2**32))
        while game.waiting and game.state.board.round <= self.max_rounds:
            seat, moves = game.waiting[0], moves + 1
            maker = self.makers[seating[seat]]
            try:
                if seat not in bots:
                    bots[seat] = maker(seed_of(seat, seed))
                move = bots[seat].choose(game.view(seat))
            except (Exception, SystemExit) as error:
                if isinstance(maker, BuiltIn):
                    raise
                what = f"raised {what_went_wrong(error, getattr(maker, 'home', None))}"
                raise self._failure(seed, seating, seat, moves, what) from error
            try:
                game.play(seat, move)
            except IllegalMove as error:
                what = f"chose an illegal move. {error}"
                raise self._failure(seed, seating, seat, moves, what) from None
        return game, moves

    def _failure(self, seed: int, seating: list[int], seat: int, move: int, what: str) -> BotFailed:
        names = [self.names[entrant] for entrant in seating]
        # Under DEALS, a seed seats the bots as they are named. Only a match has others.
        again = f"a match of {join(names)}" if seed < DEALS else "the same match"
        return BotFailed(
            f"At move {move}, the bot {names[seat]} in seat {seat} {what}\n"
            f"To repeat it, run {again} with --seed {seed} --games 1"
        )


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


@contextmanager
def _apart_from_the_caller() -> Iterator[None]:
    """A user's bot may draw on the global generators, and its prints must stay out of JSON."""
    with _one_own_game_at_a_time, redirect_stdout(sys.stderr):
        pythons, numpys = random.getstate(), np.random.get_state()
        try:
            yield
        finally:
            random.setstate(pythons)
            np.random.set_state(numpys)


@compiled
def _note_result(board: Any, wins: Any, points: Any) -> None:
    for seat in range(board.player_count):
        wins[seat], points[seat] = share_won(board, seat), board.points[seat]


@long_entry
def _play_compiled(
    opening: Any,
    analysis: Any,
    max_rounds: int,
    seeds: Any,
    levels: Any,
    wins: Any,
    points: Any,
    moves: Any,
) -> None:
    game, seats, dice = scratch(opening), scratch(Seats), scratch(Dice)
    for row in range(len(seeds)):
        overwrite(game, opening)
        seed = int(seeds[row])
        dice.position = seed % DEALS
        for seat in range(game.board.player_count):
            taken = seats.taken[seat]
            taken.level, taken.dice.position = levels[row, seat], seed_of(seat, seed)
        moves[row] = play_out(game, analysis, seats, dice, max_rounds)
        _note_result(game.board, wins[row], points[row])
