"""Ways to load the galleon by heart, and a search for the best of them."""

from dataclasses import dataclass
from itertools import permutations, product
from math import copysign, dist, radians, tan
from random import Random

import numpy as np
from numpy.typing import NDArray

from daytrip.games.disneyland.toys.galleon import SHIP_MASS, TILT_LIMIT, Galleon
from daytrip.games.disneyland.toys.inputs import Place
from daytrip.games.disneyland.toys.scenes import GalleonScene, Point
from daytrip.games.disneyland.toys.ships import CHEST_HEIGHT, HOARD, LID, VOYAGES

_BERTHS = Galleon.start(Random()).scene().berths
SPOTS = sorted(
    {
        berth.nearest(x)
        for berth in _BERTHS
        for x in (-93, 0, 93)
        if berth.name == "rigging" or not x
    }
)
"""The innermost point of each ledge, and the next one out in the rigging, from left to right."""
SWING = 0.05
"""She swings past where she settles by this share of the way."""
SHORTLIST = 10_000
"""So many orders, the best on a sample of the deals, are tried on every deal."""


@dataclass(frozen=True)
class Recipe:
    """The same spots in the same order, whatever the chests weigh. A full one is piled upon."""

    spots: tuple[Point, ...]
    inwards: float = 0
    """How much nearer the middle than the chest under it each chest of a pile goes."""

    def __call__(self, scene: GalleonScene) -> Place:
        step = len(scene.loaded)
        spot = x, _ = self.spots[step]
        berth = min(scene.berths, key=lambda berth: dist(berth.nearest(x), spot))
        if berth.name == "chest":
            x = (berth.left + berth.right) / 2 - copysign(self.inwards, x)
        return Place(step, *berth.nearest(x))


def piles(*sides: int) -> list[Recipe]:
    orders = [tuple((side * x, y) for side in (sides * 6)[:6]) for x, y in SPOTS if x > 0]
    return [Recipe(order, inwards) for order in orders for inwards in (0, LID / 2, LID)]


def _ranked(orders: NDArray[np.int_], deals: list[tuple[int, ...]]) -> NDArray[np.int_]:
    """Best first, by the law of the lever, which is far quicker than the physics."""
    x, y = np.array(SPOTS, np.float32)[orders].T
    below = np.tril(orders[:, :, None] == orders[:, None, :]).sum(axis=2).T - 0.5
    y -= CHEST_HEIGHT * below
    wins = np.zeros(len(orders))
    for deal in deals:
        weights = np.array(deal, np.float32)[:, None]
        lean = abs((weights * x).cumsum(axis=0) + SWING * weights * x)
        steadiness = SHIP_MASS * VOYAGES[0].keel + (weights * y).cumsum(axis=0)
        wins += (lean < steadiness * tan(radians(TILT_LIMIT))).all(axis=0)
    return orders[np.argsort(-wins)]


def promising(count: int) -> list[Recipe]:
    """Try every order of spots on paper, mirror images aside.

    Gives the best order of each of the best sets of spots, with piles upright and leaning.
    """
    orders = np.array(list(product(range(len(SPOTS) // 2), *[range(len(SPOTS))] * 5)))
    deals = sorted(set(permutations(HOARD)))
    ranked = _ranked(_ranked(orders, deals[::7])[:SHORTLIST], deals)
    _, firsts = np.unique(np.sort(ranked), axis=0, return_index=True)
    best = [tuple(SPOTS[spot] for spot in ranked[n]) for n in sorted(firsts)[:count]]
    return [Recipe(order, inwards) for order in best for inwards in (0, LID / 2)]
