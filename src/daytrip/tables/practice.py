"""Practice with a toy: a socket with no table."""

import asyncio
from collections.abc import Callable
from functools import partial
from urllib.parse import parse_qsl

import msgspec

from daytrip import registry
from daytrip.engine.game import Chance
from daytrip.engine.toy import Motion
from daytrip.tables import messages
from daytrip.tables.connection import Connection
from daytrip.tables.host import Job, Workers
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import Outcome
from daytrip.tables.toy_run import ToyRun


async def practise(
    connection: Connection, workers: Workers, game: str, toy: str, query: str
) -> None:
    definition = registry.GAMES.get(game)
    if definition is None or toy not in definition.toys:
        raise Refusal("not_found")
    wanted = msgspec.convert(dict(parse_qsl(query)), messages.PracticeWanted, strict=False)
    chance = Chance("practice", 0, toy, wanted.contacts, odds={})
    start = partial(ToyRun.start, definition, chance, wanted.help, wanted.level)
    practice = Practice(connection, workers, start)
    try:
        await practice.hear(messages.Again())
        await connection.listen(messages.IN_PRACTICE, practice.hear)
    finally:
        practice.stop()


class Practice:
    def __init__(self, connection: Connection, workers: Workers, start: Callable[[], ToyRun]):
        self._connection, self._workers, self._start = connection, workers, start
        self._lock = asyncio.Lock()
        self._run: ToyRun | None = None

    async def hear(self, message: messages.PractiseToy | messages.Again) -> None:
        async with self._lock:
            if isinstance(message, messages.Again):
                self.stop()
                self._run = await self._workers.run(Job.PHYSICS, self._start)
                self._show(self._run, Motion(store=True))
            elif (run := self._run) is None:
                raise Refusal("bad_toy_input", detail="This try is over.")
            else:
                self._show(run, await run.act(message.input, self._workers))
                run.keep_time(partial(self._beat, run))

    async def _beat(self, run: ToyRun, ticks: int) -> None:
        async with self._lock:
            if run is self._run:
                self._show(run, run.tick(ticks))

    def _show(self, run: ToyRun, motion: Motion) -> None:
        if motion.frames or motion.store:
            self._connection.say(run.message(motion))
        if run.attempt.outcome:
            self._connection.say(Outcome(run.attempt.outcome))
            self._run = None

    def stop(self) -> None:
        if self._run:
            self._run.attempt.pause()
            self._run = None
