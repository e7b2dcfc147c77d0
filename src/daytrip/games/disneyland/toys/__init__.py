"""The physical toys, by the names that their chance steps carry.

Lengths are about a pixel each and y points down, as on the page. Frames hold tenths.
"""

from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from daytrip.engine.toy import Toy, Try


@dataclass(frozen=True)
class _Boxed:
    """A toy that stays in its box, pymunk and all, until someone plays with it."""

    module: str
    kind: str

    def unbox(self) -> Toy:
        toy: Toy = getattr(import_module(f"{__name__}.{self.module}"), self.kind)
        return toy

    def start(self, luck: Random, *, easy: bool = False, contacts: int = 0) -> Try:
        return self.unbox().start(luck, easy=easy, contacts=contacts)

    def restore(self, snapshot: dict[str, Any], luck: Random) -> Try:
        return self.unbox().restore(snapshot, luck)


TOYS: dict[str, Toy] = {
    "castle": _Boxed("castle", "Castle"),
    "mountain": _Boxed("mountain", "Mountain"),
    "mountain_top": _Boxed("mountain", "MountainTop"),
    "galleon": _Boxed("galleon", "Galleon"),
    "orbitron": _Boxed("orbitron", "Orbitron"),
}
