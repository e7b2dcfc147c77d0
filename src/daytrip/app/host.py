"""The tables of one device, which holds every seat."""

from collections.abc import Awaitable, Callable

from daytrip.app import backup
from daytrip.app.storage import Storage, Store
from daytrip.app.workers import Workers
from daytrip.tables.api import Api
from daytrip.tables.collection import Tables
from daytrip.tables.database import Database
from daytrip.tables.seating import hashed

DEVICE = hashed("app")


def start(saved: bytes, store: Store, send_job: Callable[[bytes], Awaitable[bytes]]) -> Api:
    storage = Storage(saved, store)
    tables = Tables(Database(storage.read, storage.write), Workers(send_job))
    tables.start()
    api = Api(tables)
    api.routes += backup.routes(tables)
    return api
