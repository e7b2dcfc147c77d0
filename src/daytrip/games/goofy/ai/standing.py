"""Who is ahead, as far as one player can tell, and what one more card would do to that."""

from typing import Annotated

from daytrip.engine.backend import compiled, out_of_line
from daytrip.engine.layout import Float64, Int8, Layout, overwrite
from daytrip.engine.state import MAX_PLAYERS, NONE, seat_after
from daytrip.games.goofy.ai.strategy import cards_collected
from daytrip.games.goofy.rules.box import KIND_COUNT
from daytrip.games.goofy.rules.scoring import add_up
from daytrip.games.goofy.rules.sheet import TOTAL, Sheet
from daytrip.games.goofy.rules.state import Board, State


class Standing(Layout):
    sheet: Sheet  # as if the game ended now, without the secret tokens
    trial: Sheet
    points: Annotated[list[Float64], MAX_PLAYERS]  # with a guess at those
    tokens: Annotated[list[Int8], MAX_PLAYERS]  # how many each holds in secret
    rival: Int8  # the one with the most points


@compiled
def guess_token(board: Board, holder: int) -> float:
    """Players choose tokens to match what they collect."""
    most = 0
    for kind in range(KIND_COUNT):
        most = max(most, board.players[holder].scrapbook[kind])
    return most + cards_collected(board, holder) / KIND_COUNT


@compiled
def take_stock(game: State, seat: int, standing: Standing) -> None:
    """Once its sheet is filled in."""
    board, points = game.board, standing.points
    for player in range(board.player_count):
        points[player], standing.tokens[player] = standing.sheet.players[player].points[TOTAL], 0
    for place in range(board.tokens_laid):
        holder = board.token_holder[place]
        if holder != NONE and board.token_shown[place] == NONE:
            standing.tokens[holder] += 1
            if holder == seat:
                points[seat] += (
                    2 * board.players[seat].scrapbook[game.secrets[seat].tokens_seen[place]]
                )
            else:
                points[holder] += guess_token(board, holder)
    standing.rival = seat_after(board, seat, 1)
    for places in range(2, board.player_count):
        if points[seat_after(board, seat, places)] > points[standing.rival]:
            standing.rival = seat_after(board, seat, places)


@out_of_line
def swing(standing: Standing, taker: int, other: int, kind: int) -> int:
    """How many points one more card gains one player on another, if the game then ends."""
    before, after = standing.sheet.players, standing.trial.players
    overwrite(standing.trial, standing.sheet)
    after[taker].held[kind] += 1
    add_up(standing.trial)
    gained = after[taker].points[TOTAL] - before[taker].points[TOTAL]
    return gained + before[other].points[TOTAL] - after[other].points[TOTAL]
