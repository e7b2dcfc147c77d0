"""The shapes of the park's views, events and reasons for hints: see docs/hosts/views.md."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from daytrip.engine.presentation import ChoiceData, Data, EventData, SecretData, ViewData
from daytrip.games.disneyland.rules.box import Size, Souvenir
from daytrip.games.disneyland.rules.journeys import Way

Prompt = Literal[
    "travel", "summon", "fly", "challenge", "lay_bottles", "labyrinth",
    "roll", "contacts", "castle", "ramp", "mountain", "mountain_top", "galleon", "orbitron",
]  # fmt: skip
Where = Literal["footpath", "train", "ramp", "beside_castle"]
Landing = Literal["ramp", "castle", "summon", "nobody", "challenge", "needs_bag", "already_won"]
Chute = Literal["trolley", "shovel", "rubble"]
Square = Annotated[list[int], Meta(min_length=2, max_length=2)]
"""A column and a row of the maze."""


class Alice(Data, frozen=True):
    at: Square
    size: Size


class Bottle(Data, frozen=True):
    at: Square
    gone: bool
    size: Size | None


class WayOn(Data, frozen=True):
    to: Square
    next: list[int | None]
    """For each open square, which of them comes next on a shortest way."""


class Labyrinth(Data, frozen=True):
    setter: int
    alice: Alice | None
    bottles: list[Bottle]
    open: list[Square]
    """Where Alice can walk as she is, up to and including each bottle and the centre."""
    ways: list[WayOn]


class Leg(Data, frozen=True):
    leg: Way
    pawn: list[int]
    train: list[int]
    rider: int | None


class PutDown(Data, frozen=True):
    seat: int
    space: int


class Journey(Data, frozen=True):
    space: int
    advance: int
    aboard: bool
    train: int
    put_down: PutDown | None
    carried: int | None
    legs: list[Leg]


class PlainChoice(ChoiceData, frozen=True, tag="plain"):
    """To stay, try, pass or give up."""


class TravelChoice(Journey, frozen=True, tag_field="type", tag="travel"):
    move: str
    landing: Landing | None


class SummonChoice(ChoiceData, frozen=True, tag="summon"):
    seat: int


class FlyChoice(ChoiceData, frozen=True, tag="fly"):
    space: int
    landing: Landing | None


class LayChoice(ChoiceData, frozen=True, tag="lay"):
    sizes: list[Size]


class WalkChoice(ChoiceData, frozen=True, tag="walk"):
    bottle: int | None
    route: list[Square]


Choice = PlainChoice | TravelChoice | SummonChoice | FlyChoice | LayChoice | WalkChoice


class View(ViewData, frozen=True, tag="disneyland"):
    choices: list[Choice]
    prompt: Prompt | None
    turn: int
    loop: int
    pawns: list[int]
    where: list[Where]
    characters: list[int]
    rider: int | None
    train: int
    souvenirs: list[list[Souvenir]]
    goals: list[list[int]]
    roll: int | None
    contacts: int | None
    labyrinth: Labyrinth | None
    second_tries: list[int] | UnsetType = UNSET
    """Those that each seat has left. Only in a game with head starts."""


class SeatEvent(EventData, frozen=True):
    seat: int


class Roll(SeatEvent, frozen=True):
    pips: int


class Travel(Journey, frozen=True, tag_field="type", tag="travel"):
    seat: int


class Summon(SeatEvent, frozen=True):
    opponent: int
    space: int


class Marble(SeatEvent, frozen=True):
    door: bool
    ramp: bool


class Fly(SeatEvent, frozen=True):
    space: int


class Challenge(SeatEvent, frozen=True):
    souvenir: Souvenir


class Nugget(SeatEvent, frozen=True):
    chute: Chute


class Walk(SeatEvent, frozen=True, tag="alice"):
    was: Size
    size: Size
    bottle: int | None
    route: list[Square]


class Ramp(SeatEvent, frozen=True):
    displaced: int | None


class Turn(SeatEvent, frozen=True): ...


class Nobody(SeatEvent, frozen=True): ...


class Stay(SeatEvent, frozen=True): ...


class BottlesLaid(SeatEvent, frozen=True): ...


class GiveUp(SeatEvent, frozen=True): ...


class Parade(SeatEvent, frozen=True): ...


class Contacts(Roll, frozen=True): ...


class NeedsBag(Challenge, frozen=True): ...


class Pass(Challenge, frozen=True): ...


class Won(Challenge, frozen=True): ...


class Lost(Challenge, frozen=True):
    shut_in: bool


class SecondTry(SeatEvent, frozen=True):
    souvenir: Souvenir | None
    """None for the drop from the ramp."""
    left: int


Event = (
    Turn | Roll | Travel | Summon | Nobody | Marble | Fly | Stay | NeedsBag | Challenge | Pass
    | Nugget | Contacts | BottlesLaid | Walk | GiveUp | Won | Lost | Ramp | Parade | SecondTry
)  # fmt: skip


class Laid(SecretData, frozen=True):
    sizes: list[Size]


class Facts(Data, frozen=True):
    """Those that a reason's sentence needs. The finish is a souvenir of None."""

    souvenir: Souvenir | UnsetType | None = UNSET
    seat: int | UnsetType = UNSET


class Reason(Data, frozen=True):
    code: Literal[
        "challenge", "tinker_bell", "castle", "summon_space", "put_down", "ride", "stay_aboard",
        "closer", "carry", "train_near", "summon", "lay", "centre", "sure_bottle", "best_bottle",
        "only_move", "best",
    ]  # fmt: skip
    params: Facts = Facts()
