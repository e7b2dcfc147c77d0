"""The score sheet, which `scoring` fills in."""

from enum import IntEnum
from typing import Annotated

from daytrip.engine.layout import Int8, Int16, Layout
from daytrip.engine.state import MAX_PLAYERS
from daytrip.games.goofy.rules.box import KIND_COUNT

# The columns of a sheet: the five kinds of card, then these.
BONUS, SEAT, HEAD_START, TOTAL = range(KIND_COUNT, KIND_COUNT + 4)


class Decided(IntEnum):
    OUTRIGHT = 0
    CACTUS = 1
    SEAT = 2
    SHARED = 3


class Tally(Layout):
    """One player's line of the score sheet."""

    held: Annotated[list[Int16], TOTAL + 1]  # cards of each kind; then points
    tokens: Annotated[list[Int8], KIND_COUNT]
    points: Annotated[list[Int16], TOTAL + 1]


class Contest(Layout):
    tied: Int8  # the set of players who have the most
    winners: Int8
    decided: Int8


class Sheet(Layout):
    player_count: Int8
    players: Annotated[list[Tally], MAX_PLAYERS]
    cameras: Contest
    first_microphone: Contest
    second_microphone: Contest
    victory: Contest
