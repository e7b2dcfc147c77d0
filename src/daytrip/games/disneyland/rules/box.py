"""The components of an edition, as the rules read them."""

from enum import IntEnum
from itertools import permutations
from typing import Annotated, Literal, get_args

from daytrip.engine.backend import compiled, lookup
from daytrip.engine.layout import Int8, Int16, Layout
from daytrip.engine.sets import first
from daytrip.games.disneyland.rules.journeys import PIPS

MAX_SPACES = 96
TICKETS = 1000  # a toy's odds are so many in a thousand

Souvenir = Literal["bag", "ears", "balloons", "teddy"]
SOUVENIRS: tuple[Souvenir, ...] = get_args(Souvenir)
BAG, EARS, BALLOONS, TEDDY = range(len(SOUVENIRS))
ALL_SOUVENIRS = first(len(SOUVENIRS))

Size = Literal["small", "normal", "big"]
SIZES: tuple[Size, ...] = get_args(Size)
SMALL, NORMAL, BIG = range(len(SIZES))
BOTTLES = 6
GATEWAY = CENTRE = BOTTLES
"""Alice goes from a circle, numbered 0 to 5, or the gateway; to a circle or the centre."""
LAYOUTS = sorted(set(permutations((SMALL, NORMAL, BIG) * 2)))
"""Each way to lay out two bottles of each size."""
LAYOUT_COUNT = len(LAYOUTS)
_laid_out = lookup(lambda: [size for layout in LAYOUTS for size in layout])
BOTTLE_SETS: int = 2**BOTTLES


class SpaceKind(IntEnum):
    MAIN_STREET = 0
    PATH = 1
    CASTLE = 2
    TINKER_BELL = 3
    MICKEY = 4
    MINNIE = 5
    FRONTIERLAND = 6
    ADVENTURELAND = 7
    FANTASYLAND = 8
    DISCOVERYLAND = 9


CORNERS = {
    SpaceKind.FRONTIERLAND: BAG,
    SpaceKind.ADVENTURELAND: EARS,
    SpaceKind.FANTASYLAND: BALLOONS,
    SpaceKind.DISCOVERYLAND: TEDDY,
}


class Space(Layout):
    kind: Int8
    souvenir: Int8  # of a corner, or NONE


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
    spaces: Annotated[list[Space], MAX_SPACES]
    corners: Annotated[list[Int8], len(SOUVENIRS)]  # the space of each souvenir
    loop: Int8
    tinker_bell: Int8
    odds: Odds
    maze: Annotated[list[Int8], (BOTTLES + 1) * len(SIZES) * BOTTLE_SETS]


@compiled
def size_on(circle: int, layout: int) -> int:
    """What the bottle on a circle does, in a layout."""
    return _laid_out(layout * BOTTLES + circle)


@compiled
def stops_open_to(box: Box, place: int, size: int, bottles: int) -> int:
    """The set of bottles, and the centre, that Alice can get to from a place at a size."""
    return box.maze[(place * len(SIZES) + size) * BOTTLE_SETS + bottles]
