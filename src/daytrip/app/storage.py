"""The tables in use, as a database in memory. The browser keeps a copy of every table.

A commit waits until the browser has stored what it changed, and is undone if that is refused.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec
from msgspec import Struct

from daytrip.tables import copies, schema, tasks
from daytrip.tables.copies import DEVICE, Copy
from daytrip.tables.database import Database, Statement
from daytrip.tables.messages import encode
from daytrip.tables.refusal import Refusal

Result = TypeVar("Result")

MOST_PARTS = 16
"""Then they are compressed as one, as they are when the game ends."""

_READS = "version", "read", "list", "practices"
_PRACTICES = "the practices"
_WATCHED = {"tables": "new.id", "updates": "new.table_id", "practices": f"'{_PRACTICES}'"}


class Store(Protocol):
    async def __call__(self, call: str, /, *arguments: str | int) -> str | None:
        """JSON from a function of `web/app/saved-games.js`, or None if it failed."""


class Change(Struct):
    copy: Copy
    """With only its new part, if it has one."""
    kept: int
    """How many of the stored parts stay."""
    version: str | None
    """Of the stored copy that this changes."""


class _Held(NamedTuple):
    """What the browser has of a table that is in memory."""

    version: str
    trail: str
    rev: int
    parts: int


class Storage(Database):
    def __init__(self, store: Store) -> None:
        super().__init__(self._locked, self._locked)
        self._store = store
        self._lock = asyncio.Lock()
        self._held: dict[str, _Held] = {}
        self._changed: set[str] = set()
        self._has_practices = False
        self._sql = sql = sqlite3.connect(":memory:", isolation_level=None)
        schema.upgrade(sql)
        sql.create_function("changed", 1, self._changed.add)
        sql.create_function("packed", 1, copies.packed)
        for table, key in _WATCHED.items():
            for event in ("INSERT", "UPDATE"):
                action = f"BEGIN SELECT changed({key}); END"
                sql.execute(f"CREATE TRIGGER {table}_{event} AFTER {event} ON {table} {action}")

    async def _locked(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        async with self._lock:  # or it could see a commit that is then refused
            return work(self._sql)

    async def read(self, query: str, *values: object) -> list[Any]:
        if "FROM practices" in query:
            await self._fetch_practices()
        return await super().read(query, *values)

    async def _fetch_practices(self) -> None:
        """The toy box's few tries in progress, which the browser keeps as one file."""
        async with self._lock:
            if not self._has_practices:
                rows = await self.ask(list[tuple[str, str, float, str]], "practices")
                self._sql.executemany("INSERT OR IGNORE INTO practices VALUES (?, ?, ?, ?)", rows)
                self._has_practices = True

    async def ask(self, shape: type[Result], call: str, *arguments: str | int) -> Result:
        if (answer := await self._store(call, *arguments)) is None:
            failure = "unreadable" if call in _READS else "storage_failed"
            raise Refusal(failure, detail="the browser's storage failed")
        return msgspec.json.decode(answer, type=shape)

    async def version(self, table_id: str) -> str:
        """Of the browser's copy, or "" if it has none."""
        return await self.ask(str, "version", table_id)

    async def is_stale(self, table_id: str) -> bool:
        """Whether another window, or a restored file, has changed or deleted a table."""
        async with self._lock:
            held = self._held.get(table_id)
            return held is not None and held.version != await self.version(table_id)

    async def fetch(self, table_id: str) -> None:
        """Bring a table's rows into memory."""
        async with self._lock:
            try:
                found = await self.ask(list[Copy], "read", table_id)
            except msgspec.DecodeError:
                raise Refusal("damaged_table", detail="Its copy cannot be read.") from None
            self._drop(table_id)
            for copy in found:
                rows = copies.rows_of(copy)
                for statement in copies.inserted(rows, DEVICE):
                    self._sql.execute(*statement)
                rev = rows.updates[-1].rev if rows.updates else 0
                self._held[table_id] = _Held(copy.version, copy.trail, rev, len(copy.parts))

    async def delete(self, table_id: str) -> None:
        async with self._lock:
            await self.ask(bool, "remove", table_id)
            self._drop(table_id)

    def _drop(self, table_id: str) -> None:
        self._held.pop(table_id, None)
        self._sql.execute("DELETE FROM tables WHERE id = ?", [table_id])

    def write(self, statements: Sequence[Statement]) -> asyncio.Future[None]:
        return asyncio.shield(tasks.start(self._commit(statements)))

    async def _commit(self, statements: Sequence[Statement]) -> None:
        async with self._lock:
            self._changed.clear()
            with self._sql as sql:
                sql.execute("BEGIN")
                for statement in statements:
                    sql.execute(*statement)
                if _PRACTICES in self._changed:
                    rows = sql.execute("SELECT * FROM practices").fetchall()
                    await self.ask(bool, "keepPractices", encode(rows).decode())
                changed = sorted(self._changed - {_PRACTICES})
                # If the browser has cleared its storage, the tables in play are stored afresh.
                if changed and not await self._send(changed, whole=False):
                    await self._send(changed, whole=True)

    async def _send(self, table_ids: list[str], *, whole: bool) -> bool:
        """False if a copy that was to be added to has gone."""
        changes, held = zip(*map(partial(self._change, whole=whole), table_ids), strict=True)
        if stored := await self.ask(bool, "write", encode(changes).decode()):
            self._held.update(zip(table_ids, held, strict=True))
        return stored

    def _change(self, table_id: str, *, whole: bool) -> tuple[Change, _Held]:
        held, sql = self._held.get(table_id), self._sql
        version = held.version if held else None
        # Each recording is packed once, however often the parts are joined.
        packing = "UPDATE updates SET recording = packed(recording) WHERE table_id = ? AND rev > ?"
        sql.execute(packing, [table_id, held.rev if held else 0])
        if held and not whole and held.parts < MOST_PARTS:
            rows = copies.read_rows(sql, table_id, DEVICE, held.rev)
            whole = bool(rows.updates) and rows.state.phase == "over"
        else:
            whole = True
        if whole or not held:
            held, rows = _Held("", "", 0, 0), copies.read_rows(sql, table_id, DEVICE)
        copy = copies.copy_of(rows, held.trail)
        rev = rows.updates[-1].rev if rows.updates else held.rev
        after = _Held(copy.version, copy.trail, rev, held.parts + len(copy.parts))
        return Change(copy, held.parts, version), after
