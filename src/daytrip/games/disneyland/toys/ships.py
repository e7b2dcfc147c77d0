"""The galleon, the toy box's other ships, and the places on board where a chest can stand."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from daytrip.games.disneyland.toys.scenes import Berth, Heap, Ledge, Ship, ShipName

CHEST_WIDTH, CHEST_HEIGHT, PLANK = 30, 24, 6
EDGE, LID = 9, 5
"""A chest's middle stays this far in from a ledge's end, and this near the middle of a lid."""
DECK = -14


class Box(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float


class Voyage(NamedTuple):
    ship: Ship
    weights: list[int | None]
    keel: float
    """How far below the waterline the ship's weight hangs. Deeper is steadier."""


def mast(x: float, rigging: float = -85, nest: float = -165, yard: float = 20) -> list[Ledge]:
    """The rigging's yard reaches this far outboard."""
    left, right = (x - yard, x + 20) if x < 0 else (x - 20, x + yard)
    return [Ledge("rigging", left, right, rigging), Ledge("nest", x - 20, x + 20, nest)]


def hull(name: ShipName, half: float, heap: Heap, *above: Ledge, ends: float = 0) -> Ship:
    """A deck with a heap in its middle, or one pile there would always win. `ends` are raised."""
    inner = half - ends
    raised = [Ledge("end", -half, -inner, -40), Ledge("end", inner, half, -40)] if ends else []
    return Ship(name, half, heap, [Ledge("deck", -inner, inner, DECK), *raised, *above])


HOARD = (1, 1, 2, 3, 5, 8)
"""What the box's chests weigh. They are sealed, or one order and one plan would always win."""

VOYAGES = [
    Voyage(
        hull("galleon", 190, Heap(-91, 91), *mast(-73, yard=66), *mast(73, yard=66), ends=48),
        [None] * 6,
        67,
    ),
    Voyage(hull("dinghy", 140, Heap(-36, 36)), [1, 2, 3], 30),
    Voyage(hull("sloop", 165, Heap(-46, 46), *mast(100)[:1], *mast(-100)[:1]), [1, 2, 4, 5], 44),
    Voyage(hull("junk", 180, Heap(-96, 40), *mast(70), ends=44), [1, 2, 3, 5, 6], 60),
    Voyage(hull("longship", 195, Heap(-76, 76)), [1, 2, 3, 4, 5, 7], 70),
    Voyage(
        hull(
            "ghost", 190, Heap(-190, 190), *mast(-132, -96), *mast(-62, -110, -190), *mast(96, -96)
        ),
        [1, 2, 2, 3, 5, 6],
        65,
    ),
    Voyage(
        hull("flagship", 200, Heap(-104, 70), *mast(-128), *mast(92, -95, -185), ends=44),
        [1, 2, 3, 4, 5, 6, 8, 9],
        93,
    ),
]
"""By level. Past the box's, each is always the same open puzzle, so that its scores compare."""


def berths(ship: Ship, chests: Iterable[Box]) -> list[Berth]:
    """Every stretch of a ledge or a lid where one more chest has room, from left to right."""
    chests = list(chests)
    solids = [Box(ledge.left, ledge.right, ledge.y, ledge.y + PLANK) for ledge in ship.ledges]
    solids += [
        Box(ledge.left, ledge.right, ledge.y, DECK) for ledge in ship.ledges if ledge.name == "end"
    ]
    solids += [Box(ship.heap.left, ship.heap.right, ship.heap.top, DECK), *chests]
    tops = [Berth(each.name, each.left + EDGE, each.right - EDGE, each.y) for each in ship.ledges]
    for left, right, top, _ in chests:
        tops.append(Berth("chest", (left + right) / 2 - LID, (left + right) / 2 + LID, top))
    free = [berth for top in tops for berth in _clear_of(solids, top)]
    return sorted(free, key=lambda berth: (berth.left + berth.right, berth.y))


def _clear_of(solids: list[Box], top: Berth) -> Iterator[Berth]:
    start, half_chest = top.left, CHEST_WIDTH / 2
    in_the_way = [
        box for box in solids if box.top < top.y - 2 and box.bottom > top.y - CHEST_HEIGHT
    ]
    for left, right, _, _ in [*sorted(in_the_way), Box(top.right + half_chest, 0, 0, 0)]:
        end = min(left - half_chest, top.right)
        if start <= end:
            yield Berth(top.name, round(start, 1), round(end, 1), round(top.y, 1))
        start = max(start, right + half_chest)
