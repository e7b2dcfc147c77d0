"""A house rule for children: a head start is a number of second tries."""

from daytrip.engine.backend import compiled
from daytrip.games.disneyland.rules.news import EventType, tell
from daytrip.games.disneyland.rules.state import State


@compiled
def spend_second_try(game: State, souvenir: int) -> bool:
    """If the mover has one, for a lost challenge or (NONE) a lost drop from the ramp."""
    board = game.board
    if board.second_tries[board.mover] == 0:
        return False
    board.second_tries[board.mover] -= 1
    tell(game, EventType.SECOND_TRY, souvenir=souvenir)
    return True
