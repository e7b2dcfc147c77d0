"""WebSockets, carried to the tables."""

import asyncio
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from daytrip.server import limits
from daytrip.server.guard import device_of
from daytrip.server.visitors import Visitors
from daytrip.tables import tasks
from daytrip.tables.api import Api
from daytrip.tables.connection import Connection
from daytrip.tables.refusal import Refusal

_outbox: list[tuple[asyncio.Transport, bytes]] = []


def _write_outbox() -> None:
    messages, _outbox[:] = _outbox[:], ()
    for transport, message in messages:
        if not transport.is_closing():
            transport.write(Frame(Opcode.TEXT, message).serialize(mask=False))
            if transport.get_write_buffer_size() > limits.UNSENT_BYTES:
                transport.abort()


class SharingTransport(WebSocketsSansIOProtocol):
    """Gives the application each socket's transport. Sending through ASGI means a wait, and so a
    queue and a task for each socket, which together cost more than the game does."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {"transport": transport}


async def carry_socket(api: Api, visitors: Visitors, websocket: WebSocket) -> None:
    await websocket.accept()
    socket, charge = DirectSocket(websocket), partial(visitors.charge, websocket)
    address = f"{websocket.scope['path']}?{websocket.scope['query_string'].decode()}"
    try:
        with visitors.socket(websocket):
            await api.serve_socket(address, device_of(websocket), socket, charge)
    except Refusal as refusal:
        Connection(socket, None, charge).turn_away(refusal)
    if socket.closing:
        await socket.closing


class DirectSocket:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self._transport: asyncio.Transport = websocket.state.transport
        self.closing: asyncio.Task[None] | None = None

    async def receive(self) -> bytes | None:
        received = await self._websocket.receive()
        if received["type"] != "websocket.receive":
            return None
        content: bytes = received.get("bytes") or received.get("text", "").encode()
        return content

    def send(self, message: bytes) -> None:
        if not self.closing:
            # Writing for a whole batch of moves at once is quicker than writing between them.
            if not _outbox:
                asyncio.get_running_loop().call_soon(_write_outbox)
            _outbox.append((self._transport, message))

    def close(self, code: int) -> None:
        self.closing = self.closing or tasks.start(self._close(code))

    async def _close(self, code: int) -> None:
        # Starlette raises RuntimeError for a socket that is known to have closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._websocket.close(code)
