"""The smallest host of tables: one connection to SQLite, and no thread, process or socket."""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing

from daytrip.tables import schema, tasks
from daytrip.tables.api import Api
from daytrip.tables.collection import Tables
from daytrip.tables.database import Database
from daytrip.tables.seating import hashed


class AtOnce:
    async def run(self, job, function, *arguments):
        return function(*arguments)


@asynccontextmanager
async def hosted(path, key, workers=None):
    """Gives a function that makes requests as the device with this key. Its `api` is the `Api`."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:

        async def sql(work):
            return work(connection)

        async def ask(method, address, body=""):
            return json.loads(
                (await ask.api.answer(method, address, hashed(key), body.encode())).body
            )

        connection.execute("PRAGMA synchronous = OFF")
        schema.upgrade(connection)
        tables = Tables(Database(sql, sql), workers or AtOnce())
        tables.start()
        ask.api = Api(tables)
        try:
            async with asyncio.timeout(60):
                yield ask
        finally:
            await tasks.stop()
