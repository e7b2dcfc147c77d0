"""The components of an edition, as the rules read them, and the codes of moves and outcomes."""

from enum import IntEnum
from itertools import permutations
from typing import Annotated, Literal, get_args

import numpy as np

from daytrip.engine.layout import Int8, Int16, Layout
from daytrip.engine.state import MAX_PLAYERS
from daytrip.games.disneyland.rules.travel import JOURNEYS, PIPS

MAX_SPACES = 96
TICKETS = 1000  # a toy's odds are so many in a thousand

Souvenir = Literal["bag", "ears", "balloons", "teddy"]
SOUVENIRS: tuple[Souvenir, ...] = get_args(Souvenir)
BAG, EARS, BALLOONS, TEDDY = range(len(SOUVENIRS))
ALL_SOUVENIRS = 0b1111

Size = Literal["small", "normal", "big"]
SIZES: tuple[Size, ...] = get_args(Size)
SMALL, NORMAL, BIG = range(len(SIZES))
BOTTLES = 6
GATEWAY = CENTRE = BOTTLES
"""Alice goes from a circle, numbered 0 to 5, or the gateway; to a circle or the centre."""
LAYOUTS = np.array(sorted(set(permutations((SMALL, NORMAL, BIG) * 2))), np.int8)
"""Each way to lay out two bottles of each size."""

# A move's code is one of these, plus a journey, a seat, a space, a layout or a circle.
TRAVEL = 0
SUMMON = TRAVEL + len(JOURNEYS)
FLY_TO = SUMMON + MAX_PLAYERS
STAY = FLY_TO + MAX_SPACES
TRY = STAY + 1
PASS = TRY + 1
LAY = PASS + 1
GO_TO = LAY + len(LAYOUTS)
GIVE_UP = GO_TO + CENTRE + 1

OUTCOMES = (
    *(f"roll {pips}" for pips in range(1, PIPS + 1)),
    *("door", "dragon", "trolley", "shovel", "rubble", "won", "lost"),
)
DOOR, DRAGON, TROLLEY, SHOVEL, RUBBLE, WON, LOST = range(PIPS, len(OUTCOMES))


class Kind(IntEnum):
    """Of space. A corner's number is that of its souvenir."""

    FRONTIERLAND = BAG
    ADVENTURELAND = EARS
    FANTASYLAND = BALLOONS
    DISCOVERYLAND = TEDDY
    MAIN_STREET = 4
    PATH = 5
    CASTLE = 6
    TINKER_BELL = 7
    MICKEY = 8
    MINNIE = 9


class Chutes(Layout):
    trolley: Int16
    shovel: Int16


class Odds(Layout):
    castle: Int16
    mountain: Chutes
    mountain_top: Chutes
    galleon: Int16
    orbitron: Annotated[list[Int16], PIPS]  # with 1, 2, ... contacts


class Box(Layout):
    spaces: Annotated[list[Int8], MAX_SPACES]  # each one's kind
    corners: Annotated[list[Int8], len(SOUVENIRS)]  # the space of each souvenir
    loop: Int8
    tinker_bell: Int8
    odds: Odds
    maze: Annotated[list[Int8], (BOTTLES + 1) * len(SIZES) << BOTTLES]  # see `within_reach`
