"""What waits for a page that is slow to read."""

import asyncio
import json
import socket
import time
from contextlib import suppress

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from daytrip.server import limits
from daytrip.server.sockets import QueuedSocket
from tests.server.devices import PATIENCE, Device


def test_a_page_that_stops_reading_is_dropped_and_the_table_plays_on(own_server):
    device = Device(server := own_server(UNSENT_BYTES=2**16, MESSAGES=(1e6, 1e6)))
    watcher = Device(server).join(table_id := device.make("goofy", "human", "human"))
    asleep = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/tables/{table_id}/socket"))
    (request := asleep.connect()).headers.update(device.headers)
    stale = json.dumps({"type": "take_back", "seat": 0, "prompt": 99})  # gets the whole position
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(request.serialize())
        watcher.wait_for(lambda link: link.table["seats"][0]["connected"])
        with suppress(ConnectionError):  # the system's own buffers take some megabytes first
            line.sendall(Frame(Opcode.TEXT, stale.encode()).serialize(mask=True) * 10_000)
        began = time.monotonic()
        watcher.wait_for(lambda link: not link.table["seats"][0]["connected"])
        assert time.monotonic() - began < 19, "Only the unanswered ping can have ended it."
    link = device.join(table_id)
    link.does("move", **link.first_move(0))


@pytest.mark.parametrize("listening", [True, False])
def test_dropping_a_page_ends_its_listening_and_interrupts_nothing_else(listening):
    async def drop():
        never = asyncio.Event()
        page = QueuedSocket(never.wait, lambda _: never.wait())
        busy = asyncio.create_task(page.receive() if listening else asyncio.sleep(0.01))
        await asyncio.sleep(0)
        for _ in range(4):
            page.send(b" " * (limits.UNSENT_BYTES // 2))
        return await busy, await page.receive(), page.sending.cancelled()

    assert asyncio.run(drop()) == (None, None, True)


def test_a_slow_page_hears_everything_in_order_and_then_the_close():
    heard = []

    async def slowly(message):
        await asyncio.sleep(0)
        heard.append(message.get("text") or message["code"])

    async def tell():
        page = QueuedSocket(None, slowly)
        for text in "abc":
            page.send(text.encode())
        page.close(4000)
        page.send(b"too late")
        await page.sending

    asyncio.run(tell())
    assert heard == ["a", "b", "c", 4000]
