"""What a player can do to a toy. Every number is bounded, and so finite."""

from typing import Annotated

from msgspec import Meta, Struct

FIELD = 230
"""The Orbitron's ship stays within this of the middle, each way."""

Coordinate = Annotated[float, Meta(ge=-FIELD, le=FIELD)]


class Input(Struct, tag_field="do", forbid_unknown_fields=True):
    pass


class GiveUp(Input, tag="give_up"):
    pass


class Drop(Input, tag="drop"):
    aim: Annotated[float, Meta(ge=-1, le=1)]
    """Across the opening, from its left to its right."""


class Pull(Input, tag="pull"):
    pass


class Place(Input, tag="place"):
    chest: Annotated[int, Meta(ge=0, lt=6)]
    perch: Annotated[int, Meta(ge=0, lt=8)]
    offset: Annotated[float, Meta(ge=-8, le=8)] = 0


class Go(Input, tag="go"):
    pass


class Pause(Input, tag="pause"):
    pass


class Steer(Input, tag="steer"):
    x: Coordinate
    y: Coordinate


AnyInput = GiveUp | Drop | Pull | Place | Go | Pause | Steer
