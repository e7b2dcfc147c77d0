"""Reading and writing through the host's SQLite. Writes that wait together share one commit."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, TypeVar

from daytrip.tables.host import Sql
from daytrip.tables.refusal import Refusal, log

Result = TypeVar("Result")
Statement = tuple[str, Sequence[Any]]

ROWS_IN_AN_INSERT = 64


class Database:
    def __init__(self, read: Sql, write: Sql) -> None:
        self._read, self._write = read, write
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, query: str, *values: object) -> list[Any]:
        return await self.read_with(lambda sql: sql.execute(query, values).fetchall())

    async def read_with(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        try:
            return await self._read(work)
        except sqlite3.Error as error:
            log.error("The database cannot be read: %s", error)
            raise Refusal("storage_failed", detail=str(error)) from None

    def write(self, statements: Sequence[Statement]) -> asyncio.Future[None]:
        """Done once all the statements are on disk. If it is refused, none of them is."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, stored))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())
        return stored

    def erase(self, table_id: str) -> None:
        """A table, or someone's part in it, has been deleted. A host with files wipes them."""

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            statements = [statement for group, _ in batch for statement in group]
            failure = None
            try:
                await self._write(partial(_commit, statements))
            except Exception as error:  # whatever it is, nobody may be left waiting
                log.error("The database cannot be written: %s", error)
                failure = str(error)
            for _, stored in batch:
                if stored.cancelled():
                    continue
                if failure is None:
                    stored.set_result(None)
                else:
                    stored.set_exception(Refusal("storage_failed", detail=failure))
        self._committing = None


def _commit(statements: Sequence[Statement], sql: sqlite3.Connection) -> None:
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        for query, alike in groupby(statements, itemgetter(0)):
            start, is_insert, row = query.partition(" VALUES ")
            rows = [values for _, values in alike]
            # Each statement lets go of the GIL and then waits for it, so many moves go in one.
            size = ROWS_IN_AN_INSERT if is_insert else 1
            for first in range(0, len(rows), size):
                some = rows[first : first + size]
                sql.execute(start + is_insert + ",".join([row] * len(some)), [*chain(*some)])
