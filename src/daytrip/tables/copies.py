"""A table by itself, compressed: as a device stores it, and as a backup file holds it.

The page keeps and merges copies without opening them, so what it must know is on the outside.
"""

import secrets
import sqlite3
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from daytrip.tables import listing, recordings
from daytrip.tables.database import Statement
from daytrip.tables.messages import encode
from daytrip.tables.refusal import Refusal
from daytrip.tables.seating import Device, hashed

DEVICE = hashed("app")
"""It holds every person's seat in a copy."""
MOST_BYTES = 64 * 2**20

TableId = Annotated[str, Meta(pattern=r"^[\w-]{16,32}(~[\w-]{1,32})?\Z")]
EditionRow = tuple[str, str, str, str]


class Copy(Struct):
    id: TableId
    version: str
    """New each time that the table is stored."""
    rank: tuple[int, int, float]
    """Lists show the highest first: unfinished, then last played, then last made."""
    trail: str
    """A mark for each update. A game that has gone on from another begins with its trail."""
    toy: int
    """How far the try in progress has got."""
    listed: str
    state: bytes
    parts: list[bytes]
    """Runs of updates, in order. A move adds one."""


class Update(NamedTuple):
    rev: int
    at: int
    steps: str
    recording: str | bytes | None


class State(Struct, array_like=True):
    """All that is replaced, and not added to."""

    phase: str
    seating: str
    toy: str | None
    standing: str | None
    joined: float


class Rows(NamedTuple):
    id: str
    edition: EditionRow | None
    """None if the updates do not begin with the first."""
    state: State
    updates: list[Update]
    listed: str


class _Part(Struct, array_like=True):
    edition: EditionRow | None
    updates: list[tuple[int, int, str]]
    recordings: list[tuple[bytes, int]]


def read_rows(sql: sqlite3.Connection, table_id: str, device: Device, after: int = -1) -> Rows:
    """By default the whole table, or else what has come after an update."""
    query = "SELECT edition, phase, seating, toy FROM tables WHERE id = ?"
    digest, phase, seating, toy = sql.execute(query, [table_id]).fetchone()
    query = "SELECT coalesce(min(joined), 0) FROM members WHERE table_id = ?"
    (joined,) = sql.execute(query, [table_id]).fetchone()
    query = (
        "SELECT rev, at, steps, recording FROM updates WHERE table_id = ? AND rev > ? ORDER BY rev"
    )
    updates = [Update(*row) for row in sql.execute(query, [table_id, after])]
    query = "SELECT standing FROM updates WHERE table_id = ? ORDER BY rev DESC LIMIT 1"
    (standing,) = sql.execute(query, [table_id]).fetchone() or [None]
    query = "SELECT digest, game, name, data FROM editions WHERE digest = ?"
    edition = sql.execute(query, [digest]).fetchone() if after < 0 else None
    (listed,) = listing.listed(sql, device, [(table_id, joined)])
    state = State(phase, seating, toy, standing, joined)
    return Rows(table_id, edition, state, updates, encode(listed).decode())


def trail_of(updates: Iterable[Update]) -> str:
    marks = (zlib.crc32(str(update.steps).encode()).to_bytes(4)[:3] for update in updates)
    return urlsafe_b64encode(b"".join(marks)).decode()


def packed(recording: str | bytes | None) -> bytes | None:
    if isinstance(recording, str):
        with suppress(ValueError):  # without a damaged recording, the game still replays
            return recordings.packed(recording)
        return None
    return recording


def _compressed(value: Struct) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value))


def copy_of(rows: Rows, trail: str = "") -> Copy:
    """`trail` is that of any updates before these."""
    updates = [(rev, at, steps) for rev, at, steps, _ in rows.updates]
    # Sorted, each toy's tries lie together, and all but its first scene compress to little.
    found = ((packed(update.recording), update.rev) for update in rows.updates)
    part = _Part(rows.edition, updates, sorted((each, rev) for each, rev in found if each))
    parts = [_compressed(part)] if rows.edition or updates else []
    state, trail = _compressed(rows.state), trail + trail_of(rows.updates)
    version = secrets.token_hex(8)
    updated = msgspec.json.decode(rows.listed)["updated"]
    rank = int(rows.state.phase != "over"), updated, rows.state.joined
    return Copy(rows.id, version, rank, trail, len(rows.state.toy or ""), rows.listed, state, parts)


def rows_of(copy: Copy, most_bytes: int = MOST_BYTES) -> Rows:
    contents: list[bytes] = []
    try:
        for compressed in (copy.state, *copy.parts):
            inflater = zlib.decompressobj()
            contents.append(inflater.decompress(compressed, most_bytes + 1))
            most_bytes -= len(contents[-1])
            if most_bytes < 0 or not inflater.eof:
                raise ValueError("It is too large, or cut short.")
        state = msgspec.msgpack.decode(contents[0], type=State)
        parts = [msgspec.msgpack.decode(content, type=_Part) for content in contents[1:]]
        if not parts or not parts[0].edition:
            raise ValueError("It has no edition.")
    except (zlib.error, ValueError, RecursionError):
        raise Refusal("damaged_table", detail="Its stored copy cannot be read.") from None
    recorded = {rev: recording for part in parts for recording, rev in part.recordings}
    updates = [Update(*row, recorded.get(row[0])) for part in parts for row in part.updates]
    return Rows(copy.id, parts[0].edition, state, updates, copy.listed)


def inserted(rows: Rows, device: Device) -> list[Statement]:
    """A whole table, in place of any with its id."""
    assert rows.edition
    table_id, state = rows.id, rows.state
    table = table_id, rows.edition[0], state.phase, state.seating, state.toy
    member = table_id, device, state.joined, state.phase == "over"
    last = rows.updates[-1].rev if rows.updates else 0
    return [
        ("DELETE FROM tables WHERE id = ?", [table_id]),
        ("INSERT OR IGNORE INTO editions VALUES (?, ?, ?, ?)", rows.edition),
        ("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", table),
        ("INSERT INTO members VALUES (?, ?, ?, ?)", member),
        *(
            ("INSERT OR REPLACE INTO updates VALUES (?, ?, ?, ?, ?, NULL)", (table_id, *update))
            for update in rows.updates
        ),
        (
            "UPDATE updates SET standing = ? WHERE table_id = ? AND rev = ?",
            (state.standing, table_id, last),
        ),
    ]
