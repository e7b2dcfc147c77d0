"""Moving along the black line: in any direction, jumping over other pawns at no cost."""

from collections.abc import Sequence
from typing import Annotated

from daytrip.engine import wide_sets as spaces
from daytrip.engine.backend import compiled, entry
from daytrip.engine.layout import Int8, Int16, Int32, Layout, scratch
from daytrip.engine.sets import has
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import Box
from daytrip.games.goofy.rules.state import Board, played_card

# Up to three pawns jumped in any order, with a counted step down one of six roads among them.
MAX_TRAILS = 320


class Trail(Layout):
    """A route so far: its last space, and the trail that it extends."""

    passed: spaces.Stored
    stops: spaces.Stored  # the next spaces where the move could end
    previous: Int16
    space: Int8
    steps: Int8


class Trails(Layout):
    count: Int32
    found: Annotated[list[Trail], MAX_TRAILS]


@compiled
def pawns_in_the_way(board: Board, box: Box) -> spaces.Set:
    pawns = spaces.EMPTY
    for seat in range(board.player_count):
        pawns = spaces.union(pawns, box.spaces[board.players[seat].space].blocks)
    return pawns


@compiled
def extend(trails: Trails, previous: int, passed: Sequence[int], space: int, steps: int) -> None:
    trail = trails.found[trails.count]
    trail.previous, trail.space, trail.steps = previous, space, steps
    spaces.store(trail.passed, spaces.union(passed, spaces.only(space)))
    trails.count += 1


@compiled
def explore(board: Board, box: Box, seat: int, trails: Trails) -> spaces.Set:
    """Follow every route that the played card allows, shortest first, and give their ends."""
    distances = played_card(box, board.players[seat]).distances
    pawns, concert = pawns_in_the_way(board, box), spaces.only(box.los_angeles)
    destinations, trails.count, index = spaces.EMPTY, 0, 0
    extend(trails, NONE, spaces.EMPTY, board.players[seat].space, 0)
    while index < trails.count:
        trail = trails.found[index]
        # No space is visited twice in a move, and only Los Angeles needs no exact count.
        ahead = spaces.minus(box.spaces[trail.space].neighbours, trail.passed)
        can_stop, can_go_on = has(distances, trail.steps + 1), has(distances, trail.steps + 2)
        stops = spaces.minus(ahead, pawns) if can_stop else spaces.common(ahead, concert)
        spaces.store(trail.stops, stops)
        destinations = spaces.union(destinations, stops)
        onward = ahead if can_go_on else spaces.common(ahead, pawns)
        while not spaces.is_empty(onward):
            space, onward = spaces.pop(onward)
            steps = trail.steps + (0 if spaces.has(pawns, space) else 1)  # A jump is not a step.
            extend(trails, index, trail.passed, space, steps)
        index += 1
    return destinations


@compiled
def within_reach(board: Board, box: Box, start: int, steps: int) -> spaces.Set:
    """The free spaces up to one or two steps away. The shortest way visits no space twice."""
    taken = spaces.union(pawns_in_the_way(board, box), spaces.only(start))
    pawns = spaces.minus(taken, spaces.only(start))
    near = spaces.load(box.spaces[start].neighbours)
    reach = spaces.load(box.spaces[start].within[steps].spaces)
    while spaces.overlap(pawns, near):  # Jump before the first step.
        pawn, pawns = spaces.pop_among(pawns, near)
        near = spaces.union(near, box.spaces[pawn].neighbours)
        reach = spaces.union(reach, box.spaces[pawn].within[steps].spaces)
    while spaces.overlap(pawns, reach):  # Jump before the second.
        pawn, pawns = spaces.pop_among(pawns, reach)
        reach = spaces.union(reach, box.spaces[pawn].neighbours)
    return spaces.minus(reach, taken)


@compiled
def mark_destinations(board: Board, box: Box, seat: int) -> bool:
    """Note on the board where the played card lets a pawn stop, and say whether there is any."""
    player = board.players[seat]
    distances = played_card(box, player).distances
    if has(distances, 1):
        destinations = within_reach(board, box, player.space, 2 if has(distances, 2) else 1)
    else:  # For exactly two steps, it matters which spaces the first one passed.
        destinations = explore(board, box, seat, scratch(Trails))
    spaces.store(board.destinations, destinations)
    return not spaces.is_empty(board.destinations)


@entry
def _find_trails(board: Board, box: Box, seat: int, trails: Trails) -> None:
    explore(board, box, seat, trails)


def routes(board: Board, box: Box, seat: int) -> dict[int, list[int]]:
    """For each space where the played card lets a pawn stop, the shortest route from its own."""
    trails = Trails()
    _find_trails(board, box, seat, trails)
    paths: list[list[int]] = []
    shortest: dict[int, list[int]] = {}
    for trail in trails.found[: trails.count]:
        paths.append([*(paths[trail.previous] if paths else ()), trail.space])
        for space in spaces.listed(trail.stops):
            shortest.setdefault(space, [*paths[-1], space])
    return shortest


def jumped(board: Board, box: Box, route: list[int]) -> list[int]:
    pawns = pawns_in_the_way(board, box) if len(route) > 2 else spaces.EMPTY
    return [space for space in route[1:-1] if spaces.has(pawns, space)]
