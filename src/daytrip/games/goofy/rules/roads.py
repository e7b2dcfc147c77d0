"""Moving along the black line: in any direction, jumping over other pawns at no cost."""

from typing import Annotated, NamedTuple

from daytrip.engine import wide_sets as spaces
from daytrip.engine.backend import compiled, entry, recursive
from daytrip.engine.layout import Int64, Layout
from daytrip.engine.sets import has
from daytrip.games.goofy.rules.box import MAX_SPACES, Box
from daytrip.games.goofy.rules.state import Board, played_card

_BASE = 128  # more than MAX_SPACES


class Route(NamedTuple):
    """A move so far."""

    trail: int  # a 1, then each of its spaces as a digit, so a shorter route's is less
    visited: spaces.Set
    steps: int


class Trails(Layout):
    shortest_to: Annotated[list[Int64], MAX_SPACES]  # the route up to each stop, or 0


@compiled
def pawns_in_the_way(board: Board, box: Box) -> spaces.Set:
    pawns = spaces.EMPTY
    for seat in range(board.player_count):
        pawns = spaces.union(pawns, box.spaces[board.players[seat].space].blocks)
    return pawns


@compiled
def onto(route: Route, space: int, steps: int) -> Route:
    visited = spaces.union(route.visited, spaces.only(space))
    return Route(route.trail * _BASE + space, visited, route.steps + steps)


@compiled
def note_trail(trails: Trails | None, route: Route, stops: spaces.Set) -> None:
    if trails is not None:
        while not spaces.is_empty(stops):
            stop, stops = spaces.pop(stops)
            if not 0 < trails.shortest_to[stop] < route.trail:
                trails.shortest_to[stop] = route.trail


@recursive
def drive_on(
    box: Box, pawns: spaces.Set, distances: int, route: Route, trails: Trails | None
) -> spaces.Set:
    """Where a pawn that has come this far may stop."""
    here = box.spaces[route.trail % _BASE]
    ahead = spaces.minus(here.neighbours, route.visited)  # No space is visited twice.
    if has(distances, route.steps + 1):
        stops = spaces.minus(ahead, pawns)
    else:  # Only Los Angeles needs no exact count.
        stops = spaces.common(ahead, spaces.only(box.los_angeles))
    note_trail(trails, route, stops)
    passable = ahead if has(distances, route.steps + 2) else spaces.common(ahead, pawns)
    while not spaces.is_empty(passable):
        space, passable = spaces.pop(passable)
        steps = 0 if spaces.has(pawns, space) else 1  # A pawn is jumped, and is not counted.
        further = drive_on(box, pawns, distances, onto(route, space, steps), trails)
        stops = spaces.union(stops, further)
    return stops


@compiled
def destinations(
    board: Board, box: Box, seat: int, distances: int, trails: Trails | None
) -> spaces.Set:
    """Where a player's pawn may stop, going any of a set of distances."""
    start = onto(Route(1, spaces.EMPTY, 0), board.players[seat].space, 0)
    return drive_on(box, pawns_in_the_way(board, box), distances, start, trails)


@compiled
def mark_destinations(board: Board, box: Box, seat: int) -> bool:
    """Note on the board where the played card lets a pawn stop, and say whether there is any."""
    distances = played_card(box, board.players[seat]).distances
    spaces.store(board.destinations, destinations(board, box, seat, distances, None))
    return not spaces.is_empty(board.destinations)


@entry
def _find_trails(board: Board, box: Box, seat: int, trails: Trails) -> None:
    destinations(board, box, seat, played_card(box, board.players[seat]).distances, trails)


def routes(board: Board, box: Box, seat: int) -> dict[int, list[int]]:
    """For each space where the played card lets a pawn stop, the shortest route from its own."""
    trails = Trails()
    _find_trails(board, box, seat, trails)
    found = enumerate(trails.shortest_to[: box.space_count])
    return {stop: [*_spaces_of(trail), stop] for stop, trail in found if trail}


def _spaces_of(trail: int) -> list[int]:
    earlier, last = divmod(trail, _BASE)
    return [*_spaces_of(earlier), last] if earlier else []


def jumped(board: Board, box: Box, route: list[int]) -> list[int]:
    pawns = pawns_in_the_way(board, box) if len(route) > 2 else spaces.EMPTY
    return [space for space in route[1:-1] if spaces.has(pawns, space)]
