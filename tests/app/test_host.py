"""The app's host, run natively, with a dictionary where the browser would store its blocks."""

import asyncio
import json
import sqlite3
from pathlib import Path
from statistics import fmean

import pytest

from daytrip.app import host, workers
from daytrip.app.storage import BLOCK
from daytrip.tables import tasks

RELEASED = Path(__file__).parents[1] / "server" / "schema-1.sqlite3"


class Tablet:
    def __init__(self, file=b""):
        self.blocks = {at // BLOCK: file[at : at + BLOCK] for at in range(0, len(file), BLOCK)}
        self.full, self.written = False, 0
        self.restart()

    def restart(self):
        self.api = host.start(self.file, self.store, self.think)
        return self

    @property
    def file(self):
        return b"".join(block for _, block in sorted(self.blocks.items()))

    async def store(self, changed, count):
        await asyncio.sleep(0)
        if not self.full:
            self.blocks = {
                n: block for n, block in (self.blocks | dict(changed)).items() if n < count
            }
            self.written = len(changed)
        return not self.full

    async def think(self, job):
        return workers.work(job)

    async def send(self, method, path, body=b""):
        return await self.api.answer(method, f"/api/{path}", host.DEVICE, body)

    async def ask(self, method, path, body=b""):
        return json.loads((await self.send(method, path, body)).body)

    async def make(self):
        wanted = {"game": "goofy", "edition": "short", "seats": [{"player": "human"}] * 2}
        return (await self.ask("POST", "tables", json.dumps(wanted).encode()))["id"]

    async def move(self, table_id, choice=0):
        """The answer to one move."""
        sent, heard = asyncio.Queue(), asyncio.Queue()

        class Socket:
            receive, close = sent.get, print

            def send(self, message):
                heard.put_nowait(json.loads(message))

        serving = asyncio.create_task(
            self.api.serve_socket(f"/api/tables/{table_id}/socket", host.DEVICE, Socket())
        )
        asked = next(seat for seat in (await heard.get())["seats"] if seat["view"]["legal"])
        move = {"seat": asked["seat"], "prompt": asked["prompt"]}
        move |= {"type": "move", "move": asked["view"]["legal"][choice]}
        for message in (json.dumps(move).encode(), None):
            sent.put_nowait(message)
        await serving
        while (answer := heard.get_nowait())["type"] not in ("update", "error"):
            pass
        return answer

    async def revisions(self):
        listed = (await self.ask("GET", "tables"))["tables"]
        return sorted([(await self.ask("GET", f"tables/{row['id']}"))["rev"] for row in listed])

    async def backup(self):
        return (await self.send("POST", "backup", b'{"player": "Zo\\u00eb"}')).body


def run(test):
    async def bounded():
        try:
            await asyncio.wait_for(test(), 200)
        finally:
            await tasks.stop()

    return lambda: asyncio.run(bounded())


@run
async def test_a_move_that_was_answered_is_in_the_stored_blocks():
    tablet = Tablet()
    answer = await tablet.move(await tablet.make())
    assert await tablet.restart().revisions() == [answer["rev"]]


@run
async def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again():
    tablet = Tablet()
    table_id = await tablet.make()
    before = await tablet.revisions()
    tablet.full = True
    assert (await tablet.move(table_id))["code"] == "storage_failed"
    tablet.full = False
    await tablet.make()
    assert await Tablet(tablet.file).revisions() == before * 2
    assert (await tablet.move(table_id))["rev"] == before[0] + 1


@run
async def test_a_move_writes_a_few_blocks_however_many_games_are_stored():
    tablet = Tablet()
    tables = [await tablet.make() for _ in range(500)]
    written = []
    for table in tables[::5]:
        await tablet.move(table)
        written.append(tablet.written)
    assert fmean(written) <= 3 < len(tablet.blocks) / 4  # A move that splits a page writes more.


@run
async def test_a_released_database_is_upgraded_whole():
    tablet = Tablet(RELEASED.read_bytes()[:18] + b"\1\1" + RELEASED.read_bytes()[20:])
    await tablet.make()
    before, after = sqlite3.connect(":memory:"), sqlite3.connect(":memory:")
    before.deserialize(RELEASED.read_bytes()[:18] + b"\1\1" + RELEASED.read_bytes()[20:])
    after.deserialize(tablet.file)
    query = "SELECT table_id, rev, steps FROM updates"
    assert set(before.execute(query)) < set(after.execute(query))


@run
async def test_restoring_adds_what_is_missing_and_loses_nothing():
    old = Tablet()
    ahead, behind, forked = [await old.make() for _ in range(3)]
    new = Tablet(old.file)
    (start,) = set(await old.revisions())
    await old.make()
    for tablet, table_id, choice in ((old, ahead, 0), (new, behind, 0), (old, forked, 0)):
        await tablet.move(table_id, choice)
    await new.move(forked, -1)
    backup = await old.backup()
    assert await new.ask("POST", "restore", backup) == {"games": 3, "kept": {"player": "Zoë"}}
    assert await new.revisions() == [start] + [start + 1] * 4
    assert (await new.ask("POST", "restore", backup))["games"] == 0
    assert await new.restart().revisions() == [start] + [start + 1] * 4


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: b"",
        lambda file: b'{"format": 1}',
        lambda file: file[: len(file) // 2],
        lambda file: file[:8192] + bytes(8192) + file[16384:],
        lambda file: file[:60] + (99).to_bytes(4) + file[64:],  # from a later release
    ],
)
def test_a_spoilt_backup_is_refused_and_changes_nothing(spoil):
    async def attempt():
        tablet = Tablet()
        await tablet.make()
        before = tablet.file
        refusal = await tablet.ask("POST", "restore", spoil(await tablet.backup()))
        assert (refusal["code"], tablet.file) == ("bad_backup", before)

    run(attempt)()
