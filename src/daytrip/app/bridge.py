"""What the workers' JavaScript calls. Each request or socket of the page has a message port."""

import asyncio
from collections.abc import Iterator
from typing import Any

from pyodide.ffi import create_proxy, jsnull, to_js

from daytrip.app import host, workers
from daytrip.tables import former, tasks
from daytrip.tables.copies import DEVICE


class Port:
    """The page posts text on it, and null to hang up."""

    def __init__(self, port: Any) -> None:
        self._port = port
        self._received: asyncio.Queue[bytes | None] = asyncio.Queue()
        port.onmessage = self._listener = create_proxy(self._hear)

    def _hear(self, event: Any) -> None:
        self._received.put_nowait(None if event.data is jsnull else event.data.encode())

    async def receive(self) -> bytes | None:
        return await self._received.get()

    def send(self, message: bytes) -> None:
        self._port.postMessage(message.decode())

    def close(self, code: int) -> None:
        self._port.postMessage(code)
        self._received.put_nowait(None)

    def release(self) -> None:
        self._port.onmessage = jsnull
        self._port.close()
        self._listener.destroy()


class Bridge:
    def __init__(self, store: Any, send_job: Any) -> None:
        async def ask(call: str, *arguments: str | int) -> str | None:
            answer: str | None = await store(call, *arguments)
            return answer

        async def send(job: bytes) -> bytes:
            result: bytes = (await send_job(to_js(job))).to_bytes()
            return result

        self._api = host.start(ask, send)

    def serve(self, call: Any, port: Any) -> None:
        link = Port(port)
        if call.method == "SOCKET":
            serving = tasks.start(self._api.serve_socket(call.path, DEVICE, link))
        else:
            serving = tasks.start(self._answer(call, port))
            hung_up = tasks.start(link.receive())
            hung_up.add_done_callback(lambda _: serving.cancel())
            serving.add_done_callback(lambda _: hung_up.cancel())
        serving.add_done_callback(lambda _: link.release())

    async def _answer(self, call: Any, port: Any) -> None:
        answer = await self._api.answer(call.method, call.path, DEVICE, call.body.to_bytes())
        port.postMessage(to_js([answer.status, answer.body]))


def former_games(file: Any, but: Any) -> Iterator[str]:
    return (game.decode() for game in former.games_in(file.to_bytes(), set(but)))


def work(job: Any) -> Any:
    return to_js(workers.work(job.to_bytes()))
