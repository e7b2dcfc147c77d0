"""How an edition plays, counted over many games between equal bots."""

from collections import Counter
from itertools import cycle, islice, permutations

from daytrip.arena.standings import Share, share_of
from daytrip.bots.levels import analysis_of, bot
from daytrip.bots.playouts import STRIDE, WHOLE, Lineup, Tally, play_games, seed_of
from daytrip.bots.policies import Level
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.game import Game
from daytrip.engine.state import MAX_PLAYERS, MAX_ROUNDS

MOVES_A_GAME = 400
"""On an edition whose games are longer than this, a survey plays fewer, in the same time."""


def casts(players: int) -> list[Setup]:
    """Every way to seat the characters."""
    return [Setup(players, characters=cast) for cast in permutations(range(MAX_PLAYERS), players)]


class Survey:
    """Games followed move by move."""

    def __init__(
        self, edition: Edition, players: int, games: int, level: str = "steady", effort: float = 1
    ) -> None:
        self.players, self.games = players, 0
        self.statistics = edition.definition.statistics(edition)
        self.rounds: list[int] = []
        """Of each finished game."""
        self.endings: Counter[str] = Counter()
        moves = 0
        for setup in islice(cycle(casts(players)), games):
            seed = self.games * STRIDE
            game, player = Game(edition, setup, seed), bot(level, seed_of(0, seed), effort=effort)
            while game.waiting and game.state.board.round <= MAX_ROUNDS:
                seat = game.waiting[0]
                move = player.choose(game.view(seat))
                self.statistics.count_move(game.state, seat, edition.move_codes[move])
                game.play(seat, move)
                moves += 1
            self.games += 1
            self.endings[game.result.ending if game.result else "unfinished"] += 1
            if game.result:
                self.rounds.append(game.state.board.round)
                self.statistics.count_end(game.state)
            if moves > games * MOVES_A_GAME:
                break


def fairness(edition: Edition, players: int, games: int) -> tuple[list[Share], list[Share]]:
    """The win share of each seat, and of each character in the games that it plays, by `steady`."""
    setups, lineup = casts(players), Lineup()
    lineup.levels[:], lineup.max_rounds = [Level.STEADY] * MAX_PLAYERS, MAX_ROUNDS
    each, finished = -(-games // len(setups)), 0
    seat_wins, character_wins, appearances = [0.0] * players, [0.0] * MAX_PLAYERS, [0] * MAX_PLAYERS
    for seed, setup in enumerate(setups):
        tally = Tally()
        play_games(edition.opening(setup), analysis_of(edition, players), lineup, seed, each, tally)
        finished += tally.games - tally.unfinished
        for seat, character in enumerate(setup.characters):
            seat_wins[seat] += tally.seat_wins[seat] / WHOLE
            character_wins[character] += tally.seat_wins[seat] / WHOLE
            appearances[character] += tally.games - tally.unfinished
    return (
        [share_of(wins, finished) for wins in seat_wins],
        list(map(share_of, character_wins, appearances)),
    )
