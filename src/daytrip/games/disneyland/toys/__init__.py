"""The physical toys, by the names that their chance steps carry.

Lengths are about a pixel each and y points down, as on the page. Frames hold tenths.
"""

from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any

from daytrip.engine.toy import Recording, Toy, Try
from daytrip.games.disneyland.toys.first_release import read_recording

if TYPE_CHECKING:
    from daytrip.games.disneyland.toys.attempt import Attempt


@dataclass(frozen=True)
class _Lazy:
    """A toy that is imported, pymunk and all, only when someone plays with it."""

    module: str
    kind: str

    def load(self) -> "type[Attempt[Any]]":
        kind: type[Attempt[Any]] = getattr(import_module(f"{__name__}.{self.module}"), self.kind)
        return kind

    def start(self, luck: Random, *, easy: bool = False, contacts: int = 0, level: int = 0) -> Try:
        return self.load().start(luck, easy=easy, contacts=contacts, level=level)

    def restore(self, snapshot: dict[str, Any], luck: Random) -> Try:
        return self.load().restore(snapshot, luck)

    def read_recording(self, stored: object) -> Recording:
        return read_recording(stored)


TOYS: dict[str, Toy] = {
    "castle": _Lazy("castle", "Castle"),
    "mountain": _Lazy("mountain", "Mountain"),
    "mountain_top": _Lazy("mountain", "MountainTop"),
    "galleon": _Lazy("galleon", "Galleon"),
    "orbitron": _Lazy("orbitron", "Orbitron"),
}
