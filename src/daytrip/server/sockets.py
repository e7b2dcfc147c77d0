"""WebSockets, carried to the tables."""

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from daytrip.server import limits
from daytrip.server.guard import device_of
from daytrip.server.visitors import Visitors
from daytrip.tables.api import Api
from daytrip.tables.connection import TRY_AGAIN, Connection
from daytrip.tables.refusal import Refusal


async def carry_socket(api: Api, visitors: Visitors, websocket: WebSocket) -> None:
    await websocket.accept()
    socket, charge = QueuedSocket(websocket), partial(visitors.charge, websocket)
    address = f"{websocket.scope['path']}?{websocket.scope['query_string'].decode()}"
    try:
        with visitors.socket(websocket):
            await api.serve_socket(address, device_of(websocket), socket, charge)
    except Refusal as refusal:
        Connection(socket, None, charge).turn_away(refusal)
    socket.close(TRY_AGAIN)
    await socket.sender


class QueuedSocket:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self._outbox: deque[bytes] = deque()
        self._unsent = 0
        self._close_code: int | None = None
        self._posted = asyncio.Event()
        self.sender = asyncio.create_task(self._send_all())

    async def receive(self) -> bytes | None:
        received = await self._websocket.receive()
        if received["type"] != "websocket.receive":
            return None
        content: bytes = received.get("bytes") or received.get("text", "").encode()
        return content

    def send(self, message: bytes) -> None:
        if self._close_code is None:
            self._outbox.append(message)
            self._unsent += len(message)
            if self._unsent > limits.UNSENT_BYTES:
                self._outbox.clear()
                self._close_code = TRY_AGAIN
            self._posted.set()

    def close(self, code: int) -> None:
        self._close_code = self._close_code or code
        self._posted.set()

    async def _send_all(self) -> None:
        # Starlette raises RuntimeError for a socket that is known to have closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._close_code is None or self._outbox:
                await self._posted.wait()
                while self._outbox:
                    message = self._outbox.popleft()
                    self._unsent -= len(message)
                    await self._websocket.send({"type": "websocket.send", "text": message.decode()})
                self._posted.clear()
            await self._websocket.close(self._close_code)
