"""The inside of the castle and of the mountain: a funnel over a field of pegs."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from itertools import pairwise
from math import degrees

import pymunk

from daytrip.engine.toy import Frame, Motion
from daytrip.games.disneyland.toys.attempt import GRAVITY, Attempt, Progress, tenths
from daytrip.games.disneyland.toys.inputs import Drop
from daytrip.games.disneyland.toys.scenes import Cause, Ending, Line, Point

BALL_RADIUS, PEG_RADIUS, WALL_RADIUS = 8, 4, 2
SIDE = 120
STEPS_A_FRAME, FRAME_MS = 5, 25
LONGEST_DROP_MS = 15_000
FALLING_MS = 450
"""How long the ball is still followed once it has left the toy."""

# No gap between a peg and a wall is narrower than the ball, which would wedge there.
PEGS: list[Point] = [
    (x, 34 * row)
    for row in range(7)
    for x in ((-118, -72, -24, 24, 72, 118) if row % 2 else (-96, -48, 0, 48, 96))
    if x or row
]

# The toy forgets the aim: every ball comes down the same neck, onto a wheel that spins either way.
FUNNEL: list[Line] = [[(side * 62, -134), (side * 12, -84), (side * 12, -38)] for side in (-1, 1)]
WHEEL_RADIUS = 14


def add_walls(
    space: pymunk.Space, lines: Iterable[Line], bounce: float = 0.3
) -> list[pymunk.Shape]:
    walls: list[pymunk.Shape] = [
        pymunk.Segment(space.static_body, a, b, WALL_RADIUS)
        for line in lines
        for a, b in pairwise(line)
    ]
    for wall in walls:
        wall.elasticity, wall.friction = bounce, 0.2
    space.add(*walls)
    return walls


def add_ball(space: pymunk.Space, at: Point, radius: float, mass: float) -> pymunk.Circle:
    body = pymunk.Body(mass, pymunk.moment_for_circle(mass, 0, radius))
    body.position = at
    ball = pymunk.Circle(body, radius)
    ball.elasticity, ball.friction = 0.7, 0.4
    space.add(body, ball)
    return ball


def add_wheel(space: pymunk.Space, spin: float) -> pymunk.Body:
    wheel = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    wheel.angular_velocity = spin
    space.add(wheel)
    for x, y in (WHEEL_RADIUS, 0), (0, WHEEL_RADIUS):
        blade = pymunk.Segment(wheel, (-x, -y), (x, y), 2)
        blade.elasticity, blade.friction = 0.2, 0.5
        space.add(blade)
    return wheel


class PegToy(Attempt[Progress]):
    """One drop is the whole try.

    A frame is the ball's x, y and spin, the wheel's turn, then the toy's other part.
    """

    progress_type = Progress
    opening: tuple[float, float]
    """The height at which the ball is let go, and how far to either side it can be."""

    @abstractmethod
    def chutes(self) -> list[Line]:
        """The walls beside and below the pegs."""

    @abstractmethod
    def has_left(self, ball: pymunk.Vec2d) -> bool: ...

    @abstractmethod
    def judge(self, ball: pymunk.Vec2d) -> Cause: ...

    def field(self) -> tuple[list[Point], list[Line], Point]:
        return PEGS, [*FUNNEL, *self.chutes()], self.opening

    def build(self) -> pymunk.Space:
        space = pymunk.Space()
        space.gravity = GRAVITY
        pegs = [pymunk.Circle(space.static_body, PEG_RADIUS, at) for at in PEGS]
        for peg in pegs:
            peg.elasticity, peg.friction = 0.6, 0.2
        space.add(*pegs)
        add_walls(space, FUNNEL, bounce=0.4)
        add_walls(space, self.chutes())
        return space

    def let_go(self, space: pymunk.Space, aim: float) -> pymunk.Body:
        """No hand is perfectly still. Were it so, some aim would always win."""
        height, reach = self.opening
        tremble = self.luck.uniform
        body = add_ball(space, (aim * reach + tremble(-3, 3), height), BALL_RADIUS, 1).body
        assert body is not None
        body.velocity = tremble(-25, 25), tremble(0, 60)
        body.angular_velocity = tremble(-12, 12)
        return body

    def follow(
        self, space: pymunk.Space, ball: pymunk.Body, other_part: Callable[[], list[int]]
    ) -> Motion:
        """Run the drop to its end."""
        frames: list[Frame] = []
        wheel = add_wheel(space, self.luck.choice((-1, 1)) * self.luck.uniform(7, 12))
        clock, end = 0, LONGEST_DROP_MS
        while clock <= end:
            at = ball.position
            pose = tenths(at.x, at.y, degrees(ball.angle), degrees(wheel.angle))
            frames.append([clock + 1, *pose, *other_part()])
            if not self.outcome and (self.has_left(at) or clock == end):
                cause = self.judge(at)
                self.progress.ending = Ending(
                    cause, cause, clock, int(cause in ("door", "trolley"))
                )
                end = clock + FALLING_MS
            for _ in range(STEPS_A_FRAME):
                space.step(FRAME_MS / STEPS_A_FRAME / 1000)
            clock += FRAME_MS
        self.progress.frames += frames
        return Motion(frames, store=True)

    def play_out(self) -> None:
        self.work(Drop(self.luck.uniform(-1, 1)))
