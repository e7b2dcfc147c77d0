"""What the castle and the mountain share: a ball that runs down walls and past moving parts."""

from abc import abstractmethod
from collections.abc import Iterable
from itertools import pairwise
from math import degrees
from random import Random
from typing import Any, ClassVar, Self

import pymunk

from daytrip.engine.toy import Frame, Motion
from daytrip.games.disneyland.toys.attempt import Attempt, Progress
from daytrip.games.disneyland.toys.inputs import Drop
from daytrip.games.disneyland.toys.scenes import Cause, Ending, Line, Point

GRAVITY = 2000
BALL_RADIUS, WALL_RADIUS, WHEEL_RADIUS = 9, 2, 15
STEPS_A_FRAME, FRAME_MS = 3, 30
FRAME = FRAME_MS / 1000
LONGEST_DROP_MS = 15_000
SOFTEST_KNOCK = 100
"""A smaller change of speed in one frame is only gravity, or rolling."""


def both_sides(*lines: Line) -> list[Line]:
    """Walls on the right, and their mirror images."""
    return [[(side * x, y) for x, y in line] for line in lines for side in (-1, 1)]


class Run:
    """One drop's world. A toy adds its parts in the order in which its frames hold them."""

    def __init__(self, walls: Iterable[Line], luck: Random) -> None:
        self.luck, self.space = luck, pymunk.Space()
        self.space.gravity = 0, GRAVITY
        self.parts: list[pymunk.Body] = []
        self.add_walls(self.space.static_body, walls)
        self.ball = pymunk.Body(1, pymunk.moment_for_circle(1, 0, BALL_RADIUS))

    def add_walls(self, body: pymunk.Body, lines: Iterable[Line], bounce: float = 0.45) -> None:
        for line in lines:
            for start, end in pairwise(line):
                wall = pymunk.Segment(body, start, end, WALL_RADIUS)
                wall.elasticity, wall.friction = bounce, 0.6
                self.space.add(wall)

    def add_driven(self, at: Point, lines: Iterable[Line]) -> pymunk.Body:
        """A part that clockwork turns, whatever hits it."""
        part = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        part.position = at
        self.space.add(part)
        self.add_walls(part, lines, bounce=0.2)
        self.parts.append(part)
        return part

    def add_wheel(self, at: Point) -> None:
        """It spins either way, so the toy forgets the aim."""
        blades: list[Line] = [[(-WHEEL_RADIUS, 0), (WHEEL_RADIUS, 0)]]
        blades += [[(0, -WHEEL_RADIUS), (0, WHEEL_RADIUS)]]
        spin = self.luck.choice((-1, 1)) * self.luck.uniform(6, 10)
        self.add_driven(at, blades).angular_velocity = spin

    def add_hanging(self, at: Point, length: float, radius: float, mass: float) -> pymunk.Body:
        """A part that swings when the ball kicks it."""
        part, fixed = pymunk.Body(), self.space.static_body
        part.position = at
        shape = pymunk.Segment(part, (0, radius), (0, length - radius), radius)
        shape.mass, shape.elasticity = mass, 0.8
        shape.filter = pymunk.ShapeFilter(group=1)
        hinge_friction = pymunk.DampedRotarySpring(fixed, part, 0, 0, mass * length**2)
        self.space.add(part, shape, pymunk.PivotJoint(fixed, part, at), hinge_friction)
        self.parts.append(part)
        return part

    def release(self, at: Point, velocity: Point) -> None:
        shape = pymunk.Circle(self.ball, BALL_RADIUS)
        shape.elasticity, shape.friction = 0.7, 0.5
        self.ball.position, self.ball.velocity = at, velocity
        self.ball.angular_velocity = self.luck.uniform(-12, 12)
        self.space.add(self.ball, shape)

    def let_go(self, opening: Point, aim: float) -> None:
        """No hand is perfectly still. Were it so, some aim would always win."""
        (height, half_width), tremble = opening, self.luck.uniform
        self.release(
            (aim * half_width + tremble(-3, 3), height), (tremble(-25, 25), tremble(0, 60))
        )


class MarbleRun(Attempt[Progress]):
    """One drop is the whole try.

    A frame is the ball's x, y and spin, how hard it was just knocked, then each part's turn.
    """

    progress_type = Progress
    win: ClassVar[Cause]
    afterwards_ms: ClassVar[int]
    """How long the ball is still followed once the try is decided."""

    @classmethod
    def restore(cls, snapshot: dict[str, Any], luck: Random) -> Self:
        """Until the drop there is nothing to keep, so any release's snapshot will do."""
        stored = super().restore(snapshot, luck)
        if not stored.outcome:
            stored.progress.frames = [stored.set_up(0)]
        return stored

    @abstractmethod
    def drive(self, run: Run, seconds: float) -> list[int]:
        """Work the toy's clockwork before a frame, and give what it adds to that frame."""

    @abstractmethod
    def has_left(self, ball: pymunk.Vec2d) -> bool: ...

    @abstractmethod
    def judge(self, ball: pymunk.Vec2d) -> Cause: ...

    def follow(self, run: Run) -> Motion:
        """Run the drop to its end."""
        frames: list[Frame] = []
        ball, before, step = run.ball, run.ball.velocity, run.space.step
        clock, end, turning = 0, LONGEST_DROP_MS, [ball, *run.parts]
        while clock <= end:
            more = self.drive(run, clock / 1000)
            at, velocity = ball.position, ball.velocity
            knock, before = round(velocity.get_distance(before)), velocity
            if not knock and velocity.length < 1 and ball.space and not self.outcome:
                # It has caught on a joint between two walls: give the box a tap.
                ball.velocity = self.luck.uniform(-60, 60), -120
            spin, *turns = [round(10 * degrees(body.angle)) for body in turning]
            pose = round(10 * at.x), round(10 * at.y), spin, knock * (knock > SOFTEST_KNOCK)
            frames.append([clock + 1, *pose, *turns, *more])
            if not self.outcome and (self.has_left(at) or clock == end):
                cause = self.judge(at)
                self.progress.ending = Ending(cause, cause, clock, stars=int(cause == self.win))
                end = clock + self.afterwards_ms
            for _ in range(STEPS_A_FRAME):
                step(FRAME / STEPS_A_FRAME)
            clock += FRAME_MS
        self.progress.frames += frames
        return Motion(frames, store=True)

    def play_out(self) -> None:
        self.work(Drop(self.luck.uniform(-1, 1)))
