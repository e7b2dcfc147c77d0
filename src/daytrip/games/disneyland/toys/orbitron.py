"""The Orbitron: the spaceship's magnet pushes the cargo module along the spacepath to the X."""

from math import exp
from random import Random

import pymunk
from pymunk import Vec2d

from daytrip.engine.toy import MAX_FRAMES, TICKS_A_SECOND, Frame, Motion
from daytrip.games.disneyland.toys.attempt import Attempt, Progress, tenths
from daytrip.games.disneyland.toys.inputs import FIELD, GiveUp, Go, Pause, Steer
from daytrip.games.disneyland.toys.pilot import Pilot, behind
from daytrip.games.disneyland.toys.scenes import Contact, Ending, OrbitronScene, Point
from daytrip.games.disneyland.toys.spacepath import COURSES, SQUARE, middle_of_square

MODULE_RADIUS, SHIP_RADIUS = 14, 18
SHIP_SPEED, KEY_SPEED = 300, 80
STICKING, SLIDING, DRAG = 260, 200, 3
BACK_OFF = 85
"""How far behind the module the ship starts."""

TICK = 1 / TICKS_A_SECOND
TICKS_A_STORED_FRAME = 5
IDLE_TICKS = 4 * TICKS_A_SECOND
PUT_BACK_MS = 700

# Comets keep coming, so the longer the journey the more of them: creeping is not safe.
COMET_EVERY, COMET_WARNING_TICKS, COMET_KNOCK = 4.8, 54, 120


MAGNET_RANGE, EASY_MAGNET_RANGE = 49, 60
"""The distance between the middles at which the module starts to slide."""
EASY_WIDTH = 1.8
PUSH_TICKS, GUIDED_GAP = 2 * TICKS_A_SECOND, 0.88
"""The helping hand steers this long after the player's last push, and this near the module, as a
share of the magnet's range."""
LADDER_CONTACTS = 3
"""Allowed at every level but the box's, where the die decides."""


class Mission(Progress):
    allowed: int = 0
    contacts: int = 0
    clock: float = 0
    along: float = 0
    ship: Point = (0, 0)
    module: Point = (0, 0)
    velocity: Point = (0, 0)
    comet_ticks: int = 0
    """Until the comet in sight strikes; 0 with none in sight."""
    comet_heading: int = 0


class Orbitron(Attempt[Mission]):
    """A frame is the ship's x and y, the module's, contacts made, and the comet's two fields."""

    name = "orbitron"
    inputs = Go | Steer | Pause | GiveUp
    progress_type = Mission
    top_level = len(COURSES) - 1

    def __init__(self, progress: Mission, luck: Random) -> None:
        super().__init__(progress, luck)
        self.path, self.half_width, self.comets = COURSES[progress.level]
        self.magnet_range = MAGNET_RANGE
        if progress.easy:
            self.ease()
        self.target, self.idle, self.ticks = Vec2d(*progress.ship), 0, 0
        self.contact: Contact | None = None
        self.furthest = middle_of_square(progress.along)
        self.space = pymunk.Space()
        self.space.damping = exp(-DRAG)
        self.module = pymunk.Body(1, float("inf"))
        # Seen from above, friction with the board is a pin that gives way above a force.
        self.friction = pymunk.PivotJoint(self.space.static_body, self.module, (0, 0), (0, 0))
        self.friction.max_bias = 0
        self.space.add(self.module, self.friction)

    def ease(self) -> None:
        super().ease()
        self.half_width = COURSES[self.progress.level].half_width * EASY_WIDTH
        self.magnet_range, self.comets, self.progress.comet_ticks = EASY_MAGNET_RANGE, False, 0

    def set_up(self, contacts: int) -> Frame:
        self.progress.allowed = LADDER_CONTACTS if self.progress.level else contacts
        self.put_back()
        return self.frame()

    def scene(self) -> OrbitronScene:
        mission = self.progress
        layout = (
            self.path.squares,
            self.half_width,
            self.magnet_range,
            FIELD,
            KEY_SPEED,
            mission.allowed,
        )
        return self.as_it_stands(OrbitronScene(*layout, mission.along, self.contact))

    def frame(self) -> Frame:
        mission = self.progress
        pieces = tenths(*mission.ship, *mission.module)
        comet = mission.comet_ticks, mission.comet_heading
        return [round(mission.clock), *pieces, mission.contacts, *comet]

    def work(self, doing: Go | Steer | Pause) -> Motion:
        mission = self.progress
        self.idle = 0
        if isinstance(doing, Pause):
            return self.pause()
        if isinstance(doing, Steer):
            # Steering that was on its way at a contact must not restart the try: only Go does.
            self.target = Vec2d(doing.x, doing.y)
        elif not self.running:
            self.running, self.contact, self.target = True, None, Vec2d(*mission.ship)
            self.module.position, self.module.velocity = mission.module, mission.velocity
        return Motion()

    def pause(self) -> Motion:
        if not self.running:
            return Motion()
        self.running = False
        return Motion([self.keep(self.frame())], store=True)

    def tick(self) -> Motion:
        if not self.running:
            return Motion()
        mission = self.progress
        self.ticks += 1
        self.idle += 1
        mission.clock += 1000 * TICK
        if self.comets:
            self.watch_the_sky()
        if self.guided:
            gap = self.magnet_range * GUIDED_GAP
            self.target = behind(self.module.position, self.path, mission.along, gap)
        touched = self.push(TICK / 2) or self.push(TICK / 2)
        at, speed = self.module.position, self.module.velocity
        mission.module, mission.velocity = (at.x, at.y), (speed.x, speed.y)
        mission.along = self.path.follow(at, mission.along)
        strayed = at.get_distance(self.path.point(max(mission.along, 0))) > self.half_width
        if touched or strayed:
            return self.make_contact("bumped" if touched else "strayed")
        if mission.along >= self.path.length - SQUARE / 2 - MODULE_RADIUS:
            stars, seconds = max(1, 3 - mission.contacts), round(mission.clock / 1000, 1)
            mission.ending = Ending("won", "won", round(mission.clock), stars, seconds)
        if mission.ending or self.idle > (PUSH_TICKS if self.guided else IDLE_TICKS):
            return self.pause()
        square = middle_of_square(mission.along)
        new_square, self.furthest = square > self.furthest, max(square, self.furthest)
        frame = self.frame()
        if new_square or self.ticks % TICKS_A_STORED_FRAME == 0:
            self.keep(frame)
        return Motion([frame], store=new_square)

    def push(self, seconds: float) -> bool:
        """Fly the ship towards the player's hand and let the magnet work. True if they touch."""
        ship = Vec2d(*self.progress.ship)
        way, far = (self.target - ship).normalized_and_length()
        ship += way * min(far, SHIP_SPEED * seconds)
        self.progress.ship = ship.x, ship.y
        away, gap = (self.module.position - ship).normalized_and_length()
        if gap < MODULE_RADIUS + SHIP_RADIUS:
            return True
        self.module.force = away * (STICKING * (self.magnet_range / gap) ** 4)
        self.friction.max_force = SLIDING if self.module.velocity.length > 1 else STICKING
        self.space.step(seconds)
        return False

    def watch_the_sky(self) -> None:
        mission = self.progress
        if mission.comet_ticks:
            mission.comet_ticks -= 1
            if not mission.comet_ticks:
                self.module.velocity += Vec2d(COMET_KNOCK, 0).rotated_degrees(mission.comet_heading)
        elif self.luck.random() < TICK / COMET_EVERY:
            mission.comet_ticks, mission.comet_heading = (
                COMET_WARNING_TICKS,
                self.luck.randrange(360),
            )

    def make_contact(self, contact: Contact) -> Motion:
        mission = self.progress
        self.running, self.contact = False, contact
        mission.contacts += 1
        mission.comet_ticks = 0
        frames = [self.keep(self.frame())]
        mission.clock += PUT_BACK_MS
        if mission.contacts > mission.allowed:
            mission.ending = Ending("lost", contact, frames[0][0])
        else:
            self.put_back()
        return Motion([*frames, self.keep(self.frame())], store=True)

    def put_back(self) -> None:
        """Stand the module on its square, with the ship behind it."""
        mission = self.progress
        along = mission.along = middle_of_square(mission.along)
        at = self.path.point(along)
        ship = at - self.path.heading(along) * BACK_OFF
        mission.module, mission.ship, mission.velocity = (at.x, at.y), (ship.x, ship.y), (0, 0)

    def keep(self, frame: Frame) -> Frame:
        """Add to the recording. One that grows too long keeps every second frame."""
        frames = self.progress.frames
        if len(frames) >= MAX_FRAMES:
            del frames[1::2]
        frames.append(frame)
        return frame

    def play_out(self) -> None:
        Pilot(self.luck).fly(self)
