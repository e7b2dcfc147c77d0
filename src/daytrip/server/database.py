"""One SQLite file, kept off the event loop. Writes that wait together share one commit."""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from daytrip.engine.errors import DaytripError
from daytrip.server import limits
from daytrip.server.refusal import Refusal, log

Statement = tuple[str, Sequence[Any]]

FILE_NAME = "daytrip.sqlite3"


class Database:
    """`migrations[n]` is the script that takes the schema from version n to n + 1."""

    def __init__(self, folder: Path, migrations: Sequence[str]) -> None:
        self._held = ExitStack()
        try:
            self._open(folder, migrations)
        except (OSError, sqlite3.Error, DaytripError) as error:
            self._held.close()
            cause = error.strerror if isinstance(error, OSError) else error
            raise DaytripError(
                f"Games cannot be saved in {folder}: {cause}. Choose another folder with --data."
            ) from None
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None

    def _open(self, folder: Path, migrations: Sequence[str]) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # the games hold everyone's cards
        self._writer = self._connect(folder / FILE_NAME, limits.BUSY_SECONDS)
        (version,) = self._writer.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise DaytripError("its games are from a newer Daytrip, and have been left untouched")
        # Two servers would each believe their own memory. SQLite's lock works on every system,
        # and dies with its process.
        try:
            self._connect(folder / "server.lock", 0).execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DaytripError("another Daytrip is using it") from None
        self._writer.execute("PRAGMA journal_mode = WAL")
        self._writer.execute("PRAGMA synchronous = FULL")
        self._writer.execute("PRAGMA foreign_keys = ON")
        for number, script in enumerate(migrations[version:], version + 1):
            self._writer.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
        self._reader = self._connect(folder / FILE_NAME, limits.BUSY_SECONDS)
        self._writing = self._held.enter_context(ThreadPoolExecutor(1, "write"))
        self._reading = self._held.enter_context(ThreadPoolExecutor(1, "read"))

    def _connect(self, path: Path, timeout: float) -> sqlite3.Connection:
        link = sqlite3.connect(path, timeout, isolation_level=None, check_same_thread=False)
        return self._held.enter_context(closing(link))

    def close(self) -> None:
        self._held.close()

    async def read(self, query: str, *values: object) -> list[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._reading, lambda: self._reader.execute(query, values).fetchall()
            )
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

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            statements = [statement for group, _ in batch for statement in group]
            failure = None
            try:
                await asyncio.get_running_loop().run_in_executor(
                    self._writing, self._commit, statements
                )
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

    def _commit(self, statements: Sequence[Statement]) -> None:
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for statement in statements:
                self._writer.execute(*statement)
