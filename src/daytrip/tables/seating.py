"""Who sits where, and what the table has agreed: all of a table but its game."""

import hashlib
from collections.abc import Collection
from copy import copy
from typing import Any, Final

from msgspec import Struct, field
from msgspec.structs import replace

from daytrip.engine.definition import Setup
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.record import Age, Hat
from daytrip.engine.state import MAX_PLAYERS, MIN_PLAYERS
from daytrip.engine.text import tidy
from daytrip.tables import limits
from daytrip.tables.messages import ChoicesWanted, Help, Place, SeatPart, SeatWanted, TablePart
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import SeatChoice

HUMAN, OPEN = "human", "open"
STAND_IN = "steady"
OPEN_HANDS: Final = "open_hands"

Device = str
"""The hash of a device's key. The key itself is never kept."""


def hashed(key: str) -> str:
    # Keys are long and random, so there is nothing for a salt or a slow hash to protect.
    return hashlib.sha256(key.encode()).hexdigest()


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if len(name) > limits.NAME_LENGTH:
        raise Refusal("name_too_long", limit=limits.NAME_LENGTH)
    return name


class Seat(Struct, omit_defaults=True):
    player: str
    character: int
    name: str = ""
    help: Help = "none"
    device: Device | None = None
    stand_in: bool = False
    lent_at: int | None = None
    """How many moves the seat had made when its stand-in took over. Release 1.1 did not note it, so
    the moves of a stand-in from then are the person's."""
    lent_moves: int = 0
    """How many were made by stand-ins that have since given it back."""
    face: int | None = None
    age: Age | None = None
    hat: Hat = "none"
    shortfall: float = 0
    head_start: int = 0
    auto: frozenset[SeatPart] = frozenset()
    on_a_phone: bool = False
    place: Place | None = None
    left: bool = False
    """Its player has deleted the game."""

    @classmethod
    def wanted(
        cls, wish: SeatWanted, character: int, device: Device | None, bots: Collection[str]
    ) -> "Seat":
        seat = cls(OPEN, character)
        seat.give_to(wish.player, device, bots)
        seat.name, seat.help, seat.head_start = checked_name(wish.name), wish.help, wish.head_start
        seat.face, seat.age, seat.hat = wish.face, wish.age, wish.hat
        seat.shortfall = wish.shortfall
        seat.on_a_phone = wish.on_a_phone and seat.player == OPEN
        given: dict[SeatPart, bool] = {
            "help": wish.help != "none",
            "head_start": wish.head_start > 0,
        }
        unasked = frozenset(part for part in given if not given[part])
        seat.auto = unasked if wish.auto is None else wish.auto
        return seat

    def __post_init__(self) -> None:
        self.name = tidy(self.name)  # an older Daytrip may have stored it

    @property
    def is_person(self) -> bool:
        """Whether a person has the seat, or is awaited."""
        return self.player in (HUMAN, OPEN)

    @property
    def is_child(self) -> bool:
        return self.is_person and self.age in ("little", "child")

    @property
    def bot(self) -> str | None:
        """The bot that moves for this seat now, if one does."""
        if self.is_person:
            return STAND_IN if self.stand_in else None
        return self.player

    @property
    def plays_toys(self) -> bool:
        """Whether its toys wait for a person's own hand."""
        return self.bot is None and self.help != "hand"

    def lend(self, moves: int, *, stand_in: bool) -> None:
        """Hand it to a stand-in, or take it back, when it has made so many moves."""
        self.lent_moves, self.lent_at, self.stand_in = self._moves_lent(moves), moves, stand_in

    def _moves_lent(self, moves: int) -> int:
        if not self.stand_in or self.lent_at is None:
            return self.lent_moves
        return self.lent_moves + max(moves - self.lent_at, 0)

    def played_most_of(self, moves: int) -> bool:
        """Whether its person made most of its moves, of which there have been so many."""
        return self.is_person and 2 * self._moves_lent(moves) < max(moves, 1)

    def give_to(self, player: str, device: Device | None, bots: Collection[str]) -> None:
        if player not in (HUMAN, OPEN, *bots):
            known = ", ".join((HUMAN, OPEN, *bots))
            raise InvalidSetup(f"A seat cannot be {player!r}. It can be: {known}.")
        if not {player, self.player} <= {HUMAN, OPEN}:
            self.forget_person()  # a person's name suits no bot, nor a bot's a person
        self.player, self.stand_in, self.on_a_phone, self.place = player, False, False, None
        self.device = device if player == HUMAN else None

    @property
    def choices(self) -> dict[str, Any]:
        """The fields of a `SeatChoice`."""
        fields = {name: getattr(self, name) for name in SeatChoice.__struct_fields__}
        return fields | {"auto": sorted(self.auto)}

    def forget_person(self) -> None:
        self.name, self.face, self.age, self.hat, self.shortfall = "", None, None, "none", 0
        if "help" in self.auto:
            self.help = "none"


class Seating(Struct, omit_defaults=True):
    seats: list[Seat]
    maker: Device | None = field(default=None, name="host")
    house_rules: tuple[str, ...] = ()
    first: int = 0
    hints: bool = True
    practice: str | None = None
    lesson: bool = False
    rematch: str | None = None
    removed: tuple[Device, ...] = ()
    """Guests whom the maker has unseated."""
    big_screen: bool = False
    """The whole room sees the maker's device, so it never holds a seat."""
    by_the_book: bool = False
    auto: frozenset[TablePart] = frozenset()

    @classmethod
    def wanted(cls, table: ChoicesWanted, maker: Device, bots: Collection[str]) -> "Seating":
        unasked: frozenset[TablePart] = frozenset(
            () if OPEN_HANDS in table.house_rules else {OPEN_HANDS}
        )
        auto = unasked if table.auto is None else table.auto
        check_count(max(len(table.seats), MIN_PLAYERS if "bots" in auto else 0))
        wishes = [SeatWanted(seat) if isinstance(seat, str) else seat for seat in table.seats]
        chosen = {wish.character for wish in wishes}
        free = (character for character in range(MAX_PLAYERS) if character not in chosen)
        seats = [
            Seat.wanted(wish, next(free) if wish.character is None else wish.character, maker, bots)
            for wish in wishes
        ]
        seating = cls(seats, maker, table.house_rules, table.first, table.hints, auto=auto)
        seating.big_screen, seating.by_the_book = table.big_screen, table.by_the_book
        seating.clear_big_screen()
        return seating

    def is_big_screen(self, device: Device | None) -> bool:
        return self.big_screen and device == self.maker

    def clear_big_screen(self) -> None:
        """Leave any seat that it has been given open, for a phone."""
        for seat in self.seats:
            if seat.device and self.is_big_screen(seat.device):
                seat.give_to(OPEN, None, ())
                seat.on_a_phone = True

    def copy(self) -> "Seating":
        return replace(self, seats=[copy(seat) for seat in self.seats])

    @property
    def setup(self) -> Setup:
        characters = tuple(seat.character for seat in self.seats)
        house_rules = tuple(sorted(set(self.house_rules)))
        starts = tuple(seat.head_start for seat in self.seats)
        return Setup(len(self.seats), house_rules, characters, self.first, self.practice, starts)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def fair_play(self) -> bool:
        return not self.by_the_book and any(seat.is_child for seat in self.seats)

    @property
    def free_character(self) -> int:
        return min(set(range(MAX_PLAYERS)) - {seat.character for seat in self.seats})

    @property
    def members(self) -> set[Device]:
        return {device for device in (self.maker, *(seat.device for seat in self.seats)) if device}

    @property
    def full(self) -> bool:
        return all(seat.player != OPEN for seat in self.seats)

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise InvalidSetup(f"There is no seat {number} at this table.")
        return self.seats[number]

    def may_change(self, seat: Seat, device: Device | None) -> bool:
        """In the lobby, a person's seat is theirs and the maker's to change, and no guest's."""
        return seat.device in (None, device) or (device is not None and device == self.maker)

    def seat_to_change(self, number: int, device: Device | None) -> Seat:
        if not self.may_change(self.seat(number), device):
            raise Refusal("not_your_seat")
        return self.seats[number]

    def held_by(self, device: Device | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.device and seat.device == device]

    def played_by(self, device: Device | None) -> list[int]:
        seats = enumerate(self.seats)
        return [n for n, seat in seats if device and seat.device == device and not seat.stand_in]

    def check_member(self, device: Device | None) -> None:
        if device not in self.members:
            raise Refusal("not_allowed")

    def check_holder(self, number: int, device: Device | None) -> None:
        if number not in self.held_by(device):
            raise Refusal("not_your_seat")


def check_count(seats: int) -> None:
    if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        raise InvalidSetup(f"A table has {MIN_PLAYERS} to {MAX_PLAYERS} seats, not {seats}.")
