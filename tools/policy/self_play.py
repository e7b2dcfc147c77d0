"""Games that the policy plays against itself, written down as examples to learn from.

An example is a group of rows: a player's moves, with what the expert's simulations found each to
be worth; or the players at the start of a round, with the points that they went on to gain.
"""

from enum import IntEnum
from typing import Any

from daytrip.bots.search import Workspace, try_candidates
from daytrip.engine.backend import compiled, long_entry, out_of_line
from daytrip.engine.dice import Dice, below
from daytrip.engine.layout import overwrite, record_in
from daytrip.engine.operations import chance_is_next, list_moves, take_chance, take_move
from daytrip.engine.policies import best_rated
from daytrip.engine.sets import first, lowest
from daytrip.engine.state import seat_after
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.features import describe_move
from daytrip.games.goofy.ai.network import FEATURES, Features
from daytrip.games.goofy.ai.policy import (
    points_to_come,
    prepare_to_forecast,
    prepare_to_move,
    rate_sharply,
)
from daytrip.games.goofy.ai.prospects import Prospects
from daytrip.games.goofy.ai.simulation import sure_points
from daytrip.games.goofy.ai.weights import FORECAST
from daytrip.games.goofy.rules.ending import end_game
from daytrip.games.goofy.rules.state import State

SIMULATIONS = 2  # of each move: many rough examples teach more than a few exact ones
POINTS_A_MERIT = 20
WHIM = 0.8  # in points, so that the players also meet what follows a slip
HINDSIGHT = 0.6  # how much of a forecast's target is what came later, and not the next forecast


class Column(IntEnum):
    """Of a row, after its features."""

    NETWORK = FEATURES
    BEGINS_GROUP = FEATURES + 1
    TARGET = FEATURES + 2
    SURE_POINTS = FEATURES + 3


@compiled
def write_row(row: Any, network: int, place: int, features: Features) -> None:
    for column in range(len(row)):
        row[column] = 0
    for index in range(features.count):
        row[features.which[index]] += features.values[index]
    row[Column.NETWORK.value], row[Column.BEGINS_GROUP.value] = network, place == 0


@out_of_line
def write_moves(
    game: State, analysis: Analysis, seat: int, dice: Dice, work: Workspace, rows: Any
) -> int:
    """The true secrets stand in for imagined ones, as they are a fair sample of them."""
    options, prospects = work.candidates, record_in(Prospects, work.candidates.notes)
    for index in range(options.moves.count):
        options.ratings[index] = 0
    for _ in range(SIMULATIONS):
        try_candidates(game, analysis, seat, below(dice, 2**31), work)
    prepare_to_move(game, analysis, seat, prospects)
    of_the_position = prospects.features.count
    for index in range(options.moves.count):
        prospects.features.count = of_the_position
        describe_move(game.board, analysis, seat, prospects, options.moves.codes[index])
        write_row(rows[index], game.board.prompt, index, prospects.features)
        rows[index, Column.TARGET.value] = options.ratings[index] * POINTS_A_MERIT / SIMULATIONS
    return options.moves.count


@out_of_line
def write_players(game: State, analysis: Analysis, work: Workspace, rows: Any) -> int:
    """Each target is for now the policy's own forecast."""
    scored, prospects = record_in(game, work.simulated), record_in(Prospects, work.options.notes)
    overwrite(scored, game)
    end_game(scored, analysis.box)
    for place in range(game.board.player_count):
        seat = seat_after(game.board, 0, place)
        prepare_to_forecast(scored, analysis, seat, prospects)
        write_row(rows[seat], FORECAST, seat, prospects.features)
        rows[seat, Column.SURE_POINTS.value] = sure_points(scored, seat)
        rows[seat, Column.TARGET.value] = points_to_come(scored, analysis, seat, prospects)
    return game.board.player_count


@compiled
def look_back(game: State, rows: Any) -> None:
    """Aim each of a finished game's forecasts at what followed it."""
    for seat in range(game.board.player_count):
        outcome = 1.0 * game.board.points[seat]
        for index in range(
            len(rows) - game.board.player_count + seat, -1, -game.board.player_count
        ):
            sure, forecast = rows[index, Column.SURE_POINTS.value], rows[index, Column.TARGET.value]
            rows[index, Column.TARGET.value] = outcome - sure
            outcome += (1 - HINDSIGHT) * (sure + forecast - outcome)


@long_entry
def play(
    opening: State,
    analysis: Analysis,
    games: int,
    dice: Dice,
    work: Workspace,
    moves: Any,
    players: Any,
) -> tuple[int, int]:
    """Write the moves of one game and the players of all, and count the rows of each."""
    game, options = record_in(opening, work.known), work.candidates
    move_rows = player_rows = 0
    for number in range(games):
        overwrite(game, opening)
        first_row = player_rows
        while True:
            while chance_is_next(game):
                take_chance(game, analysis.box, dice)
            if game.board.winners:
                break
            if game.board.waiting == first(game.board.player_count):
                player_rows += write_players(game, analysis, work, players[player_rows:])
            seat = lowest(game.board.waiting)
            list_moves(game, analysis.box, seat, options.moves)
            if number == 0 and options.moves.count > 1:
                move_rows += write_moves(game, analysis, seat, dice, work, moves[move_rows:])
            rate_sharply(game, analysis, seat, options)
            take_move(game, analysis.box, seat, best_rated(options, WHIM, dice))
        look_back(game, players[first_row:player_rows])
    return move_rows, player_rows
