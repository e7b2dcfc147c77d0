"""The tables of one device, which holds every seat. Only those in use are ever read."""

from collections.abc import Awaitable, Callable
from functools import partial

import msgspec

from daytrip.app.storage import Storage, Store
from daytrip.app.workers import Workers
from daytrip.tables import backups, listing
from daytrip.tables.api import Api
from daytrip.tables.collection import Tables
from daytrip.tables.replies import ListedTable, TableList
from daytrip.tables.seating import Device
from daytrip.tables.table import Table

TABLES_IN_A_PAGE = 24
FORMER_BACKUP_BYTES = 256 * 2**20


class DeviceTables(Tables):
    database: Storage

    async def open(self, table_id: str) -> Table:
        table = self.in_memory.get(table_id)
        if table and not table.connections and await self.database.is_stale(table_id):
            self.let_go_of(table_id)
        return await super().open(table_id)

    async def read(self, table_id: str) -> Table:
        await self.database.fetch(table_id)
        return await super().read(table_id)

    async def exists(self, table_id: str) -> bool:
        return bool(await self.database.version(table_id))

    async def withdraw(self, table_id: str, device: Device) -> None:
        await self.database.delete(table_id)
        self.forget(table_id)


async def _tables_of(storage: Storage, device: Device, page: int) -> TableList:
    size = TABLES_IN_A_PAGE
    found = await storage.ask(list[tuple[str, str]], "list", page * size, size + 1)
    return listing.in_order([_listed(*each) for each in found[:size]], more=len(found) > size)


def _listed(table_id: str, stored: str) -> ListedTable:
    try:
        table = msgspec.json.decode(stored, type=ListedTable)
    except (msgspec.DecodeError, RecursionError):
        return ListedTable(table_id, 0, damaged=True)
    table.id = table_id  # a restored copy may have been given another
    return table


def start(store: Store, send_job: Callable[[bytes], Awaitable[bytes]]) -> Api:
    tables = DeviceTables(Storage(store), Workers(send_job))
    tables.start()
    api = Api(tables, tables_of=partial(_tables_of, tables.database))
    api.routes.append(backups.former_backup_route(tables, FORMER_BACKUP_BYTES))
    return api
