"""Moving along the black line: where a pawn can go, and by which route."""

from typing import Annotated

from daytrip.engine.backend import compiled, entry
from daytrip.engine.layout import Int8, Int16, Int32, Layout, scratch
from daytrip.engine.sets import has, listed, lowest
from daytrip.engine.state import NONE, Moves, offer_each
from daytrip.games.goofy.rules.box import HALF, MOVE_TO, Box, Spaces
from daytrip.games.goofy.rules.state import Board, played_card

# Up to three pawns jumped in any order, with a counted step down one of six roads among them.
MAX_TRAILS = 320


class Trail(Layout):
    """A route so far: its last space, and the trail that it extends."""

    passed: Spaces
    previous: Int16
    space: Int8
    steps: Int8


class Trails(Layout):
    """A search for the routes of one move."""

    distances: Int8
    pawns: Spaces  # where one must be jumped
    first_step: Spaces  # all that lies ahead of the trails that have yet to count a step
    second_step: Spaces  # and ahead of the others
    count: Int32
    found: Annotated[list[Trail], MAX_TRAILS]


@compiled
def in_the_way(board: Board, box: Box, half: int) -> int:
    """One half of the set of spaces where a pawn must be jumped."""
    pawns = 0
    for seat in range(board.player_count):
        pawns |= box.spaces[board.players[seat].space].alone[half]
    return pawns & ~box.roomy[half]


@compiled
def occupied(board: Board, box: Box, space: int) -> bool:
    return has(in_the_way(board, box, space // HALF), space % HALF)


@compiled
def ahead(box: Box, trail: Trail, half: int) -> int:
    """The spaces that a trail can go on to. No space is visited twice in a move."""
    return box.spaces[trail.space].neighbours[half] & ~trail.passed[half]


@compiled
def extend(trails: Trails, box: Box, previous: int, space: int, steps: int) -> None:
    trail = trails.found[trails.count]
    trail.previous, trail.space, trail.steps = previous, space, steps
    for half in range(2):
        passed = 0 if previous == NONE else trails.found[previous].passed[half]
        trail.passed[half] = passed | box.spaces[space].alone[half]
    trails.count += 1


@compiled
def follow(trails: Trails, box: Box, index: int, half: int) -> None:
    """Note what lies ahead of a trail, and extend it wherever the pawn could go further."""
    spaces, steps = ahead(box, trails.found[index], half), trails.found[index].steps
    trails.first_step[half] |= 0 if steps else spaces
    trails.second_step[half] |= spaces if steps else 0
    onward = spaces if has(trails.distances, steps + 2) else spaces & trails.pawns[half]
    while onward:
        space = lowest(onward)
        jumped = has(trails.pawns[half], space)  # which is not a step
        extend(trails, box, index, half * HALF + space, steps + 1 - jumped)
        onward &= onward - 1


@compiled
def explore(board: Board, box: Box, seat: int, trails: Trails) -> None:
    """Find every route that a pawn can start on with its played card, shortest first."""
    trails.distances = played_card(box, board.players[seat]).distances
    for half in range(2):
        trails.pawns[half] = in_the_way(board, box, half) if box.space_count > half * HALF else 0
        trails.first_step[half] = trails.second_step[half] = 0
    trails.count = index = 0
    extend(trails, box, NONE, board.players[seat].space, 0)
    while index < trails.count:
        follow(trails, box, index, 0)
        if box.space_count > HALF:
            follow(trails, box, index, 1)
        index += 1


@compiled
def stops(trails: Trails, box: Box, spaces: int, steps: int, half: int) -> int:
    """Where a move may end, among spaces so many steps away. Los Angeles needs no exact count."""
    concert = box.spaces[box.los_angeles].alone[half]
    return spaces & (~trails.pawns[half] if has(trails.distances, steps) else concert)


@compiled
def mark_destinations(board: Board, box: Box, seat: int) -> bool:
    """Note on the table where the played card lets a pawn stop, and say whether there is any."""
    trails = scratch(Trails)
    explore(board, box, seat, trails)
    for half in range(2):
        near = stops(trails, box, trails.first_step[half], 1, half)
        board.destinations[half] = near | stops(trails, box, trails.second_step[half], 2, half)
    return board.destinations[0] | board.destinations[1] != 0


@compiled
def offer_destinations(board: Board, moves: Moves) -> None:
    for half in range(2):
        offer_each(moves, MOVE_TO + half * HALF, board.destinations[half])


_explore = entry(explore)


def routes(board: Board, box: Box, seat: int) -> dict[int, list[int]]:
    """For each space where the played card lets a pawn stop, the shortest route from its own."""
    trails = Trails()
    _explore(board, box, seat, trails)
    paths: list[list[int]] = []
    shortest: dict[int, list[int]] = {}
    for trail in trails.found[: trails.count]:
        paths.append([*(paths[trail.previous] if paths else ()), trail.space])
        for half in range(2):
            if spaces := ahead(box, trail, half):
                for space in listed(
                    stops(trails, box, spaces, trail.steps + 1, half) << half * HALF
                ):
                    shortest.setdefault(space, [*paths[-1], space])
    return shortest
