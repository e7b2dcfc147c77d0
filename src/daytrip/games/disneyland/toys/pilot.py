"""A scripted hand for the Orbitron. It sees what the page shows, and sends what a player would."""

from collections import deque
from dataclasses import dataclass
from math import sqrt
from random import Random

from pymunk import Vec2d

from daytrip.engine.toy import TICKS_A_SECOND, Frame, Try
from daytrip.games.disneyland.toys.scenes import OrbitronScene
from daytrip.games.disneyland.toys.spacepath import COURSES, Spacepath

TICKS_A_MOVE = 2
MOVE = TICKS_A_MOVE / TICKS_A_SECOND
GLANCE_TICKS = 6
"""It judges the module's speed over this long."""
LOOK_AHEAD = 45
HAND_SPEED, HAND_LAG, TREMOR_LASTS = 130, 0.15, 0.4


def module_in(frame: Frame) -> Vec2d:
    return Vec2d(frame[3], frame[4]) / 10


def behind(module: Vec2d, path: Spacepath, along: float, gap: float) -> Vec2d:
    """Where the ship must be to push the module on along the path."""
    return module - (path.point(along + LOOK_AHEAD) - module).normalized() * gap


@dataclass(frozen=True)
class Pilot:
    """Keeps the ship behind the module, always a little late. The defaults are the bots'."""

    luck: Random
    reaction: float = 0.22
    round_trip: float = 0
    """Seconds that the network adds to its reactions."""
    crowding: float = 0.7
    """How near it tries to fly, as a share of the magnet's range. Nearer is faster."""
    tremor: float = 8.5
    foresight: float = 0.6
    """How much of its own lateness it allows for."""

    def fly(self, attempt: Try) -> None:
        while not attempt.outcome:
            self.fly_until_stopped(attempt)

    def fly_until_stopped(self, attempt: Try) -> None:
        scene = attempt.scene()
        assert isinstance(scene, OrbitronScene)
        frame, field = scene.frame, scene.field
        delay = self.reaction + self.round_trip
        memory = round(delay * TICKS_A_SECOND) + GLANCE_TICKS + 1
        seen = deque([module_in(frame)] * memory, maxlen=memory)
        path, along = COURSES[scene.level].path, scene.along
        hand, shake = Vec2d(frame[1], frame[2]) / 10, Vec2d.zero()
        attempt.act({"do": "go"})
        while attempt.running:
            velocity = (seen[GLANCE_TICKS] - seen[0]) * (TICKS_A_SECOND / GLANCE_TICKS)
            module = seen[GLANCE_TICKS] + velocity * (delay * self.foresight)
            along = path.follow(module, along)
            jolt = Vec2d(self.luck.gauss(), self.luck.gauss()) * self.tremor
            shake += jolt * sqrt(2 * MOVE / TREMOR_LASTS) - shake * (MOVE / TREMOR_LASTS)
            hand += self.hand_step(
                behind(module, path, along, scene.reach * self.crowding) + shake - hand
            )
            x, y = (min(max(each, -field), field) for each in hand)
            attempt.act({"do": "steer", "x": x, "y": y})
            for _ in range(TICKS_A_MOVE):
                seen.extend(map(module_in, attempt.tick().frames))

    def hand_step(self, wish: Vec2d) -> Vec2d:
        """How far the hand gets, in one move, towards where it would like to be."""
        way, far = wish.normalized_and_length()
        return way * (min(far / HAND_LAG, HAND_SPEED) * MOVE)
