"""The shortest ways across a board, for Python's side of either game."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Place = TypeVar("Place")


def routes_from(
    origin: Place, steps_from: Callable[[Place], Iterable[Place]]
) -> dict[Place, list[Place]]:
    """A shortest route, with both its ends, to each place that can be reached, nearest first."""
    routes, queue = {origin: [origin]}, [origin]
    for here in queue:
        for there in steps_from(here):
            if there not in routes:
                routes[there] = [*routes[here], there]
                queue.append(there)
    return routes
