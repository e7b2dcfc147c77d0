"""What a server keeps only for a time: lobbies that never start, and tries left in the toy box."""

from time import time

from daytrip.tables import limits
from daytrip.tables.collection import Tables

_UNSTARTED = """
    SELECT id FROM tables
    WHERE phase = 'lobby' AND (SELECT max(joined) FROM members WHERE table_id = id) < ?
"""


async def expire(tables: Tables) -> None:
    before = time() - limits.UNSTARTED_SECONDS
    for (table_id,) in await tables.database.read(_UNSTARTED, before):
        if (table := tables.in_memory.get(table_id)) is None:
            # Should somebody open it in this instant, deleting turns them away.
            await tables.delete(table_id)
            continue
        async with table.lock:
            if not (table.play or any(map(table.present, table.seating.members))):
                await tables.delete(table_id)
    if await tables.database.read("SELECT 1 FROM practices WHERE at < ? LIMIT 1", before):
        await tables.database.write([("DELETE FROM practices WHERE at < ?", [before])])
