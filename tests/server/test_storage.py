"""Restarts, full disks, locked and damaged databases, and tables that leave memory."""

import sqlite3
import time
from contextlib import closing, contextmanager

import psutil
import pytest

from daytrip import DaytripError
from daytrip.server.storage import FILE_NAME, Storage
from daytrip.tables import schema
from daytrip.tables.schema import MIGRATIONS
from tests.server import positions
from tests.server.devices import Device, join_all, play_on
from tests.server.positions import GAMES


def test_a_kill_with_two_of_four_cards_down_loses_nothing(own_server):
    server = own_server()
    device = Device(server)
    seats = [{"player": "human", "name": f"P{n}", "character": 3 - n} for n in range(4)]
    table_id = device.make("goofy", *seats, house_rules=["extra_round"], hints=False)
    link = device.join(table_id)
    for kind, seat in (("move", 2), ("move", 1), ("take_back", 2), ("move", 0)):
        link.does(kind, **(link.first_move(seat) if kind == "move" else link.answer(seat)))
    before = device.join(table_id).welcome
    assert before["waiting"] == [2, 3]

    server.restart()
    link = device.join(table_id)
    assert link.welcome == before
    play_on(link, until=lambda link: link.table["phase"] == "over")
    record = device.get(f"/api/tables/{table_id}/record")
    assert record["setup"]["house_rules"] == ["extra_round"]
    assert record["names"] == ["P0", "P1", "P2", "P3"]
    assert "take back" not in [words for _, words in record["steps"]]


def test_a_kill_in_the_labyrinth_or_the_lobby_loses_nothing(own_server):
    server = own_server()
    device = Device(server)
    maze = server.plant(positions.at("disneyland", "lay_bottles"), ["human"] * 2, device.key)
    lobby = device.make("disneyland", "human", "open")
    in_maze, in_lobby = device.join(maze), device.join(lobby)
    for _ in ("lay the bottles", "walk to one"):
        in_maze.does("move", **in_maze.first_move(*in_maze.asked()))
    in_lobby.does("configure", house_rules=["safe_ride", "summon_anyone"], first=1)
    before = [device.join(each).welcome for each in (maze, lobby)]
    assert before[0]["view"]["prompt"] == "labyrinth"
    server.restart()
    assert [device.join(each).welcome for each in (maze, lobby)] == before


@contextmanager
def locked(server):
    with server.database() as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server, room=0):
    """No file of the server's can grow beyond its log, or beyond `room` if that is more."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("This system cannot limit another process's files.")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    size = (server.folder / f"{FILE_NAME}-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (max(size, room), usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("trouble", [locked, full])
def test_what_cannot_be_stored_is_refused_and_memory_matches_the_disk(own_server, trouble):
    server = own_server(BUSY_SECONDS=0.02)
    device = Device(server)
    cards = device.make("goofy", "human", "human")
    ship = server.plant(positions.at("disneyland", "galleon"), ["human"] * 2, device.key)
    link, watcher = join_all(cards, [device, Device(server)])
    aboard = device.join(ship)
    aboard.wait_for(lambda link: link.toy)
    chest = aboard.answer(aboard.toy["seat"], input={"do": "place", "chest": 0, "x": -73, "y": -85})
    before = [device.join(each).welcome for each in (cards, ship)]

    with trouble(server):
        assert link.tries("move", **link.first_move(0)) == "storage_failed"
        assert link.heard[-1]["params"]["detail"]
        assert link.tries("set_seat", seat=0, name="Zoë") == "storage_failed"
        assert aboard.tries("toy", **chest) == "storage_failed"
        made = device.post("/api/tables", json={"game": "goofy", "seats": ["human"] * 2})
        assert made["code"] == "storage_failed"
        assert [device.join(each).welcome for each in (cards, ship)] == before
    assert "update" not in [message["type"] for message in watcher.catch_up()]
    assert not any(message.get("frames") for message in aboard.heard)

    link.does("move", **link.first_move(0))
    aboard.does("toy", **chest)
    watcher.close()
    link.wait_for(lambda link: not link.table["spectators"])
    after = [device.join(each).welcome for each in (cards, ship)]
    server.restart()
    assert [device.join(each).welcome for each in (cards, ship)] == after != before


def test_a_bot_whose_move_cannot_be_stored_tries_again(own_server):
    server = own_server(BUSY_SECONDS=0.02, RETRY_SECONDS=0.02)
    device = Device(server)
    table_id = server.plant(positions.at("goofy", "play_card"), ["human", "steady"], device.key)
    with locked(server):
        link = device.join(table_id)
        while "locked" not in server.log:
            time.sleep(0.01)
    link.wait_for(lambda link: link.position["waiting"] == [0])


def test_an_idle_table_leaves_memory_and_comes_back(own_server):
    server = own_server(IDLE_SECONDS=0.05)
    device = Device(server)
    idle, attended = (device.make("goofy", "human", "human") for _ in range(2))
    before, link = device.get(f"/api/tables/{idle}"), device.join(attended)
    while (health := device.get("/healthz"))["tables"] > 1:
        time.sleep(0.01)
    assert health == {"ok": True, "ready": True, "tables": 1}
    assert device.get(f"/api/tables/{idle}") == before
    link.does("move", **link.first_move(0))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE updates SET steps = '[[0, "dance"]]' WHERE table_id = ? AND rev = 2""",
        "UPDATE updates SET steps = '[[0' WHERE table_id = ? AND rev = 2",
        "DELETE FROM updates WHERE table_id = ? AND rev = 1",
        "UPDATE tables SET seating = '{}' WHERE id = ?",
    ],
)
def test_a_damaged_table_explains_itself_can_be_deleted_and_harms_no_other(
    server, device, game, damage
):
    damaged, sound = (
        server.plant(positions.at(game, "over"), ["human"] * 2, device.key) for _ in range(2)
    )
    with server.database() as database:
        database.execute(damage, [damaged])
    refusal = device.open(f"/api/tables/{damaged}/socket").hear()
    assert refusal["code"] == "damaged_table"
    assert "cannot be read" in refusal["message"]
    assert len(device.get("/api/tables")["tables"]) == 2
    assert device.ask("DELETE", f"/api/tables/{damaged}").json() == {}
    assert [each["id"] for each in device.get("/api/tables")["tables"]] == [sound]
    assert device.get(f"/api/tables/{sound}")["result"]


def test_a_newer_schema_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.executescript(f"CREATE TABLE future (x); PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(DaytripError, match="newer Daytrip"):
        Storage(tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_an_upgrade_of_the_schema_happens_whole_or_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*MIGRATIONS, "DROP TABLE members; DROP TABLE gone"])
    with pytest.raises(DaytripError, match="no such table"):
        Storage(tmp_path)
    monkeypatch.setattr(schema, "MIGRATIONS", [*MIGRATIONS, "ALTER TABLE members ADD COLUMN note"])
    Storage(tmp_path).close()


def test_two_servers_cannot_share_a_folder(server):
    with pytest.raises(DaytripError, match="another Daytrip"):
        Storage(server.folder)
