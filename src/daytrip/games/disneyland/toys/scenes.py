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
    """The latest: integers, of which the first is the try's clock in milliseconds. Lengths and
    angles are in tenths of a unit or degree, and y points down."""
    running: bool = False
    optional: bool = False
    """Whether the player may give up."""
    level: int = 0
    """0 in a game."""
    easy: bool = False
    guided: bool = False
    """Whether the helping hand plays along."""
    ending: Ending | None = None


class Part(Struct, frozen=True):
    name: Literal["wheel", "cradle", "door", "bell"]
    at: Point
    """What it turns about."""


class RunScene(Scene):
    """A frame, after its clock: the ball's x, y and spin; how hard it was just knocked, in units a
    second; and the turn of each of the `parts`."""

    walls: list[Line]
    parts: list[Part]
    opening: Point
    """The height at which the ball is let go, and how far to either side it can be."""


class CastleScene(RunScene, tag="castle"):
    pass


class Rail(Struct, frozen=True):
    along: float
    x: float
    y: float
    in_front: bool
    """Whether the track from here to the next rail is on the player's side of the mountain."""


class MountainScene(RunScene, tag="mountain"):
    """A frame ends with how far along the `track` the train is."""

    track: list[Rail]
    barrier: Rail
    ledge: Rail


class PegboardScene(Scene, tag="pegboard"):
    """The castle or the mountain in a recording by release 1.0."""

    pegs: list[Point]
    walls: list[Line]
    track: Line = []
    trolley: float = 0


class Ledge(Struct, frozen=True):
    name: Literal["deck", "end", "rigging", "nest", "chest"]
    left: float
    right: float
    y: float


class Berth(Ledge, frozen=True):
    """A stretch along which the middle of a chest's underside can go."""

    def nearest(self, x: float) -> Point:
        return min(max(x, self.left), self.right), self.y


class Heap(Struct, frozen=True):
    """What fills the middle of the deck."""

    left: float
    right: float
    top: float = -62


ShipName = Literal["galleon", "dinghy", "sloop", "junk", "longship", "ghost", "flagship"]


class Ship(Struct, frozen=True):
    name: ShipName
    half_length: float
    heap: Heap
    ledges: list[Ledge]


class GalleonScene(Scene, tag="galleon"):
    """A frame, after its clock: the heel, then x, y and angle of each chest in `loaded`."""

    ship: Ship
    weights: list[int | None]
    """Of each chest. A sealed one's is not known until it is lifted."""
    held: int | None
    """The chest that was lifted, and must be loaded next."""
    loaded: list[int]
    """Which chests are aboard, in the order in which frames hold them."""
    berths: list[Berth]
    limit: float
    stars: tuple[float, float]
    """The most that she may heel for three stars, and for two."""


class OrbitronScene(Scene, tag="orbitron"):
    """A frame, after its clock: the ship's x and y; the module's; contacts made; ticks until a
    comet strikes; and its heading, in whole degrees."""

    squares: list[tuple[Point, Point, Point]]
    """Where the path's middle enters, crosses and leaves each square."""
    half_width: float
    reach: float
    """The magnet's range."""
    field: float
    key_speed: float
    allowed: int
    along: float = 0
    """How far along the path the module is."""
    contact: Contact | None = None
    """What has just stopped the flight."""


AnyScene = CastleScene | MountainScene | PegboardScene | GalleonScene | OrbitronScene
