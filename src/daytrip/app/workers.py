"""Slow jobs go to the app's second worker, one at a time. The rest are done on the spot."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from daytrip.tables.host import Job

Result = TypeVar("Result")


class Workers:
    """`send` has the second worker call `work`."""

    def __init__(self, send: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._send = send
        self._free = asyncio.Lock()

    async def run(self, job: Job, function: Callable[..., Result], *arguments: Any) -> Result:
        if job is Job.QUICK_BOT or not job.portable:
            return function(*arguments)
        pickled = pickle.dumps((function, arguments))
        await self._free.acquire()
        # A job cannot be stopped, so it keeps its place until it ends.
        running = asyncio.ensure_future(self._send(pickled))
        running.add_done_callback(lambda _: self._free.release())
        result: Result | Exception = pickle.loads(await asyncio.shield(running))
        if isinstance(result, Exception):
            raise result
        return result


def work(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps(function(*arguments))
    except Exception as error:
        return pickle.dumps(error)
