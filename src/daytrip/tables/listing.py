"""A device's list of its tables. A damaged one is marked, and hides no other."""

import sqlite3
from collections.abc import Callable
from functools import cache, partial

import msgspec

from daytrip.engine.record import Step
from daytrip.tables import editions, limits, store
from daytrip.tables.collection import Tables
from daytrip.tables.play import Standing
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import ListedSeat, ListedTable, TableList
from daytrip.tables.seating import Device, Seat, Seating

_MEMBERSHIPS = """
    SELECT table_id, joined FROM members WHERE device = ? AND over = ?
    ORDER BY joined DESC LIMIT ? OFFSET ?
"""
_TABLE = """
    SELECT game, name, phase, seating, digest FROM tables JOIN editions ON edition = digest
    WHERE id = ?
"""
_LAST_UPDATE = "SELECT rev, at, standing FROM updates WHERE table_id = ? ORDER BY rev DESC LIMIT 1"


class _WithMore(TableList):
    """A page of a list that has a further one."""

    more: bool = True


class _Character(msgspec.Struct):
    name: str


class _Cast(msgspec.Struct):
    """The part of an edition that names its characters, if it does."""

    characters: list[_Character] = []


async def tables_of(tables: Tables, device: Device, page: int) -> TableList:
    """Page 0 has every unfinished table and the latest finished ones. The rest follow."""
    reading = partial(_read_page, device, page)
    found = await tables.database.read_with(reading)
    older = [
        each
        for each in found.tables
        if each.phase != "lobby" and each.round is None and not each.damaged
    ]
    if older and tables.ready.is_set():  # stored before standings were: replay each, once
        damaged = {each.id for each in older if not await _find_standing(tables, each.id)}
        found = await tables.database.read_with(reading)
        for each in found.tables:
            each.damaged |= each.id in damaged
    return found


def in_order(tables: list[ListedTable], *, more: bool) -> TableList:
    ordered = sorted(tables, key=_urgency)
    return (_WithMore if more else TableList)(ordered)


def _urgency(table: ListedTable) -> tuple[bool, bool, int]:
    """A friend who is waiting comes before bots, who can wait for ever."""
    company = any(not (seat.bot or seat.mine) for seat in table.seats)
    return not table.my_turn, not (table.my_turn and company), -table.updated


async def _find_standing(tables: Tables, table_id: str) -> bool:
    """Store a table's standing, unless it is damaged, and say whether it is sound."""
    try:
        if play := (await tables.read(table_id)).play:
            await tables.database.write([store.standing_found(table_id, play)])
    except Refusal as refusal:
        return refusal.code != "damaged_table"
    return True


def _read_page(device: Device, page: int, sql: sqlite3.Connection) -> TableList:
    size = limits.FINISHED_TABLES_LISTED
    unfinished = [] if page else sql.execute(_MEMBERSHIPS, (device, False, -1, 0)).fetchall()
    finished = sql.execute(_MEMBERSHIPS, (device, True, size + 1, page * size)).fetchall()
    return in_order(listed(sql, device, unfinished + finished[:size]), more=len(finished) > size)


def listed(
    sql: sqlite3.Connection, device: Device, memberships: list[tuple[str, float]]
) -> list[ListedTable]:
    tables = [ListedTable(table_id, int(joined)) for table_id, joined in memberships]
    characters = cache(partial(_characters, sql))
    for table in tables:
        try:
            _fill_in(table, device, sql, characters)
        except (msgspec.DecodeError, TypeError):
            table.damaged = True  # it stays on the list, from where it can be deleted
    return tables


def _characters(sql: sqlite3.Connection, digest: str) -> list[str]:
    [data] = sql.execute("SELECT data FROM editions WHERE digest = ?", [digest]).fetchone()
    return [character.name for character in msgspec.json.decode(data, type=_Cast).characters]


def _was_lent(sql: sqlite3.Connection, table_id: str, number: int, seat: Seat) -> bool:
    if not (seat.is_person and (seat.stand_in or seat.lent_moves)):
        return False  # so that most tables are listed without reading their moves
    rows = sql.execute("SELECT steps FROM updates WHERE table_id = ?", [table_id])
    steps = (step for (stored,) in rows for step in msgspec.json.decode(stored, type=list[Step]))
    return not seat.played_most_of(sum(mover == number for mover, _ in steps))


def _fill_in(
    table: ListedTable,
    device: Device,
    sql: sqlite3.Connection,
    characters: Callable[[str], list[str]],
) -> None:
    row = sql.execute(_TABLE, [table.id]).fetchone()
    table.game, table.edition, table.phase, stored, digest = row
    table.damaged = not table.game
    table.shipped = editions.shipped().get(digest)
    seating = msgspec.json.decode(stored, type=Seating)
    table.seats = [
        ListedSeat(
            seat.name,
            None if seat.stand_in else seat.bot,
            seat.character,
            seat.device == device,
            seat.face,
            seat.age,
            seat.hat,
            _was_lent(sql, table.id, number, seat),
        )
        for number, seat in enumerate(seating.seats)
    ]
    for rev, at, stored in sql.execute(_LAST_UPDATE, [table.id]):
        table.rev, table.updated = rev, at or table.updated
        if stored:
            standing = msgspec.json.decode(stored, type=Standing)
            table.round, table.winners = standing.round, standing.winners
            table.waiting = standing.waiting
            table.my_turn = any(seat in standing.waiting for seat in seating.played_by(device))
    table.characters = characters(digest)
