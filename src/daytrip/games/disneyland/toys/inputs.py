"""What a player can do to a toy. Every number is bounded, and so finite."""

from typing import Annotated

from msgspec import Meta, Struct

FIELD = 230
"""The Orbitron's ship stays within this of the middle, each way."""

Coordinate = Annotated[float, Meta(ge=-FIELD, le=FIELD)]
Height = Annotated[float, Meta(ge=-2 * FIELD, le=FIELD)]


class Input(Struct, tag_field="do", forbid_unknown_fields=True):
    pass


class GiveUp(Input, tag="give_up"):
    """Any toy but the castle."""


class Ease(Input, tag="ease"):
    """Go on with the easier toy. It sets the scene's `easy`."""


class Hand(Input, tag="hand"):
    """Go on with the helping hand. It sets the scene's `guided`."""


class Drop(Input, tag="drop"):
    aim: Annotated[float, Meta(ge=-1, le=1)]
    """Across the opening, from its left to its right."""


class Pull(Input, tag="pull"):
    pass


class Lift(Input, tag="lift"):
    chest: Annotated[int, Meta(ge=0)]


class Place(Input, tag="place"):
    """Takes the nearest point of the scene's `berths`; more than 20 units from all of them is
    refused. It lifts a chest that `lift` has not. When `guided`, a lifted chest's `berths` are the
    safe ones, and no place is too far."""

    chest: Annotated[int, Meta(ge=0)]
    x: Coordinate
    y: Height
    """Where the middle of its underside goes, as if the ship were level."""


class Go(Input, tag="go"):
    pass


class Pause(Input, tag="pause"):
    pass


class Steer(Input, tag="steer"):
    x: Coordinate
    y: Coordinate


AnyInput = GiveUp | Ease | Hand | Drop | Pull | Lift | Place | Go | Pause | Steer
