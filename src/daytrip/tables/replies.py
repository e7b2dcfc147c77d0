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
    """See `messages.SeatWanted`."""

    player: str
    name: str
    character: int
    help: Help
    face: int | None
    age: Age | None
    hat: Hat
    shortfall: float
    """At a table, 0 unless the seat is this device's. Once the game is over it counts this result:
    send it with the child's next game, as a rematch does by itself."""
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
    """Unless "all", the seat's view lists only those moves. Any legal move is still taken."""
    mine: bool
    makers: bool
    """It is on the maker's device."""
    editable: bool
    """This device may send `set_seat`. In a lobby, only the maker may for another person."""
    connected: bool
    stand_in: bool
    left: bool
    """Its player deleted the game after it began."""
    place: Place | None
    """What its device last sent as `here`."""


class TableState(Struct):
    id: str
    game: str
    edition: str
    shipped: str | None
    """What requests call the edition, if its contents are a shipped one's."""
    phase: Phase
    house_rules: tuple[str, ...]
    first: int
    practice: str | None
    lesson: bool
    hints: bool
    big_screen: bool
    """The maker's device is one. False again if that device deletes the table."""
    by_the_book: bool
    spectators: int
    member: bool
    """This device made the table or holds a seat."""
    maker: bool
    maker_left: bool
    """The device that made the table has deleted it."""
    removed: bool
    """The maker unseated this device, and it has not sat down since."""
    rematch: str | None
    """The next table's id. None again if that is deleted, or was over when a socket opened here."""
    seats: list[SeatState]


class AboutToy(Struct):
    name: str
    occasion: str
    """The chance step."""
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
    """Only after a step that must not be tried twice, which is on disk by now."""
    decided: bool
    """These are the try's last frames."""


class Wandered(Reply, tag="wandered"):
    """Another socket's `wander`. The latest since the last update also follows a `welcome`."""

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
    """None for a spectator."""
    reaction: Reaction


class Thrown(Reply, tag="thrown"):
    """A seat's `throw`. Each seat's latest also follows a `welcome`."""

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
    """Those that can take a seat at this game."""


class Limits(Struct):
    """In characters for a name, and bytes for a file."""

    name: int
    edition: int
    record: int


class Status(Struct):
    ready: bool
    games: list[GameStatus]
    bots: tuple[str, ...]
    reactions: tuple[Reaction, ...]
    address: str | None
    """Where other devices reach the host, or None while only its own machine can."""
    limits: Limits


class Network(Struct):
    addresses: list[str]
    """Where other devices reach the server, the best first."""
    switch: Literal["open", "closed"] | None
    """None for a page that may not change it."""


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
    lent: bool = False
    """A person's seat, in which a stand-in has made half of the moves or more."""


class ListedTable(Struct):
    """Until the status is `ready`, a game last played under 1.0.0 has no `round`, `winners` or
    `waiting`, and is not `my_turn`: ask again then."""

    id: str
    updated: int
    """The last move, in Unix seconds."""
    phase: Phase = "playing"
    game: str = ""
    edition: str = ""
    shipped: str | None = None
    rev: int = 0
    round: int | None = None
    """None in the lobby."""
    winners: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    my_turn: bool = False
    """The game waits for a seat that this device plays."""
    damaged: bool = False
    """Any field but `id` may then be empty. A table can also prove damaged when it is opened."""
    seats: list[ListedSeat] = []
    characters: list[str] = []
    """The names that the edition gives them; empty in Disneyland."""


class TableList(Struct):
    """First those that wait for this device, other people's before bots', then the latest."""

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
    """The opening deal, or else a move or a toy's result with the chance that followed."""

    step: int
    """How many of the record's steps have been taken, as in the winning chances."""
    events: list[Data]
    toys: list[ToyResult]
    view: ViewData
    """With every secret shown."""


class Replay(Struct):
    game: str
    edition: Json
    house_rules: tuple[str, ...]
    first: int
    seats: list[ReplaySeat]
    frames: list[ReplayFrame]
