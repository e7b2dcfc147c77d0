"""WebSockets, carried to the tables."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from daytrip.server import limits
from daytrip.server.guard import device_of
from daytrip.server.visitors import Visitors, asking, charge
from daytrip.tables.api import Api
from daytrip.tables.connection import Connection
from daytrip.tables.refusal import Refusal


async def carry_socket(
    api: Api, visitors: Visitors, scope: Scope, receive: Receive, send: Send
) -> None:
    if (await receive())["type"] != "websocket.connect":
        return
    await send({"type": "websocket.accept"})
    request, socket = HTTPConnection(scope), QueuedSocket(receive, send)
    address = f"{scope['path']}?{scope['query_string'].decode()}"
    try:
        try:
            with visitors.admit(request), visitors.socket():
                await api.serve_socket(address, device_of(request), socket, charge)
        except Refusal as refusal:
            Connection(socket, None, charge).turn_away(refusal)
        if socket.close_code:
            await asyncio.wait([socket.sending])
    finally:
        socket.sending.cancel()


class QueuedSocket:
    """A table never waits for a page, so what it says waits here. A page that falls too far behind
    is dropped."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._more = asyncio.Event()
        self._listening: asyncio.Timeout | None = None
        self.close_code: int | None = None
        self.sending = asyncio.create_task(self._send_all())

    @property
    def _dropped(self) -> bool:
        return self._unsent_bytes > limits.UNSENT_BYTES

    async def receive(self) -> bytes | None:
        visitor = asking.get()
        if visitor and (wait := visitor.messages.borrow()):  # not refused, so no move is lost
            await asyncio.sleep(wait)
        if self._dropped:
            return None
        try:
            # Only this wait is ever cut short, so a move that is being made is made whole.
            async with asyncio.timeout(None) as self._listening:
                received = await self._receive()
        except TimeoutError:
            return None
        finally:
            self._listening = None
        if received["type"] != "websocket.receive":
            return None
        content: bytes = received.get("bytes") or (received.get("text") or "").encode()
        return content

    def send(self, message: bytes) -> None:
        if self.close_code or self._dropped:
            return
        self._unsent.append(message)
        self._unsent_bytes += len(message)
        self._more.set()
        if self._dropped:
            self.sending.cancel()
            if self._listening:
                self._listening.reschedule(0)

    def close(self, code: int) -> None:
        self.close_code = self.close_code or code
        self._more.set()

    async def _send_all(self) -> None:
        # OSError is ASGI's for a closed socket. uvicorn's is RuntimeError, if it closed it itself.
        with suppress(OSError, RuntimeError):
            while not self.close_code or self._unsent:
                if self._unsent:
                    message = self._unsent.popleft()
                    self._unsent_bytes -= len(message)
                    await self._send({"type": "websocket.send", "text": message.decode()})
                else:
                    self._more.clear()
                    await self._more.wait()
            await self._send({"type": "websocket.close", "code": self.close_code})
