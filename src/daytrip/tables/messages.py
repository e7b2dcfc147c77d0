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
    name: str = ""
    character: SeatNumber | None = None
    help: Help = "none"
    face: Face | None = None
    age: Age | None = None
    hat: Hat = "none"
    shortfall: Shortfall = 0
    head_start: HeadStart = 0
    on_a_phone: bool = False
    """It is open only because the maker's device is a big screen."""
    auto: frozenset[SeatPart] | None = None
    """What fair play decides: by default the help and the head start, unless they are given."""


class ChoicesWanted(Struct, forbid_unknown_fields=True, kw_only=True):
    seats: list[Word | SeatWanted]
    house_rules: HouseRules = ()
    first: SeatNumber = 0
    hints: bool = True
    big_screen: bool = False
    by_the_book: bool = False
    auto: frozenset[TablePart] | None = None
    """What fair play decides: by default open hands, unless they are asked for."""
    board: Word | None = None
    """The shipped edition that a set-up advised. A table is played on its `edition`."""


class TableWanted(ChoicesWanted, kw_only=True):
    game: Word
    edition: Word | dict[str, Any] = "standin"
    lobby: bool = False
    practice: Word | None = None
    lesson: bool = False
    level: int = 0


class PracticeWanted(Struct):
    help: Literal["none", "easy", "together"] = "none"
    contacts: Annotated[int, Meta(ge=0, le=6)] = 3
    roll: bool = False
    level: int = 0
    streak: Annotated[int, Meta(ge=0, le=10_000)] = 0
    key: Word | None = None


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
    """A piece is being walked about on the way to a move. It changes nothing in the game."""

    at: Square


class HelpingHand(Answer, tag="helping_hand"):
    pass


class Hint(Answer, tag="hint"):
    pass


class Sit(AboutSeat, tag="sit"):
    name: str = ""
    face: Face | None = None
    age: Age | None = None
    hat: Hat | None = None
    shortfall: Shortfall | None = None


class SetSeat(AboutSeat, tag="set_seat"):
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
    character: SeatNumber | None = None


class Configure(Message, tag="configure"):
    first: SeatNumber | None = None
    house_rules: HouseRules | None = None
    hints: bool | None = None
    big_screen: bool | None = None
    by_the_book: bool | None = None


class Start(Message, tag="start"):
    pass


class StandIn(AboutSeat, tag="stand_in"):
    pass


class Resume(AboutSeat, tag="resume"):
    pass


class Offer(AboutSeat, tag="offer"):
    pass


class Claim(Message, tag="claim"):
    key: Word


class React(Message, tag="react"):
    reaction: Reaction
    seat: SeatNumber | None = None


class Throw(AboutSeat, tag="throw"):
    """How much of an update its player has seen, and how fast their page plays."""

    rev: int
    step: Annotated[int, Meta(ge=0, le=LAST_STEP)] = LAST_STEP
    speed: Annotated[float, Meta(ge=0, le=1000)] = 1


class Here(Message, tag="here"):
    place: Place


class Rematch(Message, tag="rematch"):
    pass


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
