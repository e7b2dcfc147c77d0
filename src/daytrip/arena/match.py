"""A match between bots, and how any run of its games is played."""

import random
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.arena.schedule import DEALS, schedule
from daytrip.bots.levels import LEVELS, Bot, analysis_of, bot
from daytrip.bots.own import OwnBot, load, what_went_wrong
from daytrip.bots.playouts import Lineup, Seats, play_out, seed_of, share_won
from daytrip.engine.backend import long_entry
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.dice import Dice
from daytrip.engine.errors import DaytripError, IllegalMove, InvalidSetup
from daytrip.engine.game import Game
from daytrip.engine.layout import overwrite, scratch
from daytrip.engine.state import MAX_ROUNDS

SEEDS = 2**62
MAX_GAMES = 10**9

_one_own_game_at_a_time = threading.Lock()


class BotFailed(DaytripError):
    """A bot raised an error or chose an illegal move."""


class Batch(NamedTuple):
    """A run of games, with a row for each."""

    seeds: NDArray[np.int64]
    seatings: NDArray[np.int64]
    wins: NDArray[np.int64]
    """Each bot's, in twelfths, with those of its copies. Nobody wins an unfinished game."""
    moves: NDArray[np.int64]
    records: dict[str, bytes]
    """By file name."""


@dataclass(frozen=True)
class Match:
    edition: Edition
    setup: Setup
    names: tuple[str, ...]
    own_bots: dict[str, OwnBot]
    games: int
    seed: int
    max_rounds: int
    effort: float
    keeps_records: bool

    @classmethod
    def between(
        cls,
        edition: Edition,
        names: Sequence[str],
        games: int,
        seed: int = 0,
        *,
        setup: Setup | None = None,
        max_rounds: int = MAX_ROUNDS,
        effort: float = 1,
        keeps_records: bool = False,
    ) -> "Match":
        """Check everything that can be checked before a game is played."""
        setup = setup or Setup(len(names))
        edition.opening(setup)
        if not 1 <= games <= MAX_GAMES:
            raise InvalidSetup(f"A match has 1 to {MAX_GAMES:,} games, not {games:,}.")
        if not 0 <= seed < SEEDS:
            raise InvalidSetup(f"The seed of a match is from 0 to {SEEDS - 1}, not {seed}.")
        own_bots = {name: load(name) for name in names if ":" in name or name.endswith(".py")}
        for name in names:
            if name not in own_bots:
                bot(name, effort=effort)
        return cls(
            edition, setup, tuple(names), own_bots, games, seed, max_rounds, effort, keeps_records
        )

    def play(self, first: int, count: int) -> Batch:
        """Play `count` games, from the one numbered `first`."""
        seeds, seatings = schedule(self.seed, self.names, first, count)
        batch = Batch(seeds, seatings, np.zeros_like(seatings), np.zeros_like(seeds), {})
        if not (self.own_bots or self.keeps_records or "expert" in self.names):
            lineup, opening = Lineup(), self.edition.opening(self.setup)
            lineup.levels[: len(self.names)] = [LEVELS.index(name) for name in self.names]
            lineup.max_rounds = self.max_rounds
            analysis = analysis_of(self.edition, self.setup.players)
            _play_compiled(opening, analysis, lineup, seeds, seatings, batch.wins, batch.moves)
            return batch
        for row, (seed, seating) in enumerate(zip(seeds.tolist(), seatings.tolist(), strict=True)):
            with _repeatable(seed) if self.own_bots else nullcontext():
                game, batch.moves[row] = self._play_game(seed, seating)
            for seat, entrant in enumerate(seating):
                batch.wins[row, entrant] += share_won(game.state.board, seat)
            if self.keeps_records:
                record = game.record()
                record.names = [self.names[entrant] for entrant in seating]
                batch.records[f"{record.game}-{seed}.json"] = record.encode()
        return batch

    def _play_game(self, seed: int, seating: list[int]) -> tuple[Game, int]:
        game, moves = Game(self.edition, self.setup, seed % DEALS), 0
        bots: dict[int, Bot] = {}
        while game.waiting and game.state.board.round <= self.max_rounds:
            seat, moves = game.waiting[0], moves + 1
            name, own_seed = self.names[seating[seat]], seed_of(seat, seed)
            own = self.own_bots.get(name)
            try:
                if seat not in bots:
                    bots[seat] = own(own_seed) if own else bot(name, own_seed, effort=self.effort)
                move = bots[seat].choose(game.view(seat))
            except (Exception, SystemExit) as error:
                if own is None:
                    raise
                what = f"raised {what_went_wrong(error, own.home)}"
                raise _failure(name, seat, moves, seed, what) from error
            try:
                game.play(seat, move)
            except IllegalMove as error:
                raise _failure(name, seat, moves, seed, f"chose an illegal move. {error}") from None
        return game, moves


@long_entry
def _play_compiled(
    opening: Any, analysis: Any, lineup: Lineup, seeds: Any, seatings: Any, wins: Any, moves: Any
) -> None:
    game, seats, dice = scratch(opening), scratch(Seats), scratch(Dice)
    for row in range(len(seeds)):
        overwrite(game, opening)
        seed = int(seeds[row])
        dice.position = seed % DEALS
        for seat in range(game.board.player_count):
            taken, entrant = seats.taken[seat], int(seatings[row, seat])
            taken.level, taken.dice.position = lineup.levels[entrant], seed_of(seat, seed)
        moves[row] = play_out(game, analysis, seats, dice, lineup.max_rounds)
        for seat in range(game.board.player_count):
            wins[row, seatings[row, seat]] += share_won(game.board, seat)


@contextmanager
def _repeatable(seed: int) -> Iterator[None]:
    """A user's bot may draw on the global generators, and its prints must stay out of JSON."""
    with _one_own_game_at_a_time, redirect_stdout(sys.stderr):
        random.seed(seed)
        np.random.seed(divmod(seed, 2**32))
        yield


def _failure(name: str, seat: int, moves: int, seed: int, what: str) -> BotFailed:
    return BotFailed(
        f"At move {moves}, the bot {name} in seat {seat} {what}\n"
        f"To repeat it, run the same match with --seed {seed} --games 1"
    )
