"""The database's tables, and upgrading them."""

import sqlite3

from daytrip.engine.errors import DaytripError

# Script n takes version n to n + 1. Never edit one that has been released: add another.
MIGRATIONS = (
    """
    CREATE TABLE editions (
        digest TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        data TEXT NOT NULL
    );
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        edition TEXT NOT NULL REFERENCES editions,
        phase TEXT NOT NULL,
        seating TEXT NOT NULL,
        toy TEXT  -- the try in progress
    );
    CREATE INDEX tables_by_edition ON tables (edition);
    CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        device TEXT NOT NULL,
        joined REAL NOT NULL,
        PRIMARY KEY (table_id, device)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_device ON members (device, joined);
    CREATE TABLE updates (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        rev INTEGER NOT NULL,
        at INTEGER NOT NULL,
        steps TEXT NOT NULL,
        recording TEXT,  -- of the toy whose outcome is the first step
        PRIMARY KEY (table_id, rev)
    ) WITHOUT ROWID
    """,
    """
    ALTER TABLE updates ADD COLUMN standing TEXT;  -- for lists; null before version 2
    ALTER TABLE members ADD COLUMN over INTEGER NOT NULL DEFAULT 0;
    DROP INDEX members_by_device;
    CREATE INDEX members_by_device ON members (device, over, joined);
    CREATE TABLE offers (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        key_hash TEXT NOT NULL,
        holder TEXT NOT NULL,
        lost INTEGER NOT NULL,  -- made from the command line, on behalf of the holder
        until REAL NOT NULL,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    UPDATE members SET over = 1 WHERE table_id IN (SELECT id FROM tables WHERE phase = 'over');
    -- Practice used to be stored, on nobody's list.
    DELETE FROM tables WHERE id NOT IN (SELECT table_id FROM members)
    """,
    "CREATE TABLE server (name TEXT NOT NULL)",
    """
    CREATE TABLE practices (
        device TEXT NOT NULL,
        name TEXT NOT NULL,
        at REAL NOT NULL,
        progress TEXT NOT NULL,
        PRIMARY KEY (device, name)
    );
    CREATE INDEX practices_by_age ON practices (at)
    """,
)


def version_of(sql: sqlite3.Connection) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise DaytripError("its games are from a newer Daytrip, and have been left untouched")
    return version


def upgrade(sql: sqlite3.Connection) -> None:
    """Prepare the connection that writes. Each version is reached whole or not at all."""
    version = version_of(sql)
    sql.execute("PRAGMA foreign_keys = ON")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        sql.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
