"""The learnt policy: how good each move is, and how many points each player has still to come."""

from daytrip.engine import strategy
from daytrip.engine.backend import compiled, implements, out_of_line
from daytrip.engine.layout import overwrite, record_in
from daytrip.engine.state import NONE
from daytrip.engine.strategy import Options
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.features import describe_move, describe_player, describe_position
from daytrip.games.goofy.ai.network import answer, feed, rest
from daytrip.games.goofy.ai.prospects import (
    Prospects,
    guess_wants,
    plan_drives,
    survey,
    weigh_majorities,
)
from daytrip.games.goofy.ai.weights import FORECAST
from daytrip.games.goofy.rules.scoring import score_board
from daytrip.games.goofy.rules.state import Prompt, State


@out_of_line
def prepare_to_move(game: State, analysis: Analysis, seat: int, prospects: Prospects) -> None:
    board = game.board
    score_board(board, analysis.box, prospects.standing.sheet)
    survey(game, analysis, seat, prospects)
    guess_wants(board, seat, prospects)
    weigh_majorities(board, seat, prospects)
    if board.prompt == Prompt.PLAY_CARD and board.players[seat].concert_seat == NONE:
        plan_drives(board, analysis, seat, prospects)
    describe_position(game, analysis, seat, prospects)


@out_of_line
def rate_moves(game: State, analysis: Analysis, seat: int, options: Options) -> None:
    prospects = record_in(Prospects, options.notes)
    network = analysis.weights.networks[game.board.prompt]
    prepare_to_move(game, analysis, seat, prospects)
    rest(prospects.position)
    feed(network, prospects.features, prospects.position)
    for index in range(options.moves.count):
        describe_move(game.board, analysis, seat, prospects, options.moves.codes[index])
        overwrite(prospects.move, prospects.position)
        feed(network, prospects.features, prospects.move)
        options.ratings[index] = answer(prospects.move)


@implements(strategy.rate_sharply, State)
def rate_sharply(game: State, analysis: Analysis, seat: int, options: Options) -> bool:
    rate_moves(game, analysis, seat, options)
    return False


@out_of_line
def prepare_to_forecast(game: State, analysis: Analysis, seat: int, prospects: Prospects) -> None:
    """In a game that was ended early, to fill in its sheet."""
    overwrite(prospects.standing.sheet, game.sheet)
    survey(game, analysis, seat, prospects)
    describe_position(game, analysis, seat, prospects)
    describe_player(game, analysis, seat, prospects)


@compiled
def points_to_come(game: State, analysis: Analysis, seat: int, prospects: Prospects) -> float:
    """Beside the other players', and with both majorities still open. It reads the secrets."""
    prepare_to_forecast(game, analysis, seat, prospects)
    rest(prospects.position)
    feed(analysis.weights.networks[FORECAST], prospects.features, prospects.position)
    return answer(prospects.position)
