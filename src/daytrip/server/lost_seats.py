"""Moving a lost device's seat, from the data folder, whether or not a server is running on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from daytrip.engine.errors import DaytripError
from daytrip.server.storage import ADDRESS_FILE_NAME, opened
from daytrip.tables import schema
from daytrip.tables.ownership import new_offer
from daytrip.tables.seating import Seating

_UNFINISHED = """
    SELECT tables.rowid, id, game, seating, (SELECT max(at) FROM updates WHERE table_id = id)
    FROM tables JOIN editions ON edition = digest WHERE phase != 'over' ORDER BY tables.rowid
"""


class Unfinished(NamedTuple):
    number: int
    id: str
    game: str
    seating: Seating
    last_move: int | None


@contextmanager
def _opened(folder: Path) -> Iterator[sqlite3.Connection]:
    with opened(folder, "used") as sql:
        if schema.version_of(sql) < len(schema.MIGRATIONS):
            raise DaytripError("they are from an older Daytrip, so run `daytrip serve` first")
        yield sql


def unfinished_tables(folder: Path) -> list[Unfinished]:
    found = []
    with _opened(folder) as sql:
        for number, table_id, game, stored, last_move in sql.execute(_UNFINISHED):
            with suppress(msgspec.DecodeError):
                seating = msgspec.json.decode(stored, type=Seating)
                found.append(Unfinished(number, table_id, game, seating, last_move))
    return found


def link_to_seat(folder: Path, table_number: int, seat: int) -> str:
    """A link that gives a person's seat to the first device to open it."""
    table = next((each for each in unfinished_tables(folder) if each.number == table_number), None)
    if table is None:
        raise DaytripError(f"There is no unfinished table {table_number}. See `daytrip seat list`.")
    if seat >= len(table.seating.seats) or not table.seating.seats[seat].device:
        raise DaytripError(f"No person has that seat at table {table_number}.")
    key, row = new_offer(table.id, table.seating, seat, lost=True)
    with _opened(folder) as sql:
        sql.execute(*row)
    noted = folder / ADDRESS_FILE_NAME
    address = noted.read_text(encoding="utf-8") if noted.exists() else "http://127.0.0.1:8000"
    return f"{address}/#table/{table.id}/{key}"
