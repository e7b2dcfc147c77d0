"""The app of release 1.1 kept its games as one SQLite file, and its backup was that file."""

import sqlite3
from collections.abc import Container, Iterator
from contextlib import closing

from msgspec import Struct

from daytrip.engine.errors import DaytripError
from daytrip.tables import copies, schema
from daytrip.tables.messages import encode
from daytrip.tables.refusal import Refusal

LONGEST_VALUE = 16 * 2**20
MOST_GAMES = 20_000


class FormerBackup(Struct):
    kept: str
    """What the page kept, as JSON that only the page reads."""
    games: list[copies.Copy]


def _opened(file: bytes) -> sqlite3.Connection:
    sql = sqlite3.connect(":memory:", isolation_level=None)
    sql.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
    sql.deserialize(file)
    # A view or a trigger could run for ever.
    if sql.execute("SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index')").fetchall():
        raise Refusal("bad_backup")
    schema.upgrade(sql)
    return sql


def _copies(sql: sqlite3.Connection, but: Container[str] = ()) -> Iterator[copies.Copy]:
    for (table_id,) in sql.execute("SELECT id FROM tables").fetchall():
        if table_id not in but:
            yield _copy(sql, table_id)


def _copy(sql: sqlite3.Connection, table_id: str) -> copies.Copy:
    try:
        return copies.copy_of(copies.read_rows(sql, table_id, copies.DEVICE))
    except (sqlite3.Error, TypeError):  # it is listed as damaged, and holds up no other
        return copies.Copy(table_id, "damaged", (0, 0, 0), "", 0, "", b"", [])


def games_in(file: bytes, but: Container[str]) -> Iterator[bytes]:
    """Each as JSON."""
    with closing(_opened(file)) as sql:
        yield from map(encode, _copies(sql, but))


def read_backup(file: bytes) -> bytes:
    sizes = "SELECT count(*), total(length(data)) FROM tables JOIN editions ON edition = digest"
    try:
        with closing(_opened(file or b"\0")) as sql:
            if sql.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise Refusal("bad_backup")
            games, editions = sql.execute(sizes).fetchone()  # each copy has an edition of its own
            if games > MOST_GAMES or editions > LONGEST_VALUE + 20 * len(file):
                raise Refusal("bad_backup")
            (kept,) = sql.execute("SELECT CAST(kept AS TEXT) FROM browser").fetchone()
            return encode(FormerBackup(kept, list(_copies(sql))))
    except (sqlite3.Error, DaytripError, TypeError, ValueError):
        raise Refusal("bad_backup") from None
