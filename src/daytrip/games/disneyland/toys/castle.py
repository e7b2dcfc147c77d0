"""The castle: the marble kicks the door on the left, or rolls from the dragon's jaws."""

from math import degrees

import pymunk

from daytrip.engine.toy import Frame, Motion
from daytrip.games.disneyland.toys.attempt import tenths
from daytrip.games.disneyland.toys.inputs import Drop
from daytrip.games.disneyland.toys.pegs import SIDE, PegToy, add_walls
from daytrip.games.disneyland.toys.scenes import CastleScene, Cause, Line

HINGE, DOOR_LENGTH = (-150, 244), 44
GROUND: Line = [(-500, 346), (-280, 346), (-165, 300), (-165, 346), (500, 346)]


class Castle(PegToy):
    """Its other part is the door's swing."""

    name = "castle"
    inputs = Drop
    opening = (-196, 34)

    @property
    def ridge(self) -> float:
        return 48 if self.progress.easy else 0

    def chutes(self) -> list[Line]:
        sides: list[Line] = [[(x, -40), (x, 236)] for x in (-SIDE, SIDE)]
        return [*sides, [(-165, 300), (self.ridge, 246), (165, 300)], self.divider()]

    def divider(self) -> Line:
        return [(self.ridge, 204), (self.ridge, 246)]

    def scene(self) -> CastleScene:
        return self.as_it_stands(CastleScene(*self.field(), HINGE, self.ridge))

    def set_up(self, contacts: int) -> Frame:
        return [0, *tenths(0, self.opening[0], 0, 0, 0)]

    def has_left(self, ball: pymunk.Vec2d) -> bool:
        return abs(ball.x) > 165

    def judge(self, ball: pymunk.Vec2d) -> Cause:
        return "door" if ball.x < self.ridge else "dragon"

    def work(self, doing: Drop) -> Motion:
        space = self.build()
        add_walls(space, [GROUND])
        door = pymunk.Body()
        door.position = HINGE
        leaf = pymunk.Segment(door, (0, 0), (0, DOOR_LENGTH), 3)
        leaf.mass, leaf.elasticity = 0.15, 0.8
        space.add(door, leaf, pymunk.PivotJoint(space.static_body, door, HINGE))
        marble = self.let_go(space, doing.aim)
        return self.follow(space, marble, lambda: tenths(degrees(door.angle)))
