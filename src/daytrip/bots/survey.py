"""How an edition plays, counted over many games between equal bots."""

from collections import Counter
from itertools import cycle, islice, permutations
from typing import Annotated

from msgspec import Meta, Struct, field

from daytrip.bots.levels import bot
from daytrip.bots.shares import Share, share_of
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.game import Game
from daytrip.engine.playouts import STRIDE, WHOLE, Lineup, Tally, play_games, seed_of
from daytrip.engine.policies import Level
from daytrip.engine.quick_levels import quick_analysis_of
from daytrip.engine.state import MAX_PLAYERS, MAX_ROUNDS

MOVES_A_GAME = 400
"""On an edition whose games are longer than this, a survey plays fewer, in the same time."""
FOR_SHARES = 20  # times as many games, because win shares are noisy and compiled games are quick

Count = Annotated[int, Meta(ge=0, le=10**9)]
Four = Annotated[list[Count], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)]


def casts(players: int) -> list[Setup]:
    """Every way to seat the characters."""
    return [Setup(players, characters=cast) for cast in permutations(range(MAX_PLAYERS), players)]


class Survey:
    """Games followed move by move. `first` is how many of the series were played before."""

    def __init__(
        self,
        edition: Edition,
        players: int,
        games: int,
        level: str = "steady",
        effort: float = 1,
        first: int = 0,
    ) -> None:
        self.players, self.games = players, 0
        self.statistics = edition.definition.statistics(edition)
        self.rounds: list[int] = []
        """Of each finished game."""
        self.endings: Counter[str] = Counter()
        moves = 0
        for setup in islice(cycle(casts(players)), first, first + games):
            seed = (first + self.games) * STRIDE
            game, player = Game(edition, setup, seed), bot(level, seed_of(0, seed), effort=effort)
            while game.waiting and game._state.board.round <= MAX_ROUNDS:
                seat = game.waiting[0]
                move = player.choose(game.view(seat))
                self.statistics.count_move(game._state, seat, edition.move_codes[move])
                game.play(seat, move)
                moves += 1
            self.games += 1
            self.endings[game.result.ending if game.result else "unfinished"] += 1
            if game.result:
                self.rounds.append(game._state.board.round)
                self.statistics.count_end(game._state)
            if moves > games * MOVES_A_GAME:
                break


def _zeros() -> list[int]:
    return [0] * MAX_PLAYERS


class Wins(Struct, forbid_unknown_fields=True):
    """Victories in twelfths, in finished games between `steady` bots."""

    games: Count = 0
    seats: Four = field(default_factory=_zeros)
    characters: Four = field(default_factory=_zeros)
    appearances: Four = field(default_factory=_zeros)

    def play(self, edition: Edition, players: int, games: int, first_seed: int = 0) -> None:
        """Add at least so many games. Each way to seat the characters takes the next seed."""
        setups, lineup, analysis = casts(players), Lineup(), quick_analysis_of(edition, players)
        lineup.levels[:], lineup.max_rounds = [Level.STEADY] * MAX_PLAYERS, MAX_ROUNDS
        each = -(-games // len(setups))
        for seed, setup in enumerate(setups, first_seed):
            tally = Tally()
            play_games(edition.opening(setup), analysis, lineup, seed, each, tally)
            finished = tally.games - tally.unfinished
            self.games += finished
            for seat, character in enumerate(setup.characters):
                self.seats[seat] += tally.seat_wins[seat]
                self.characters[character] += tally.seat_wins[seat]
                self.appearances[character] += finished

    def shares(self, players: int) -> tuple[list[Share], list[Share]]:
        """The win share of each seat, and of each character in the games that it plays."""

        def share(twelfths: int, games: int) -> Share:
            return share_of(min(twelfths / WHOLE, games), games)  # a page may send any counts

        return (
            [share(wins, self.games) for wins in self.seats[:players]],
            list(map(share, self.characters, self.appearances)),
        )


def fairness(edition: Edition, players: int, games: int) -> tuple[list[Share], list[Share]]:
    wins = Wins()
    wins.play(edition, players, games)
    return wins.shares(players)
