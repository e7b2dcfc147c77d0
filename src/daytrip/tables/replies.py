"""The shapes of all that a page is told: on a socket, then in answer to requests."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from daytrip.engine.definition import Json
from daytrip.engine.errors import Problem
from daytrip.engine.keepsakes import Medal
from daytrip.engine.presentation import Data, ViewData
from daytrip.engine.record import Age, Hat
from daytrip.engine.toy import Frame, Recording
from daytrip.engine.toy_box import Award
from daytrip.tables.messages import Help, Place, Reaction, SeatPart, Square, TablePart

Phase = Literal["lobby", "playing", "over"]
Offered = Literal["all", "sensible", "few"]


class SeatChoice(Struct):
    player: str
    name: str
    character: int
    help: Help
    face: int | None
    age: Age | None
    hat: Hat
    shortfall: float
    head_start: int
    on_a_phone: bool
    auto: list[SeatPart]


class Choices(Struct):
    seats: list[SeatChoice]
    house_rules: tuple[str, ...]
    first: int
    hints: bool
    big_screen: bool
    by_the_book: bool
    auto: list[TablePart]
    board: str | None


class SeatState(SeatChoice):
    offered: Offered
    mine: bool
    makers: bool
    editable: bool
    connected: bool
    stand_in: bool
    left: bool
    place: Place | None


class TableState(Struct):
    id: str
    game: str
    edition: str
    shipped: str | None
    phase: Phase
    house_rules: tuple[str, ...]
    first: int
    practice: str | None
    lesson: bool
    hints: bool
    big_screen: bool
    by_the_book: bool
    spectators: int
    member: bool
    maker: bool
    maker_left: bool
    removed: bool
    rematch: str | None
    seats: list[SeatState]


class AboutToy(Struct):
    name: str
    occasion: str
    seat: int


class LiveToy(AboutToy):
    help: Help
    scene: Any
    scripted: bool
    """It is a lesson's, and so cannot be given up."""


class ToyResult(AboutToy):
    recording: Recording | None
    outcome: str


class HeldSeat(Struct):
    seat: int
    prompt: int
    view: ViewData


class LogEntry(Struct, gc=False):  # or keeping them would set off the collector
    rev: int
    events: Sequence[Data]


class Reply(Struct, tag_field="type"):
    """Something that a table says on a socket."""


class Position(Reply):
    rev: int
    waiting: tuple[int, ...]
    seats: list[HeldSeat]
    view: ViewData | None
    toy: LiveToy | None


class Welcome(Position, tag="welcome"):
    table: TableState
    edition: Json
    log: list[LogEntry]


class Update(Position, tag="update"):
    events: Sequence[Data]
    toys: Sequence[ToyResult]
    toy_outcome: str | None


class TableChanged(Reply, tag="table"):
    table: TableState


class ToyMoved(Reply, tag="toy"):
    seat: int
    frames: Sequence[Frame]
    toy: LiveToy | None
    decided: bool


class Wandered(Reply, tag="wandered"):
    seat: int
    at: Square


class Outcome(Reply, tag="outcome"):
    outcome: str
    award: Award | None = None
    """Unless the try goes on."""


class Walking(Reply, tag="walking"):
    """A practice that is played by moves."""

    rev: int
    edition: Json
    view: ViewData
    events: Sequence[Data]
    at: Square | None
    led: bool
    award: Award | None


class HintGiven(Reply, tag="hint"):
    seat: int
    prompt: int
    move: str
    reason: Json


class OfferMade(Reply, tag="offer"):
    seat: int
    key: str


class Reacted(Reply, tag="reaction"):
    seat: int | None
    reaction: Reaction


class Thrown(Reply, tag="thrown"):
    seat: int
    rev: int
    step: int
    speed: float


class Pong(Reply, tag="pong"):
    pass


class Error(Reply, tag="error"):
    code: str
    message: str
    params: dict[str, Any]


AtTable = (
    Welcome
    | Update
    | TableChanged
    | ToyMoved
    | Wandered
    | HintGiven
    | OfferMade
    | Reacted
    | Thrown
    | Pong
    | Error
)
InPractice = ToyMoved | Outcome | Walking | Pong | Error


class GameStatus(Struct):
    name: str
    house_rules: tuple[str, ...]
    editions: tuple[str, ...]
    toys: tuple[str, ...]
    practices: tuple[str, ...]
    score_pad: bool
    bots: tuple[str, ...]


class Limits(Struct):
    name: int
    edition: int
    record: int


class Status(Struct):
    ready: bool
    games: list[GameStatus]
    bots: tuple[str, ...]
    reactions: tuple[Reaction, ...]
    address: str | None
    limits: Limits


class Network(Struct):
    addresses: list[str]
    switch: Literal["open", "closed"] | None


class CheckedEdition(Struct):
    game: str
    name: str
    edition: Json


class CheckedDraft(Struct):
    problems: Sequence[Problem]
    edition: Json | None
    """Tidied, if there is no problem."""


class EditionFile(Struct):
    text: str


class TableMade(Struct):
    id: str


class ListedSeat(Struct):
    name: str
    bot: str | None
    character: int
    mine: bool
    face: int | None
    age: Age | None
    hat: Hat


class ListedTable(Struct):
    id: str
    updated: int
    phase: Phase = "playing"
    game: str = ""
    edition: str = ""
    shipped: str | None = None
    rev: int = 0
    round: int | None = None
    winners: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    my_turn: bool = False
    damaged: bool = False
    seats: list[ListedSeat] = []
    characters: list[str] = []


class TableList(Struct):
    tables: list[ListedTable]


class Keepsake(Struct):
    counts: bool
    """Whether it goes in a passport: not if a bot made half of the seat's moves, or more."""
    stamps: list[str]
    won: bool
    score: int | None
    medal: Medal | None
    """Once the game is over."""


class Keepsakes(Struct):
    rev: int
    seats: list[Keepsake]


class ReplaySeat(Struct):
    name: str
    character: int
    face: int | None
    age: Age | None
    hat: Hat


class ReplayFrame(Struct):
    step: int
    events: list[Data]
    toys: list[ToyResult]
    view: ViewData


class Replay(Struct):
    game: str
    edition: Json
    house_rules: tuple[str, ...]
    first: int
    seats: list[ReplaySeat]
    frames: list[ReplayFrame]
