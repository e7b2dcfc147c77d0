"""The Orbitron's spacepaths, measured along their middles."""

from bisect import bisect
from math import pi, radians
from typing import NamedTuple

from pymunk import Vec2d

from daytrip.games.disneyland.toys.scenes import Point

SQUARE = 50


class Leg(NamedTuple):
    length: float
    turn: float = 0
    """In radians for each unit of length, clockwise."""


def bend(degrees: float, radius: float) -> Leg:
    return Leg(radians(abs(degrees)) * radius, (1 if degrees > 0 else -1) / radius)


def _travel(start: Vec2d, heading: Vec2d, turn: float, far: float) -> Vec2d:
    if not turn:
        return start + heading * far
    to_centre = heading.perpendicular() / turn
    return start + to_centre - to_centre.rotated(turn * far)


class Spacepath:
    """It ends with its last whole square, and is measured straight on past either end."""

    def __init__(self, start: Point, degrees: float, *legs: Leg) -> None:
        at, heading, along = Vec2d(*start), Vec2d(1, 0).rotated_degrees(degrees), 0.0
        self._starts, self._legs = [along], [(at, heading, 0.0)]
        for length, turn in (*legs, Leg(0)):
            self._starts.append(along)
            self._legs.append((at, heading, turn))
            at, heading = _travel(at, heading, turn, length), heading.rotated(turn * length)
            along += length
        self.length = round(along) // SQUARE * SQUARE
        halves = map(self.point, range(0, self.length + 1, SQUARE // 2))
        marks = [(round(x, 1), round(y, 1)) for x, y in halves]
        self.squares = list(zip(marks[::2], marks[1::2], marks[2::2], strict=False))

    def point(self, along: float) -> Vec2d:
        leg = bisect(self._starts, along, lo=1) - 1
        return _travel(*self._legs[leg], along - self._starts[leg])

    def heading(self, along: float) -> Vec2d:
        leg = bisect(self._starts, along, lo=1) - 1
        _, heading, turn = self._legs[leg]
        return heading.rotated(turn * (along - self._starts[leg]))

    def follow(self, at: Vec2d, along: float) -> float:
        """How far along the path something is that was at `along` a moment ago."""
        return along + (at - self.point(along)).dot(self.heading(along))


def middle_of_square(along: float) -> float:
    return (max(along, 0) // SQUARE + 0.5) * SQUARE


class Course(NamedTuple):
    path: Spacepath
    half_width: float = 20
    """How far the module's middle may stray from the path's."""
    comets: bool = True


_STRAIGHT = Leg((19 * SQUARE - 2 * pi * 80) / 3)
_S = Spacepath(
    (-_STRAIGHT.length / 2, 160), 0, _STRAIGHT, bend(-180, 80), _STRAIGHT, bend(180, 80), _STRAIGHT
)
_LAUNCH = Spacepath((-130, 135), -45, Leg(400))
_HORSESHOE = Spacepath((-115, 140), -90, Leg(150), bend(180, 115), Leg(150))
_WAVE = Spacepath((-150, 130), -90, Leg(180), bend(180, 75), Leg(110), bend(-180, 75), Leg(200))
_SPIRAL = Spacepath(
    (-110, 165), 0, Leg(110), bend(-180, 160), bend(-180, 118), bend(-180, 76), bend(-100, 50)
)
_EIGHT = Spacepath((-128, 148), -45, Leg(262), bend(-270, 72), Leg(296))
_SLALOM = Spacepath(
    (-110, 170),
    0,
    Leg(210),
    bend(-180, 54),
    Leg(200),
    bend(180, 54),
    Leg(200),
    bend(-180, 54),
    Leg(240),
)

COURSES = [
    Course(_S),
    Course(_LAUNCH, 32, comets=False),
    Course(_HORSESHOE, 26, comets=False),
    Course(_EIGHT, 24),
    Course(_WAVE, 21),
    Course(_SPIRAL, 19),
    Course(_SLALOM, 18),
]
"""By level: the box's, then the toy box's."""
