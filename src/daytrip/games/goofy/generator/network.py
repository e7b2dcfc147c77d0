"""A network of roads that never cross: a lattice, less some lakes and some of its lines."""

from dataclasses import dataclass
from itertools import product

from daytrip.engine.routes import routes_from
from daytrip.games.goofy.generator.draws import Draws

Cell = tuple[int, int]
"""A column and a row."""
Roads = dict[Cell, list[Cell]]

SPACES = range(14, 73)
STEPS = range(6, 14)
"""Along the shortest way from the start to the concert."""
_FEWEST_LOOPS = 4
_CELL, _JITTER = 100, 12


@dataclass(frozen=True)
class Network:
    roads: Roads
    positions: dict[Cell, tuple[int, int]]
    size: tuple[int, int]
    start: Cell
    concert: Cell
    steps: int


def network(draws: Draws) -> Network:
    while True:
        columns, rows, staggered = draws.between(4, 12), draws.between(3, 8), draws.happens(60)
        roads = _lattice(_land(draws, columns, rows), staggered)
        if len(roads) not in SPACES or len(_distances(roads, min(roads))) < len(roads):
            continue
        _thin_out(draws, roads)
        start = draws.one_of([cell for cell in roads if cell[0] == max(roads)[0]])
        distances = _distances(roads, start)
        # Nobody drives on past the concert, so no space may lie beyond it.
        concert = max(distances, key=distances.__getitem__)
        loops, ways_out = len(stretches(roads)) - len(roads) + 1, (roads[start], roads[concert])
        if distances[concert] in STEPS and loops >= _FEWEST_LOOPS and min(map(len, ways_out)) > 1:
            positions = {cell: _position(draws, cell, staggered) for cell in roads}
            size = (columns + 1) * _CELL, (rows + 1) * _CELL + staggered * _CELL // 2
            return Network(roads, positions, size, start, concert, distances[concert])


def _land(draws: Draws, columns: int, rows: int) -> list[Cell]:
    """The cells that lakes and bays leave."""
    cells = list(product(range(columns), range(rows)))
    for _ in range(draws.between(0, len(cells) // 10)):
        (left, top), width, height = draws.one_of(cells), draws.between(1, 3), draws.between(1, 3)
        lake = set(product(range(left, left + width), range(top, top + height)))
        cells = [cell for cell in cells if cell not in lake]
    return cells


def _lattice(cells: list[Cell], staggered: bool) -> Roads:
    """Squares, or triangles if every second column is set half a cell lower."""
    roads: Roads = {cell: [] for cell in cells}
    for column, row in cells:
        slanting = [(column + 1, row + (1 if column % 2 else -1))] if staggered else []
        for other in (column, row + 1), (column + 1, row), *slanting:
            if other in roads:
                _join(roads, (column, row), other)
    return roads


def _thin_out(draws: Draws, roads: Roads) -> None:
    """Close a share of the roads, but none that would leave a dead end or cut the map in two."""
    closures = draws.between(25, 100)
    for one, other in draws.shuffled(stretches(roads)):
        if min(len(roads[one]), len(roads[other])) > 2 and draws.happens(closures):
            roads[one].remove(other)
            roads[other].remove(one)
            if _distances(roads, one).get(other, len(roads)) > 9:  # or force a long way round
                _join(roads, one, other)


def stretches(roads: Roads) -> list[tuple[Cell, Cell]]:
    return sorted((one, other) for one in roads for other in roads[one] if one < other)


def _join(roads: Roads, one: Cell, other: Cell) -> None:
    roads[one].append(other)
    roads[other].append(one)


def _distances(roads: Roads, origin: Cell) -> dict[Cell, int]:
    return {cell: len(route) - 1 for cell, route in routes_from(origin, roads.__getitem__).items()}


def _position(draws: Draws, cell: Cell, staggered: bool) -> tuple[int, int]:
    column, row = cell
    x, y = (column + 1) * _CELL, (row + 1) * _CELL + staggered * (column % 2) * _CELL // 2
    return x + draws.between(-_JITTER, _JITTER), y + draws.between(-_JITTER, _JITTER)
