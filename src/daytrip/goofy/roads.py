"""Moving along the black line: where a pawn can go, and by which route."""

from typing import Annotated

from daytrip.engine.compiled import compiled
from daytrip.engine.layout import Flag, Int8, Int16, Layout, scratch
from daytrip.engine.sets import has, only
from daytrip.engine.state import NONE, Moves, offer_each
from daytrip.goofy.box import MAX_SPACES, MOVE_TO, Box, Kind
from daytrip.goofy.state import Table, played_card

# Two counted steps of six roads each, with up to three pawns jumped in any order among them.
MAX_TRAILS = 2048
HALF = MAX_SPACES // 2


class Trail(Layout):
    """A route so far: its last space, and the trail that it extends."""

    previous: Int16
    space: Int8
    steps: Int8
    stop: Flag  # the pawn may end its move here


class Trails(Layout):
    count: Int16
    found: Annotated[list[Trail], MAX_TRAILS]


@compiled
def occupied(table: Table, box: Box, space: int) -> bool:
    """Whether a pawn must be jumped here. Start and Los Angeles hold any number."""
    kind = box.spaces[space].kind
    if kind != Kind.START and kind != Kind.CONCERT:
        for seat in range(table.player_count):
            if table.players[seat].space == space:
                return True
    return False


@compiled
def visits(trails: Trails, trail: int, space: int) -> bool:
    while trail != NONE:
        if trails.found[trail].space == space:
            return True
        trail = trails.found[trail].previous
    return False


@compiled
def extend(trails: Trails, previous: int, space: int, steps: int, stop: bool) -> None:
    trail = trails.found[trails.count]
    trail.previous, trail.space, trail.steps, trail.stop = previous, space, steps, stop
    trails.count += 1


@compiled
def explore(table: Table, box: Box, seat: int, distances: int, trails: Trails) -> None:
    """Find every route that a pawn can start on with these distances, shortest first."""
    furthest = 2 if has(distances, 2) else 1
    trails.count = 0
    extend(trails, NONE, table.players[seat].space, 0, False)
    trail = 0
    while trail < trails.count:
        here, steps = box.spaces[trails.found[trail].space], trails.found[trail].steps
        if steps < furthest and here.kind != Kind.CONCERT:
            for road in range(here.road_count):
                space = here.roads[road]
                if visits(trails, trail, space):
                    continue
                if occupied(table, box, space):
                    extend(trails, trail, space, steps, False)
                else:
                    stop = has(distances, steps + 1) or space == box.los_angeles
                    extend(trails, trail, space, steps + 1, stop)
        trail += 1


@compiled
def mark_destinations(table: Table, box: Box, seat: int) -> bool:
    """Note on the table where the played card lets a pawn stop, and say whether there is any."""
    trails = scratch(Trails)
    explore(table, box, seat, played_card(box, table.players[seat]).distances, trails)
    table.destinations[0] = table.destinations[1] = 0
    for trail in range(trails.count):
        if trails.found[trail].stop:
            space = trails.found[trail].space
            table.destinations[space // HALF] |= only(space % HALF)
    return table.destinations[0] | table.destinations[1] != 0


@compiled
def offer_destinations(table: Table, moves: Moves) -> None:
    for half in range(2):
        offer_each(moves, MOVE_TO + half * HALF, table.destinations[half])


def routes(table: Table, box: Box, seat: int) -> dict[int, list[int]]:
    """For each space where the played card lets a pawn stop, the shortest route from its own."""
    trails = Trails()
    explore(table, box, seat, played_card(box, table.players[seat]).distances, trails)
    paths: list[list[int]] = []
    shortest: dict[int, list[int]] = {}
    for trail in trails.found[: trails.count]:
        paths.append([*(paths[trail.previous] if paths else ()), trail.space])
        if trail.stop:
            shortest.setdefault(trail.space, paths[-1])
    return shortest
