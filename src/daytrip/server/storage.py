"""The data folder: one SQLite file, read and written on threads of its own."""

import asyncio
import secrets
import sqlite3
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from daytrip.engine.errors import DaytripError
from daytrip.server import limits
from daytrip.tables import schema
from daytrip.tables.database import Database
from daytrip.tables.host import Sql
from daytrip.tables.repair import repairing

FILE_NAME = "daytrip.sqlite3"
ADDRESS_FILE_NAME = "address.txt"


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
    except (sqlite3.Error, DaytripError) as error:
        raise DaytripError(f"The games in {folder} cannot be {purpose}: {error}.") from None


class Storage:
    def __init__(self, folder: Path) -> None:
        self._folder, self._held = folder, ExitStack()
        self.name = f"daytrip-{1000 + secrets.randbelow(9000)}.local"
        """The server's on a home network. It stays with the games, as their seats belong to it."""
        try:
            self.database = self._open()
        except (OSError, sqlite3.Error, DaytripError) as error:
            self._held.close()
            cause = error.strerror if isinstance(error, OSError) else error
            raise DaytripError(
                f"Games cannot be saved in {folder}: {cause}. Choose another folder with --data."
            ) from None

    def _open(self) -> Database:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # games hold everyone's cards
        writer = self._connect(FILE_NAME, limits.BUSY_SECONDS)
        schema.version_of(writer)  # refuses a newer one before anything is changed
        # Two servers would each believe their own memory. SQLite's lock works on every system,
        # and dies with its process.
        try:
            self._connect("server.lock", 0).execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DaytripError("another Daytrip is using it") from None
        writer.execute("PRAGMA journal_mode = WAL")
        writer.execute("PRAGMA synchronous = FULL")
        writer.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache
        schema.upgrade(writer)
        with suppress(sqlite3.OperationalError):  # games can still be watched on a full disk
            repairing(self._keep_name, writer)
        reader = self._connect(FILE_NAME, limits.BUSY_SECONDS)
        return Database(self._on_a_thread(reader), self._on_a_thread(writer))

    def _keep_name(self, sql: sqlite3.Connection) -> None:
        if kept := sql.execute("SELECT name FROM server").fetchone():
            (self.name,) = kept
        else:
            sql.execute("INSERT INTO server VALUES (?)", [self.name])

    def _connect(self, name: str, timeout: float) -> sqlite3.Connection:
        return self._held.enter_context(closing(connect(self._folder / name, timeout)))

    def _on_a_thread(self, sql: sqlite3.Connection) -> Sql:
        thread = self._held.enter_context(ThreadPoolExecutor(1, "sqlite"))
        return lambda work: asyncio.get_running_loop().run_in_executor(thread, work, sql)

    def note_address(self, address: str) -> None:
        """For the links that `daytrip seat move` prints."""
        with suppress(OSError):  # games can still be watched on a full disk
            (self._folder / ADDRESS_FILE_NAME).write_text(address, encoding="utf-8")

    def close(self) -> None:
        self._held.close()
