"""The app's host, run natively, with a dictionary where the browser would keep its games."""

import asyncio
import gzip
import json
import sqlite3
from base64 import b64decode
from pathlib import Path
from random import Random

import pytest

import daytrip
from daytrip import registry
from daytrip.app import host, workers
from daytrip.tables import copies, former, recordings, tasks
from daytrip.tables.messages import encode
from tests.offline.copies import copy_of

RELEASED = Path(__file__).parents[1] / "server" / "schema-1.sqlite3"
BACKUP = gzip.decompress(
    (Path(__file__).parents[1] / "release" / "browser-1.1" / "app.backup.gz").read_bytes()
)


class Tablet:
    """`traffic` is how many characters each call to the store has carried, either way."""

    def __init__(self, *games):
        self.games = {game["id"]: game for game in games}
        self.failing, self.traffic, self.practices = set(), [], []
        self.restart()

    def restart(self):
        self.api = host.start(self.store, self.think)
        return self

    async def store(self, call, *arguments):
        await asyncio.sleep(0)
        if call in self.failing:
            return None
        answer = json.dumps(getattr(self, f"_{call}")(*arguments))
        self.traffic.append(len(f"{arguments}{answer}"))
        return answer

    def _version(self, table_id):
        return self.games.get(table_id, {}).get("version", "")

    def _read(self, table_id):
        return [self.games[table_id]] if table_id in self.games else []

    def _list(self, skip, count):
        ranked = sorted(self.games.values(), key=lambda game: game["rank"], reverse=True)
        return [[game["id"], game["listed"]] for game in ranked[skip : skip + count]]

    def _remove(self, table_id):
        self.games.pop(table_id, None)
        return True

    def _practices(self):
        return self.practices

    def _keepPractices(self, rows):  # noqa: N802
        self.practices = json.loads(rows)
        return True

    def _write(self, changes):
        for change in json.loads(changes):
            copy, kept = change["copy"], change["kept"]
            before = self.games.get(copy["id"], {"parts": []})
            if kept > len(before["parts"]):
                return False
            self.games[copy["id"]] = copy | {"parts": before["parts"][:kept] + copy["parts"]}
        return True

    async def think(self, job):
        return workers.work(job)

    async def send(self, method, path, body=b""):
        return await self.api.answer(method, f"/api/{path}", copies.DEVICE, body)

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
            self.api.serve_socket(f"/api/tables/{table_id}/socket", copies.DEVICE, Socket())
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


def run(test):
    async def bounded():
        try:
            await asyncio.wait_for(test(), 200)
        finally:
            await tasks.stop()

    return lambda: asyncio.run(bounded())


@run
async def test_every_move_that_was_answered_is_stored_to_the_end_of_the_game():
    tablet = Tablet()
    table_id = await tablet.make()
    while (answer := await tablet.move(table_id))["waiting"]:
        if answer["rev"] % 7 == 0:
            assert await tablet.restart().revisions() == [answer["rev"]]
    assert await tablet.restart().revisions() == [answer["rev"]]
    assert len(tablet.games[table_id]["parts"]) == 1
    rematch = await tablet.ask("POST", f"tables/{table_id}/rematch")
    assert await tablet.restart().ask("POST", f"tables/{table_id}/rematch") == rematch


@run
async def test_a_failed_call_is_told_changes_nothing_and_can_be_made_again():
    tablet = Tablet()
    table_id = await tablet.make()
    before, stored = await tablet.revisions(), dict(tablet.games)
    tablet.failing = {"write", "remove"}
    assert (await tablet.move(table_id))["code"] == "storage_failed"
    assert (await tablet.ask("DELETE", f"tables/{table_id}"))["code"] == "storage_failed"
    tablet.failing = {"list", "read", "version"}
    for path in (f"tables/{table_id}", "tables"):
        assert (await tablet.ask("GET", path))["code"] == "unreadable"
        assert (await tablet.restart().ask("GET", path))["code"] == "unreadable"
    assert tablet.games == stored
    tablet.failing = set()
    assert (await tablet.move(table_id))["rev"] == before[0] + 1
    tablet.failing = {"write"}  # as on a full device
    assert await tablet.ask("DELETE", f"tables/{table_id}") == {}
    assert tablet.games == {}


@run
async def test_a_launch_and_a_move_do_the_same_work_beside_two_thousand_games():
    async def work(tablet):
        """What passes to and from the browser, and how many steps SQLite takes."""
        steps = []
        tablet.restart().traffic.clear()
        sql = await tablet.api._tables.database.read_with(lambda sql: sql)
        sql.set_progress_handler(lambda: steps.append(None), 1)
        await tablet.move(played["id"])
        return sum(tablet.traffic), len(steps), len(sql.serialize())

    played = copy_of(daytrip.new("goofy", players=2, seed=1), ["human", "human"])
    others = [played | {"id": f"{number:022}"} for number in range(2000)]
    full = Tablet(played, *others)
    assert await work(full) == pytest.approx(await work(Tablet(played)), rel=0.05)
    assert max(full.traffic) < 8000

    found, page = set(), {"more": True}
    for number in range(100):
        page = await full.ask("GET", f"lists/{number}") if "more" in page else page
        found |= {table["id"] for table in page["tables"]}
    assert found == full.games.keys()


@run
async def test_a_game_that_a_restored_file_has_changed_is_read_again():
    old = Tablet()
    table_id = await old.make()
    new = Tablet(*old.games.values())
    await new.revisions()
    moved = await old.move(table_id)
    new.games = dict(old.games)
    assert await new.revisions() == [moved["rev"]]


@run
async def test_a_try_in_the_toy_box_outlasts_a_restart():
    tablet, query = Tablet(), "SELECT * FROM practices"
    database, row = tablet.api._tables.database, ("device", "castle", 1.5, "{}")
    assert await database.read(query) == []
    await database.write([("REPLACE INTO practices VALUES (?, ?, ?, ?)", row)])
    assert await tablet.restart().api._tables.database.read(query) == [row]


@run
async def test_a_damaged_copy_says_so_and_can_be_deleted():
    tablet = Tablet()
    sound, damaged = await tablet.make(), await tablet.make()
    tablet.games[damaged] |= {"parts": ["AAAA"], "listed": "{}"}
    listed = (await tablet.restart().ask("GET", "tables"))["tables"]
    assert {table["id"]: table["damaged"] for table in listed} == {sound: False, damaged: True}
    assert (await tablet.ask("GET", f"tables/{damaged}"))["code"] == "damaged_table"
    await tablet.ask("DELETE", f"tables/{damaged}")
    assert list(tablet.games) == [sound]


@run
async def test_a_disneyland_game_against_two_bots_takes_under_40_kb_and_its_toys_replay():
    game, toys = daytrip.new("disneyland", players=3, seed=1), {}
    bot = daytrip.bot("steady", seed=1)
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    stored = copy_of(game, ["human", "steady", "steady"], toys)
    assert len(toys) > 20
    assert sum(len(b64decode(part)) for part in [stored["state"], *stored["parts"]]) < 37_000
    replay = await Tablet(stored).ask("GET", f"tables/{stored['id']}/replay")
    shown = [toy["recording"] for frame in replay["frames"] for toy in frame["toys"]]
    assert [len(each["frames"]) for each in shown] == [len(each.frames) for each in toys.values()]


@pytest.mark.parametrize("toy", registry.GAMES["disneyland"].toys)
def test_a_packed_recording_is_true_to_the_eye_and_ends_exactly(toy):
    attempt = registry.GAMES["disneyland"].toys[toy].start(Random(1), contacts=3)
    attempt.play_out()
    text = encode(attempt.recording()).decode()
    before, after = json.loads(text), json.loads(recordings.unpacked(recordings.packed(text)))
    assert after | {"frames": after["frames"][-1]} == before | {"frames": before["frames"][-1]}
    for n in range(len(before["frames"][-1])):
        true, kept = ([f[n] for f in each["frames"] if n < len(f)] for each in (before, after))
        assert kept == pytest.approx(true, abs=(max(true) - min(true)) / 800 if n else 0)


@run
async def test_a_released_database_is_moved_whole():
    file = RELEASED.read_bytes()[:18] + b"\1\1" + RELEASED.read_bytes()[20:]
    before = sqlite3.connect(":memory:")
    before.deserialize(file)
    query = "SELECT max(rev) FROM updates JOIN members USING (table_id) GROUP BY table_id"
    tablet = Tablet(*map(json.loads, former.games_in(file, but=())))
    revisions = [rev for rev in await tablet.revisions() if rev]
    assert revisions == sorted(rev for (rev,) in before.execute(query))


def _with_an_endless_view(file):
    sql = sqlite3.connect(":memory:")
    sql.deserialize(file)
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION SELECT x + 1 FROM n) SELECT max(x) FROM n"
    sql.executescript(f"DROP TABLE browser; CREATE VIEW browser(kept) AS {endless}")
    return sql.serialize()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: b"",
        lambda file: b'{"format": 1}',
        lambda file: file[: len(file) // 2],
        lambda file: file[:8192] + bytes(8192) + file[16384:],
        lambda file: file[:60] + (99).to_bytes(4) + file[64:],  # from a later release
        _with_an_endless_view,
    ],
)
def test_a_spoilt_backup_of_release_1_1_is_refused(spoil):
    async def attempt():
        assert len((await Tablet().ask("POST", "backups", BACKUP))["games"]) == 3
        assert (await Tablet().ask("POST", "backups", spoil(BACKUP)))["code"] == "bad_backup"

    run(attempt)()
