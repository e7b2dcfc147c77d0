"""A database saved by the first release, which every later one must open. Never remake it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from daytrip.server.storage import FILE_NAME, Storage
from tests.server import positions
from tests.server.devices import Device

KEY = "frozen".ljust(43, "-")

# By the first seat's name: the revision, who is waited for, the points, and the toy's frame.
TABLES = {
    "In the lobby": (0, [], None, None),
    "Cards down": (5, [1, 2], None, None),
    "Goofy over": (42, [], [17, 41], None),
    "Disneyland over": (40, [], [3, 4], None),
    "Labyrinth": (638, [1], None, None),
    "Galleon": (337, [1], None, [1401, -21, -751, -942, -21]),
    "Orbitron": (262, [1], None, [883, -1346, 1600, -496, 1600, 1, 0, 0]),
}


def test_the_first_releases_tables_open_as_they_were_left_and_play_on(own_server, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(Path(__file__).with_name("schema-1.sqlite3"), tmp_path / "data" / FILE_NAME)
    device, found = Device(own_server("data"), KEY), {}
    Device(device.server).make("goofy", "human", "human")  # waits for the rules; a list never does
    for listed in device.get("/api/tables")["tables"]:
        address, link = f"/api/tables/{listed['id']}", device.join(listed["id"])
        result = device.get(address).get("result")
        assert listed["round"] == device.get(address).get("round")
        assert listed["winners"] == (result["winners"] if result else [])
        assert listed["my_turn"] == bool(link.position["waiting"])
        found[listed["seats"][0]["name"]] = (
            link.position["rev"],
            link.position["waiting"],
            result and result["points"],
            link.toy and link.toy["scene"]["frame"],
        )
        if result:
            assert device.get(f"{address}/replay")["frames"][-1]["view"]["result"] == result
        elif link.toy:
            link.does("toy", **link.answer(link.toy["seat"], input={"do": "give_up"}))
        elif link.position["waiting"]:
            link.does("move", **link.first_move(link.asked()[0]))
    assert found == TABLES


def test_a_board_stored_with_direction_marks_in_its_names_still_opens(server, device):
    table_id = server.plant(positions.at("goofy", "over"), ["human"] * 2, device.key)
    with server.database() as database:
        marked = database.execute(
            "UPDATE updates SET steps = replace(steps, 'move to ', 'move to ' || char(0x200e))"
            " WHERE table_id = ? AND steps LIKE '%move to %'",
            [table_id],
        )
        assert marked.rowcount
    assert device.get(f"/api/tables/{table_id}")["result"]


def test_an_upgrade_clears_old_practice_and_survives_a_spoilt_index(tmp_path):
    path = Path(shutil.copy(Path(__file__).with_name("schema-1.sqlite3"), tmp_path / FILE_NAME))
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute(
            "INSERT INTO tables SELECT 'practice', edition, phase, seating, toy FROM tables LIMIT 1"
        )
        (page,) = sql.execute(
            "SELECT rootpage FROM sqlite_schema WHERE name = 'members_by_device'"
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    Storage(tmp_path).close()
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert sql.execute("SELECT count(*) FROM tables").fetchone() == (len(TABLES),)
        assert sql.execute("SELECT count(*), sum(over) FROM members").fetchone() == (len(TABLES), 2)
