"""Playing the game: turns go clockwise, and begin with the die."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import has, only
from daytrip.engine.state import NONE
from daytrip.games.disneyland.rules.box import Box
from daytrip.games.disneyland.rules.codes import pips_of
from daytrip.games.disneyland.rules.finish import go_up_the_ramp, ready_for_the_ramp
from daytrip.games.disneyland.rules.news import EventType, tell
from daytrip.games.disneyland.rules.state import (
    Board,
    Ending,
    Prompt,
    State,
    ask,
    leave_to_chance,
    next_seat,
)


@compiled
def roll(game: State, outcome: int) -> None:
    game.board.roll = pips_of(outcome)
    tell(game, EventType.ROLL, outcome=outcome)
    ask(game.board, game.board.mover, Prompt.TRAVEL)


@compiled
def end_turn(game: State, box: Box) -> None:
    board = game.board
    if board.practice:
        end_practice(board, box)
        return
    board.mover = next_seat(board)
    board.round += 1 if board.mover == board.first else 0
    tell(game, EventType.TURN)
    if ready_for_the_ramp(board.players[board.mover], box):
        go_up_the_ramp(game)
    else:
        leave_to_chance(board, Prompt.ROLL)


@compiled
def end_practice(board: Board, box: Box) -> None:
    """The challenger wins with the souvenir; otherwise the next seat, which lays bottles, does."""
    player = board.players[board.mover]
    souvenir = box.spaces[player.space].souvenir
    won = souvenir != NONE and has(player.souvenirs, souvenir)
    board.winners, board.ending = only(board.mover if won else next_seat(board)), Ending.PRACTICE
    leave_to_chance(board, Prompt.OVER)
