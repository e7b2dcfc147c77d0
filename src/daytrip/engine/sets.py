"""Small sets (of seats, cards, bottles), held as the bits of an integer."""

from daytrip.engine.compiled import compiled


@compiled
def only(member: int) -> int:
    return 1 << member


@compiled
def first(count: int) -> int:
    """The set of 0, 1, ... count - 1."""
    return (1 << count) - 1


@compiled
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@compiled
def size(members: int) -> int:
    count = 0
    while members:
        members &= members - 1
        count += 1
    return count


@compiled
def lowest(members: int) -> int:
    """The least member of a set that is not empty."""
    return size((members - 1) & ~members)


@compiled
def nth(members: int, index: int) -> int:
    for _ in range(index):
        members &= members - 1
    return lowest(members)


def listed(members: int) -> tuple[int, ...]:
    return tuple(member for member in range(members.bit_length()) if members >> member & 1)
