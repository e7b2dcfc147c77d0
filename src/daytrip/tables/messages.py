"""The shapes of what a page may send, and JSON in both directions."""

from typing import Annotated, Any, Literal, TypeVar, cast, get_args

import msgspec
from msgspec import Meta, Struct

from daytrip.engine.definition import MAX_HEAD_START
from daytrip.engine.record import Age, Face, Hat
from daytrip.tables.refusal import Refusal

Shape = TypeVar("Shape")

SeatNumber = Annotated[int, Meta(ge=0, le=3)]
Word = Annotated[str, Meta(max_length=200)]
Square = tuple[Annotated[int, Meta(ge=0, le=255)], Annotated[int, Meta(ge=0, le=255)]]
HouseRules = Annotated[tuple[Word, ...], Meta(max_length=16)]
Help = Literal["none", "easy", "together", "hand"]
Reaction = Literal["hello", "well_done", "wow", "oops", "hurry", "thanks", "good_game"]
REACTIONS = get_args(Reaction)
MAX_SHORTFALL = 4
Shortfall = Annotated[float, Meta(ge=-MAX_SHORTFALL, le=MAX_SHORTFALL)]
HeadStart = Annotated[int, Meta(ge=0, le=MAX_HEAD_START)]
SeatPart = Literal["player", "help", "head_start"]
TablePart = Literal["bots", "first", "open_hands"]


LAST_STEP = 9999


class Place(Struct, forbid_unknown_fields=True, frozen=True):
    """Where a seat is kept, in just enough detail for its player to find it again."""

    device: Literal["phone", "tablet", "computer"]
    browser: Literal["app", "Chrome", "Edge", "Firefox", "Safari", "other"]


class SeatWanted(Struct, forbid_unknown_fields=True):
    player: Word
    """"human" for this device, "open" for someone invited, or a bot's name."""
    name: str = ""
    """If empty, the page shows the character's. It loses control characters and direction marks."""
    character: SeatNumber | None = None
    """Of the edition's characters or pawns, in order. By default the first one free."""
    help: Help = "none"
    face: Face | None = None
    """The page draws it as an animal."""
    age: Age | None = None
    hat: Hat = "none"
    shortfall: Shortfall = 0
    """How many wins a child is short of a fair share."""
    head_start: HeadStart = 0
    on_a_phone: bool = False
    """It is open only because the maker's device is a big screen."""
    auto: frozenset[SeatPart] | None = None
    """What fair play decides: by default the help and the head start, unless they are given.
    "player" is a bot's level."""


class ChoicesWanted(Struct, forbid_unknown_fields=True, kw_only=True):
    seats: list[Word | SeatWanted]
    house_rules: HouseRules = ()
    first: SeatNumber = 0
    hints: bool = True
    big_screen: bool = False
    """The whole room sees this device, so it never holds a seat. One that it is given as "human" is
    left "open", and its `sit` or `claim` gets `not_allowed`."""
    by_the_book: bool = False
    """No fair play, whoever is in."""
    auto: frozenset[TablePart] | None = None
    """What fair play decides: by default open hands, unless they are asked for. "bots" is how many,
    until the table is made. Setting one takes it off the list."""
    board: Word | None = None
    """The shipped edition that a set-up advised. A table is played on its `edition`."""


class TableWanted(ChoicesWanted, kw_only=True):
    game: Word
    edition: Word | dict[str, Any] = "standin"
    lobby: bool = False
    practice: Word | None = None
    """One of the game's `practices`, played by itself. Such a table is kept in memory only, is on
    no list, and its rematch keeps who starts."""
    lesson: bool = False
    """A scripted game for two seats on the short edition, which seat 0 wins. Only the next move is
    legal. Hints, stand-ins and giving up are refused, and its rematch is a real game."""
    level: int = 0
    """In the labyrinth's practice, 1 to 6 puts a generated maze in place of the edition's."""


class PracticeWanted(Struct):
    """The query of a practice socket."""

    help: Literal["none", "easy", "together"] = "none"
    contacts: Annotated[int, Meta(ge=0, le=6)] = 3
    roll: bool = False
    """Leave `contacts` to the die."""
    level: int = 0
    streak: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """The wins in a row so far."""
    key: Word | None = None
    """With one, the try is stored and the same address carries it on. The host keeps only the
    latest: see `limits.PRACTICES_A_DEVICE`."""


class Message(Struct, forbid_unknown_fields=True, tag_field="type"):
    """Something said on a socket."""


class AboutSeat(Message):
    seat: SeatNumber


class Answer(AboutSeat):
    """A message that holds only while its seat is being asked the same thing."""

    prompt: int


class Move(Answer, tag="move"):
    move: Word


class TakeBack(Answer, tag="take_back"):
    pass


class WorkToy(Answer, tag="toy"):
    input: dict[str, Any]


class Wander(Answer, tag="wander"):
    """Shows the others a square that Alice steps on or bumps into on the way to a move. It is not
    stored, and changes nothing in the game."""

    at: Square


class HelpingHand(Answer, tag="helping_hand"):
    pass


class Hint(Answer, tag="hint"):
    """A prompt has one hint, which is dropped if the prompt changes or the socket closes first."""


class Sit(AboutSeat, tag="sit"):
    """Takes an open seat, and keeps its name unless one is given. Repeating it does nothing."""

    name: str = ""
    face: Face | None = None
    age: Age | None = None
    hat: Hat | None = None
    shortfall: Shortfall | None = None


class SetSeat(AboutSeat, tag="set_seat"):
    """In the lobby, anything about an `editable` seat: a character in use is swapped, and "human"
    means this device. In play, the seat's device may change `name`, `face`, `hat` and `help`."""

    name: str | None = None
    character: SeatNumber | None = None
    help: Help | None = None
    player: Word | None = None
    face: Face | None = None
    age: Age | None = None
    hat: Hat | None = None
    shortfall: Shortfall | None = None
    head_start: HeadStart | None = None
    auto: frozenset[SeatPart] = frozenset()
    """What to leave to fair play again."""


class AddSeat(SeatWanted, tag="add_seat", tag_field="type"):
    pass


class RemoveSeat(AboutSeat, tag="remove_seat"):
    """In the lobby, for an `editable` seat. If it was to start, the next does."""

    character: SeatNumber | None = None
    """If given, nothing is done unless the seat has it, so the message is safe to repeat."""


class Configure(Message, tag="configure"):
    first: SeatNumber | None = None
    house_rules: HouseRules | None = None
    hints: bool | None = None
    big_screen: bool | None = None
    """For the maker alone, who on turning it off takes the seats that are `on_a_phone`, or else the
    first open one."""
    by_the_book: bool | None = None


class Start(Message, tag="start"):
    pass


class StandIn(AboutSeat, tag="stand_in"):
    """The seat still belongs to its device, and no other is sent its view. When bots stand in for
    every person, they move every two seconds, and only while someone is connected."""


class Resume(AboutSeat, tag="resume"):
    pass


class Offer(AboutSeat, tag="offer"):
    """Asks for a one-time key. Put it in a link's fragment, which reaches no log."""


class Claim(Message, tag="claim"):
    key: Word


class React(Message, tag="react"):
    reaction: Reaction
    seat: SeatNumber | None = None


class Throw(AboutSeat, tag="throw"):
    """How much of an update its player has seen. The game never waits for it."""

    rev: int
    step: Annotated[int, Meta(ge=0, le=LAST_STEP)] = LAST_STEP
    """0 for its toy, 2n + 1 as event n begins, one more once its die has landed; by default,
    all."""
    speed: Annotated[float, Meta(ge=0, le=1000)] = 1
    """Of that page's animations; 0 for none."""


class Here(Message, tag="here"):
    """Notes where this device's seats are. While it is connected, pages wait for its `throw`."""

    place: Place


class Rematch(Message, tag="rematch"):
    """Starts a table with the same seats, no stand-ins, and the next seat first. A seat that was
    `left` is open, in a lobby. Asking again makes no second one, until that is over or this device
    has deleted it."""


class Ping(Message, tag="ping"):
    pass


class PractiseToy(Message, tag="toy"):
    input: dict[str, Any]


class PractiseMove(Message, tag="move"):
    rev: int
    move: Word


class PractiseWander(Message, tag="wander"):
    at: Square


class Lead(Message, tag="lead"):
    pass


class GoOn(Message, tag="go_on"):
    pass


class Again(Message, tag="again"):
    pass


InPractice = PractiseToy | PractiseMove | PractiseWander | Lead | GoOn | Again
Change = SetSeat | AddSeat | RemoveSeat | Configure
InLobby = Sit | Change | Start
InPlay = Move | TakeBack | WorkToy | Wander | HelpingHand | Hint
AtTable = InPlay | InLobby | StandIn | Resume | Offer | Claim | React | Throw | Here | Rematch


class SetupWanted(Struct, forbid_unknown_fields=True):
    """Answered with the `Choices` after the change, as a lobby would make it. A bot that the host
    no longer has becomes `steady`, and an unknown house rule is left out. Nothing is stored."""

    game: Word
    choices: ChoicesWanted = msgspec.field(
        default_factory=lambda: ChoicesWanted(seats=["human", "gentle", "steady"])
    )
    change: Change | None = None
    edition: Word | None = None
    """A shipped edition, or any other word for an owner's. Without one, fair play chooses."""


AT_TABLE: msgspec.json.Decoder[AtTable | Ping] = msgspec.json.Decoder(AtTable | Ping)
IN_PRACTICE: msgspec.json.Decoder[InPractice | Ping] = msgspec.json.Decoder(InPractice | Ping)

encode = msgspec.json.Encoder().encode


def encoded(value: Shape) -> Shape:
    """The value as its JSON, which is smaller to keep and quicker to send. Only `encode` it."""
    return cast(Shape, msgspec.Raw(encode(value)))


def decode(content: str | bytes, shape: msgspec.json.Decoder[Shape]) -> Shape:
    try:
        return shape.decode(content)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refusal("bad_message", detail=str(error)[:200]) from None
