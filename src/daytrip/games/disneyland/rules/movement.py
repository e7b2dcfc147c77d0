"""Movement: on foot and by train, always clockwise. `journeys` has the ways to spend a roll."""

from daytrip.engine.backend import compiled
from daytrip.engine.state import NONE
from daytrip.games.disneyland.rules.box import ALL_SOUVENIRS, Box
from daytrip.games.disneyland.rules.finish import ready_for_the_ramp
from daytrip.games.disneyland.rules.journeys import FAR, LONGEST_RIDE, Footplate, Situation
from daytrip.games.disneyland.rules.state import Board, Where
from daytrip.games.disneyland.rules.timetable import journey_at


@compiled
def onward(box: Box, space: int, distance: int) -> int:
    """The space that is less than a lap further clockwise."""
    space += distance
    return space - box.loop if space >= box.loop else space


@compiled
def ahead(box: Box, space: int, target: int) -> int:
    """How far clockwise one space is from another."""
    return target - space + (box.loop if target < space else 0)


@compiled
def situation(board: Board, box: Box) -> Situation:
    """All that decides how the mover can spend the roll."""
    player = board.players[board.mover]
    gap = ahead(box, player.space, board.train)
    gap = gap - box.loop if gap >= box.loop - LONGEST_RIDE else min(gap, FAR)
    if board.rider == NONE:
        footplate = Footplate.EMPTY
    elif board.rider == board.mover:
        footplate = Footplate.MINE
    else:
        footplate = Footplate.SAFE_OPPONENT if board.safe_ride else Footplate.OPPONENT
    finish = ahead(box, player.space, box.tinker_bell)
    if player.souvenirs != ALL_SOUVENIRS or finish > LONGEST_RIDE:
        finish = NONE
    return Situation(board.roll, gap, footplate.value, finish)


@compiled
def place(board: Board, seat: int, space: int, where: Where) -> None:
    board.players[seat].space, board.players[seat].where = space, where
    if where == Where.TRAIN:
        board.rider = seat
    elif board.rider == seat:
        board.rider = NONE


@compiled
def move_pieces(board: Board, box: Box, code: int) -> bool:
    """Make a journey, and say whether the mover lands: only by advancing to the footpath."""
    journey, player = journey_at(code), board.players[board.mover]
    destination = onward(box, player.space, journey.advance)
    if journey.put_down_after != NONE:
        place(board, board.rider, onward(box, board.train, journey.put_down_after), Where.FOOTPATH)
    board.train = onward(box, board.train, journey.train)
    if board.rider != NONE:
        board.players[board.rider].space = board.train
    place(board, board.mover, destination, Where.TRAIN if journey.aboard else Where.FOOTPATH)
    return (journey.advance > 0 and not journey.aboard) or ready_for_the_ramp(player, box)
