"""Which games a match plays: each deal once in every seating order.

A game's seed is its order times `DEALS`, plus its deal. So the games can be shared out in any way,
and a match that starts from one game's seed begins with that game.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.arena.loops import DEALS
from daytrip.engine.playouts import STRIDE

BLOCK = 504
"""A batched bot's answers may depend on which games it is asked about together, so those are fixed:
runs of this many, which is a whole number of deals."""


class Schedule(NamedTuple):
    """A row for each game."""

    seeds: NDArray[np.int64]
    seatings: NDArray[np.int64]
    """Which bot is in each seat."""

    def rows(self, first: int, count: int) -> "Schedule":
        return Schedule(self.seeds[first : first + count], self.seatings[first : first + count])


@cache
def orders(names: tuple[str, ...]) -> NDArray[np.int64]:
    """Every seating order, in runs that move each bot round all the seats.

    A bot is numbered by its first place in `names`: swapping two copies of it changes nothing.
    """
    first, *others = map(names.index, names)
    circles = [(first, *rest) for rest in permutations(others)]
    turned = [circle[turn:] + circle[:turn] for circle in circles for turn in range(len(names))]
    return np.array(list(dict.fromkeys(turned)))


def schedule(seed: int, names: tuple[str, ...], first: int, count: int) -> Schedule:
    """`count` games of the match with this seed, from the one numbered `first`."""
    seatings, (first_order, first_deal) = orders(names), divmod(seed, DEALS)
    deal, turn = np.divmod(np.arange(first, first + count, dtype=np.int64), len(seatings))
    order = (first_order + turn) % len(seatings)
    return Schedule(order * DEALS + (first_deal + deal * STRIDE) % DEALS, seatings[order])
