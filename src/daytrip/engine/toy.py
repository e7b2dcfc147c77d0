"""How a table runs a physical toy without knowing which one it is."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, NamedTuple, Protocol

import msgspec

from daytrip.engine.errors import DaytripError

TICKS_A_SECOND = 60
MAX_FRAMES = 2_000

Frame = list[int]
"""The try's clock in milliseconds, then the toy's own numbers for whatever moves."""


class BadToyInput(DaytripError):
    """The toy cannot do that. The message says why, and the try has not changed."""

    code = "bad_toy_input"


class Motion(NamedTuple):
    """What an input or a tick did."""

    frames: Sequence[Frame] = ()
    store: bool = False
    """The scene changed for good: store the snapshot, then send the frames with the new scene."""


class Recording(msgspec.Struct, forbid_unknown_fields=True):
    """A whole try, which the page shows with no physics."""

    toy: str
    scene: Any
    """The last scene, with the first frame in place of its own."""
    frames: Annotated[list[Frame], msgspec.Meta(max_length=MAX_FRAMES)]
    outcome: str | None = None


class Try(Protocol):
    """One player's go at a toy. Use it from one thread at a time."""

    @property
    def outcome(self) -> str | None:
        """The chance step's outcome, once the try is over."""

    @property
    def running(self) -> bool:
        """Whether it wants `tick` called TICKS_A_SECOND times a second."""

    @property
    def easy(self) -> bool: ...

    @property
    def guided(self) -> bool:
        """Whether the helping hand plays along."""

    def lend_a_hand(self) -> None:
        """From here on the toy is the easier one, and the helping hand plays along."""

    def scene(self) -> msgspec.Struct:
        """All that the page needs to draw the toy as it stands. Anyone may see it."""

    def act(self, sent: object) -> Motion:
        """Take the player's decoded JSON, giving up included, or raise BadToyInput."""

    def tick(self) -> Motion:
        """Let one tick of real time pass."""

    def pause(self) -> Motion:
        """Stop running until the player's next input."""

    def play_out(self) -> None:
        """Finish the try at once, from where it stands, with a bot's imperfect hand."""

    def snapshot(self) -> dict[str, Any]:
        """JSON data for `Toy.restore`. It holds no future: luck is drawn when it is needed."""

    def recording(self) -> Recording:
        """The try so far."""


class Toy(Protocol):
    """A kind of toy. A live table gives it a generator that the operating system seeded."""

    def start(self, luck: Random, *, easy: bool = False, contacts: int = 0, level: int = 0) -> Try:
        """Set the toy up. `contacts` is the chance step's. Levels above 0 are for practice."""

    def restore(self, snapshot: dict[str, Any], luck: Random) -> Try:
        """The same try again, paused."""

    def read_recording(self, stored: object) -> Recording:
        """A recording from any release's decoded JSON, or msgspec.ValidationError."""
