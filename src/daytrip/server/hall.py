"""Every table: making them, bringing them into memory on demand, and letting idle ones go."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from time import monotonic

import msgspec

from daytrip import registry
from daytrip.engine.definition import Edition
from daytrip.engine.record import Step
from daytrip.server import limits, store
from daytrip.server.autoplay import Autoplay
from daytrip.server.background import Background
from daytrip.server.database import Database, Statement
from daytrip.server.play import Play
from daytrip.server.refusal import Refusal, log
from daytrip.server.seating import OPEN, STAND_IN, Device, Seating
from daytrip.server.table import Table
from daytrip.server.toy_run import Kept, ToyRun

_STEPS = msgspec.json.Decoder(list[Step])


def new_id() -> str:
    return secrets.token_urlsafe(16)


class Hall:
    def __init__(self, database: Database, background: Background, autoplay: Autoplay) -> None:
        self.database, self.background, self.autoplay = database, background, autoplay
        self.tables: dict[str, Table] = {}
        self.ready = asyncio.Event()
        """Set once the rules are compiled."""
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._stored: int | None = None

    async def create(
        self,
        table_id: str,
        edition: Edition,
        seating: Seating,
        *,
        start: bool,
        also: Sequence[Statement] = (),
    ) -> Table:
        edition.definition.check(seating.setup)
        await self.ready.wait()
        if self._stored is None:
            self._stored = await store.count_tables(self.database)
        if self._stored >= limits.TABLES_STORED:
            raise Refusal("server_full")
        self._make_room()
        table = Table(table_id, edition, seating, self.database, self.background)
        rows = [*store.new_table(table_id, edition), *store.seated(table_id, set(), seating), *also]
        await (table.start(rows) if start else table.write(rows))
        self._stored += 1
        return self._admit(table)

    async def open(self, table_id: str) -> Table:
        if table := self.tables.get(table_id):
            table.last_used = monotonic()
            return table
        if table_id not in self._loading:
            self._loading[table_id] = self.background.start(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await store.read_table(self.database, table_id)
            await self.ready.wait()
            self._make_room()
            return self._admit(await self.background.loading.run(self._restore, table_id, stored))
        finally:
            del self._loading[table_id]

    def _restore(self, table_id: str, stored: store.StoredTable) -> Table:
        place = "Its edition or seats"
        try:
            edition = registry.stored_edition(stored.edition)
            seating = msgspec.json.decode(stored.seating, type=Seating)
            table = Table(table_id, edition, seating, self.database, self.background)
            if not stored.updates:
                return table
            table.play = play = Play(edition, seating.setup)
            for steps in stored.updates:
                place = f"Move {play.rev}"
                logged = len(stored.updates) - play.rev <= limits.UPDATES_IN_THE_LOG
                play.update(_STEPS.decode(steps), narrated=logged)
                if logged:
                    table.remember(play)
            place = "Its last move"
            if play.toy and not play.toy.toy:
                raise ValueError("An update stops short of its chance steps.")
            if play.toy and stored.toy:
                # A toy that an upgrade has rebuilt is set up afresh: better than losing the game.
                with suppress(msgspec.DecodeError):
                    kept = msgspec.json.decode(stored.toy, type=Kept)
                    table.toy = ToyRun(edition.definition, play.toy, kept)
        except (ValueError, LookupError, TypeError) as error:
            # The error itself may list a hand.
            log.error("Table %s is damaged: %s (%s)", table_id[:4], place, type(error).__name__)
            raise Refusal("damaged_table", detail=f"{place} cannot be read.") from None
        return table

    def _admit(self, table: Table) -> Table:
        self.tables[table.id] = table
        self.autoplay.stir(table)
        return table

    def _make_room(self) -> None:
        if len(self.tables) >= limits.TABLES_IN_MEMORY:
            self.let_go(limits.CROWDED_IDLE_SECONDS)
        if len(self.tables) >= limits.TABLES_IN_MEMORY:
            raise Refusal("server_full")

    def let_go(self, idle_seconds: float) -> None:
        for table in list(self.tables.values()):
            busy = table.connections or table.autoplay or table.lock.locked()
            if not busy and monotonic() - table.last_used >= idle_seconds:
                self.tables.pop(table.id).close()

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 10)
            self.let_go(limits.IDLE_SECONDS)

    async def withdraw(self, table_id: str, device: Device) -> None:
        """Take a device away from a table for good. The last one to go takes the table with it."""
        members = await store.members_of(self.database, table_id)
        if device not in members:
            raise Refusal("not_allowed" if members else "not_found")
        try:
            table = await self.open(table_id)
        except Refusal as refusal:
            if refusal.code != "damaged_table":
                raise
            if members == {device}:
                await self._delete(table_id)
            else:
                await self.database.write([store.member_gone(table_id, device)])
            return
        async with table.lock:
            seating = deepcopy(table.seating)
            for seat in map(seating.seat, seating.held_by(device)):
                seat.device, seat.stand_in = None, False
                seat.player, seat.name = (STAND_IN, seat.name) if table.play else (OPEN, "")
            if seating.host == device:
                seating.host = None
            if seating.members:
                await table.rearrange(seating)
            elif not table.closed:
                await self._delete(table_id)
                self.tables.pop(table_id).close()
        self.autoplay.stir(table)

    async def _delete(self, table_id: str) -> None:
        await store.delete_table(self.database, table_id)
        if self._stored:
            self._stored -= 1
        log.info("Table %s is deleted", table_id[:4])
