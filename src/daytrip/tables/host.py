"""What a host gives the tables: a database, a way to run slow work, and a socket for each page.

schema.upgrade(connection)
tables = Tables(Database(read, write), workers)
tables.start()
api = Api(tables)
response = await api.answer("GET", "/api/tables", device, b"")
await api.serve_socket("/api/tables/ID/socket", device, socket)
"""

import sqlite3
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any, Protocol, TypeVar

Result = TypeVar("Result")


class Sql(Protocol):
    def __call__(self, work: Callable[[sqlite3.Connection], Result], /) -> Awaitable[Result]:
        """Call `work` with a connection whose `isolation_level` is None, one call at a time.

        One that writes answers only once what was committed would survive a crash.
        """


class Job(Enum):
    """The kinds of slow work. A host keeps each from holding up the others."""

    QUICK_BOT = auto()
    EXPERT = auto()
    HINT = auto()
    CHART = auto()
    FILE = auto()
    LOADING = auto()
    OWN_EDITION = auto()
    PHYSICS = auto()
    OWN_BOT = auto()

    @property
    def portable(self) -> bool:
        """Whether its function, arguments and result pickle. Others must run in this process."""
        return self in (Job.QUICK_BOT, Job.EXPERT, Job.HINT, Job.CHART, Job.FILE)


class Workers(Protocol):
    async def run(self, job: Job, function: Callable[..., Result], *arguments: Any) -> Result:
        """Call the function. If this is cancelled before it has begun, never call it."""


class Socket(Protocol):
    async def receive(self) -> bytes | None:
        """The page's next message, or None once the socket has closed."""

    def send(self, message: bytes) -> None:
        """Send JSON as text. This never waits, so a slow page holds up nobody else."""

    def close(self, code: int) -> None:
        """Close, after what has been sent."""
