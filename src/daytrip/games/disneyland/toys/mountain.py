"""Big Thunder Mountain: the nugget comes out in the rubble, the trolley or the shovel."""

from typing import Any, ClassVar

import pymunk

from daytrip.engine.toy import Frame, Motion
from daytrip.games.disneyland.toys.attempt import tenths
from daytrip.games.disneyland.toys.inputs import Drop, GiveUp, Pull
from daytrip.games.disneyland.toys.pegs import (
    BALL_RADIUS,
    SIDE,
    PegToy,
    add_ball,
    add_walls,
)
from daytrip.games.disneyland.toys.scenes import Cause, Line, MountainScene

TRACK: Line = [(-215, -262), (-170, -232), (-135, -196), (-105, -176), (-80, -170), (-34, -170)]
BUFFER: Line = [(-34, -170), (-34, -220)]
CAVE_WALL: Line = [(62, -215), (62, -134)]
TRAIN_RADIUS = 12
TRAIN_START, NUGGET_START = (-188, -261), (-58, -180)
FLOOR = 308

_TRAIN, _BUFFER = 0b01, 0b10


class MountainTop(PegToy):
    """The drop through the top that the shovel earns. Its other part is the train's x and y."""

    name = "mountain_top"
    inputs: ClassVar[Any] = Drop | GiveUp
    forfeit = "rubble"
    opening = (-318, 16)

    @property
    def trolley(self) -> float:
        """Half the width of the middle chute."""
        return 96 if self.progress.easy else 48

    def chutes(self) -> list[Line]:
        outside: Line = [(-SIDE, -40), (-SIDE, FLOOR), (SIDE, FLOOR), (SIDE, -40)]
        dividers: list[Line] = [[(x, 232), (x, FLOOR)] for x in (-self.trolley, self.trolley)]
        return [outside, CAVE_WALL, *dividers]

    def scene(self) -> MountainScene:
        return self.as_it_stands(MountainScene(*self.field(), TRACK, self.trolley))

    def set_up(self, contacts: int) -> Frame:
        return [0, *tenths(0, self.opening[0], 0, 0, *TRAIN_START)]

    def has_left(self, ball: pymunk.Vec2d) -> bool:
        return ball.y > FLOOR - 30

    def judge(self, ball: pymunk.Vec2d) -> Cause:
        if abs(ball.x) < self.trolley:
            return "trolley"
        return "rubble" if ball.x < 0 else "shovel"

    def work(self, doing: Any) -> Motion:
        space = self.build()
        return self.follow(space, self.let_go(space, doing.aim), lambda: tenths(*TRAIN_START))


class Mountain(MountainTop):
    """The first go: the runaway train knocks the nugget off its ledge."""

    name = "mountain"
    inputs = Pull | GiveUp

    def set_up(self, contacts: int) -> Frame:
        return [0, *tenths(*NUGGET_START, 0, 0, *TRAIN_START)]

    def work(self, doing: Any) -> Motion:
        space = self.build()
        add_walls(space, [TRACK], bounce=0)
        (buffer,) = add_walls(space, [BUFFER], bounce=0.3)
        buffer.filter = pymunk.ShapeFilter(categories=_BUFFER, mask=_TRAIN)
        engine = add_ball(space, TRAIN_START, TRAIN_RADIUS, 4)
        engine.friction, engine.elasticity = 0, 0.2
        x, y = NUGGET_START
        gold = add_ball(space, (x + self.luck.uniform(-3, 3), y), BALL_RADIUS, 1)
        gold.filter = pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ _BUFFER)
        train, nugget = engine.body, gold.body
        assert train is not None
        assert nugget is not None
        train.velocity = self.luck.uniform(0, 90), 0
        return self.follow(space, nugget, lambda: tenths(*train.position))

    def play_out(self) -> None:
        self.work(Pull())
