"""One open socket. Saying something never waits, so a slow page holds up nobody else."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from daytrip.server import limits
from daytrip.server.messages import Ping, decode, encode
from daytrip.server.refusal import Refusal, refusal_for
from daytrip.server.seating import Device

Said = TypeVar("Said")

GIVE_UP, TRY_AGAIN = 4000, 1013  # close codes


class Connection:
    def __init__(
        self, socket: WebSocket, device: Device | None, charge: Callable[[], None]
    ) -> None:
        self.device = device
        self.charge = charge
        """Counts a chore against the address that this socket comes from."""
        self.favours = limits.Allowance(*limits.FAVOURS)
        self._socket = socket
        self._outbox: deque[bytes] = deque()
        self._unsent = 0
        self._close_code: int | None = None
        self._posted = asyncio.Event()
        self._sender = asyncio.create_task(self._send_all())

    def say(self, message: object) -> None:
        self.send(encode(message))

    def send(self, encoded: bytes) -> None:
        if self._close_code is None:
            self._outbox.append(encoded)
            self._unsent += len(encoded)
            if self._unsent > limits.UNSENT_BYTES:
                self._outbox.clear()
                self._close_code = TRY_AGAIN
            self._posted.set()

    def refuse(self, error: Exception) -> None:
        self.say({"type": "error", **refusal_for(error).as_dict()})

    def turn_away(self, error: Exception) -> None:
        """Say why, and close: for good, unless the trouble is the server's and may pass."""
        refusal = refusal_for(error)
        self.refuse(refusal)
        self._close_code = TRY_AGAIN if refusal.status == 503 else GIVE_UP

    async def _send_all(self) -> None:
        # Starlette raises RuntimeError for a socket that is known to have closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._close_code is None or self._outbox:
                await self._posted.wait()
                while self._outbox:
                    encoded = self._outbox.popleft()
                    self._unsent -= len(encoded)
                    await self._socket.send({"type": "websocket.send", "text": encoded.decode()})
                self._posted.clear()
            await self._socket.close(self._close_code)

    async def finish(self) -> None:
        """Send what is left, and close."""
        self._close_code = self._close_code or TRY_AGAIN
        self._posted.set()
        await self._sender

    async def listen(
        self, shape: msgspec.json.Decoder[Said | Ping], hear: Callable[[Said], Awaitable[None]]
    ) -> None:
        """Hand over each message in turn until the socket closes. No message can end this early."""
        allowance = limits.Allowance(*limits.MESSAGES)
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            try:
                allowance.spend()
                content = received.get("bytes") or received.get("text", "").encode()
                if len(content) > limits.MESSAGE_BYTES:
                    raise Refusal("too_large", limit=limits.MESSAGE_BYTES)
                message = decode(content, shape)
                if isinstance(message, Ping):
                    self.say({"type": "pong"})
                elif self._close_code is None:
                    await hear(message)
            except Exception as error:
                self.refuse(error)
                await asyncio.sleep(0)  # a flood arrives in one read, and must let others in
