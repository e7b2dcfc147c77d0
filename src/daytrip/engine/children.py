"""What each game supplies so that a child can win it. `tables/fair_play.py` puts it to use."""

from collections.abc import Callable
from typing import Any, NamedTuple

FEW = 3
"""The most moves that a little one is offered."""

Rated = tuple[float, int]
"""A move's rating by the rules of thumb, and its code."""


class Need(NamedTuple):
    """What one child's head start has to make up for."""

    little: bool
    wins: float
    """How many wins short of a fair share they count as at this table. Below 0, they are ahead."""
    players: int
    children: int
    small_board: bool


class ForChildren(NamedTuple):
    edition: str
    """The shipped edition that they play."""
    head_start: Callable[[Need], int]
    shortlist: Callable[[Any, Any, list[Rated], bool], list[int]]
    """Moves to offer, from the board, the box, the legal ones (best first) and whether few."""
