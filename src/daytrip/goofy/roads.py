"""Moving along the black line: where a pawn can go, and by which route."""

from typing import Annotated

from daytrip.engine.compiled import compiled, entry
from daytrip.engine.layout import Int8, Int16, Int32, Layout, scratch
from daytrip.engine.sets import has, listed, lowest
from daytrip.engine.state import NONE, Moves, offer_each
from daytrip.goofy.box import HALF, MOVE_TO, Box, Spaces
from daytrip.goofy.state import Table, played_card

# Up to three pawns jumped in any order, with a counted step down one of six roads among them.
MAX_TRAILS = 320


class Trail(Layout):
    """A route so far: its last space, and the trail that it extends."""

    passed: Spaces
    stops: Spaces  # where the pawn may end its move with one more step
    previous: Int16
    space: Int8
    steps: Int8


class Trails(Layout):
    count: Int32
    found: Annotated[list[Trail], MAX_TRAILS]


@compiled
def in_the_way(table: Table, box: Box, half: int) -> int:
    """One half of the set of spaces where a pawn must be jumped."""
    pawns = 0
    for seat in range(table.player_count):
        pawns |= box.spaces[table.players[seat].space].alone[half]
    return pawns & ~box.roomy[half]


@compiled
def occupied(table: Table, box: Box, space: int) -> bool:
    return has(in_the_way(table, box, space // HALF), space % HALF)


@compiled
def extend(trails: Trails, box: Box, previous: int, space: int, steps: int) -> None:
    trail = trails.found[trails.count]
    trail.previous, trail.space, trail.steps = previous, space, steps
    for half in range(2):
        trail.passed[half] = box.spaces[space].alone[half]
        if previous != NONE:
            trail.passed[half] |= trails.found[previous].passed[half]
    trails.count += 1


@compiled
def explore(table: Table, box: Box, seat: int, trails: Trails) -> None:
    """Find every route that a pawn can start on with its played card, shortest first."""
    pawns = in_the_way(table, box, 0), in_the_way(table, box, 1)
    distances = played_card(box, table.players[seat]).distances
    trails.count = index = 0
    extend(trails, box, NONE, table.players[seat].space, 0)
    while index < trails.count:
        trail = trails.found[index]
        may_stop, may_go_on = has(distances, trail.steps + 1), has(distances, trail.steps + 2)
        for half in range(2):
            ahead = box.spaces[trail.space].neighbours[half] & ~trail.passed[half]
            jumps, concert = ahead & pawns[half], box.spaces[box.los_angeles].alone[half]
            trail.stops[half] = ahead & ~jumps if may_stop else ahead & concert
            onward = ahead & ~concert if may_go_on else jumps
            while onward:
                road = lowest(onward)
                extend(trails, box, index, half * HALF + road, trail.steps + 1 - has(jumps, road))
                onward &= onward - 1
        index += 1


@compiled
def mark_destinations(table: Table, box: Box, seat: int) -> bool:
    """Note on the table where the played card lets a pawn stop, and say whether there is any."""
    trails = scratch(Trails)
    explore(table, box, seat, trails)
    table.destinations[0] = table.destinations[1] = 0
    for index in range(trails.count):
        for half in range(2):
            table.destinations[half] |= trails.found[index].stops[half]
    return table.destinations[0] | table.destinations[1] != 0


@compiled
def offer_destinations(table: Table, moves: Moves) -> None:
    for half in range(2):
        offer_each(moves, MOVE_TO + half * HALF, table.destinations[half])


_explore = entry(explore)


def routes(table: Table, box: Box, seat: int) -> dict[int, list[int]]:
    """For each space where the played card lets a pawn stop, the shortest route from its own."""
    trails = Trails()
    _explore(table, box, seat, trails)
    paths: list[list[int]] = []
    shortest: dict[int, list[int]] = {}
    for trail in trails.found[: trails.count]:
        paths.append([*(paths[trail.previous] if paths else ()), trail.space])
        for space in listed(trail.stops[0] | trail.stops[1] << HALF):
            shortest.setdefault(space, [*paths[-1], space])
    return shortest
