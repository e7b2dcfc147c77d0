"""A table's rows. Steps are kept as words beside their edition, like a record's."""

import hashlib
import sqlite3
from time import time
from typing import NamedTuple

import msgspec

from daytrip.engine.definition import Edition
from daytrip.tables import limits
from daytrip.tables.database import Database, Statement
from daytrip.tables.messages import encode
from daytrip.tables.play import Play
from daytrip.tables.recordings import unpacked
from daytrip.tables.refusal import Refusal
from daytrip.tables.seating import Device, Seating


class StoredTable(NamedTuple):
    edition: str
    seating: str
    toy: str | None
    updates: list[str]


def _text(value: object) -> str | None:
    return None if value is None else encode(value).decode()


def edition_row(edition: Edition) -> tuple[str, str, str, str]:
    data = encode(edition.data)
    digest = hashlib.sha256(data).hexdigest()[:32]
    return digest, edition.definition.name, edition.name, data.decode()


def edition_mended(edition: Edition) -> Statement:
    """Many games share an edition's row, so it is put right whenever a sound copy is at hand."""
    query = "UPDATE editions SET game = ?2, name = ?3, data = ?4 WHERE digest = ?1 AND data != ?4"
    return query, edition_row(edition)


def new_table(table_id: str, edition: Edition, seating: Seating) -> list[Statement]:
    _, row = mending = edition_mended(edition)
    return [
        mending,
        ("INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)", row),
        ("INSERT INTO tables VALUES (?, ?, 'lobby', '', NULL)", (table_id, row[0])),
        *seated(table_id, set(), seating),
    ]


def seated(table_id: str, before: set[Device], seating: Seating) -> list[Statement]:
    joining = (
        "INSERT OR IGNORE INTO members SELECT id, ?, ?, phase = 'over' FROM tables WHERE id = ?"
    )
    return [
        ("UPDATE tables SET seating = ? WHERE id = ?", (_text(seating), table_id)),
        *((joining, (device, time(), table_id)) for device in seating.members - before),
        *(member_gone(table_id, device) for device in before - seating.members),
    ]


def member_gone(table_id: str, device: Device) -> Statement:
    return "DELETE FROM members WHERE table_id = ? AND device = ?", (table_id, device)


def updated(table_id: str, play: Play, recording: object) -> Statement:
    # A commit that was reported as failed can still reach the disk. Nobody heard of it: replace it.
    texts = map(_text, (play.steps, recording, play.standing))
    row = (table_id, play.rev, int(time()), *texts)
    return "INSERT OR REPLACE INTO updates VALUES (?, ?, ?, ?, ?, ?)", row


def standing_found(table_id: str, play: Play) -> Statement:
    row = (_text(play.standing), table_id, play.rev)
    return "UPDATE updates SET standing = ? WHERE table_id = ? AND rev = ?", row


def in_phase(table_id: str, phase: str) -> list[Statement]:
    return [
        ("UPDATE tables SET phase = ? WHERE id = ?", (phase, table_id)),
        ("UPDATE members SET over = ? WHERE table_id = ?", (phase == "over", table_id)),
    ]


def toy_left(table_id: str, toy: object) -> Statement:
    return "UPDATE tables SET toy = ? WHERE id = ?", (_text(toy), table_id)


def offered(table_id: str, seat: int, key_hash: str, holder: Device, *, lost: bool) -> Statement:
    row = (table_id, seat, key_hash, holder, lost, time() + limits.OFFER_SECONDS)
    return "INSERT OR REPLACE INTO offers VALUES (?, ?, ?, ?, ?, ?)", row


def offers_void(table_id: str, seats: range) -> Statement:
    row = (table_id, seats.start, seats.stop)
    return "DELETE FROM offers WHERE table_id = ? AND seat >= ? AND seat < ?", row


def offers_withdrawn(table_id: str, holder: Device) -> Statement:
    return "DELETE FROM offers WHERE table_id = ? AND holder = ?", (table_id, holder)


async def offers(database: Database, table_id: str, key_hash: str) -> list[tuple[int, Device, int]]:
    query = (
        "SELECT seat, holder, lost FROM offers WHERE table_id = ? AND key_hash = ? AND until > ?"
    )
    return await database.read(query, table_id, key_hash, time())


async def delete_table(database: Database, table_id: str) -> None:
    unused = (
        "DELETE FROM editions"
        " WHERE digest = ? AND NOT EXISTS (SELECT 1 FROM tables WHERE edition = digest)"
    )
    digests = await database.read("SELECT edition FROM tables WHERE id = ?", table_id)
    table = "DELETE FROM tables WHERE id = ?", (table_id,)
    await database.write([table, *((unused, digest) for digest in digests)])


async def count_tables(database: Database) -> int:
    return int((await database.read("SELECT count(*) FROM tables"))[0][0])


async def exists(database: Database, table_id: str) -> bool:
    return bool(await database.read("SELECT 1 FROM members WHERE table_id = ?", table_id))


async def members_of(database: Database, table_id: str) -> set[Device]:
    rows = await database.read("SELECT device FROM members WHERE table_id = ?", table_id)
    return {device for (device,) in rows}


def read_table(table_id: str, sql: sqlite3.Connection) -> StoredTable:
    query = (
        "SELECT data, seating, toy FROM tables LEFT JOIN editions ON edition = digest WHERE id = ?"
    )
    if (found := sql.execute(query, [table_id]).fetchone()) is None:
        raise Refusal("not_found")
    edition, seating, toy = found
    rows = sql.execute("SELECT steps FROM updates WHERE table_id = ? ORDER BY rev", [table_id])
    return StoredTable(edition, seating, toy, [steps for (steps,) in rows])


async def recordings(database: Database, table_id: str) -> dict[int, msgspec.Raw]:
    """Each toy's recording, by the revision that it decided. One from a copy is packed."""
    rows = await database.read(
        "SELECT rev, recording FROM updates WHERE table_id = ? AND recording NOT NULL", table_id
    )
    return {
        rev: msgspec.Raw(unpacked(stored) if isinstance(stored, bytes) else stored)
        for rev, stored in rows
    }
