"""A match between bots, and how any run of its games is played.

A game depends only on its own seed, which also says where each bot sits. So the games can be
shared out in any way, and one of them can be played again by itself.
"""

import random
import sys
import threading
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from daytrip.bots.levels import LEVELS, Bot, analysis_of, bot
from daytrip.bots.own import OwnBot, load, what_went_wrong
from daytrip.bots.playouts import STRIDE, Lineup, Tally, count_game, play_games, seat_of, seed_of
from daytrip.bots.policies import Level
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.errors import DaytripError, IllegalMove, InvalidSetup
from daytrip.engine.game import Game
from daytrip.engine.state import MAX_ROUNDS

SEEDS = 2**62
MAX_GAMES = 10**9

_one_own_game_at_a_time = threading.Lock()


class BotFailed(DaytripError):
    """A bot raised an error or chose an illegal move."""


class Batch(NamedTuple):
    tally: Tally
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
        most = SEEDS - (games - 1) * STRIDE
        if not 0 <= seed < most:
            raise InvalidSetup(f"The seed of this match is from 0 to {most - 1}, not {seed}.")
        own_bots = {name: load(name) for name in names if ":" in name or name.endswith(".py")}
        for name in names:
            if name not in own_bots:
                bot(name, effort=effort)
        return cls(
            edition, setup, tuple(names), own_bots, games, seed, max_rounds, effort, keeps_records
        )

    def play(self, first: int, count: int) -> Batch:
        """Play `count` games, from the one numbered `first`."""
        batch, seed = Batch(Tally(), {}), self.seed + first * STRIDE
        if not (self.own_bots or self.keeps_records or "expert" in self.names):
            lineup, opening = Lineup(), self.edition.opening(self.setup)
            lineup.levels[: len(self.names)] = [Level(LEVELS.index(name)) for name in self.names]
            lineup.max_rounds = self.max_rounds
            analysis = analysis_of(self.edition, self.setup.players)
            play_games(opening, analysis, lineup, seed, count, batch.tally)
            return batch
        for _ in range(count):
            if self.own_bots:
                # Their use of the global generators must repeat, and their prints stay out of JSON.
                with _one_own_game_at_a_time, redirect_stdout(sys.stderr):
                    random.seed(seed)
                    np.random.seed(divmod(seed, 2**32))
                    game = self._play_game(seed, batch.tally)
            else:
                game = self._play_game(seed, batch.tally)
            if self.keeps_records:
                record = game.record()
                record.names = [
                    self.names[index].rpartition(":")[2] for index in self.seating(seed)
                ]
                batch.records[f"{record.game}-{seed}.json"] = record.encode()
            seed += STRIDE
        return batch

    def seating(self, seed: int) -> list[int]:
        """Which bot is in each seat."""
        players = len(self.names)
        return sorted(range(players), key=lambda index: seat_of(index, seed, players))

    def _play_game(self, seed: int, tally: Tally) -> Game:
        game, seating, moves = Game(self.edition, self.setup, seed), self.seating(seed), 0
        bots: dict[int, Bot] = {}
        while game.waiting and game.state.board.round <= self.max_rounds:
            seat, moves = game.waiting[0], moves + 1
            name, own_seed = self.names[seating[seat]], seed_of(seating[seat], seed)
            own = self.own_bots.get(name)
            try:
                if seat not in bots:
                    bots[seat] = own(own_seed) if own else bot(name, own_seed, effort=self.effort)
                move = bots[seat].choose(game.view(seat))
            except (Exception, SystemExit) as error:
                if own is None:
                    raise
                what = f"raised {what_went_wrong(error, own.path)}"
                raise _failure(name, seat, moves, seed, what) from error
            try:
                game.play(seat, move)
            except IllegalMove as error:
                raise _failure(name, seat, moves, seed, f"chose an illegal move. {error}") from None
        tally.moves += moves
        count_game(tally, game.state.board, seed)
        return game


def _failure(name: str, seat: int, moves: int, seed: int, what: str) -> BotFailed:
    return BotFailed(
        f"At move {moves}, the bot {name} in seat {seat} {what}\n"
        f"To repeat it, run the same match with --seed {seed} --games 1"
    )
