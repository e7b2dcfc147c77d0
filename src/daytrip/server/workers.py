"""Slow work runs on threads. Each kind has its own, so that none holds up another."""

import asyncio
from collections.abc import Callable
from math import inf
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_process, to_thread

from daytrip.engine.backend import cores
from daytrip.server import limits
from daytrip.tables.host import Job
from daytrip.tables.refusal import Refusal

Result = TypeVar("Result")


class Threads:
    def __init__(self) -> None:
        widths = {Job.EXPERT: cores(), Job.HINT: cores(), Job.PHYSICS: 4, Job.OWN_BOT: 8}
        widths |= {Job.QUICK_BOT: 4, Job.LOADING: 2}
        self._free = {job: asyncio.Semaphore(widths.get(job, 1)) for job in Job}
        self._unlimited = CapacityLimiter(inf)
        self._file_bytes = 0
        self.compiler_free = asyncio.Event()

    async def run(self, job: Job, function: Callable[..., Result], *arguments: Any) -> Result:
        if job is Job.OWN_BOT:
            await self.compiler_free.wait()  # or a first run's compiling would count as thinking
            async with self._free[job], asyncio.timeout(limits.OWN_BOT_SECONDS):
                return await self._on_a_thread(function, *arguments)
        size = sum(len(each) for each in arguments if isinstance(each, bytes))
        if self._file_bytes + size > limits.WAITING_FILE_BYTES:
            raise Refusal("server_full")
        self._file_bytes += size
        try:
            if size > limits.LARGE_FILE_BYTES:
                # Decoding it is a single call, during which no other thread here could run.
                async with self._free[job]:
                    return await to_process.run_sync(function, *arguments, cancellable=True)
            await self._free[job].acquire()
            # A thread cannot be stopped, so it keeps its place until it ends.
            running = asyncio.create_task(self._on_a_thread(function, *arguments))
            running.add_done_callback(lambda _: self._free[job].release())
            return await asyncio.shield(running)
        finally:
            self._file_bytes -= size

    async def _on_a_thread(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Cancelling this abandons the thread, which never keeps the process from ending."""
        return await to_thread.run_sync(
            function, *arguments, abandon_on_cancel=True, limiter=self._unlimited
        )
