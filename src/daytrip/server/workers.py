"""Slow work runs on threads. Each kind has its own, so that none holds up another."""

import asyncio
import signal
from collections.abc import Callable
from math import inf
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_thread
from loky import BrokenProcessPool, ProcessPoolExecutor

from daytrip.engine.backend import cores
from daytrip.server import limits
from daytrip.server.visitors import asking
from daytrip.tables.host import Job
from daytrip.tables.refusal import Refusal

Result = TypeVar("Result")


class _Process:
    """One more process, while there is work for it. asyncio cannot start one on the loop that the
    server uses on Windows, and the standard library's pool cannot stop one."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._free = asyncio.Lock()

    async def run(self, function: Callable[..., Result], *arguments: Any) -> Result:
        async with self._free:
            pool = self._pool = self._pool or ProcessPoolExecutor(
                1,
                timeout=limits.IDLE_PROCESS_SECONDS,
                initializer=signal.signal,  # Ctrl-C is for the server to answer
                initargs=(signal.SIGINT, signal.SIG_IGN),
            )
            try:
                running = asyncio.wrap_future(pool.submit(function, *arguments))
                running.add_done_callback(asyncio.Future.exception)  # nobody may be left to ask
                await asyncio.wait([running])  # which never cancels it under the pool's feet
                result: Result = running.result()
                return result
            except (asyncio.CancelledError, BrokenProcessPool):
                self._pool = None
                pool.shutdown(wait=False, kill_workers=True)
                raise


class Threads:
    def __init__(self) -> None:
        widths = {Job.EXPERT: cores(), Job.HINT: cores(), Job.PHYSICS: 4, Job.OWN_BOT: 8}
        widths |= {Job.QUICK_BOT: 4, Job.LOADING: 2}
        self._widths = {job: widths.get(job, 1) for job in Job}
        self._free = {job: asyncio.Semaphore(width) for job, width in self._widths.items()}
        self._unlimited = CapacityLimiter(inf)
        self._file_bytes = 0
        self._process = _Process()
        self.compiler_free = asyncio.Event()

    async def run(self, job: Job, function: Callable[..., Result], *arguments: Any) -> Result:
        """An address has only so many places in each queue, so that others go in between."""
        if (visitor := asking.get()) is None:
            return await self._run(job, function, *arguments)
        async with visitor.queued.setdefault(job, asyncio.Semaphore(self._widths[job])):
            return await self._run(job, function, *arguments)

    async def _run(self, job: Job, function: Callable[..., Result], *arguments: Any) -> Result:
        if job is Job.OWN_BOT:
            await self.compiler_free.wait()  # or a first run's compiling would count as thinking
            async with self._free[job], asyncio.timeout(limits.OWN_BOT_SECONDS):
                return await self._on_a_thread(function, *arguments)
        size = sum(len(each) for each in arguments if isinstance(each, bytes))
        if self._file_bytes + size > limits.WAITING_FILE_BYTES:
            raise Refusal("server_full")
        self._file_bytes += size
        try:
            if size > limits.LARGE_FILE_BYTES and job.portable:
                # Decoding it is a single call, during which no other thread here could run.
                async with self._free[job]:
                    return await self._process.run(function, *arguments)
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
