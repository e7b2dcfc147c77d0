"""Work that goes on by itself, and work that several wait for."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

from daytrip.tables.refusal import refusal_for

Result = TypeVar("Result")

_running: set[asyncio.Task[Any]] = set()


def start(work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled() and isinstance(error := task.exception(), Exception):
        refusal_for(error)  # logs it, if nobody foresaw it


async def stop() -> None:
    for task in _running:
        task.cancel()
    await asyncio.gather(*_running, return_exceptions=True)


class SharedWork:
    """Work that is done once for all who wait for it, and dropped when the last gives up."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[Any]] = {}
        self._waiting: Counter[Hashable] = Counter()

    async def result(
        self, key: Hashable, work: Callable[[], Coroutine[Any, Any, Result]]
    ) -> Result:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(work())
        self._waiting[key] += 1
        try:
            result: Result = await asyncio.shield(self._tasks[key])
            return result
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key]
                self._tasks.pop(key).cancel()
