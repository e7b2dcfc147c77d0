"""The shapes of Goofy's views, events and reasons for hints: see docs/hosts/views.md."""

from typing import ClassVar, Literal

from msgspec import UNSET, UnsetType

from daytrip.engine.presentation import ChoiceData, Data, EventData, SecretData, ViewData
from daytrip.games.goofy.edition.form import Card, Face
from daytrip.games.goofy.rules.box import CardKind, Colour, Token

Prompt = Literal["play_card", "move", "choose_token", "use_joker"]
Why = Literal["contest", "pin", "goofy", "joker"]
Ending = Literal["powerline", "deck"]
ContestName = Literal["cameras", "first_microphone", "second_microphone", "victory"]
Decided = Literal["outright", "cactus", "seat", "shared"]
Outlook = Literal["calm", "hurry", "last_chance", "too_late"]


class Way(Data, frozen=True):
    route: list[int]
    outlook: Outlook


class Player(Data, frozen=True):
    character: int
    space: int
    concert_seat: int | None
    scrapbook: dict[CardKind, int]
    cards: int
    hand: list[Card] | None
    face_down: bool
    chosen: Card | None
    played: Card | None
    discards: list[str]
    kept: list[str]
    tokens: list[Token | None]
    score: int
    way: Way | None
    head_start: int | UnsetType = UNSET
    """Only in a game with head starts, as on a `Line`."""


class Pile(Data, frozen=True):
    space: int
    tokens: list[Token | None]


class Line(Data, frozen=True):
    cactus: int
    camera: int
    microphone: int
    rod: int
    car: int
    bonus: int
    seat: int
    total: int
    head_start: int | UnsetType = UNSET


class Contest(Data, frozen=True):
    contest: ContestName
    tied: list[int]
    winners: list[int]
    decided: Decided


class Sheet(Data, frozen=True):
    lines: list[Line]
    contests: list[Contest]


class CardChoice(ChoiceData, frozen=True, tag="card"):
    card: Card


class SpaceChoice(ChoiceData, frozen=True, tag="space"):
    space: int
    route: list[int]
    jumped: list[int]
    to_concert: int
    misses_concert: bool


class TokenChoice(ChoiceData, frozen=True, tag="token"):
    token: Token


class JokerChoice(ChoiceData, frozen=True, tag="joker"):
    colour: Colour


Choice = CardChoice | SpaceChoice | TokenChoice | JokerChoice


class View(ViewData, frozen=True, tag="goofy"):
    choices: list[Choice]
    prompt: Prompt | None
    slots: list[CardKind | None]
    deck: int
    goofy: Colour
    powerline: int
    last_round: int | None
    to_move: list[int]
    piles: list[Pile]
    players: list[Player]
    sheet: Sheet | None


class SeatEvent(EventData, frozen=True):
    seat: int


class Round(EventData, frozen=True):
    round: int
    last: bool


class Reveal(EventData, frozen=True):
    cards: list[Card]


class Take(SeatEvent, frozen=True):
    colour: Colour
    kind: CardKind | None
    why: Why
    beat: list[int] | UnsetType = UNSET


class TurnUp(EventData, frozen=True):
    colour: Colour
    kind: CardKind
    deck: int


class Move(SeatEvent, frozen=True):
    space: int
    route: list[int]
    jumped: list[int]


class Concert(SeatEvent, frozen=True):
    concert_seat: int
    points: int


class Roll(SeatEvent, frozen=True):
    face: int
    symbols: Face


class Powerline(EventData, frozen=True):
    space: int


class Goofy(EventData, frozen=True):
    colour: Colour


class TakeToken(SeatEvent, frozen=True, tag="token"):
    space: int


class Joker(SeatEvent, frozen=True):
    lost: bool


class LastRound(EventData, frozen=True):
    ending: Ending
    more_rounds: int


class FaceDown(SeatEvent, frozen=True):
    in_any_order: ClassVar[bool] = True


class Stay(SeatEvent, frozen=True): ...


class Shuffle(SeatEvent, frozen=True): ...


class Draw(SeatEvent, frozen=True): ...


class Discard(EventData, frozen=True): ...


class End(EventData, frozen=True): ...


Event = (
    Round | FaceDown | Reveal | Take | TurnUp | Move | Stay | Concert | Roll | Powerline | Goofy
    | TakeToken | Joker | LastRound | Discard | Shuffle | Draw | End
)  # fmt: skip


class Drew(SecretData, frozen=True):
    card: Card


class Looked(SecretData, frozen=True):
    space: int
    tokens: list[Token]


class Facts(Data, frozen=True):
    """Those that a reason's sentence needs."""

    colour: Colour | UnsetType = UNSET
    kind: CardKind | UnsetType = UNSET
    token: CardKind | UnsetType = UNSET
    count: int | UnsetType = UNSET
    points: int | UnsetType = UNSET


class Reason(Data, frozen=True):
    code: Literal[
        "only_move", "sure_win", "likely_win", "reach_pin", "drive_far", "save_high", "concert",
        "bonus", "towards_concert", "roll", "completes_set", "takes_lead", "take", "joker",
        "token_matches", "best",
    ]  # fmt: skip
    params: Facts = Facts()
