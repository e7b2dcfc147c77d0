"""Mending a database that has a spoilt page.

SQLite can neither write nor delete near such a page, so all that can still be read is moved to
sound ones. The games that have lost something then say so, and can be deleted.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from time import time_ns
from typing import TypeVar

from daytrip.tables.refusal import log

Result = TypeVar("Result")


def is_damage(error: sqlite3.Error) -> bool:
    """Text that is not UTF-8 is an error with no code of SQLite's."""
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:
        return isinstance(error, sqlite3.OperationalError)
    return bool(code & 0xFF == sqlite3.SQLITE_CORRUPT)


def repairing(work: Callable[[sqlite3.Connection], Result], sql: sqlite3.Connection) -> Result:
    """Do the work, and if it meets damage, do it again after a repair."""
    try:
        return work(sql)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
    sql.rollback()
    kept = f"{sql.execute('PRAGMA database_list').fetchone()[2]}.damaged-{time_ns()}"
    log.error("The database is damaged. Repairing it, and keeping it as it was in %s", kept)
    with closing(sqlite3.connect(kept)) as copy, closing(sqlite3.connect("")) as sound:
        _salvage(sql, sound)
        sql.backup(copy)
        sound.backup(sql)  # in one transaction
    return work(sql)


def _salvage(damaged: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    def copied(name: str, which: str = "", *values: str) -> bool:
        try:
            rows = damaged.execute(f"SELECT * FROM {name} {which}", values)
            marks = ",".join("?" * len(rows.description))
            sound.executemany(f"INSERT OR IGNORE INTO {name} VALUES ({marks})", rows)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            return False
        return True

    def lost(name: str, column: str, keys: str) -> list[tuple[str]]:
        """Copy the rows, one key at a time if need be, and give the keys that could not be."""
        wanted = [] if copied(name) else sound.execute(f"SELECT DISTINCT {keys}").fetchall()
        return [key for key in wanted if not copied(name, f"WHERE {column} = ?", *key)]

    for (statement,) in damaged.execute("SELECT sql FROM sqlite_schema WHERE sql NOT NULL"):
        sound.execute(statement)
    sound.execute(f"PRAGMA user_version = {damaged.execute('PRAGMA user_version').fetchone()[0]}")
    if sound.execute("SELECT 1 FROM sqlite_schema WHERE name = 'server'").fetchone():
        copied("server")
    for order in ("table_id", "device"):  # the rows and their index each hold every column
        copied("members", f"ORDER BY {order}")
    lost("tables", "id", "table_id FROM members")
    sound.execute("INSERT OR IGNORE INTO tables SELECT table_id, '', 'over', '', NULL FROM members")
    lost("editions", "digest", "edition FROM tables")
    sound.execute("INSERT OR IGNORE INTO editions SELECT edition, '', '', '' FROM tables")
    # An unreadable last move, or a game that had lost its latest ones would go back in silence.
    sound.executemany(
        "INSERT OR IGNORE INTO updates (table_id, rev, at, steps) VALUES (?, 1 << 30, 0, '')",
        lost("updates", "table_id", "id FROM tables"),
    )
    sound.commit()
