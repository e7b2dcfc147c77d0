"""A device's list of its tables. A damaged one is marked, and hides no other."""

import sqlite3
from collections.abc import Callable
from functools import cache, partial

import msgspec

from daytrip.tables import editions, limits, store
from daytrip.tables.collection import Tables
from daytrip.tables.play import Standing
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import ListedSeat, ListedTable, TableList
from daytrip.tables.seating import Device, Seating

_MEMBERSHIPS = """
    SELECT table_id, joined FROM members WHERE device = ? AND over = ? ORDER BY joined DESC LIMIT ?
"""
_TABLE = """
    SELECT game, name, phase, seating, digest FROM tables JOIN editions ON edition = digest
    WHERE id = ?
"""
_LAST_UPDATE = "SELECT rev, at, standing FROM updates WHERE table_id = ? ORDER BY rev DESC LIMIT 1"


class _Character(msgspec.Struct):
    name: str


class _Cast(msgspec.Struct):
    """The part of an edition that names its characters, if it does."""

    characters: list[_Character] = []


async def tables_of(tables: Tables, device: Device) -> TableList:
    listed = await tables.database.read_with(partial(_read_list, device))
    older = [
        each for each in listed if each.phase != "lobby" and each.round is None and not each.damaged
    ]
    if older and tables.ready.is_set():  # stored before standings were: replay each, once
        damaged = {each.id for each in older if not await _find_standing(tables, each.id)}
        listed = await tables.database.read_with(partial(_read_list, device))
        for each in listed:
            each.damaged |= each.id in damaged
    return TableList(sorted(listed, key=lambda each: (not each.my_turn, -each.updated)))


async def _find_standing(tables: Tables, table_id: str) -> bool:
    """Store a table's standing, unless it is damaged, and say whether it is sound."""
    try:
        if play := (await tables.read(table_id)).play:
            await tables.database.write([store.standing_found(table_id, play)])
    except Refusal as refusal:
        return refusal.code != "damaged_table"
    return True


def _read_list(device: Device, sql: sqlite3.Connection) -> list[ListedTable]:
    unfinished = sql.execute(_MEMBERSHIPS, (device, False, -1)).fetchall()
    finished = sql.execute(_MEMBERSHIPS, (device, True, limits.FINISHED_TABLES_LISTED)).fetchall()
    listed = [ListedTable(table_id, int(joined)) for table_id, joined in unfinished + finished]
    characters = cache(partial(_characters, sql))
    for table in listed:
        try:
            _fill_in(table, device, sql, characters)
        except (msgspec.DecodeError, TypeError):
            table.damaged = True  # it stays on the list, from where it can be deleted
    return listed


def _characters(sql: sqlite3.Connection, digest: str) -> list[str]:
    [data] = sql.execute("SELECT data FROM editions WHERE digest = ?", [digest]).fetchone()
    return [character.name for character in msgspec.json.decode(data, type=_Cast).characters]


def _fill_in(
    table: ListedTable,
    device: Device,
    sql: sqlite3.Connection,
    characters: Callable[[str], list[str]],
) -> None:
    row = sql.execute(_TABLE, [table.id]).fetchone()
    table.game, table.edition, table.phase, stored, digest = row
    table.damaged = not table.game
    table.shipped = editions.shipped().get((table.game, table.edition))
    seating = msgspec.json.decode(stored, type=Seating)
    table.seats = [
        ListedSeat(
            seat.name,
            None if seat.stand_in else seat.bot,
            seat.character,
            seat.device == device,
            seat.face,
            seat.age,
        )
        for seat in seating.seats
    ]
    for rev, at, stored in sql.execute(_LAST_UPDATE, [table.id]):
        table.rev, table.updated = rev, at or table.updated
        if stored:
            standing = msgspec.json.decode(stored, type=Standing)
            table.round, table.winners = standing.round, standing.winners
            table.waiting = standing.waiting
            table.my_turn = any(seat in standing.waiting for seat in seating.played_by(device))
    table.characters = characters(digest)
