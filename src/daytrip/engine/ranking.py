"""A seat and its rank as one number, so that `max` or `min` finds the seat with no branch."""

from daytrip.engine.backend import compiled
from daytrip.engine.state import MAX_PLAYERS

BOTTOM, TOP = 0, 2**30
"""Below and above every seat that has a rank."""


@compiled
def ranked(seat: int, rank: int) -> int:
    """The rank is at least 1."""
    return rank * MAX_PLAYERS + seat


@compiled
def ranked_if(condition: bool, seat: int, rank: int) -> int:
    """Otherwise BOTTOM."""
    return ranked(seat, rank) * condition


@compiled
def seat_of(ranking: int) -> int:
    return ranking % MAX_PLAYERS
