"""A sound database, from all that is left in a damaged one.

A game that has lost something stays on its players' lists, says so, and can be deleted.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import chain, pairwise
from pathlib import Path
from time import time
from typing import Any

import msgspec

from daytrip import registry
from daytrip.engine.errors import DaytripError
from daytrip.server.pages import Pages, Row
from daytrip.tables import schema, store
from daytrip.tables.seating import Seating

Key = tuple[Any, ...]
"""An update's table and revision."""

_TYPES = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float), "BLOB": (bytes,)}
_NO_END = 1 << 30  # the revision of an unreadable update, which keeps a game from opening

_INCOMPLETE = """
    SELECT id FROM tables LEFT JOIN updates ON table_id = id GROUP BY id
    HAVING count(rev) != coalesce(max(rev), 0) OR (phase != 'lobby' AND NOT count(rev))
"""
_UNFINISHED_AT = """
    SELECT table_id FROM updates WHERE table_id = ?1 AND rev = ?2
    AND rev = (SELECT max(rev) FROM updates WHERE table_id = ?1)
    AND json_array_length(iif(json_valid(standing), standing, '[]'), '$[1]') IS NOT 0
"""
_DAMAGED = f"""
    SELECT count(*) FROM tables JOIN editions ON edition = digest
    WHERE data = '' OR EXISTS (SELECT 1 FROM updates WHERE table_id = id AND rev = {_NO_END})
"""


class _Table:
    """One table of the new database, and how its rows look in the old file."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lengths: set[int] = set()
        """A row has only the columns that there were when it was written."""

    def note_columns(self, sql: sqlite3.Connection) -> None:
        columns = sql.execute(
            'SELECT name, type, "notnull", pk FROM pragma_table_info(?)', [self.name]
        )
        stored = sql.execute("SELECT name FROM pragma_index_xinfo(?)", [self.name]).fetchall()
        types = {
            name: _TYPES[kind] + (() if needed or key else (type(None),))
            for name, kind, needed, key in columns
        }
        if "recording" in types:  # one that came in a copy is packed
            types["recording"] += (bytes,)
        self._types = {name: types[name] for (name,) in stored} or types
        self.lengths.add(len(types))
        self._inserts = [
            f"INSERT OR IGNORE INTO {self.name} ({','.join([*self._types][:length])})"
            f" VALUES ({','.join('?' * length)})"
            for length in range(len(types) + 1)
        ]

    def fits(self, row: Row) -> bool:
        return len(row) in self.lengths and all(map(isinstance, row, self._types.values()))

    def fill(self, sql: sqlite3.Connection, rows: Iterable[Row | None]) -> "_Branch":
        branch = _Branch()
        for row in rows:
            if row and self.fits(row):
                sql.execute(self._inserts[len(row)], row)
                branch.last = row[:2]
                branch.first = branch.first or branch.last
            else:
                branch.before_gaps.append(branch.last)
        return branch


class _Branch(msgspec.Struct):
    """The keys of a run of rows that was read in order."""

    first: Key = ()
    last: Key = ()
    before_gaps: list[Key] = []


def salvage(damaged: Path, target: Path) -> int:
    """Fill an empty file, and give the number of games that have lost something. Nothing else in
    this process may have `damaged` open, since closing a file gives up all its locks."""
    with (
        damaged.open("rb", buffering=0) as file,
        closing(sqlite3.connect(target, isolation_level=None)) as sql,
    ):
        pages = Pages(file)
        sql.execute("PRAGMA journal_mode = OFF")
        sql.execute("PRAGMA synchronous = OFF")
        tables = _create(sql, pages.version)
        sql.execute("BEGIN")
        reached, strays = _copy_rows(pages, tables, sql)
        if pages.version is None and not sql.total_changes:
            raise DaytripError("file is not a database")
        if reached["members"].before_gaps:
            _restore_members(sql)
        _stand_in_for_lost_rows(sql)
        sql.commit()
        schema.upgrade(sql)
        sql.execute("BEGIN")
        sql.execute(
            "UPDATE members SET over = (SELECT phase = 'over' FROM tables WHERE id = table_id)"
        )
        _mark_damaged(sql, _before_lost_updates(reached["updates"], strays, pages.faults))
        sql.commit()
        return int(sql.execute(_DAMAGED).fetchone()[0])


def _create(sql: sqlite3.Connection, version: int | None) -> dict[str, _Table]:
    tables: dict[str, _Table] = {}
    for script in schema.MIGRATIONS[:version]:
        sql.executescript(script)
        names = sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        tables = {name: tables.get(name) or _Table(name) for (name,) in names}
        for table in tables.values():
            table.note_columns(sql)
    sql.execute(f"PRAGMA user_version = {version or len(schema.MIGRATIONS)}")
    schema.version_of(sql)  # refuses a newer one
    return tables


def _copy_rows(
    pages: Pages, tables: dict[str, _Table], sql: sqlite3.Connection
) -> tuple[dict[str, _Branch], list[_Branch]]:
    """Gives what was reached from each table's root, and the updates that had been cut off."""
    roots = {row[1]: row[3] for row in pages.rows(1) if row and len(row) == 5}
    reached = {
        name: table.fill(
            sql, pages.rows(root) if isinstance(root := roots.get(name), int) else [None]
        )
        for name, table in tables.items()
    }
    wanting = [table for name, table in tables.items() if reached[name].before_gaps]
    strays = []
    for top in pages.strays() if wanting else ():
        rows = pages.rows(top)
        first = next(filter(None, rows), ())
        if table := next((each for each in wanting if each.fits(first)), None):
            branch = table.fill(sql, chain([first], rows))
            strays += [branch] if table.name == "updates" else []
    return reached, strays


def _restore_members(sql: sqlite3.Connection) -> None:
    """A table's seating names its members too."""
    joining = "INSERT OR IGNORE INTO members (table_id, device, joined) VALUES (?, ?, ?)"
    for table_id, stored in sql.execute("SELECT id, seating FROM tables"):
        with suppress(msgspec.DecodeError):
            seating = msgspec.json.decode(stored, type=Seating)
            for device in () if seating.practice else seating.members:
                sql.execute(joining, (table_id, device, time()))


def _stand_in_for_lost_rows(sql: sqlite3.Connection) -> None:
    sql.execute(
        "INSERT OR IGNORE INTO tables (id, edition, phase, seating)"
        " SELECT table_id, '', 'over', '' FROM members"
    )
    sql.execute("INSERT OR IGNORE INTO editions SELECT edition, '', '', '' FROM tables")
    sql.execute("DELETE FROM updates WHERE table_id NOT IN (SELECT id FROM tables)")
    for game in registry.GAMES.values():
        for name in game.editions:
            sql.execute(*store.edition_mended(game.edition(name)))


def _before_lost_updates(whole: _Branch, strays: list[_Branch], faults: int) -> list[Key]:
    """The updates that may have been followed by a later one of the same game."""
    if faults != 1 or not strays:
        return whole.before_gaps + [
            key for each in strays for key in (*each.before_gaps, each.last)
        ]
    # The one fault is the page above these branches. It held a single row between each two, and if
    # the second starts in the middle of a game, that row was that game's.
    in_order = sorted(strays, key=lambda each: each.first)
    return [each.last for each, following in pairwise(in_order) if following.first[1] == 1]


def _mark_damaged(sql: sqlite3.Connection, before_lost: list[Key]) -> None:
    """Or a game that had lost its latest moves would go back in silence."""
    damaged = sql.execute(_INCOMPLETE).fetchall()
    for key in filter(None, before_lost):
        damaged += sql.execute(_UNFINISHED_AT, key)
    marking = (
        f"INSERT OR IGNORE INTO updates (table_id, rev, at, steps) VALUES (?, {_NO_END}, 0, '')"
    )
    sql.executemany(marking, damaged)
