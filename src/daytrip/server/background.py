"""Slow work runs on threads, in lanes, so that no kind holds up another or the event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_process, to_thread

from daytrip.engine.backend import cores
from daytrip.server import limits
from daytrip.server.refusal import Refusal, refusal_for

Answer = TypeVar("Answer")


class Lane:
    def __init__(self, width: int) -> None:
        self._limiter = CapacityLimiter(width)

    async def run(self, work: Callable[..., Answer], *given: Any) -> Answer:
        """Cancelling this abandons the thread, which never keeps the process from ending."""
        return await to_thread.run_sync(work, *given, abandon_on_cancel=True, limiter=self._limiter)

    async def read(self, reader: Callable[[bytes], Answer], content: bytes) -> Answer:
        """Work on a file. A large one goes to another process, because decoding it is a single
        call, during which no other thread of this one could run."""
        if self._limiter.statistics().tasks_waiting >= limits.FILES_WAITING:
            raise Refusal("server_full")
        if len(content) <= limits.LARGE_FILE_BYTES:
            return await self.run(reader, content)
        return await to_process.run_sync(reader, content, cancellable=True, limiter=self._limiter)


class Background:
    def __init__(self) -> None:
        self.thinking = Lane(cores())
        self.own_bots = Lane(8)
        self.physics = Lane(4)
        self.loading = Lane(2)
        self.reviews = Lane(1)
        self.files = Lane(1)
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Answer]) -> asyncio.Task[Answer]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            refusal_for(error)  # logs it, if nobody foresaw it

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
