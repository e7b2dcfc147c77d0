"""Big Thunder Mountain: the nugget comes out in the rubble, the trolley or the shovel.

The track winds two and a half times round the rock, and passes the nugget's ledge halfway. Inside,
the tunnels zigzag down to a fork, and each branch forks again, at a mine wheel.
"""

from itertools import accumulate, pairwise
from math import cos, dist, exp, pi, sin
from typing import Any, ClassVar

import pymunk

from daytrip.engine.toy import Frame, Motion
from daytrip.games.disneyland.toys.attempt import tenths
from daytrip.games.disneyland.toys.inputs import Drop, GiveUp, Pull
from daytrip.games.disneyland.toys.marble_run import MarbleRun, Run, both_sides
from daytrip.games.disneyland.toys.scenes import Cause, Line, MountainScene, Part, Rail

RAILS_A_TURN = 32


def _spiral(turns: float) -> tuple[float, float, float]:
    """Across, down the page, and towards the player, who looks from a little above."""
    angle, radius = 2 * pi * turns, 104 + 45 * turns
    towards = radius * sin(angle)
    return -radius * cos(angle), -262 + 145 * turns + towards / 8, towards


_COURSE = [_spiral(rail / RAILS_A_TURN) for rail in range(round(2.75 * RAILS_A_TURN) + 1)]
_ALONG = accumulate((dist(*ends) for ends in pairwise(_COURSE)), initial=0.0)
TRACK = [
    Rail(round(along), round(x, 1), round(y, 1), in_front=rail % RAILS_A_TURN < RAILS_A_TURN / 2)
    for rail, (along, (x, y, _)) in enumerate(zip(_ALONG, _COURSE, strict=True))
]
BARRIER, LEDGE = TRACK[10], TRACK[40]
NUGGET = (LEDGE.x + 9, LEDGE.y - 10)
TOP_SPEED, PICK_UP = 600, 1.5

OPENING = (-348, 14)
SHAFT: list[Line] = [
    [(-34, -330), (-34, -290), (18, -268)],
    [(34, -330), (50, -280), (50, -238), (-32, -204)],
    [(-66, -260), (-66, -182), (40, -152)],
]
GALLERIES: list[Line] = [
    [(116, -190), (116, -28), (-84, 20)],
    [(-122, -30), (-122, 44), (-14, 84), (-14, 104)],
    [(14, 20), (14, 104)],
]
FORK: list[Line] = [[(0, 152), (62, 176), (62, 182)], [(116, 90), (116, 156), (90, 176), (90, 182)]]
CHUTES: list[Line] = [
    [(150, 170), (150, 274), (158, 316), (112, 316), (120, 274), (120, 256)],
    [(17, 256), (17, 274), (30, 311), (0, 316)],
]
CHUTES_END = 274
SECOND_FORK = {False: 65.9, True: 84.0}
"""How far out its wheel stands, under a tunnel at 76. The easier toy's sends more to the middle."""


class MountainTop(MarbleRun):
    """The drop through the top that the shovel earns. A frame ends with how far the train is."""

    name = "mountain_top"
    inputs: ClassVar[Any] = Drop | GiveUp
    forfeit = "rubble"
    win = "trolley"
    afterwards_ms = 450

    def scene(self) -> MountainScene:
        x = SECOND_FORK[self.progress.easy]
        forks = both_sides(*FORK, [(17, 256), (x, 230), (120, 256)], *CHUTES)
        wheels = [Part("wheel", at) for at in ((0, 132), (-x, 210), (x, 210))]
        layout = MountainScene([*SHAFT, *GALLERIES, *forks], wheels, OPENING, TRACK, BARRIER, LEDGE)
        return self.as_it_stands(layout)

    def set_up(self, contacts: int) -> Frame:
        return [0, *tenths(0, OPENING[0], 0, 0, 0, 0, 0, TRACK[-1].along)]

    def build(self) -> Run:
        scene = self.scene()
        run = Run(scene.walls, self.luck)
        for wheel in scene.parts:
            run.add_wheel(wheel.at)
        return run

    def work(self, doing: Any) -> Motion:
        run = self.build()
        run.let_go(OPENING, doing.aim)
        return self.follow(run)

    def drive(self, run: Run, seconds: float) -> list[int]:
        return tenths(TRACK[-1].along)

    def has_left(self, ball: pymunk.Vec2d) -> bool:
        return ball.y > CHUTES_END

    def judge(self, ball: pymunk.Vec2d) -> Cause:
        return "trolley" if abs(ball.x) < 60 else "rubble" if ball.x < 0 else "shovel"


class Mountain(MountainTop):
    """The first go: the runaway train knocks the nugget off its ledge."""

    name = "mountain"
    inputs = Pull | GiveUp

    def set_up(self, contacts: int) -> Frame:
        return [0, *tenths(*NUGGET, 0, 0, 0, 0, 0, BARRIER.along)]

    def work(self, doing: Any) -> Motion:
        run = self.build()
        run.ball.position = NUGGET
        return self.follow(run)

    def drive(self, run: Run, seconds: float) -> list[int]:
        """The slope pulls the train on, and the faster it goes the more the rails hold it back."""
        speed = TOP_SPEED * (1 - exp(-PICK_UP * seconds))
        along = BARRIER.along + TOP_SPEED * seconds - speed / PICK_UP
        if along >= LEDGE.along and not run.ball.space:
            # The cowcatcher flips it up into the cave.
            glance = self.luck.uniform
            run.release(NUGGET, (speed * glance(0.95, 1.05), -speed * glance(0.78, 0.86)))
        return tenths(min(along, TRACK[-1].along))

    def play_out(self) -> None:
        self.work(Pull())
