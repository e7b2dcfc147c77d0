"""The box's four baseball hats, which a passport earns. benchmarks/hats.py measures how soon."""

from math import ceil
from typing import Annotated

from msgspec import Meta, Struct

from daytrip.engine.record import Hat

Count = Annotated[int, Meta(ge=0, le=1_000_000)]

MEDAL = 5
"""In stamps or stars. Those run out, and every game has a medal, so no hat is ever out of reach."""
PRICES: dict[Hat, int] = {"star": MEDAL, "driver": 45, "propeller": 85, "crown": 130}


class Collection(Struct, forbid_unknown_fields=True):
    """What is in a passport. Each finished game is a medal, won or lost."""

    medals: Count = 0
    stamps: Count = 0
    stars: Count = 0


class NextHat(Struct):
    hat: Hat
    progress: float
    """From 0 at the hat before, to 1."""
    games: int
    """So many more are sure to earn it."""


class Hats(Struct):
    earned: list[Hat]
    next: NextHat | None


def hats_for(collection: Collection) -> Hats:
    worth = MEDAL * collection.medals + collection.stamps + collection.stars
    earned: list[Hat] = []
    paid = 0
    for hat, price in PRICES.items():
        if worth < price:
            progress = (worth - paid) / (price - paid)
            return Hats(earned, NextHat(hat, progress, ceil((price - worth) / MEDAL)))
        earned.append(hat)
        paid = price
    return Hats(earned, None)
