"""Running and riding: the ways to spend a roll.

They depend only on the roll and on where the train and Tinker Bell are from the pawn. So they are
found here pip by pip, once, and `timetable` lists them. Distances are in footpath spaces,
clockwise, from where the pawn or the train began its move.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from daytrip.engine.state import NONE

PIPS = 6
RAIL = 2  # footpath spaces to one rail position
LONGEST_RIDE = RAIL * PIPS
MIN_SPACES = 20  # on a shorter loop, one move could meet the train both behind and ahead
FAR = PIPS + 1  # a train this far ahead, or further, cannot be caught

Way = Literal["walk", "board", "ride", "step_off", "shunt"]


class Footplate(IntEnum):
    EMPTY = 0
    MINE = 1
    OPPONENT = 2
    SAFE_OPPONENT = 3  # house rule: their ride cannot be moved


class Situation(NamedTuple):
    roll: int
    gap: int  # to the footplate: from -LONGEST_RIDE to FAR
    footplate: int
    finish: int  # to Tinker Bell, with four souvenirs and within LONGEST_RIDE; otherwise NONE


class Journey(NamedTuple):
    """Where a move leaves everything."""

    advance: int
    train: int
    aboard: bool
    put_down_after: int  # how far the train had gone when its rider was put down, or NONE

    def __str__(self) -> str:
        swap = "" if self.put_down_after == NONE else f", swap after {self.put_down_after}"
        return f"go {self.advance}, train {self.train}{swap}{', aboard' * self.aboard}"


JOURNEYS = tuple(
    Journey(advance, train, aboard, put_down)
    for train in range(0, LONGEST_RIDE + 1, RAIL)
    for put_down in (NONE, *range(0, train + 1, RAIL))
    for advance in range(PIPS + train // RAIL - max(put_down, 0) + 1)
    for aboard in (False, True)
)


def _next_legs(start: Situation, so_far: Journey, pips: int) -> Iterator[tuple[Way, Journey, int]]:
    """Each thing that a player can do next, where it leaves everything, and the pips then left."""
    advance, train, aboard, put_down = so_far
    opponent_aboard = (
        start.footplate in (Footplate.OPPONENT, Footplate.SAFE_OPPONENT) and put_down == NONE
    )
    if aboard:
        yield "step_off", Journey(advance, train, False, put_down), pips
        if pips:
            yield "ride", Journey(advance + RAIL, train + RAIL, True, put_down), pips - 1
        return
    if advance == start.gap + train:
        yield "board", Journey(advance, train, True, train if opponent_aboard else put_down), pips
    if pips:
        yield "walk", Journey(advance + 1, train, False, put_down), pips - 1
        if not (opponent_aboard and start.footplate == Footplate.SAFE_OPPONENT):
            yield "shunt", Journey(advance, train + RAIL, False, put_down), pips - 1


@lru_cache(maxsize=1024)
def journeys(start: Situation) -> dict[Journey, tuple[Way, ...]]:
    """Each distinct end of a move, with the fewest legs that lead to it."""
    outset = Journey(0, 0, start.footplate == Footplate.MINE, NONE), start.roll
    legs: dict[tuple[Journey, int], tuple[Way, ...]] = {outset: ()}
    ends: dict[Journey, tuple[Way, ...]] = {}
    queue = [outset]
    for so_far, pips in queue:
        at_tinker_bell = so_far.advance == start.finish and not so_far.aboard
        if pips == 0 or at_tinker_bell:
            ends.setdefault(so_far, legs[so_far, pips])
        if not at_tinker_bell:
            for leg, further, left in _next_legs(start, so_far, pips):
                if (further, left) not in legs:
                    legs[further, left] = (*legs[so_far, pips], leg)
                    queue.append((further, left))
    return ends
