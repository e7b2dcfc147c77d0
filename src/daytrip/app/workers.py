"""Slow jobs go to the app's second worker, one at a time. The rest are done on the spot."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from daytrip.tables.host import Job

Result = TypeVar("Result")

# Play goes on during these. For the others, a person is waiting for just that answer, and would
# wait longer for a second Python to start.
SENT = Job.EXPERT, Job.CHART


class Workers:
    """`send` has the second worker call `work`. If it fails, the job is done here."""

    def __init__(self, send: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._send = send
        self._free = asyncio.Lock()

    async def run(self, job: Job, function: Callable[..., Result], *arguments: Any) -> Result:
        if job not in SENT:
            return function(*arguments)
        pickled = pickle.dumps((function, arguments))
        await self._free.acquire()
        # A job cannot be stopped, so it keeps its place until it ends.
        running = asyncio.ensure_future(self._send(pickled))
        running.add_done_callback(lambda _: self._free.release())
        await asyncio.wait([running])
        if running.exception():
            return function(*arguments)
        result: Result | Exception = pickle.loads(running.result())
        if isinstance(result, Exception):
            raise result
        return result


def work(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps(function(*arguments))
    except Exception as error:
        return pickle.dumps(error)
