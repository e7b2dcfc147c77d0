"""What the page is told of a toy: enough to draw it, and how the try ended."""

from typing import Literal

from msgspec import Struct

from daytrip.engine.toy import Frame

Point = tuple[float, float]
Line = list[Point]

Contact = Literal["bumped", "strayed"]
Cause = Literal[
    "door",
    "dragon",
    "trolley",
    "shovel",
    "rubble",
    "won",
    "lost",
    "capsized",
    "overboard",
    "bumped",
    "strayed",
    "gave_up",
]
"""Every outcome is also a cause, for a try of which no more is known."""


class Ending(Struct, frozen=True):
    outcome: str
    """The chance step's."""
    cause: Cause
    moment: int
    """The try's clock when it was decided."""
    stars: int = 0
    """For a win, 1 to 3."""
    score: float | None = None
    """For a win by skill; less is better. The galleon's worst heel, or the Orbitron's seconds."""


class Scene(Struct, tag_field="kind", kw_only=True):
    frame: Frame = []
    running: bool = False
    optional: bool = False
    """Whether the player may give up."""
    level: int = 0
    ending: Ending | None = None


class PegScene(Scene):
    pegs: list[Point]
    walls: list[Line]
    opening: Point
    """The height at which the ball is let go, and how far to either side it can be."""


class CastleScene(PegScene, tag="castle"):
    hinge: Point
    ridge: float


class MountainScene(PegScene, tag="mountain"):
    track: Line
    trolley: float


class GalleonScene(Scene, tag="galleon"):
    perches: list[Point]
    perch: float
    play: float
    limit: float
    weights: list[int]


class OrbitronScene(Scene, tag="orbitron"):
    squares: list[tuple[Point, Point, Point]]
    """Where the path's middle enters, crosses and leaves each square."""
    half_width: float
    reach: float
    field: float
    key_speed: float
    allowed: int
    contact: Contact | None = None
    """What has just stopped the flight."""


AnyScene = CastleScene | MountainScene | GalleonScene | OrbitronScene
