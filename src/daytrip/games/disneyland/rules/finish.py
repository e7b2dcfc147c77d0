"""Reaching the finish, and winning the game."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import only
from daytrip.engine.state import NONE
from daytrip.games.disneyland.rules.box import ALL_SOUVENIRS, Box
from daytrip.games.disneyland.rules.news import EventType, tell
from daytrip.games.disneyland.rules.state import (
    Ending,
    Player,
    Prompt,
    State,
    Where,
    leave_to_chance,
)


@compiled
def ready_for_the_ramp(player: Player, box: Box) -> bool:
    """With four souvenirs, on Tinker Bell or already at the castle."""
    at_tinker_bell = player.space == box.tinker_bell and player.where != Where.TRAIN
    return at_tinker_bell and player.souvenirs == ALL_SOUVENIRS


@compiled
def go_up_the_ramp(game: State) -> None:
    """Whoever stands there makes way, and waits beside the castle."""
    board = game.board
    if board.players[board.mover].where != Where.RAMP:
        displaced = NONE
        for seat in range(board.player_count):
            if board.players[seat].where == Where.RAMP:
                board.players[seat].where, displaced = Where.BESIDE_CASTLE, seat
        board.players[board.mover].where = Where.RAMP
        tell(game, EventType.RAMP, opponent=displaced)
    leave_to_chance(board, Prompt.RAMP)


@compiled
def join_the_parade(game: State) -> None:
    board = game.board
    board.winners, board.ending = only(board.mover), Ending.PARADE
    leave_to_chance(board, Prompt.OVER)
    tell(game, EventType.PARADE)
