"""The schema, and every query. Steps are kept as words beside their edition, like a record's."""

import hashlib
from time import time
from typing import Any, NamedTuple

import msgspec

from daytrip.engine.definition import Edition, Json
from daytrip.engine.record import Step
from daytrip.server import limits
from daytrip.server.database import Database, Statement
from daytrip.server.messages import encode
from daytrip.server.refusal import Refusal
from daytrip.server.seating import Device, Seating

# Never edit a script that has been released: add another.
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
)


class StoredTable(NamedTuple):
    edition: str
    seating: str
    toy: str | None
    updates: list[str]


def _text(value: object) -> str | None:
    return None if value is None else encode(value).decode()


def new_table(table_id: str, edition: Edition) -> list[Statement]:
    """An empty table, which `seated` must fill in the same write."""
    data = encode(edition.data)
    digest = hashlib.sha256(data).hexdigest()[:32]
    return [
        (
            "INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)",
            (digest, edition.definition.name, edition.name, data.decode()),
        ),
        ("INSERT INTO tables VALUES (?, ?, 'lobby', '', NULL)", (table_id, digest)),
    ]


def seated(table_id: str, before: set[Device], seating: Seating) -> list[Statement]:
    newcomers = set() if seating.practice else seating.members - before  # practice is not listed
    return [
        ("UPDATE tables SET seating = ? WHERE id = ?", (_text(seating), table_id)),
        *(
            ("INSERT OR IGNORE INTO members VALUES (?, ?, ?)", (table_id, device, time()))
            for device in newcomers
        ),
        *(member_gone(table_id, device) for device in before - seating.members),
    ]


def member_gone(table_id: str, device: Device) -> Statement:
    return "DELETE FROM members WHERE table_id = ? AND device = ?", (table_id, device)


def updated(table_id: str, rev: int, steps: list[Step], recording: object) -> Statement:
    # A commit that was reported as failed can still reach the disk. Nobody heard of it: replace it.
    row = (table_id, rev, int(time()), _text(steps), _text(recording))
    return "INSERT OR REPLACE INTO updates VALUES (?, ?, ?, ?, ?)", row


def in_phase(table_id: str, phase: str) -> Statement:
    return "UPDATE tables SET phase = ? WHERE id = ?", (phase, table_id)


def toy_left(table_id: str, toy: object) -> Statement:
    return "UPDATE tables SET toy = ? WHERE id = ?", (_text(toy), table_id)


async def delete_table(database: Database, table_id: str) -> None:
    editions = await database.read("SELECT edition FROM tables WHERE id = ?", table_id)
    unused = (
        "DELETE FROM editions"
        " WHERE digest = ? AND NOT EXISTS (SELECT 1 FROM tables WHERE edition = digest)"
    )
    table = "DELETE FROM tables WHERE id = ?", (table_id,)
    await database.write([table, *((unused, digest) for digest in editions)])


async def count_tables(database: Database) -> int:
    return int((await database.read("SELECT count(*) FROM tables"))[0][0])


async def check_health(database: Database) -> None:
    await database.read("SELECT 1 FROM tables LIMIT 1")


async def members_of(database: Database, table_id: str) -> set[Device]:
    rows = await database.read("SELECT device FROM members WHERE table_id = ?", table_id)
    return {device for (device,) in rows}


async def read_table(database: Database, table_id: str) -> StoredTable:
    found = await database.read(
        "SELECT data, seating, toy FROM tables JOIN editions ON edition = digest WHERE id = ?",
        table_id,
    )
    if not found:
        raise Refusal("not_found")
    rows = await database.read(
        "SELECT steps FROM updates WHERE table_id = ? ORDER BY rev", table_id
    )
    edition, seating, toy = found[0]
    return StoredTable(edition, seating, toy, [steps for (steps,) in rows])


async def recordings(database: Database, table_id: str) -> dict[int, msgspec.Raw]:
    """Each toy's recording, by the revision that it decided."""
    rows = await database.read(
        "SELECT rev, recording FROM updates WHERE table_id = ? AND recording NOT NULL", table_id
    )
    return {rev: msgspec.Raw(recording) for rev, recording in rows}


async def tables_of(database: Database, device: Device) -> list[Json]:
    rows = await database.read(
        """
        SELECT id, game, name, phase, seating, coalesce(
            (SELECT at FROM updates WHERE table_id = id ORDER BY rev DESC LIMIT 1), joined
        ) AS updated
        FROM (SELECT * FROM members WHERE device = ? ORDER BY joined DESC LIMIT ?)
        JOIN tables ON id = table_id JOIN editions ON edition = digest
        ORDER BY updated DESC, joined DESC
        """,
        device,
        limits.TABLES_LISTED,
    )
    return [
        {
            "id": table_id,
            "game": game,
            "edition": edition,
            "phase": phase,
            "updated": int(at),
            "seats": _listed_seats(seating),
        }
        for table_id, game, edition, phase, seating, at in rows
    ]


def _listed_seats(seating: str) -> list[dict[str, Any]]:
    try:
        seats = msgspec.json.decode(seating, type=Seating).seats
    except msgspec.DecodeError:
        return []  # a damaged table stays on the list, from where it can be deleted
    return [
        {"name": seat.name, "bot": None if seat.stand_in else seat.bot, "character": seat.character}
        for seat in seats
    ]
