"""Wiping what has been deleted from every file in the data folder.

SQLite's `secure_delete` is not enough: it misses the stale copies that a row leaves behind when its
page is split. Only rewriting the file is sure, and moves wait for that, so it is rationed.
"""

import asyncio
import mmap
import shutil
import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from time import monotonic

from daytrip.engine.errors import DaytripError
from daytrip.server import limits, repair
from daytrip.tables.host import Sql
from daytrip.tables.refusal import log


class Erasure:
    def __init__(self, path: Path, write: Sql) -> None:
        self._path, self._write = path, write
        self._list = path.with_name("deleted.txt")  # so that a restart finishes the job
        self._pending: set[str] = set()
        self._wanted = asyncio.Event()

    def add(self, table_id: str) -> None:
        self._pending.add(table_id)
        self._wanted.set()
        with suppress(OSError), self._list.open("a", encoding="utf-8") as listed:
            listed.write(f"{table_id}\n")

    async def run(self) -> None:
        with suppress(OSError, ValueError):
            self._pending.update(self._list.read_text(encoding="utf-8").split())
        while True:
            if not self._pending:
                self._wanted.clear()
                await self._wanted.wait()
            batch, began = set(self._pending), monotonic()
            try:
                took = await self._write(self._rewrite)
                await asyncio.to_thread(self._clean_damaged_copies, batch)
                self._pending -= batch
                if not self._pending:
                    self._list.unlink(missing_ok=True)
            except (OSError, sqlite3.Error) as error:
                log.warning("Deleted games are not wiped from the disk yet: %s", error)
                took = monotonic() - began
                await asyncio.sleep(limits.ERASURE_RETRY_SECONDS)
            await asyncio.sleep(min(took * limits.ERASURE_REST, limits.DAY / 2))

    def _rewrite(self, sql: sqlite3.Connection) -> float:
        began, checkpoint = monotonic(), partial(_empty_the_log, sql)
        checkpoint()
        if shutil.disk_usage(self._path.parent).free < 2 * self._path.stat().st_size:
            raise OSError("that needs free room of twice the database's size")
        sql.execute("VACUUM")
        checkpoint()
        return monotonic() - began

    def _clean_damaged_copies(self, table_ids: Collection[str]) -> None:
        for copy in self._path.parent.glob(f"{self._path.name}.damaged-*"):
            if not copy.name.endswith(("-wal", "-shm")):
                _clean(copy, table_ids)


def _empty_the_log(sql: sqlite3.Connection) -> None:
    busy, *_ = sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        raise OSError("another program is reading the database")


def _clean(copy: Path, table_ids: Collection[str]) -> None:
    """It may be the last trace of other games, so all of those that can be read stay in it."""
    logs = [copy.with_name(copy.name + ending) for ending in ("-wal", "-shm")]
    if not any(_mentions(file, table_ids) for file in (copy, logs[0])):
        return
    if repair.bytes_lacking(copy):
        raise OSError(f"there is no room to rewrite {copy.name}")
    clean = copy.with_name("erasing.sqlite3")
    try:
        clean.unlink(missing_ok=True)
        clean.touch(0o600)
        repair.write_sound_copy(copy, clean)
        with closing(sqlite3.connect(clean, isolation_level=None)) as sql:
            sql.execute("PRAGMA journal_mode = OFF")
            sql.execute("PRAGMA foreign_keys = ON")
            sql.executemany("DELETE FROM tables WHERE id = ?", zip(table_ids))
            sql.execute("DELETE FROM editions WHERE digest NOT IN (SELECT edition FROM tables)")
            sql.execute("VACUUM")
        repair.flush(clean)
        for file in logs:
            file.unlink(missing_ok=True)
        clean.replace(copy)
    except DaytripError as error:
        log.warning("%s holds a deleted game, and cannot be read: %s", copy.name, error)
    finally:
        clean.unlink(missing_ok=True)


def _mentions(path: Path, table_ids: Collection[str]) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return any(content.find(table_id.encode()) >= 0 for table_id in table_ids)
