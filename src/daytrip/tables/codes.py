"""Joining by a short code. A code is easy to guess, so it only knocks: the maker opens the door."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from functools import partial
from itertools import count
from time import monotonic
from typing import Annotated
from unicodedata import decimal

import msgspec
from msgspec import Meta

from daytrip.engine.record import Age, Face, Hat
from daytrip.tables import limits
from daytrip.tables.collection import Tables
from daytrip.tables.connection import Connection
from daytrip.tables.messages import Message, Ping, Word
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import Error, Pong, Reply
from daytrip.tables.seating import Device, checked_name, hashed
from daytrip.tables.table import Table

DIGITS = 8
"""Digits, because B, D, P and T sound alike on the telephone."""
_LOOKALIKES = str.maketrans("oil", "011")


class Knock(Message, tag="knock"):
    code: Word
    """Spaces and punctuation are ignored, and O, I and L in either case are read as digits."""
    name: str = ""
    face: Face | None = None
    age: Age | None = None
    hat: Hat = "none"


class TryCode(Message, tag="try_code"):
    """So that a newcomer is asked who they are only if there is a door to knock at. It costs a
    guess, as a knock does."""

    code: Word


class Decide(Message, tag="decide"):
    """It stands for that device as long as the code does."""

    arrival: Annotated[int, Meta(ge=0)]
    """An arrival's `number`."""
    let_in: bool


class Arrival(msgspec.Struct):
    number: int
    name: str
    face: int | None
    age: Age | None
    hat: Hat


class AtTheDoor(Reply, tag="door"):
    code: str
    arrivals: list[Arrival]


class AskedForCode(Reply, tag="code_wanted"):
    pass


class CodeFound(Reply, tag="code_found"):
    pass


class Knocked(Reply, tag="knocked"):
    pass


class Admitted(Reply, tag="admitted"):
    id: str


ToArrival = AskedForCode | CodeFound | Knocked | Admitted | Pong | Error

_FromArrival = Knock | TryCode | Ping
_FROM_ARRIVAL: msgspec.json.Decoder[_FromArrival] = msgspec.json.Decoder(_FromArrival)
_FROM_MAKER: msgspec.json.Decoder[Decide | Ping] = msgspec.json.Decoder(Decide | Ping)


def as_code(typed: str) -> str:
    kept = [sign for sign in typed.lower().translate(_LOOKALIKES) if sign.isalnum()]
    return "".join(str(decimal(sign, sign)) for sign in kept)


def _codes_for(table_id: str) -> Iterator[str]:
    """Made from the id, so that one that has been read out outlasts a restart."""
    numbers = (int(hashed(f"{attempt} {table_id}"), 16) for attempt in count())
    return (f"{number % 10**DIGITS:0{DIGITS}}" for number in numbers)


class Door:
    """A lobby's code, who is waiting there, and what its maker has decided. The code lasts until
    the game starts, the maker deletes it, or nobody has had the table open for ten minutes."""

    def __init__(self, table: Table, code: str) -> None:
        self.table, self.code, self.maker = table, code, table.seating.maker
        self.makers_pages: list[Connection] = []
        self._waiting: dict[Connection, Arrival] = {}
        self._decided: dict[Device | None, bool] = {}
        self._numbers = count()

    def is_open(self) -> bool:
        table = self.table
        return not (table.closed or table.play) and table.seating.maker == self.maker

    def knock(self, connection: Connection, arrival: Knock) -> None:
        device, name = connection.device, checked_name(arrival.name)
        if device in self.table.seating.removed and self._decided.get(device):
            del self._decided[device]
        if device in self.table.seating.members or device in self._decided:
            self._answer(connection, self._decided.get(device, True))
            return
        for earlier in self._pages_of(device):  # another tab, or a link that has died unnoticed
            del self._waiting[earlier]
            if earlier is not connection:
                earlier.turn_away(Refusal("knocked_elsewhere"))
        if len(self._waiting) >= limits.ARRIVALS_WAITING:
            raise Refusal("server_full")
        looks = arrival.face, arrival.age, arrival.hat
        self._waiting[connection] = Arrival(next(self._numbers), name, *looks)
        connection.say(Knocked())
        self.tell_maker()

    def _pages_of(self, device: Device | None) -> list[Connection]:
        return [each for each in self._waiting if each.device == device]

    def leave(self, connection: Connection) -> None:
        if self._waiting.pop(connection, None):
            self.tell_maker()

    async def decide(self, decision: Decide) -> None:
        for connection, arrival in list(self._waiting.items()):
            if arrival.number == decision.arrival and self.is_open():
                self._decided[connection.device] = decision.let_in
                self._answer(connection, decision.let_in)
                self.leave(connection)

    def _answer(self, connection: Connection, let_in: bool) -> None:
        if let_in:
            connection.say(Admitted(self.table.id))
        else:
            connection.turn_away(Refusal("not_let_in"))

    def tell_maker(self) -> None:
        for page in self.makers_pages:
            page.say(AtTheDoor(self.code, list(self._waiting.values())))

    def close(self) -> None:
        for connection in (*self._waiting, *self.makers_pages):
            connection.turn_away(Refusal("code_ended"))
        self._waiting.clear()


class Codes:
    """`guessing` goes round each look-up, and may refuse it."""

    def __init__(
        self, tables: Tables, guessing: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._tables, self._guessing = tables, guessing
        self._doors: dict[str, Door] = {}
        self._codes: dict[Table, str] = {}
        self._started = monotonic()
        self._stored: dict[str, str] | None = None

    async def keep_door(self, connection: Connection, table_id: str) -> None:
        """The maker's socket."""
        table = await self._tables.open(table_id)
        if connection.device is None or connection.device != table.seating.maker:
            raise Refusal("not_allowed")
        if table.play or table.seating.practice:
            raise Refusal("code_ended")
        door = self._door_of(table)
        door.makers_pages.append(connection)
        try:
            door.tell_maker()
            await connection.listen(_FROM_MAKER, door.decide)
        finally:
            door.makers_pages.remove(connection)

    def _door_of(self, table: Table) -> Door:
        if table not in self._codes:
            codes = _codes_for(table.id)
            code = self._codes[table] = next(code for code in codes if code not in self._doors)
            door = self._doors[code] = Door(table, code)
            lasting = table.work_while(door.is_open, asyncio.Event().wait())
            lasting.add_done_callback(partial(self._close, door))
        return self._doors[self._codes[table]]

    async def _reopen(self, code: str) -> None:
        """Just after a restart, an arrival may be back before the maker of any stored lobby."""
        if code in self._doors or monotonic() - self._started > limits.IDLE_SECONDS:
            return
        if self._stored is None:
            rows = await self._tables.database.read("SELECT id FROM tables WHERE phase = 'lobby'")
            self._stored = {next(_codes_for(table_id)): table_id for (table_id,) in rows}
        if code in self._stored:
            with suppress(Refusal):  # it may have been deleted since
                table = await self._tables.open(self._stored[code])
                if table.seating.maker and not table.play:
                    self._door_of(table)

    def _close(self, door: Door, _: object) -> None:
        del self._doors[self._codes.pop(door.table)]
        door.close()

    async def arrive(self, connection: Connection) -> None:
        """The socket of someone who has a code."""
        if connection.device is None:
            raise Refusal("not_allowed")
        door: Door | None = None

        async def hear(message: Knock | TryCode) -> None:
            nonlocal door
            if door:
                door.leave(connection)
            with self._guessing():
                await self._reopen(code := as_code(message.code))
                door = self._doors.get(code)
                if door is None or not door.is_open():
                    raise Refusal("bad_code")
            connection.charge()
            if isinstance(message, Knock):
                door.knock(connection, message)
            else:
                connection.say(CodeFound())

        try:
            connection.say(AskedForCode())
            await connection.listen(_FROM_ARRIVAL, hear)
        finally:
            if door:
                door.leave(connection)
