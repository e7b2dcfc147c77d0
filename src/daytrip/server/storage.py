"""The data folder: one SQLite file, read and written on threads of its own."""

import asyncio
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from math import ceil
from pathlib import Path
from typing import TypeVar

from daytrip.engine.errors import DaytripError
from daytrip.server import limits, quota, repair
from daytrip.server.erasure import Erasure
from daytrip.tables import schema
from daytrip.tables.database import Database, Statement
from daytrip.tables.host import Sql
from daytrip.tables.refusal import log

Result = TypeVar("Result")

FILE_NAME = "daytrip.sqlite3"
ADDRESS_FILE_NAME = "address.txt"


class Unrepaired(sqlite3.DatabaseError):
    """Says why. SQLite's own words could quote a row, and so someone's cards."""


def _cause(error: Exception) -> object:
    return error.strerror if isinstance(error, OSError) else error


def connect(path: Path, timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)


@contextmanager
def opened(folder: Path, purpose: str) -> Iterator[sqlite3.Connection]:
    """A folder's database, for a command that runs beside any server."""
    if not (folder / FILE_NAME).is_file():
        raise DaytripError(f"No games are saved in {folder}. Give the server's folder with --data.")
    try:
        with closing(connect(folder / FILE_NAME, timeout=10)) as sql:
            yield sql
    except (OSError, sqlite3.Error, DaytripError) as error:
        raise DaytripError(f"The games in {folder} cannot be {purpose}: {_cause(error)}.") from None


class SharedDatabase(Database):
    """One that strangers write to."""

    def __init__(self, path: Path, read: Sql, write: Sql) -> None:
        super().__init__(read, write)
        self._folder = path.parent
        self.erasure = Erasure(path, write)

    def write(self, statements: Sequence[Statement]) -> asyncio.Future[None]:
        quota.charge(statements, self._folder)
        return super().write(statements)

    def erase(self, table_id: str) -> None:
        self.erasure.add(table_id)


class Storage:
    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / FILE_NAME
        self._held, self._connections = ExitStack(), ExitStack()
        self._reading = threading.Lock()  # which a repair holds, to replace the reader's connection
        self._repair_tried = False
        self.name = f"daytrip-{1000 + secrets.randbelow(9000)}.local"
        """The server's on a home network. It stays with the games, as their seats belong to it."""
        try:
            self._open()
        except (OSError, sqlite3.Error, DaytripError) as error:
            self.close()
            raise DaytripError(
                f"Games cannot be saved in {folder}: {_cause(error)}."
                " Choose another folder with --data."
            ) from None
        self._reader_thread, self._writer_thread = (
            self._held.enter_context(ThreadPoolExecutor(1, "sqlite")) for _ in range(2)
        )
        self.database = SharedDatabase(self._path, self._read, self._write)

    def _open(self) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # games hold everyone's cards
        if self._path.exists():
            with suppress(sqlite3.Error), closing(connect(self._path, limits.BUSY_SECONDS)) as sql:
                schema.version_of(sql)  # refuses a newer one before anything is changed
        # Two servers would each believe their own memory. SQLite's lock works on every system,
        # and dies with its process.
        lock = self._held.enter_context(closing(connect(self._folder / "server.lock", 0)))
        self._held.enter_context(self._connections)
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DaytripError("another Daytrip is using it") from None
        repair.settle(self._path)
        try:
            self._connect()
        except sqlite3.Error as error:
            if not repair.is_damage(error):
                raise
            self._repair()
        with suppress(sqlite3.Error):  # games can still be watched on a full disk
            self._repairing(partial(repair.check_length, self._path))
        with suppress(sqlite3.Error):
            self._repairing(self._keep_name)

    def _connect(self) -> None:
        self._reader, self._writer = (
            self._connections.enter_context(closing(connect(self._path, limits.BUSY_SECONDS)))
            for _ in range(2)
        )
        self._writer.execute("PRAGMA journal_mode = WAL")
        self._writer.execute("PRAGMA synchronous = FULL")
        self._writer.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache
        self._writer.execute("PRAGMA secure_delete = ON")
        schema.upgrade(self._writer)

    async def _read(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        def read() -> Result:
            with self._reading:
                return work(self._reader)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._reader_thread, read)
        except sqlite3.Error as error:
            if not repair.is_damage(error):
                raise
        return await self._write(work)

    def _write(self, work: Callable[[sqlite3.Connection], Result]) -> asyncio.Future[Result]:
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._writer_thread, self._repairing, work)

    def _repairing(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """Do the work, and if it meets damage, do it again after a repair."""
        while True:
            try:
                return work(self._writer)
            except sqlite3.Error as error:
                if not repair.is_damage(error):
                    raise
            self._repair()  # which raises the second time

    def _repair(self) -> None:
        """Once in a run, or a failing disk would be filled with copies."""
        if self._repair_tried:
            raise Unrepaired("the database is damaged, and a restart will try again to repair it")
        if lacking := repair.bytes_lacking(self._path):
            more = ceil(lacking / 1e6)
            raise Unrepaired(f"the database is damaged, and its repair needs {more} MB more room")
        self._repair_tried = True
        with self._reading:
            self._connections.close()
            try:
                kept, harmed = repair.repair(self._path)
            except (OSError, sqlite3.Error, DaytripError) as error:
                with suppress(sqlite3.Error):  # the games that it can still read play on
                    self._connect()
                raise Unrepaired(f"the database cannot be repaired: {_cause(error)}") from None
            log.error(
                "The database was damaged, and has been repaired. Games that lost something: %d."
                " The damaged file is kept as %s",
                *(harmed, kept),
            )
            self._connect()

    def _keep_name(self, sql: sqlite3.Connection) -> None:
        if kept := sql.execute("SELECT name FROM server").fetchone():
            (self.name,) = kept
        else:
            sql.execute("INSERT INTO server VALUES (?)", [self.name])

    def note_address(self, address: str) -> None:
        """For the links that `daytrip seat move` prints."""
        with suppress(OSError):  # games can still be watched on a full disk
            (self._folder / ADDRESS_FILE_NAME).write_text(address, encoding="utf-8")

    def close(self) -> None:
        self._held.close()
