"""The galleon: six chests, dealt in a shuffled order, on a ship that heels."""

from collections.abc import Sequence
from math import degrees
from typing import NamedTuple

import pymunk

from daytrip.engine.toy import BadToyInput, Frame, Motion
from daytrip.games.disneyland.toys.attempt import (
    GRAVITY,
    Attempt,
    Progress,
    tenths,
)
from daytrip.games.disneyland.toys.inputs import GiveUp, Place
from daytrip.games.disneyland.toys.scenes import Ending, GalleonScene, Point
from daytrip.games.disneyland.toys.stowing import Stower

# The ship turns about the origin. These are the middles of the perches' tops, from left to right.
PERCHES: list[Point] = [(-165, -40), (-116, -14), (-73, -165), (-73, -85)]
PERCHES += [(-x, y) for x, y in reversed(PERCHES)]
PLAY = 8
"""How far from a perch's middle a chest can be put."""

WEIGHTS = (1, 1, 2, 4, 6, 7)
# The lids are domed, or two neat piles would always win.
CHEST = [(-15, 12), (-15, -3), (-11, -9), (-4, -12), (4, -12), (11, -9), (15, -3), (15, 12)]
CHEST_HEIGHT = 24

SHIP_MASS, SHIP_MOMENT, WATER_DRAG = 60, 300_000, 1_900_000
TILT_LIMIT, WATER = 12, 48
STEPS_A_FRAME, FRAME_MS = 6, 50
CALM_MS, LONGEST_MS, SINKING_MS = 250, 6_000, 900


class Rig(NamedTuple):
    keel: float
    """How far below the waterline the ship's weight hangs. Deeper is steadier."""
    perch: float
    """A perch's width."""


RIGS = {False: Rig(keel=72, perch=36), True: Rig(keel=105, perch=44)}


class Cargo(Progress):
    weights: Sequence[int] = ()
    """In the order in which they must be placed."""
    heel: float = 0
    chests: Sequence[tuple[float, float, float]] = ()
    """The x, y and angle of each one aboard."""


class Galleon(Attempt[Cargo]):
    """A frame is the heel, then the x, y and angle of each chest placed so far."""

    name = "galleon"
    inputs = Place | GiveUp
    progress_type = Cargo

    @property
    def rig(self) -> Rig:
        return RIGS[self.progress.easy]

    def set_up(self, contacts: int) -> Frame:
        self.progress.weights = self.luck.sample(WEIGHTS, len(WEIGHTS))
        return [0, 0]

    def scene(self) -> GalleonScene:
        weights = list(self.progress.weights)
        return self.as_it_stands(GalleonScene(PERCHES, self.rig.perch, PLAY, TILT_LIMIT, weights))

    def work(self, doing: Place) -> Motion:
        cargo = self.progress
        if doing.chest != len(cargo.chests):
            raise BadToyInput(f"Chest {len(cargo.chests)} is next, not chest {doing.chest}.")
        space, ship = self.launch()
        chests = [
            add_chest(space, weight, (x, y), angle)
            for weight, (x, y, angle) in zip(cargo.weights, cargo.chests, strict=False)
        ]
        x, y = PERCHES[doing.perch]
        x += doing.offset + self.luck.uniform(-1.5, 1.5)
        for below in sorted((ship.world_to_local(chest.position) for chest in chests), key=height):
            if abs(below.x - x) < 30 and abs(below.y - (y - CHEST_HEIGHT / 2)) < CHEST_HEIGHT:
                y = below.y - CHEST_HEIGHT / 2
        at = ship.local_to_world((x, y - CHEST_HEIGHT / 2 - 1))
        chests.append(add_chest(space, cargo.weights[doing.chest], at, ship.angle))
        frames = self.settle(space, ship, chests)
        cargo.frames += frames
        cargo.heel = ship.angle
        cargo.chests = [(*chest.position, chest.angle) for chest in chests]
        if not cargo.ending and len(chests) == len(WEIGHTS):
            cargo.ending = Ending("won", "won", frames[0][0], stars=1)
        return Motion(frames, store=True)

    def launch(self) -> tuple[pymunk.Space, pymunk.Body]:
        """The ship as it last came to rest, so that a restored try is the same try."""
        space = pymunk.Space()
        space.gravity = GRAVITY
        ship = pymunk.Body(SHIP_MASS, SHIP_MOMENT)
        ship.center_of_gravity = 0, self.rig.keel
        ship.angle = self.progress.heel
        ship.position = 0, 0
        space.add(
            ship,
            pymunk.PivotJoint(space.static_body, ship, (0, 0)),
            pymunk.DampedRotarySpring(space.static_body, ship, 0, 0, WATER_DRAG),
        )
        half = self.rig.perch / 2
        deck = pymunk.BB(-142, -8, 142, 20)
        for box in deck, *(pymunk.BB(x - half, y, x + half, y + 6) for x, y in PERCHES):
            plank = pymunk.Poly.create_box_bb(ship, box)
            plank.friction = 1
            space.add(plank)
        return space, ship

    def settle(
        self, space: pymunk.Space, ship: pymunk.Body, chests: list[pymunk.Body]
    ) -> list[Frame]:
        """Run until all is still, or until the loss has been seen."""
        cargo, frames = self.progress, []
        clock = cargo.frames[-1][0] + 1
        end, calm = clock + LONGEST_MS, 0
        while clock <= end and (calm < CALM_MS or cargo.ending):
            heel = degrees(ship.angle)
            frame = [clock, *tenths(heel)]
            for chest in chests:
                frame += tenths(*chest.position, degrees(chest.angle))
            frames.append(frame)
            if not cargo.ending and abs(heel) > TILT_LIMIT:
                cargo.ending, end = Ending("lost", "capsized", clock), clock + SINKING_MS
                capsize(ship)
            if not cargo.ending and any(chest.position.y > WATER for chest in chests):
                cargo.ending, end = Ending("lost", "overboard", clock), clock + SINKING_MS
            for _ in range(STEPS_A_FRAME):
                space.step(FRAME_MS / STEPS_A_FRAME / 1000)
            clock += FRAME_MS
            still = abs(ship.angular_velocity) < 0.012 and all(map(at_rest, chests))
            calm = calm + FRAME_MS if still else 0
        return frames

    def play_out(self) -> None:
        while not self.outcome:
            self.act(Stower(self.luck).choose(self.scene()))


def add_chest(space: pymunk.Space, weight: int, at: Point, angle: float) -> pymunk.Body:
    chest = pymunk.Body(weight, pymunk.moment_for_poly(weight, CHEST))
    chest.position, chest.angle = at, angle
    shape = pymunk.Poly(chest, CHEST)
    shape.friction = 0.5
    space.add(chest, shape)
    return chest


def height(at: pymunk.Vec2d) -> float:
    return -at.y


def at_rest(chest: pymunk.Body) -> bool:
    return chest.velocity.length < 3 and abs(chest.angular_velocity) < 0.05


def capsize(ship: pymunk.Body) -> None:
    """Past the limit the sea comes in over the rail, and she goes right over."""
    ship.center_of_gravity = (-50 if ship.angle < 0 else 50), 45
    ship.position = 0, 0
