"""The database, held in memory. After each commit, the blocks that changed go to the browser."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from typing import TypeVar

from daytrip.tables import schema

Result = TypeVar("Result")
Store = Callable[[list[tuple[int, bytes]], int], Awaitable[bool]]
"""Given the changed blocks by number, and how many there now are: whether all were stored."""

BLOCK = 32 * 2**10


class Storage:
    def __init__(self, saved: bytes, store: Store) -> None:
        self._saved, self._store = saved, store
        self._lock = asyncio.Lock()
        self._sql = opened(saved)

    async def read(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        async with self._lock:  # or it could see a commit that is then refused
            return work(self._sql)

    async def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        async with self._lock:
            result = work(self._sql)
            file = self._sql.serialize()
            starts, view = range(0, len(file), BLOCK), memoryview(file)
            changed = [
                (number, file[start : start + BLOCK])
                for number, start in enumerate(starts)
                if not self._saved.startswith(view[start : start + BLOCK], start)
            ]
            if not await self._store(changed, len(starts)):
                self._sql.close()
                self._sql = opened(self._saved)
                raise OSError("the browser would not store it")
            self._saved = file
            return result


def opened(file: bytes) -> sqlite3.Connection:
    """A copy of a database in memory, brought up to date."""
    sql = sqlite3.connect(":memory:", isolation_level=None)
    if file:
        sql.deserialize(file)
    schema.upgrade(sql)
    return sql
