"""The galleon: the player sets six chests anywhere on board a ship that heels."""

from collections import Counter
from math import cos, degrees, dist, sin
from random import Random
from typing import Any, Self

import pymunk
from msgspec import field
from pymunk import Vec2d

from daytrip.engine.toy import BadToyInput, Frame, Motion
from daytrip.games.disneyland.toys import first_release, ships
from daytrip.games.disneyland.toys.attempt import Attempt, Progress, tenths
from daytrip.games.disneyland.toys.inputs import GiveUp, Lift, Place
from daytrip.games.disneyland.toys.loader import Loader, steady_berths
from daytrip.games.disneyland.toys.scenes import Berth, Cause, Ending, GalleonScene, Point, Ship
from daytrip.games.disneyland.toys.ships import CHEST_HEIGHT, CHEST_WIDTH, DECK, PLANK, Box

# The lids are domed, so a pile must be built with care.
CHEST = [(-15, 12), (-15, -3), (-12, -9), (-6, -12), (6, -12), (12, -9), (15, -3), (15, 12)]
SNAP_DISTANCE = 20
"""A chest is set down at the nearest place with room for it, if that is no further than this."""

GRAVITY = 900
SHIP_MASS, SHIP_MOMENT, DRAG_A_KEEL = 60, 200_000, 29_000
EASY_KEEL, GUIDED_KEEL = 1.7, 1.3
TILT_LIMIT, LAGOON = 12, 48
STAR_HEELS = (7.5, 10.0)
"""A win has one more star for each of these that she never heeled past."""
STEPS_A_FRAME, FRAME_MS = 6, 50
CALM_MS, LONGEST_MS, SINKING_MS = 200, 6_000, 1_100


class Cargo(Progress):
    keel: float = 0
    weights: list[int | None] = field(default_factory=list)
    held: int | None = None
    loaded: list[int] = field(default_factory=list)
    """Which chests are aboard, in the order of `chests`."""
    chests: list[tuple[float, float, float]] = field(default_factory=list)
    """The x, y and angle of each one aboard."""
    heel: float = 0


class Galleon(Attempt[Cargo]):
    """She turns about the origin. A frame is the heel, then each loaded chest's x, y and angle."""

    name = "galleon"
    inputs = Lift | Place | GiveUp
    progress_type = Cargo
    top_level = len(ships.VOYAGES) - 1

    @classmethod
    def restore(cls, snapshot: dict[str, Any], luck: Random) -> Self:
        return super().restore(first_release.cargo(snapshot), luck)

    @property
    def ship(self) -> Ship:
        return ships.VOYAGES[self.progress.level].ship

    def set_up(self, contacts: int) -> Frame:
        cargo, voyage = self.progress, ships.VOYAGES[self.progress.level]
        cargo.weights = list(voyage.weights)
        cargo.keel = voyage.keel * EASY_KEEL if cargo.easy else voyage.keel
        return [0, 0]

    def ease(self) -> None:
        if not self.easy:
            self.progress.keel *= EASY_KEEL
        super().ease()

    def lend_a_hand(self) -> None:
        if not self.guided:
            self.progress.keel *= GUIDED_KEEL
        super().lend_a_hand()

    def scene(self) -> GalleonScene:
        """The helping hand leaves a lifted chest only the places that keep her steady."""
        cargo = self.progress
        berths = [] if cargo.ending else self.berths()
        layout = (
            self.ship,
            list(cargo.weights),
            cargo.held,
            cargo.loaded,
            berths,
            TILT_LIMIT,
            STAR_HEELS,
        )
        scene = self.as_it_stands(GalleonScene(*layout))
        if self.guided and cargo.held is not None and berths:
            scene.berths = steady_berths(scene, cargo.held)
        return scene

    def berths(self) -> list[Berth]:
        cargo, boxes = self.progress, []
        for *at, angle in cargo.chests:
            x, y = Vec2d(*at).rotated(-cargo.heel)
            flat, tipped = abs(cos(angle - cargo.heel)) / 2, abs(sin(angle - cargo.heel)) / 2
            wide = CHEST_WIDTH * flat + CHEST_HEIGHT * tipped
            high = CHEST_HEIGHT * flat + CHEST_WIDTH * tipped
            boxes.append(Box(x - wide, x + wide, y - high, y + high))
        return ships.berths(self.ship, boxes)

    def work(self, doing: Lift | Place) -> Motion:
        cargo = self.progress
        if doing.chest >= len(cargo.weights) or doing.chest in cargo.loaded:
            raise BadToyInput(f"Chest {doing.chest} is not waiting to be loaded.")
        if cargo.held not in (None, doing.chest):
            raise BadToyInput(f"Chest {cargo.held} has been lifted, so it is next.")
        if isinstance(doing, Lift) or self.guided:
            self.weigh(doing.chest)
            cargo.held = doing.chest
        if isinstance(doing, Lift):
            return Motion(store=True)
        wanted = doing.x, doing.y
        spots = (berth.nearest(doing.x) for berth in self.scene().berths)
        spot = min(spots, key=lambda spot: dist(spot, wanted))
        if dist(spot, wanted) > SNAP_DISTANCE and not self.guided:
            raise BadToyInput("There is no room on board for a chest there.")
        return self.load(doing.chest, *spot)

    def weigh(self, chest: int) -> int:
        """A sealed chest's weight is drawn only now, so that nothing stored foretells it."""
        weights = self.progress.weights
        if (weight := weights[chest]) is None:
            unfound = Counter(ships.HOARD) - Counter(filter(None, weights))
            weight = weights[chest] = self.luck.choice(list(unfound.elements()))
        return weight

    def load(self, chest: int, x: float, y: float) -> Motion:
        cargo = self.progress
        space, ship = self.launch()
        # No hand is perfectly still.
        at = ship.local_to_world((x + self.luck.uniform(-1.5, 1.5), y - CHEST_HEIGHT / 2 - 1))
        cargo.held, cargo.loaded = None, [*cargo.loaded, chest]
        chests = [
            add_chest(space, self.weigh(chest), (x, y), angle)
            for chest, (x, y, angle) in zip(
                cargo.loaded, [*cargo.chests, (*at, cargo.heel)], strict=True
            )
        ]
        frames = self.settle(space, ship, chests)
        cargo.frames += frames
        cargo.heel = ship.angle
        cargo.chests = [(*chest.position, chest.angle) for chest in chests]
        if not cargo.ending and len(chests) == len(cargo.weights):
            worst = max(abs(frame[1]) for frame in cargo.frames) / 10
            stars = 1 + sum(worst <= heel for heel in STAR_HEELS)
            cargo.ending = Ending("won", "won", frames[0][0] + 500, stars, worst)
        return Motion(frames, store=True)

    def launch(self) -> tuple[pymunk.Space, pymunk.Body]:
        """The ship as it last came to rest, so that a restored try is the same try."""
        cargo, space = self.progress, pymunk.Space()
        space.gravity = 0, GRAVITY
        ship = pymunk.Body(SHIP_MASS, SHIP_MOMENT)
        ship.center_of_gravity = 0, cargo.keel
        ship.angle = cargo.heel
        ship.position = 0, 0
        water = pymunk.DampedRotarySpring(space.static_body, ship, 0, 0, DRAG_A_KEEL * cargo.keel)
        space.add(ship, pymunk.PivotJoint(space.static_body, ship, (0, 0)), water)
        heap = self.ship.heap
        outlines = [
            [
                (heap.left, DECK),
                (heap.left, -36),
                (0, heap.top),
                (heap.right, -36),
                (heap.right, DECK),
            ]
        ]
        for ledge in self.ship.ledges:
            bottom = 20 if ledge.name in ("deck", "end") else ledge.y + PLANK
            outlines.append([(x, y) for x in (ledge.left, ledge.right) for y in (ledge.y, bottom)])
        for outline in outlines:
            timber = pymunk.Poly(ship, outline)
            timber.friction = 1
            space.add(timber)
        return space, ship

    def settle(
        self, space: pymunk.Space, ship: pymunk.Body, chests: list[pymunk.Body]
    ) -> list[Frame]:
        """Run until all is still, or until the loss has been seen."""
        cargo, frames = self.progress, []
        clock = cargo.frames[-1][0] + 1
        end, calm = clock + LONGEST_MS, 0
        while clock <= end and (calm < CALM_MS or cargo.ending):
            frame = [clock, *tenths(degrees(ship.angle))]
            for chest in chests:
                frame += tenths(*chest.position, degrees(chest.angle))
            frames.append(frame)
            if not cargo.ending and (cause := mishap(frame)):
                cargo.ending, end = Ending("lost", cause, clock), clock + SINKING_MS
                if cause == "capsized":
                    capsize(ship)
            for _ in range(STEPS_A_FRAME):
                space.step(FRAME_MS / STEPS_A_FRAME / 1000)
            clock += FRAME_MS
            still = abs(ship.angular_velocity) < 0.012 and all(map(at_rest, chests))
            calm = calm + FRAME_MS if still else 0
        return frames

    def play_out(self) -> None:
        while not self.outcome:
            self.work(Loader(self.luck).choose(self.scene()))


def mishap(frame: Frame) -> Cause | None:
    """Only a ship past her limit or a chest in the lagoon loses, not a chest that slides."""
    _, heel, *poses = frame
    if abs(heel) > 10 * TILT_LIMIT:
        return "capsized"
    return "overboard" if max(poses[1::3]) > 10 * LAGOON else None


def add_chest(space: pymunk.Space, weight: int, at: Point, angle: float) -> pymunk.Body:
    chest = pymunk.Body(weight, pymunk.moment_for_poly(weight, CHEST))
    chest.position, chest.angle = at, angle
    shape = pymunk.Poly(chest, CHEST)
    shape.friction = 0.5
    space.add(chest, shape)
    return chest


def at_rest(chest: pymunk.Body) -> bool:
    return chest.velocity.length < 3 and abs(chest.angular_velocity) < 0.05


def capsize(ship: pymunk.Body) -> None:
    """Past the limit the sea comes in over the rail, and she goes right over."""
    ship.center_of_gravity = (-50 if ship.angle < 0 else 50), 45
    ship.position = 0, 0
