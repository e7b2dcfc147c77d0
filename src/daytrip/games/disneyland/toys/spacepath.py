"""The Orbitron's S-shaped spacepath, measured along its middle."""

from math import cos, pi, sin

from pymunk import Vec2d

BEND, SQUARE, SQUARES = 80, 50, 19
LENGTH = SQUARE * SQUARES
STRAIGHT = (LENGTH - 2 * pi * BEND) / 3
_LEG = STRAIGHT + pi * BEND


def point(along: float) -> Vec2d:
    """The middle of the path this far from its start. Past either end it runs straight on."""
    leg = min(max(int(along // _LEG), 0), 2)
    way, y = (-1) ** leg, (2 - 2 * leg) * BEND
    past = along - leg * _LEG - STRAIGHT
    if past <= 0 or leg == 2:
        return Vec2d(way * (STRAIGHT / 2 + past), y)
    turn = past / BEND
    return Vec2d(way * (STRAIGHT / 2 + BEND * sin(turn)), y - BEND * (1 - cos(turn)))


def heading(along: float) -> Vec2d:
    return point(along + 0.5) - point(along - 0.5)


def follow(at: Vec2d, along: float) -> float:
    """How far along the path something is that was at `along` a moment ago."""
    return along + (at - point(along)).dot(heading(along))


def nearest(at: Vec2d) -> float:
    return min(range(0, LENGTH, 10), key=lambda along: at.get_distance(point(along)))


def middle_of_square(along: float) -> float:
    return (max(along, 0) // SQUARE + 0.5) * SQUARE


_MARKS = [(round(x, 1), round(y, 1)) for x, y in map(point, range(0, LENGTH + 1, SQUARE // 2))]
OUTLINE = list(zip(_MARKS[::2], _MARKS[1::2], _MARKS[2::2], strict=False))
