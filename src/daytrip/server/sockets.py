"""The two kinds of socket: a place at a table, and practice with a toy."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Literal

import msgspec
from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket

from daytrip import registry
from daytrip.engine.game import Chance
from daytrip.engine.toy import Motion
from daytrip.server import messages
from daytrip.server.actions import hear
from daytrip.server.background import Background
from daytrip.server.connection import Connection
from daytrip.server.guard import device_of
from daytrip.server.hall import Hall
from daytrip.server.refusal import Refusal
from daytrip.server.toy_run import ToyRun
from daytrip.server.visitors import Visitors

Visit = Callable[[Hall, WebSocket, Connection], Awaitable[None]]


def socket_routes(hall: Hall, visitors: Visitors) -> list[BaseRoute]:
    def route(path: str, visit: Visit) -> WebSocketRoute:
        async def endpoint(socket: WebSocket) -> None:
            await socket.accept()
            connection = Connection(socket, device_of(socket), partial(visitors.charge, socket))
            try:
                with visitors.socket(socket):
                    await visit(hall, socket, connection)
            except Exception as error:
                connection.turn_away(error)
            await connection.finish()

        return WebSocketRoute(path, endpoint)

    return [
        route("/api/tables/{id}/socket", _sit_at_table),
        route("/api/practice/{game}/{toy}", _practise),
        route("/{elsewhere:path}", _nowhere),
    ]


async def _nowhere(hall: Hall, socket: WebSocket, connection: Connection) -> None:
    raise Refusal("not_found")


async def _sit_at_table(hall: Hall, socket: WebSocket, connection: Connection) -> None:
    table = await hall.open(socket.path_params["id"])
    async with table.lock:  # a toy may be half-way through a move that is not yet stored
        table.join(connection)
    try:
        hall.autoplay.stir(table)
        await connection.listen(messages.AT_TABLE, partial(hear, hall, table, connection))
    finally:
        table.leave(connection)


class PracticeWanted(msgspec.Struct):
    help: Literal["none", "easy"] = "none"
    contacts: Annotated[int, msgspec.Meta(ge=0, le=6)] = 3


async def _practise(hall: Hall, socket: WebSocket, connection: Connection) -> None:
    definition, name = registry.GAMES.get(socket.path_params["game"]), socket.path_params["toy"]
    if definition is None or name not in definition.toys:
        raise Refusal("not_found")
    wanted = msgspec.convert(dict(socket.query_params), PracticeWanted, strict=False)
    chance = Chance("practice", 0, name, wanted.contacts, odds={})
    start = partial(ToyRun.start, definition, chance, wanted.help)
    practice = Practice(connection, hall.background, start)
    try:
        await practice.hear(messages.Again())
        await connection.listen(messages.IN_PRACTICE, practice.hear)
    finally:
        practice.stop()


class Practice:
    def __init__(self, connection: Connection, background: Background, start: Callable[[], ToyRun]):
        self._connection, self._background, self._start = connection, background, start
        self._lock = asyncio.Lock()
        self._run: ToyRun | None = None

    async def hear(self, message: messages.PractiseToy | messages.Again) -> None:
        async with self._lock:
            if isinstance(message, messages.Again):
                self.stop()
                self._run = await self._background.physics.run(self._start)
                self._show(self._run, Motion(store=True))
            elif (run := self._run) is None:
                raise Refusal("bad_toy_input", detail="This try is over.")
            else:
                self._show(run, await run.act(message.input, self._background))
                run.keep_time(partial(self._beat, run), self._background)

    async def _beat(self, run: ToyRun, ticks: int) -> None:
        async with self._lock:
            if run is self._run:
                self._show(run, run.tick(ticks))

    def _show(self, run: ToyRun, motion: Motion) -> None:
        if motion.frames or motion.store:
            self._connection.say(run.message(motion))
        if run.attempt.outcome:
            self._connection.say({"type": "outcome", "outcome": run.attempt.outcome})
            self._run = None

    def stop(self) -> None:
        if self._run:
            self._run.attempt.pause()
            self._run = None
