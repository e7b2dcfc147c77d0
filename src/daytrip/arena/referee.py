"""Playing any run of games between some bots."""

import random
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from itertools import count
from operator import eq, is_
from typing import Any, NamedTuple

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from daytrip.arena.forfeits import MAKING, BotFailed, Forfeit, checked_seconds, was_thinking
from daytrip.arena.schedule import DEALS, Schedule
from daytrip.arena.sources import check_apart
from daytrip.arena.worker import Clock
from daytrip.bots.levels import Bot, quick_analysis_of
from daytrip.bots.named import BuiltIn, Entrant, Maker, maker_of, name_of, quick_level_of
from daytrip.bots.own import OwnBot, what_went_wrong
from daytrip.bots.playouts import WHOLE, Lineup, play_out, seed_bots, seed_of, share_won
from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.errors import IllegalMove
from daytrip.engine.game import Game
from daytrip.engine.layout import overwrite, record_in
from daytrip.engine.state import MAX_ROUNDS, NONE, checked_rounds
from daytrip.registry import stored_edition

Entrants = Sequence[Entrant] | Mapping[str, Entrant]

BATCH_SECONDS = 0.2

_one_own_game_at_a_time = threading.RLock()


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
    forfeit: Forfeit | None = None
    """A forfeited game is a batch by itself."""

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

    def play(self, games: Schedule, clock: Clock | None = None) -> Batch:
        """Whoever watches the `clock` can tell which of the users' bots is thinking."""
        (seeds, seatings), clock = games, clock or Clock()
        wins, points, moves = np.zeros_like(seatings), np.zeros_like(seatings), np.zeros_like(seeds)
        batch = Batch(seeds, seatings, wins, points, moves, {})
        if self.is_compiled:
            opening = self.edition.opening(self.setup)
            analysis = quick_analysis_of(self.edition, self.setup.players)
            levels = np.array([*map(quick_level_of, self.makers)])[seatings]
            lineup = Lineup()
            lineup.max_rounds = self.max_rounds
            _play_compiled(opening, analysis, lineup, seeds, levels, wins, points, moves)
            return batch
        with _apart_from_the_caller() if self.has_own_bots else nullcontext():
            for row, seed in enumerate(seeds.tolist()):
                clock.row, seating = row, seatings[row].tolist()
                game, moves[row] = self._play_game(seed, seating, clock)
                _note_result(game._state.board, wins[row], points[row])
                if self.keeps_records:
                    record = game.record()
                    record.names = [self.names[entrant] for entrant in seating]
                    batch.records[f"{record.game}-{seed}.json"] = record.encode()
        return batch

    def _play_game(self, seed: int, seating: list[int], clock: Clock) -> tuple[Game, int]:
        game, moves = Game(self.edition, self.setup, seed % DEALS), 0
        names = [self.names[entrant] for entrant in seating]
        makers = [self.makers[entrant] for entrant in seating]
        limit = checked_seconds(self.move_seconds)
        seconds = [0 if isinstance(maker, BuiltIn) else limit for maker in makers]
        bots: dict[int, Bot] = {}
        if any(seconds):
            random.seed(seed)
            np.random.seed(divmod(seed, 2**32))
        while game.waiting and game._state.board.round <= self.max_rounds:
            seat, moves = game.waiting[0], moves + 1
            view, clock.seat, clock.move = game.view(seat), seat, moves
            try:
                if seat not in bots:
                    clock.seconds = MAKING * seconds[seat]
                    bots[seat] = makers[seat](seed_of(seat, seed))
                clock.seconds = seconds[seat]
                move = bots[seat].choose(view)
            except KeyboardInterrupt as interrupt:
                interrupt.add_note(was_thinking(seed, names[seat], moves))
                raise
            except BaseException as error:
                if not seconds[seat]:
                    raise
                cause = f"raised {what_went_wrong(error, getattr(makers[seat], 'home', None))}"
                raise BotFailed(seed, names, seat, moves, cause) from error
            clock.seconds = 0
            try:
                game.play(seat, move)
            except IllegalMove as error:
                cause = f"chose an illegal move. {error}"
                raise BotFailed(seed, names, seat, moves, cause) from None
        return game, moves


def timed(referee: Referee, games: Schedule, clock: Clock | None = None) -> tuple[Batch, int]:
    """A batch, and the size that the next should have."""
    began, count = time.perf_counter(), len(games.seeds)
    batch = referee.play(games, clock)
    fitting = count * BATCH_SECONDS / max(time.perf_counter() - began, 1e-6)
    return batch, max(1, min(8 * count, int(fitting)))


def forfeited(game: Schedule, forfeit: Forfeit) -> Batch:
    """The others share the victory, and nobody has points."""
    wins = np.full_like(game.seatings, WHOLE // (game.seatings.size - 1))
    wins[0, forfeit.seat] = 0
    return Batch(*game, wins, np.zeros_like(wins), np.array([forfeit.move - 1]), {}, forfeit)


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
    lineup: Lineup,
    seeds: Any,
    levels: Any,
    wins: Any,
    points: Any,
    moves: Any,
) -> None:
    game = record_in(opening, lineup.game)
    for row in range(len(seeds)):
        overwrite(game, opening)
        seed = int(seeds[row])
        lineup.dice.position = seed % DEALS
        seed_bots(lineup, seed)
        for seat in range(game.board.player_count):
            lineup.levels[seat] = levels[row, seat]
        moves[row] = play_out(game, analysis, lineup)
        _note_result(game.board, wins[row], points[row])
