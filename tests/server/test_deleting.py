"""Deleting a game: what is left in the bytes on the disk, and what the others keep."""

import sqlite3
from contextlib import closing
from pathlib import Path
from shutil import copy

import pytest

import daytrip
from daytrip.server.storage import FILE_NAME
from daytrip.tables.seating import hashed
from tests.server import damage, positions
from tests.server.devices import Device, eventually, join_all, play_on

ZOE = {"player": "human", "name": "Zoë Quixote", "age": "little", "face": 3, "shortfall": 1.75}
GRANNY = {"player": "human", "name": "Granny Jukebox"}
TABLET = {"device": "tablet", "browser": "Safari"}


@pytest.fixture
def wiping(own_server):
    return own_server(ERASURE_REST=0, ERASURE_RETRY_SECONDS=0.05, MESSAGES=(1e6, 1e6))


def delete(device, table_id):
    assert device.ask("DELETE", f"/api/tables/{table_id}").json() == {}


def traces(server, *words):
    """Those of the words that are in any of the server's files, once it has finished wiping."""
    eventually(lambda: not (server.folder / "deleted.txt").exists())
    content = b"".join(file.read_bytes() for file in server.folder.iterdir())
    return [word for word in words if word.encode() in content]


def test_nothing_of_a_deleted_game_is_left_in_the_file_its_log_or_the_servers_log(wiping):
    device = Device(wiping, x_forwarded_for="203.0.113.7")
    board = device.get("/api/games/goofy/editions/short") | {"name": "Our Kitchen Board"}
    table_id = device.make("goofy", ZOE, "gentle", edition=board)
    kept = Device(wiping).make("goofy", GRANNY, "gentle")
    play_on(device.join(table_id), lambda link: link.table["phase"] == "over")
    personal = [ZOE["name"], table_id, hashed(device.key), board["name"], '"little"']
    assert traces(wiping, *personal, "203.0.113.7", device.key) == personal
    assert not [word for word in personal if word in wiping.log]

    delete(device, table_id)
    assert traces(wiping, *personal, kept) == [kept]
    with wiping.database() as database:  # `daytrip seat` numbers tables so
        assert database.execute("SELECT rowid FROM tables").fetchall() == [(2,)]


def test_nor_in_pages_that_were_split_or_freed_long_ago(wiping):
    device, game = Device(wiping), daytrip.new("goofy", players=2, seed=1)
    table_id = wiping.plant(game, [ZOE, "gentle"], device.key)
    with wiping.database() as database:
        database.execute("PRAGMA secure_delete = OFF")
        database.execute("CREATE TABLE earlier AS SELECT seating FROM tables, json_each('[1,2]')")
        database.execute("DROP TABLE earlier")
    delete(device, table_id)
    assert traces(wiping, ZOE["name"], table_id) == []


def test_a_wipe_that_a_reader_holds_up_is_finished_after_a_restart(wiping):
    device = Device(wiping)
    table_id = device.make("goofy", ZOE, "human")
    with wiping.database() as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM tables").fetchall()
        delete(device, table_id)
        eventually(lambda: "not wiped from the disk yet" in wiping.log)
        wiping.kill()
    wiping.start()
    assert traces(wiping, ZOE["name"], table_id) == []
    assert "damaged" not in wiping.log


def test_a_damaged_copy_loses_the_deleted_game_and_keeps_the_others(own_server, tmp_path):
    sound = damage.sound(6)
    (folder := tmp_path / "data").mkdir()
    (folder / FILE_NAME).write_bytes(sound.spoilt(sound.roots["members_by_device"]))
    device = Device(server := own_server(ERASURE_REST=0), damage.KEY)
    gone, *others = (each["id"] for each in device.get("/api/tables")["tables"])
    (damaged,) = folder.glob("*.damaged-*")
    assert gone.encode() in damaged.read_bytes()
    unrelated = Path(copy(Path(__file__).with_name("schema-1.sqlite3"), f"{damaged}+"))
    before = unrelated.read_bytes()

    delete(device, gone)
    assert traces(server, gone) == []
    assert unrelated.read_bytes() == before
    with closing(sqlite3.connect(damaged)) as sql:
        assert {table_id for (table_id,) in sql.execute("SELECT id FROM tables")} == {*others}


def test_a_friend_keeps_a_finished_game_as_it_was_played_until_they_delete_it_too(wiping):
    zoe, granny = Device(wiping), Device(wiping)
    table_id = wiping.plant(positions.at("goofy", "over"), [ZOE, GRANNY], zoe.key, granny.key)
    zoe.join(table_id).does("here", place=TABLET)
    zoe.join(table_id).does("offer", seat=0)
    result = granny.get(f"/api/tables/{table_id}")["result"]
    delete(zoe, table_id)
    assert traces(wiping, hashed(zoe.key), '"little"', ":1.75", '"tablet"') == []

    wiping.restart()
    (listed,) = granny.get("/api/tables")["tables"]
    assert (listed["seats"][0]["name"], listed["seats"][0]["bot"]) == (ZOE["name"], None)
    assert granny.get(f"/api/tables/{table_id}/replay")["frames"][-1]["view"]["result"] == result
    again = granny.join(granny.post(f"/api/tables/{table_id}/rematch")["id"]).table
    assert (again["phase"], again["seats"][0]["player"]) == ("lobby", "open")
    delete(granny, table_id)
    assert traces(wiping, ZOE["name"]) == []


def test_the_others_are_told_when_a_player_deletes_a_game_or_its_maker_a_lobby(server, device):
    granny = Device(server)
    game = daytrip.new("goofy", players=2, seed=1)
    table_id = server.plant(game, [ZOE, GRANNY], device.key, granny.key)
    link = granny.join(table_id)
    delete(device, table_id)
    link.wait_for(lambda link: link.table["seats"][0]["left"])
    assert link.table["seats"][0]["player"] == "steady"

    _, link = join_all(lobby := device.make("goofy", "human", "open"), [device, granny])
    link.does("sit", seat=1)
    assert not link.table["maker_left"]
    delete(device, lobby)
    link.wait_for(lambda link: link.table["maker_left"])
