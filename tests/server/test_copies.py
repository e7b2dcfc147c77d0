"""A device's games, into its backup file and out of it; and every page of its list."""

import zlib
from base64 import b64encode

import msgspec
import pytest

import daytrip
from daytrip.tables import backups, copies, limits
from daytrip.tables.seating import Seating
from tests.offline.copies import copy_of
from tests.server.devices import Device
from tests.server.positions import at


def after(*choices):
    game = daytrip.new("goofy", players=2, seed=1)
    for choice in choices:
        game.play(game.waiting[0], game.legal(game.waiting[0])[choice])
    return game


def restored(device, copy):
    return device.post("/api/copies", json=copy)["added"]


def test_restoring_keeps_the_furthest_copy_of_each_way_and_touches_no_other_device(server):
    zoe, gran = Device(server), Device(server)
    first = copy_of(after(0), ["human"] * 2)
    further, forked = (
        copy_of(after(*way), ["human"] * 2) | {"id": first["id"]} for way in [(0, 0), (-1,)]
    )
    files = [first, forked, further, first, forked, further]
    assert [restored(zoe, copy) for copy in files] == [True] * 3 + [False] * 3
    assert [restored(gran, copy) for copy in files[::-1]] == [True] * 2 + [False] * 4
    saved = [device.get("/api/copies/0")["games"] for device in (zoe, gran)]
    for games in saved:
        assert {game["trail"] for game in games} == {further["trail"], forked["trail"]}
    assert len({game["id"] for games in saved for game in games}) == 4


def test_a_copy_keeps_its_own_id_since_another_device_may_hold_its_origin(server):
    copy = copy_of(after(0), ["human"] * 2)
    copy["id"] += "~restored"
    assert Device(server).post("/api/copies", json=copy)["id"] == copy["id"]


def test_restoring_again_does_not_replace_a_copy_that_was_handed_on(server):
    zoe, gran, copy = Device(server), Device(server), copy_of(after(0), ["human"] * 2)
    restored(Device(server), copy)
    table_id = zoe.post("/api/copies", json=copy)["id"]
    (link := zoe.join(table_id)).send("offer", seat=1)
    gran.join(table_id).does("claim", key=link.until("offer")["key"])
    zoe.ask("DELETE", f"/api/tables/{table_id}")
    assert restored(zoe, copy)
    assert [table["id"] for table in gran.get("/api/tables")["tables"]] == [table_id]


def test_a_game_that_others_are_still_playing_stays_out_of_the_file(server):
    zoe, gran = Device(server), Device(server)
    server.plant(after(0), ["human"] * 2, zoe.key, gran.key)
    over = server.plant(at("goofy", "over"), ["human"] * 2, zoe.key, gran.key)
    page = zoe.get("/api/copies/0")
    assert ([game["id"] for game in page["games"]], page["shared"]) == ([over], 1)
    assert not restored(zoe, page["games"][0])
    assert Device(server).get("/api/copies/0")["games"] == []


@pytest.mark.parametrize(
    "spoilt",
    [
        {"parts": []},
        {"state": "AAAA"},
        {"parts": [b64encode(zlib.compress(bytes(2 * backups.COPY_BYTES))).decode()]},
        {"id": "../../x"},
    ],
    ids=["no edition", "damaged", "too large inside", "bad id"],
)
def test_a_spoilt_copy_is_refused_and_leaves_nothing(server, spoilt):
    zoe = Device(server)
    answer = zoe.ask("POST", "/api/copies", json=copy_of(after(0), ["human"] * 2) | spoilt)
    assert answer.json()["code"] in ("damaged_table", "bad_message")
    assert zoe.get("/api/tables")["tables"] == []


def test_the_pages_of_the_list_reach_every_game(server):
    zoe, copy = Device(server), copy_of(at("goofy", "over"), ["human"] * 2)
    made = {f"{copy['id'][:19]}{n:03}" for n in range(limits.FINISHED_TABLES_LISTED + 1)}
    for table_id in made:
        restored(zoe, copy | {"id": table_id})
    pages = [zoe.get("/api/tables"), zoe.get("/api/lists/1")]
    assert [page.get("more") for page in pages] == [True, None]
    assert {table["id"] for page in pages for table in page["tables"]} == made


def test_a_rematch_can_invite_a_friend_who_has_deleted_the_game(server):
    zoe, gran, tablet = (Device(server) for _ in range(3))
    over = server.plant(at("goofy", "over"), ["human"] * 2, zoe.key, gran.key)
    gran.ask("DELETE", f"/api/tables/{over}")
    assert zoe.get(f"/api/tables/{over}/copy")["games"] == []  # so it stays where links work
    (saved,) = zoe.get("/api/copies/0")["games"]
    copy = tablet.post("/api/copies", json=saved)["id"]
    rematches = [
        device.join(device.post(f"/api/tables/{table_id}/rematch")["id"]).table
        for device, table_id in [(zoe, over), (tablet, copy)]
    ]
    assert [table["seats"][1]["player"] for table in rematches] == ["open", "human"]


def test_a_file_does_not_say_how_another_family_s_child_has_been_doing(server):
    zoe, gran = Device(server), Device(server)
    child = {"player": "human", "age": "child", "shortfall": 0.5}
    server.plant(at("goofy", "over"), [child] * 2, zoe.key, gran.key)
    (saved,) = msgspec.convert(zoe.get("/api/copies/0")["games"], list[copies.Copy])
    seating = msgspec.json.decode(copies.rows_of(saved).state.seating, type=Seating)
    assert [seat.shortfall for seat in seating.seats] == [0.5, 0]
