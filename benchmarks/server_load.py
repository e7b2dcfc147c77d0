"""Four-socket tables on loopback, driven the same way at Daytrip and at boardgame.io.

A move counts once all four sockets have heard of it.
"""

import asyncio
import gc
import json
import random
from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple, Protocol
from urllib.request import ProxyHandler, Request, build_opener

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

from daytrip.server.guard import COOKIE, new_key

SEATS = range(4)
OPENING_AT_ONCE = 16
WARM_UP_SECONDS = 2

_HTTP = build_opener(ProxyHandler({}))


def ask(port: int, path: str, body: object = None, key: str = "") -> Any:
    headers = {"content-type": "application/json", "cookie": f"{COOKIE}={key}"}
    data = None if body is None else json.dumps(body).encode()
    with _HTTP.open(Request(f"http://127.0.0.1:{port}{path}", data, headers), timeout=30) as reply:
        return json.load(reply)


async def _socket(port: int, path: str, key: str = "") -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}{path}",
        additional_headers={"cookie": f"{COOKIE}={key}"},
        compression=None,
        ping_interval=None,
        max_queue=None,
        proxy=None,
    )


class Table(Protocol):
    sockets: list[ClientConnection]

    async def open(self) -> None: ...

    async def move(self) -> bool:
        """Make one move, and say whether the game goes on."""


class _View(msgspec.Struct):
    legal: list[str]


class _Seat(msgspec.Struct):
    prompt: int
    view: _View


class _Heard(msgspec.Struct):
    type: str
    message: str = ""
    waiting: list[int] = []
    seats: list[_Seat] = []


_HEARD = msgspec.json.Decoder(_Heard)


class DaytripTable:
    """A real game of Goofy, with legal moves chosen at random."""

    def __init__(self, port: int, host_key: str = "") -> None:
        self.port, self.keys = port, [host_key or new_key(), *(new_key() for _ in SEATS[1:])]

    async def open(self) -> None:
        wanted = {"game": "goofy", "seats": ["human", "open", "open", "open"]}
        made = await asyncio.to_thread(ask, self.port, "/api/tables", wanted, self.keys[0])
        path = f"/api/tables/{made['id']}/socket"
        self.sockets = [await _socket(self.port, path, key) for key in self.keys]
        for seat in SEATS[1:]:
            await self.sockets[seat].send(json.dumps({"type": "sit", "seat": seat}))
            await self.sockets[seat].send('{"type": "ping"}')
            await self._hear(seat, "pong")
        await self.sockets[0].send('{"type": "start"}')
        self.heard = [await self._hear(seat, "update") for seat in SEATS]

    async def _hear(self, seat: int, kind: str) -> _Heard:
        while (heard := _HEARD.decode(await self.sockets[seat].recv(decode=False))).type != kind:
            if heard.type == "error":
                raise RuntimeError(heard.message)
        return heard

    async def move(self) -> bool:
        seat = self.heard[0].waiting[0]
        (held,) = self.heard[seat].seats
        move = random.choice(held.view.legal)
        message = {"type": "move", "seat": seat, "prompt": held.prompt, "move": move}
        await self.sockets[seat].send(msgspec.json.encode(message), text=True)
        self.heard = [await self._hear(seat, "update") for seat in SEATS]
        return bool(self.heard[0].waiting)


class PeerTable:
    """A match of boardgame_io/serve.js, in Socket.IO's packets: 40 joins, 42 is an event."""

    def __init__(self, port: int) -> None:
        self.port, self.moves = port, 0

    async def _post(self, path: str, **body: object) -> Any:
        return await asyncio.to_thread(ask, self.port, f"/games/discard/{path}", body)

    async def open(self) -> None:
        self.match = (await self._post("create", numPlayers=4))["matchID"]
        self.sockets: list[ClientConnection] = []
        self.keys: list[str] = []
        for seat in SEATS:
            joined = await self._post(f"{self.match}/join", playerID=str(seat), playerName="P")
            self.keys.append(joined["playerCredentials"])
            self.sockets.append(await _socket(self.port, "/socket.io/?EIO=4&transport=websocket"))
            await self._hear(seat, b"0")
            await self.sockets[seat].send("40/discard,")
            await self._hear(seat, b"40/discard,")
            await self._emit(seat, "sync", self.match, str(seat), self.keys[seat], 4)
            await self._hear(seat, b'42/discard,["sync"')

    async def _emit(self, seat: int, *event: object) -> None:
        await self.sockets[seat].send(b"42/discard," + msgspec.json.encode(event), text=True)

    async def _hear(self, seat: int, start: bytes) -> None:
        while not (packet := await self.sockets[seat].recv(decode=False)).startswith(start):
            if packet == b"2":  # a ping
                await self.sockets[seat].send("3")

    async def move(self) -> bool:
        seat = self.moves % 4
        move = {"type": "lay", "args": [], "playerID": str(seat), "credentials": self.keys[seat]}
        action = {"type": "MAKE_MOVE", "payload": move}
        await self._emit(seat, "update", action, self.moves, self.match, str(seat))
        for listener in SEATS:
            await self._hear(listener, b'42/discard,["update"')
        self.moves += 1
        return True


class Load(NamedTuple):
    moves_a_second: float
    moves_a_cpu_second: float
    p50_ms: float
    p99_ms: float
    megabytes: float


async def drive(
    server: psutil.Process, new_table: Callable[[], Table], count: int, seconds: float, paced: bool
) -> Load:
    """Keep `count` tables playing, flat out or at a move a second each. Finished games are
    replaced, at the server's expense."""
    door = asyncio.Semaphore(OPENING_AT_ONCE)
    waits: list[float] = []

    async def play(table: Table) -> None:
        due = perf_counter() + random.random()
        while True:
            if paced:
                await asyncio.sleep(due - perf_counter())
                due += random.uniform(0.5, 1.5)
            began = perf_counter()
            goes_on = await table.move()
            waits.append(perf_counter() - began)
            if not goes_on:
                _hang_up(table)
                await table.open()

    async def opened() -> Table:
        async with door:
            table = new_table()
            await table.open()
            return table

    async with asyncio.timeout(seconds + 120):
        tables = await asyncio.gather(*(opened() for _ in range(count)))
        gc.disable()  # the driver's own pauses would be counted against the server
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(play(table)) for table in tables]
            await asyncio.sleep(WARM_UP_SECONDS)
            waits.clear()
            began, spent = perf_counter(), sum(server.cpu_times()[:2])
            await asyncio.sleep(seconds)
            seconds, spent = perf_counter() - began, sum(server.cpu_times()[:2]) - spent
            for player in players:
                player.cancel()
    gc.enable()
    megabytes = server.memory_info().rss / 1e6
    for table in tables:
        _hang_up(table)
    waits.sort()
    p50, p99 = (1000 * waits[int(share * len(waits))] for share in (0.5, 0.99))
    return Load(len(waits) / seconds, len(waits) / spent, p50, p99, megabytes)


def _hang_up(table: Table) -> None:
    for socket in table.sockets:
        socket.transport.abort()
