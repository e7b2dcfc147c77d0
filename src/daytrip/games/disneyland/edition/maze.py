"""The hedges and doors of Alice's labyrinth, as drawn in an edition."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import product

from daytrip.engine.routes import routes_from
from daytrip.engine.sets import first, has, including, listed, set_of, without
from daytrip.games.disneyland.rules.box import BOTTLE_SETS, BOTTLES, CENTRE, GATEWAY, NORMAL, SIZES

Square = tuple[int, int]
"""A column and a row, from the top left."""

HEDGE, PATH, ENTRANCE, RABBIT, CIRCLE, DOORS = "#", ".", "G", "R", "o", "snb"
SQUARES = HEDGE + PATH + ENTRANCE + RABBIT + CIRCLE + DOORS
MAX_SIDE = 31


def tidy_rows(drawing: str) -> list[str]:
    """A drawing's rows, whatever its letter case and stray spaces."""
    rows = ("".join(line.split()).lower() for line in drawing.splitlines())
    return [row.replace("g", ENTRANCE).replace("r", RABBIT) for row in rows if row]


def _around(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


class Maze:
    def __init__(self, drawing: str) -> None:
        self.rows = tidy_rows(drawing)
        self.squares = {
            (x, y): mark
            for y, row in enumerate(self.rows)
            for x, mark in enumerate(row)
            if mark != HEDGE
        }
        self.circles = self.marked(CIRCLE)
        """In reading order."""

    def marked(self, mark: str) -> list[Square]:
        return [square for square, drawn in self.squares.items() if drawn == mark]

    def square_of(self, place: int) -> Square:
        """Where Alice stands: on a circle or in the gateway."""
        return self.marked(ENTRANCE)[0] if place == GATEWAY else self.circles[place]

    def _stops(self, bottles: int) -> dict[Square, int]:
        stops = {self.circles[circle]: circle for circle in listed(bottles)}
        return stops | {self.marked(RABBIT)[0]: CENTRE}

    def open_squares(self, place: int, size: int, bottles: int) -> dict[Square, list[Square]]:
        """Where Alice can walk, as far as a bottle or the centre; each with a shortest way."""
        origin, shut = self.square_of(place), HEDGE + DOORS.replace(DOORS[size], "")
        stops = self._stops(bottles).keys() - {origin}

        def steps_from(square: Square) -> list[Square]:
            around = () if square in stops else _around(square)
            return [step for step in around if self.squares.get(step, HEDGE) not in shut]

        return routes_from(origin, steps_from)

    def routes(self, place: int, size: int, bottles: int) -> dict[int, list[Square]]:
        """The shortest way to the centre and each bottle that Alice can get to without another."""
        ways, stops = self.open_squares(place, size, bottles), self._stops(bottles)
        return {stop: ways[square] for square, stop in stops.items() if square in ways}

    def ways_on(self, place: int, size: int, bottles: int) -> dict[Square, list[int | None]]:
        """To each stop: for each of `open_squares`, which of them is next on a shortest way."""
        stops = self._stops(bottles)
        numbers = {square: n for n, square in enumerate(self.open_squares(place, size, bottles))}

        def steps_from(square: Square) -> list[Square]:
            return [step for step in _around(square) if step in numbers and step not in stops]

        def towards(stop: Square) -> list[int | None]:
            ways = routes_from(stop, steps_from)
            following = {square: numbers[way[-2]] for square, way in ways.items() if square != stop}
            return [following.get(square) for square in numbers]

        return {stop: towards(stop) for stop in stops if stop in numbers}

    @cached_property
    def next_stops(self) -> dict[tuple[int, int, int], int]:
        """The set of stops in `routes`, for each place, size and set of bottles, in that order."""
        starts = list(product(range(BOTTLES + 1), range(len(SIZES))))
        beside = {start: set(self.routes(*start, first(BOTTLES))) for start in starts}
        found = {}
        for (place, size), bottles in product(starts, range(BOTTLE_SETS)):
            # From a circle whose bottle is gone, Alice can walk on.
            stops = list(beside[place, size])
            for stop in stops:
                if stop != CENTRE and not has(bottles, stop):
                    stops += beside[stop, size].difference(stops)
            found[place, size, bottles] = set_of(stops) & including(bottles, CENTRE)
        return found

    def can_be_won(self, layout: Sequence[int]) -> bool:
        """Whether somebody who knows these bottles can reach the centre."""

        @cache
        def wins(place: int, size: int, bottles: int) -> bool:
            stops = self.next_stops[place, size, bottles]
            return has(stops, CENTRE) or any(
                wins(circle, layout[circle], without(bottles, circle)) for circle in listed(stops)
            )

        return wins(GATEWAY, NORMAL, first(BOTTLES))

    def is_walled_in(self) -> bool:
        """Whether no way leads to the White Rabbit, even with every door open."""
        joined = self.marked(ENTRANCE)
        rest = self.squares.keys() - joined
        for square in joined:
            beside = rest.intersection(_around(square))
            joined += beside
            rest -= beside
        return self.marked(RABBIT)[0] in rest

    def dead_end(self, layout: Sequence[int]) -> Square:
        """A square where Alice has no way on, among bottles that cannot be won."""
        place, size, bottles = GATEWAY, NORMAL, first(BOTTLES)
        while stops := self.next_stops[place, size, bottles]:
            place = min(listed(stops))
            size, bottles = layout[place], without(bottles, place)
        return self.square_of(place)
