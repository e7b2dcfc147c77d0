"""All of a device's games in one file: the database, and a table for what else the page keeps.

Restoring only adds. Of two copies of a game the longer is kept, or both if they have diverged.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any

import msgspec

from daytrip.app.storage import opened
from daytrip.engine.errors import DaytripError
from daytrip.tables import api
from daytrip.tables.collection import Tables
from daytrip.tables.database import Statement
from daytrip.tables.messages import encode
from daytrip.tables.refusal import Refusal
from daytrip.tables.seating import hashed

MAX_BYTES = 128 * 2**20
_KEPT = msgspec.json.Decoder(dict[str, Any])


def routes(tables: Tables) -> list[api.Route]:
    return [
        api.Route("POST", "/api/backup", partial(_back_up, tables), MAX_BYTES),
        api.Route("POST", "/api/restore", partial(_restore, tables), MAX_BYTES, writes=True),
    ]


async def _back_up(tables: Tables, request: api.Request) -> api.Response:
    with closing(opened(await tables.database.read_with(sqlite3.Connection.serialize))) as copy:
        copy.execute("CREATE TABLE browser AS SELECT ? AS kept", [request.body])
        copy.execute("VACUUM")  # deleted games stay out of the file
        return api.Response(200, copy.serialize())


async def _restore(tables: Tables, request: api.Request) -> api.Response:
    try:
        with closing(opened(request.body)) as backup:
            kept = _KEPT.decode(backup.execute("SELECT kept FROM browser").fetchone()[0])
            if backup.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise Refusal("bad_backup")
            games = await tables.database.read_with(lambda sql: dict(_missing(sql, backup)))
    except (sqlite3.Error, DaytripError, msgspec.DecodeError, TypeError):
        raise Refusal("bad_backup") from None
    await tables.database.write([statement for game in games.values() for statement in game])
    for table_id in games.keys() & tables.in_memory.keys():
        tables.in_memory.pop(table_id).close()
    return api.Response(200, encode({"games": len(games), "kept": kept}))


def _missing(
    here: sqlite3.Connection, backup: sqlite3.Connection
) -> Iterator[tuple[str, list[Statement]]]:
    for (source,) in backup.execute("SELECT id FROM tables").fetchall():
        steps, target = _steps(backup, source) or [], source
        while (known := _steps(here, target)) and known != steps[: len(known)]:
            if steps == known[: len(steps)]:
                break
            target = hashed(target)[: len(source)]
        if known is None or len(known) < len(steps):
            yield target, list(_copy(backup, source, target))


def _steps(sql: sqlite3.Connection, table_id: str) -> list[Any] | None:
    if not sql.execute("SELECT 1 FROM tables WHERE id = ?", [table_id]).fetchone():
        return None
    query = "SELECT steps FROM updates WHERE table_id = ? ORDER BY rev"
    return sql.execute(query, [table_id]).fetchall()


def _copy(backup: sqlite3.Connection, source: str, target: str) -> Iterator[Statement]:
    yield "DELETE FROM tables WHERE id = ?", [target]
    query = "SELECT editions.* FROM editions JOIN tables ON edition = digest WHERE id = ?"
    for row in backup.execute(query, [source]):
        yield _insert("editions", row)
    for name, key in (("tables", "id"), ("members", "table_id"), ("updates", "table_id")):
        for _, *rest in backup.execute(f"SELECT * FROM {name} WHERE {key} = ?", [source]):
            yield _insert(name, (target, *rest))


def _insert(name: str, row: tuple[Any, ...]) -> Statement:
    return f"INSERT OR IGNORE INTO {name} VALUES ({', '.join('?' * len(row))})", row
