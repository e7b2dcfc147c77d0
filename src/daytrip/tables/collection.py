"""Every table: making them, bringing them into memory on demand, and letting idle ones go."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

import msgspec

from daytrip import registry
from daytrip.engine.definition import Edition
from daytrip.engine.record import Step
from daytrip.engine.text import folded
from daytrip.tables import editions, fair_play, lessons, limits, ownership, store, tasks
from daytrip.tables.autoplay import Autoplay, OwnBots
from daytrip.tables.database import Database, Statement
from daytrip.tables.host import Job, Workers
from daytrip.tables.refusal import Refusal, log
from daytrip.tables.seating import OPEN, Device, Seating
from daytrip.tables.table import Table
from daytrip.tables.toy_run import Kept, ToyRun

_STEPS = msgspec.json.Decoder(list[Step])


def new_id() -> str:
    return secrets.token_urlsafe(16)


class Tables:
    def __init__(
        self, database: Database, workers: Workers, own_bots: OwnBots | None = None
    ) -> None:
        self.database, self.workers = database, workers
        self.autoplay = Autoplay(own_bots or {})
        self.in_memory: dict[str, Table] = {}
        self.shared = tasks.SharedWork()
        self.ready = asyncio.Event()
        self._stored: int | None = None

    def start(self) -> None:
        """Call this once the rules are compiled. Until then, whatever needs them waits."""
        tasks.start(self._maintain())
        self.ready.set()

    async def create(
        self,
        edition: Edition,
        seating: Seating,
        *,
        start: bool,
        also: Callable[[str], Sequence[Statement]] = lambda table_id: (),
    ) -> Table:
        """`also` gives what must be stored with the table, or not at all."""
        await self.check_room()
        fair_play.arrange(seating, edition.definition, editions.shipped_name(edition))
        seating.auto -= {"bots"}  # from here on, seats keep their numbers
        edition.definition.check(seating.setup)
        self._make_room()
        table = Table(new_id(), edition, seating, self.database, self.workers)
        rows = [*store.new_table(table.id, edition, seating), *also(table.id)]
        await (table.start(rows) if start else table.write(rows))
        self._count(table, 1)
        return self._admit(table)

    async def check_room(self) -> None:
        await self.ready.wait()
        if self._stored is None:
            self._stored = await store.count_tables(self.database)
        if self._stored >= limits.TABLES_STORED:
            raise Refusal("server_full")

    async def replace(self, table_id: str, rows: Sequence[Statement]) -> None:
        """Store a whole table, in place of any with its id."""
        self.let_go_of(table_id)
        new = not await self.exists(table_id)
        await self.database.write(rows)
        self.let_go_of(table_id)  # it may have been opened meanwhile
        self._count(None, new)

    async def exists(self, table_id: str) -> bool:
        return await store.exists(self.database, table_id)

    async def rematch(self, table: Table, device: Device | None) -> str:
        """The id of the table that follows a finished one, whose lock the caller holds."""
        table.seating.check_member(device)
        if table.phase != "over":
            raise Refusal("not_over")
        following = await self.following(table)
        if following and device in following.seating.members:
            return following.id
        here, there = table.seating.copy(), table.seating.copy()
        there.removed = ()
        fair_play.count_result(there, table.playing.standing.winners)
        edition = table.edition
        if here.lesson:
            lessons.graduate(there)
            edition = edition.definition.edition(fair_play.edition_for(there, edition.definition))
        elif not here.practice:
            there.first = (here.first + 1) % len(here.seats)
        for seat in there.seats:
            seat.stand_in, seat.lent_at, seat.lent_moves = False, None, 0
            if seat.left:  # a friend may be asked again, and a bot drops the name it played under
                seat.forget_person()
                seat.player, seat.left = OPEN if seat.is_person else seat.player, False

        def link(table_id: str) -> list[Statement]:
            here.rematch = table_id
            return store.seated(table.id, here.members, here)

        following = await self.create(edition, there, start=there.full, also=link)
        table.reseat(here)
        return following.id

    async def following(self, table: Table) -> Table | None:
        """Its rematch, until that is over too."""
        if not table.seating.rematch:
            return None
        try:
            following = await self.open(table.seating.rematch)
            if following.phase != "over":
                return following
        except Refusal as refusal:
            if refusal.code not in ("damaged_table", "not_found"):
                raise
        table.reseat(msgspec.structs.replace(table.seating, rematch=None))
        return None

    async def open(self, table_id: str) -> Table:
        table = self.in_memory.get(table_id)
        table = table or await self.shared.result(table_id, partial(self._load, table_id))
        table.last_used = monotonic()
        return table

    async def _load(self, table_id: str) -> Table:
        table = await self.read(table_id)
        rematch = table.seating.rematch
        if rematch and not await self.exists(rematch):
            table.seating.rematch = None
        self._make_room()
        return self._admit(table)

    async def read(self, table_id: str) -> Table:
        """A table as it is stored. Only the one that `open` gives may be changed."""
        await self.ready.wait()
        stored = await self.database.read_with(partial(store.read_table, table_id))
        return await self.workers.run(Job.LOADING, self.replayed, table_id, stored)

    def replayed(self, table_id: str, stored: store.StoredTable) -> Table:
        place = "Its edition or seats"
        try:
            edition = registry.stored_edition(stored.edition)
            seating = msgspec.json.decode(stored.seating, type=Seating)
            table = Table(table_id, edition, seating, self.database, self.workers)
            if not stored.updates:
                return table
            table.play = play = table.opening()
            for steps in stored.updates:
                place = f"Move {play.rev}"
                logged = len(stored.updates) - play.rev <= limits.UPDATES_IN_THE_LOG
                # A name on the board may have been stored with marks that are now dropped.
                spelt = edition.spellings
                taken = (
                    (seat, spelt.get(folded(words), words)) for seat, words in _STEPS.decode(steps)
                )
                play.update(taken, narrated=logged)
                if logged:
                    table.remember(play)
            if seating.lesson and not (play.script or play.over):
                lessons.graduate(seating)
            place = "Its last move"
            if play.toy and not play.toy.toy:
                raise ValueError("An update stops short of its chance steps.")
            if play.toy and stored.toy:
                # A toy that an upgrade has rebuilt is set up afresh: better than losing the game.
                with suppress(msgspec.DecodeError):
                    kept = msgspec.json.decode(stored.toy, type=Kept)
                    table.toy = ToyRun(edition.definition, play.toy, kept, play.scripted)
        except (ValueError, LookupError, TypeError) as error:
            # The error itself may list a hand.
            log.error("Table %s is damaged: %s (%s)", table_id[:4], place, type(error).__name__)
            raise Refusal("damaged_table", detail=f"{place} cannot be read.") from None
        return table

    def _admit(self, table: Table) -> Table:
        self.in_memory[table.id] = table
        self.autoplay.wake(table)
        return table

    def _count(self, table: Table | None, change: int) -> None:
        if self._stored is not None and not (table and table.seating.practice):
            self._stored += change

    def _make_room(self) -> None:
        if len(self.in_memory) >= limits.TABLES_IN_MEMORY:
            self._let_go(limits.CROWDED_IDLE_SECONDS)
        if len(self.in_memory) >= limits.TABLES_IN_MEMORY:
            raise Refusal("server_full")

    def _let_go(self, idle_seconds: float) -> None:
        for table in list(self.in_memory.values()):
            busy = table.connections or table.autoplay or table.lock.locked()
            if not busy and monotonic() - table.last_used >= idle_seconds:
                self.let_go_of(table.id)

    def let_go_of(self, table_id: str) -> Table | None:
        if table := self.in_memory.pop(table_id, None):
            table.close()
        return table

    async def _maintain(self) -> None:
        shipped = (game.edition(name) for game in registry.GAMES.values() for name in game.editions)
        with suppress(Refusal):
            await self.database.write([*map(store.edition_mended, shipped)])
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 10)
            self._let_go(limits.IDLE_SECONDS)

    async def withdraw(self, table_id: str, device: Device) -> None:
        """Take a device away from a table for good. The last one to go takes the table with it."""
        try:
            table = await self.open(table_id)
        except Refusal as refusal:
            if refusal.code not in ("damaged_table", "not_found"):
                raise
            members = await store.members_of(self.database, table_id)
            if members == {device}:
                await self.delete(table_id)
            elif device in members:
                await self.database.write([store.member_gone(table_id, device)])
            return
        async with table.lock:
            if table.closed or device not in table.seating.members:
                return
            seating = ownership.without(table, device)
            if not seating.members:
                await self.delete(table_id)
                return
            await table.rearrange(seating, store.offers_withdrawn(table_id, device))
            self.database.erase(table_id)
        self.autoplay.wake(table)

    async def delete(self, table_id: str) -> None:
        await store.delete_table(self.database, table_id)
        self.database.erase(table_id)
        self.forget(table_id)

    def forget(self, table_id: str) -> None:
        """A table that has been deleted."""
        self._count(self.let_go_of(table_id), -1)
        log.info("Table %s is deleted", table_id[:4])
        for earlier in self.in_memory.values():
            if earlier.seating.rematch == table_id:
                earlier.reseat(msgspec.structs.replace(earlier.seating, rematch=None))
