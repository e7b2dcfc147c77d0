"""One page's socket, as a table or a practice sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec

from daytrip.tables import limits
from daytrip.tables.host import Socket
from daytrip.tables.messages import Ping, decode, encode
from daytrip.tables.refusal import Refusal, refusal_for
from daytrip.tables.replies import Error, Pong, Reply
from daytrip.tables.seating import Device

Said = TypeVar("Said")

GIVE_UP, TRY_AGAIN = 4000, 1013  # close codes


class Connection:
    def __init__(self, socket: Socket, device: Device | None, charge: Callable[[], None]) -> None:
        self.device = device
        self.charge = charge
        """Counts a costly request against whatever share the host allows this page."""
        self.hints_and_reactions = limits.Allowance(*limits.HINTS_AND_REACTIONS)
        self.send = socket.send
        self._socket = socket
        self._open = True

    def say(self, reply: Reply) -> None:
        self.send(encode(reply))

    def refuse(self, error: Exception) -> None:
        self.say(Error(**refusal_for(error).as_dict()))

    def turn_away(self, error: Exception) -> None:
        """Say why, and close: for good, unless the trouble is the host's and may pass."""
        refusal = refusal_for(error)
        self.refuse(refusal)
        self._open = False
        self._socket.close(TRY_AGAIN if refusal.status == 503 else GIVE_UP)

    async def listen(
        self, shape: msgspec.json.Decoder[Said | Ping], hear: Callable[[Said], Awaitable[None]]
    ) -> None:
        """Hear each message in turn until the socket closes. No message can end this early."""
        allowance = limits.Allowance(*limits.MESSAGES)
        while (content := await self._socket.receive()) is not None:
            try:
                allowance.spend()
                if len(content) > limits.MESSAGE_BYTES:
                    raise Refusal("too_large", limit=limits.MESSAGE_BYTES)
                message = decode(content, shape)
                if isinstance(message, Ping):
                    self.say(Pong())
                elif self._open:
                    await hear(message)
            except Exception as error:
                self.refuse(error)
                await asyncio.sleep(0)  # a flood arrives in one read, and must let others in
