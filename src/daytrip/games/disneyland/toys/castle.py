"""The castle: the marble kicks the door on the left, or rolls from the dragon's jaws.

A pinwheel sends it down the stairs or under the bells, into a tower. It swings across the ballroom
until it drops through the floor, onto a rocking cradle that tips it out to one side.
"""

from math import acos, cos, pi, radians, sin

import pymunk

from daytrip.engine.toy import Frame, Motion
from daytrip.games.disneyland.toys.attempt import tenths
from daytrip.games.disneyland.toys.inputs import Drop
from daytrip.games.disneyland.toys.marble_run import BALL_RADIUS, FRAME, MarbleRun, Run, both_sides
from daytrip.games.disneyland.toys.scenes import CastleScene, Cause, Line, Part

OPENING = (-298, 26)
TOWER, TRAPDOOR, GATE = 196, 17, 150
"""How far from the middle are the towers' outer walls, the trapdoor's edge, and each way out."""

FUNNEL: Line = [(44, -272), (14, -234), (14, -216)]
STAIRS: Line = [
    (-25.6 * (step + edge), -164 + 16 * step + 4 * edge) for step in range(5) for edge in (0, 1)
]
SLIDE: Line = [(0, -164), (128, -96)]
TOWER_STEPS: list[Line] = [[(TOWER, -50), (162, -30)], [(128, -96), (128, -6), (162, 14)]]
_CURVE = [acos(TRAPDOOR / TOWER) * part / 12 for part in range(13)]
BALLROOM: Line = [
    (TOWER, -190),
    *((round(TOWER * cos(turn), 1), round(56 + 112 * sin(turn), 1)) for turn in _CURVE),
    (13, 186),
    (13, 194),
]
WAY_OUT: Line = [(0, 258), (165, 300)]
WALLS = [STAIRS, SLIDE, *both_sides(FUNNEL, *TOWER_STEPS, BALLROOM, WAY_OUT)]
LAWN = 368
RAMP: Line = [(-900, 346), (-280, 346), (-165, 300)]
TONGUE: Line = [(165, 300), (200, 318)]
OUTSIDE: list[Line] = [RAMP, TONGUE, [(GATE, LAWN), (500, LAWN)]]

WHEEL, CRADLE, DOOR = Part("wheel", (0, -186)), Part("cradle", (0, 232)), Part("door", (-GATE, 236))
BELLS = [Part("bell", (x, y)) for x, y in ((50, -181), (82, -164), (114, -147))]
PARTS = [WHEEL, CRADLE, DOOR, *BELLS]

ROCKING, EASY_LEAN, GUIDED_LEAN = 5.8, -2.5, -4.5
"""The cradle's pace in radians a second, and how many degrees it leans to the door with help."""
DANCE, CARPET = 2.6, 0.4
"""After so many seconds a marble still in the ballroom keeps only this of its speed a second."""
WIDE_OPEN, OVER_THE_TONGUE = radians(80), 85
"""Where a catch holds the kicked door, and how fast the dragon lets the marble roll."""


class Castle(MarbleRun):
    name = "castle"
    inputs = Drop
    win = "door"
    afterwards_ms = 1020

    def scene(self) -> CastleScene:
        return self.as_it_stands(CastleScene(WALLS, PARTS, OPENING))

    def set_up(self, contacts: int) -> Frame:
        return [0, *tenths(0, OPENING[0], 0), 0, *(0 for _ in PARTS)]

    def work(self, doing: Drop) -> Motion:
        run = Run([*WALLS, *OUTSIDE], self.luck)
        run.add_wheel(WHEEL.at)
        self.cradle = run.add_driven(CRADLE.at, [[(-52, -5), (0, 0), (52, -5)]])
        self.door = run.add_hanging(DOOR.at, length=54, radius=4, mass=0.12)
        for bell in BELLS:
            run.add_hanging(bell.at, length=32, radius=6, mass=0.07)
        self.phase, self.swing = self.luck.uniform(0, 2 * pi), 0.0
        run.let_go(OPENING, doing.aim)
        return self.follow(run)

    def drive(self, run: Run, seconds: float) -> list[int]:
        """The cradle rocks harder for as long as it holds the marble, so it never keeps it."""
        if self.progress.ending:
            self.show_ending(run.ball)
        height = run.ball.position.y
        if seconds > DANCE:
            run.space.damping = CARPET if height < CRADLE.at[1] - 40 else 1
        holding = CRADLE.at[1] - 40 < height < CRADLE.at[1] + 10
        self.swing += ((44 if holding else 13) - self.swing) * 1.4 * FRAME
        lean = GUIDED_LEAN if self.guided else EASY_LEAN * self.easy
        tilt = self.swing * sin(ROCKING * seconds + self.phase) + lean
        self.cradle.angular_velocity = (radians(tilt) - self.cradle.angle) / FRAME
        return []

    def show_ending(self, marble: pymunk.Body) -> None:
        """Leave the toy so that its last frame alone tells what happened."""
        if self.outcome == "door":
            self.door.angular_velocity = (WIDE_OPEN - self.door.angle) / (3 * FRAME)
            return
        across, down = marble.velocity
        speed = min(across, OVER_THE_TONGUE) if marble.position.y < LAWN - 20 else 0
        marble.velocity, marble.angular_velocity = (speed, max(down, 0)), speed / BALL_RADIUS

    def has_left(self, ball: pymunk.Vec2d) -> bool:
        return ball.y > CRADLE.at[1] and abs(ball.x) > GATE

    def judge(self, ball: pymunk.Vec2d) -> Cause:
        return "door" if ball.x < 0 else "dragon"
