"""Small sets (of seats, cards, bottles), held as the bits of an integer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from daytrip.engine.backend import bit_count, compiled, lookup


@compiled
def only(member: int) -> int:
    return 1 << member


def set_of(members: Iterable[int]) -> int:
    return sum({only(member) for member in members})


@compiled
def only_if(condition: bool, member: int) -> int:
    """A set of one member, or of none."""
    return only(member) * condition


@compiled
def including(members: int, member: int) -> int:
    return members | only(member)


@compiled
def minus(members: int, others: int) -> int:
    return members & ~others


@compiled
def without(members: int, member: int) -> int:
    return minus(members, only(member))


@compiled
def first(count: int) -> int:
    """The set of 0, 1, ... count - 1."""
    return (1 << count) - 1


@compiled
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@compiled
def size(members: int) -> int:
    return bit_count(members)


@compiled
def lowest(members: int) -> int:
    """The least member of a set that is not empty."""
    return size((members - 1) & ~members)


@compiled
def pop(members: int) -> tuple[int, int]:
    """The least member, and the set of the others."""
    return lowest(members), members & members - 1


@compiled
def nth_of_counts(counts: Sequence[int], index: int) -> int:
    """Of so many things of each kind, laid out in order, the kind of the one at an index."""
    kind = counted = 0
    for earlier in range(len(counts) - 1):
        counted += counts[earlier]
        kind += index >= counted
    return kind


_CHUNK = 12


@lookup
def _members_of() -> list[int]:
    """Each set of up to _CHUNK members, listed in fours of bits."""
    return [
        sum(member << 4 * index for index, member in enumerate(listed(members)))
        for members in range(1 << _CHUNK)
    ]


@compiled
def nth(members: int, index: int) -> int:
    """The member that has `index` others below it."""
    skipped = 0
    while members and index >= size(members & first(_CHUNK)):
        index -= size(members & first(_CHUNK))
        members, skipped = members >> _CHUNK, skipped + _CHUNK
    return skipped + (_members_of(members & first(_CHUNK)) >> 4 * index & 15)


@lru_cache(maxsize=4096)
def listed(members: int) -> tuple[int, ...]:
    return tuple(member for member in range(members.bit_length()) if members >> member & 1)
