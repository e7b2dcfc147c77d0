"""Sets too large for one integer (of a map's spaces), held in two. See `sets` for each name."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from daytrip.engine import sets, state
from daytrip.engine.backend import compiled
from daytrip.engine.layout import Int64

_HALF = 60

Set = tuple[int, int]
Stored = Annotated[list[Int64], 2]
"""In a Layout. It can be read wherever a Set can."""
EMPTY: Set = (0, 0)


def set_of(members: Iterable[int]) -> Set:
    high, low = divmod(sets.set_of(members), sets.only(_HALF))
    return low, high


def listed(members: Sequence[int]) -> tuple[int, ...]:
    return sets.listed(members[0] | members[1] << _HALF)


@compiled
def store(stored: Stored, members: Sequence[int]) -> None:
    stored[0], stored[1] = members[0], members[1]


@compiled
def load(stored: Stored) -> Set:
    return stored[0], stored[1]


@compiled
def only(member: int) -> Set:
    return (sets.only(member), 0) if member < _HALF else (0, sets.only(member - _HALF))


@compiled
def union(one: Sequence[int], other: Sequence[int]) -> Set:
    return one[0] | other[0], one[1] | other[1]


@compiled
def common(one: Sequence[int], other: Sequence[int]) -> Set:
    return one[0] & other[0], one[1] & other[1]


@compiled
def minus(one: Sequence[int], other: Sequence[int]) -> Set:
    return one[0] & ~other[0], one[1] & ~other[1]


@compiled
def is_empty(members: Sequence[int]) -> bool:
    return members[0] | members[1] == 0


@compiled
def has(members: Sequence[int], member: int) -> bool:
    return not is_empty(common(members, only(member)))


@compiled
def pop(members: Set) -> tuple[int, Set]:
    low, high = members
    if low:
        member, low = sets.pop(low)
        return member, (low, high)
    member, high = sets.pop(high)
    return _HALF + member, (low, high)


@compiled
def offer_each(moves: state.Moves, first_code: int, members: Stored) -> None:
    state.offer_each(moves, first_code, members[0], 8)
    state.offer_each(moves, first_code + _HALF, members[1], 8)
