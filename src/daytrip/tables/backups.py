"""A device's games on a server, into its backup file and out of it. Restoring only adds."""

import asyncio
import sqlite3
from functools import partial

import msgspec
from msgspec import Struct

from daytrip.tables import api, copies, editions, former, limits, recordings, store
from daytrip.tables.collection import Tables, new_id
from daytrip.tables.copies import Copy, Rows
from daytrip.tables.host import Job
from daytrip.tables.messages import decode, encode
from daytrip.tables.refusal import Refusal
from daytrip.tables.seating import HUMAN, OPEN, STAND_IN, Device, Seating

COPY_BYTES = 2 * 2**20
"""Compressed or not. A long game with its toys takes a fifth of that."""
COPIES_IN_A_PAGE = 10
FORMER_BACKUP_BYTES = 32 * 2**20

_COPY = msgspec.json.Decoder(Copy)
_MEMBERSHIPS = """
    SELECT table_id, over OR (SELECT count(*) FROM members WHERE table_id = mine.table_id) = 1
    FROM members AS mine WHERE device = ? ORDER BY table_id LIMIT ? OFFSET ?
"""
_KIN = """
    SELECT id, (SELECT count(*) FROM members WHERE table_id = id) = 1, coalesce(length(toy), 0)
    FROM tables JOIN members ON table_id = id WHERE (id = ?1 OR id GLOB ?1 || '~*') AND device = ?2
    AND id >= ?1 AND id < ?1 || char(127)
"""


class Copies(Struct):
    games: list[Copy]
    shared: int
    """How many were left out, since they hold the secrets of people who are still playing."""
    damaged: int
    """How many were left out, since they cannot be read."""
    more: bool


class Restored(Struct):
    added: bool
    id: str
    """Where the server has it, or a game that has gone on from it."""


def former_backup_route(tables: Tables, most_bytes: int) -> api.Route:
    async def read(request: api.Request) -> api.Response:
        content = await tables.workers.run(Job.FILE, former.read_backup, request.body)
        return api.Response(200, content)

    return api.Route("POST", "/api/backups", read, most_bytes, costly=True)


def routes(tables: Tables) -> list[api.Route]:
    restore = partial(_restore, tables, asyncio.Lock())
    return [
        api.Route("GET", "/api/copies/*", partial(_copies, tables), costly=True),
        api.Route("GET", "/api/tables/*/copy", partial(_copy, tables), costly=True),
        api.Route("POST", "/api/copies", restore, COPY_BYTES, costly=True, writes=True),
        former_backup_route(tables, FORMER_BACKUP_BYTES),
    ]


def _held_by(device: Device, stored: str) -> Seating:
    """With every person at that one device."""
    seating = msgspec.json.decode(stored, type=Seating)
    seating.maker, seating.removed, seating.big_screen = device, (), False
    for seat in seating.seats:
        seat.device = device if seat.player == HUMAN else None
        seat.left &= seat.player != HUMAN
    return seating


def _read_page(device: Device, page: int, sql: sqlite3.Connection) -> list[Rows | None]:
    size = COPIES_IN_A_PAGE
    found = sql.execute(_MEMBERSHIPS, (device, size, page * size)).fetchall()
    return [copies.read_rows(sql, table_id, device) if own else None for table_id, own in found]


def _copied(page: list[Rows | None]) -> bytes:
    games = []
    for rows in filter(None, page):
        listed = msgspec.json.decode(rows.listed)
        if listed["damaged"]:
            continue
        seating = _held_by(copies.DEVICE, rows.state.seating)
        for seat, shown in zip(seating.seats, listed["seats"], strict=True):
            if not shown["mine"]:  # how a child has been doing is for their own device alone
                seat.shortfall = 0
            shown["mine"] |= not shown["bot"]
        rows.state.seating = encode(seating).decode()
        games.append(copies.copy_of(rows._replace(listed=encode(listed).decode())))
    shared = page.count(None)
    damaged = len(page) - shared - len(games)
    return encode(Copies(games, shared, damaged, len(page) == COPIES_IN_A_PAGE))


async def _copies(tables: Tables, request: api.Request) -> api.Response:
    page = await tables.database.read_with(partial(_read_page, request.member, request.page))
    return api.Response(200, await tables.workers.run(Job.FILE, _copied, page))


async def _copy(tables: Tables, request: api.Request) -> api.Response:
    """A table for its device to take over, if no other has a part in it or is watching."""
    table, device = await tables.open(*request.names), request.member
    table.seating.check_member(device)
    seating, present = table.seating, {each.device for each in table.connections}
    page: list[Rows | None] = [None]
    alone = seating.members | present == {device}
    # A friend who has deleted the game is asked again to its rematch.
    held = all(seat.device for seat in seating.people)
    if alone and held and not (seating.big_screen or seating.rematch):
        reading = partial(copies.read_rows, table_id=table.id, device=device)
        page = [await tables.database.read_with(reading)]
    return api.Response(200, await tables.workers.run(Job.FILE, _copied, page))


def _checked(tables: Tables, copy: Copy, device: Device) -> Rows:
    """Nothing in a copy is taken on trust: its game is played through."""
    rows = copies.rows_of(copy, COPY_BYTES)
    assert rows.edition
    try:
        edition = editions.own(rows.edition[1], msgspec.json.decode(rows.edition[3]))
        seating = _held_by(device, rows.state.seating)
        edition.definition.check(seating.setup)
        for update in rows.updates:
            if isinstance(update.recording, bytes):
                recordings.unpacked(update.recording)
        in_order = [update.rev for update in rows.updates] == [*range(1, len(rows.updates) + 1)]
        if not in_order or len(rows.updates) > limits.UPDATES_IN_A_GAME or seating.practice:
            raise ValueError("No table is stored so.")
    except (ValueError, TypeError, RecursionError):
        raise Refusal("damaged_table", detail="Its copy cannot be read.") from None
    seating.rematch, players = None, (HUMAN, OPEN, *tables.autoplay.bots_for(rows.edition[1]))
    for seat in seating.seats:
        seat.player = seat.player if seat.player in players else STAND_IN
        seat.name = seat.name[: limits.NAME_LENGTH]
    row, state, steps = store.edition_row(edition), rows.state, [u.steps for u in rows.updates]
    state.seating = encode(seating).decode()
    table = tables.replayed(rows.id, store.StoredTable(row[3], state.seating, state.toy, steps))
    state.phase = table.phase
    state.standing = encode(table.play.standing).decode() if table.play else None
    return rows._replace(edition=row)


def _place(rows: Rows, device: Device, sql: sqlite3.Connection) -> Restored:
    """Whether it adds anything, and its id, by the rule of the page's `placeFor`."""
    origin, steps = rows.id.partition("~")[0], [update.steps for update in rows.updates]
    behind = None
    for table_id, alone, toy in sql.execute(_KIN, (origin, device)).fetchall():
        known = store.read_table(table_id, sql).updates
        further = alone and known == steps and len(rows.state.toy or "") > toy
        if known[: len(steps)] == steps and not further:
            return Restored(False, table_id)
        if alone and steps[: len(known)] == known:
            behind = table_id
    taken = sql.execute("SELECT 1 FROM tables WHERE id = ?", [rows.id]).fetchone()
    fork = f"{origin}~{new_id()}"
    return Restored(True, behind or (fork if taken else rows.id))


async def _restore(tables: Tables, lock: asyncio.Lock, request: api.Request) -> Restored:
    copy, device = decode(request.body, _COPY), request.member
    await tables.check_room()
    rows = await tables.workers.run(Job.OWN_EDITION, _checked, tables, copy, device)
    async with lock:
        place = await tables.database.read_with(partial(_place, rows, device))
        if place.added:
            await tables.replace(place.id, copies.inserted(rows._replace(id=place.id), device))
    return place
