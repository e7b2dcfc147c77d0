"""The labyrinth's levels: mazes that are drawn at random until one is as hard as its plan."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle, product
from random import Random
from statistics import fmean
from typing import NamedTuple

from daytrip.engine.definition import Edition
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.sets import first, has, listed, without
from daytrip.games.disneyland.edition.maze import (
    CIRCLE,
    DOORS,
    ENTRANCE,
    HEDGE,
    PATH,
    RABBIT,
    Maze,
    Square,
)
from daytrip.games.disneyland.rules.box import BIG, BOTTLES, CENTRE, GATEWAY, LAYOUTS, NORMAL, SMALL

MOST_DRAFTS = 5_000


class Plan(NamedTuple):
    columns: int
    rows: int
    """Of cells. A hedge, a gap or a door stands between each two."""
    doors: int
    """Across the paths."""
    short_cuts: int
    """Doors through the hedges."""
    careful: float = 0
    """The best choices of bottle must win at least this often."""
    aimless: tuple[float, float] = (0, 1)
    """Bottles taken at random must win between these shares."""
    seed: int = 0
    """Where the search starts. Each level's first draft is kept, so that it opens at once."""


PLANS = {
    1: Plan(3, 4, 1, 1, 1.0, (0.97, 1.0), seed=2),
    2: Plan(4, 4, 2, 2, 0.95, (0.85, 0.92), seed=21),
    3: Plan(5, 5, 3, 3, 0.9, (0.72, 0.8), seed=56),
    4: Plan(5, 6, 4, 5, 0.85, (0.62, 0.7), seed=91),
    5: Plan(6, 7, 5, 7, 0.8, (0.52, 0.6), seed=59),
    6: Plan(7, 8, 8, 10, 0.75, (0.3, 0.52), seed=2212),
}


def edition_at(edition: Edition, level: int) -> Edition:
    """The edition with a level's maze in place of its own, which is level 0."""
    if level == 0:
        return edition
    if level not in PLANS:
        raise InvalidSetup(f"The labyrinth has no level {level}: they are 0 to {len(PLANS)}.")
    maze = "\n".join(generate(PLANS[level]).rows)
    return edition.definition.edition_from(edition.data | {"labyrinth": {"maze": maze}})


def only_as_it_is(edition: Edition, level: int) -> Edition:
    """A physical toy's levels are no part of an edition."""
    if level:
        raise InvalidSetup("At a table, only the labyrinth has levels.")
    return edition


@cache
def generate(plan: Plan) -> Maze:
    for seed in range(plan.seed, plan.seed + MOST_DRAFTS):
        if suits(plan, maze := draft(plan, Random(seed))):
            return maze
    raise ValueError(f"None of {MOST_DRAFTS} drafts suits {plan}.")


def suits(plan: Plan, maze: Maze) -> bool:
    """Alice needs a bottle, no layout locks her out, and the odds are the plan's."""
    least, most = plan.aimless
    return (
        CENTRE not in maze.routes(GATEWAY, NORMAL, 0)
        and all(map(maze.can_be_won, LAYOUTS))
        and least <= win_share(maze, fmean) <= most
        and win_share(maze, max) >= plan.careful
    )


def win_share(maze: Maze, choose: Callable[[Sequence[float]], float]) -> float:
    """How often shuffled bottles are beaten. `choose` weighs the shares of those within reach."""

    @cache
    def share(place: int, size: int, bottles: int, unseen: tuple[int, ...]) -> float:
        stops = maze.next_stops[place, size, bottles]
        if has(stops, CENTRE) or not stops:
            return float(bool(stops))
        drinks = [(drunk, unseen[:n] + unseen[n + 1 :]) for n, drunk in enumerate(unseen)]
        return choose(
            [
                fmean([share(stop, drunk, without(bottles, stop), rest) for drunk, rest in drinks])
                for stop in listed(stops)
            ]
        )

    return share(GATEWAY, NORMAL, first(BOTTLES), LAYOUTS[0])


def draft(plan: Plan, luck: Random) -> Maze:
    """Paths that wind through every cell round the Rabbit's, with doors and bottles strewn."""
    width, height = 2 * plan.columns + 1, 2 * plan.rows + 1
    middle = plan.columns // 2 * 2 + 1
    burrow, porch = (middle, (plan.rows - 1) // 2 * 2 + 1), (middle, height - 2)
    cells = [cell for cell in product(range(1, width, 2), range(1, height, 2)) if cell != burrow]

    def shuffled(squares: Sequence[Square]) -> list[Square]:
        return sorted(squares, key=lambda _: luck.random())

    def beside(cell: Square) -> list[Square]:
        x, y = cell
        return [near for near in ((x, y - 2), (x - 2, y), (x + 2, y), (x, y + 2)) if near in cells]

    def dig(cell: Square) -> Iterator[Square]:
        marks[cell] = PATH
        for near in shuffled(beside(cell)):
            if near not in marks:
                yield _between(cell, near)
                yield from dig(near)

    marks = {burrow: RABBIT, (middle, height - 1): ENTRANCE}
    gaps = list(dig(porch))
    marks |= dict.fromkeys(gaps, PATH)
    hedges = sorted({_between(cell, near) for cell in cells for near in beside(cell)} - {*gaps})
    doorways = shuffled(gaps)[: plan.doors] + shuffled(hedges)[: plan.short_cuts]
    marks |= zip(shuffled(doorways), cycle(DOORS))
    for near, size in zip(shuffled(beside(burrow)), (SMALL, BIG), strict=False):
        marks[_between(burrow, near)] = DOORS[size]

    def ways_out(cell: Square) -> int:
        return sum(marks.get(_between(cell, near)) == PATH for near in beside(cell))

    # A bottle in a dead end is a choice, and one in a corridor is not.
    nooks = sorted(shuffled([cell for cell in cells if cell != porch]), key=ways_out)
    marks |= dict.fromkeys(shuffled(nooks[: BOTTLES + 2])[:BOTTLES], CIRCLE)
    rows = ("".join(marks.get((x, y), HEDGE) for x in range(width)) for y in range(height))
    return Maze("\n".join(rows))


def _between(one: Square, other: Square) -> Square:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2
