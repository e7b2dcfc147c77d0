"""Rematches, the order of a device's games, and seats that go to phones and back."""

import daytrip
from tests.server import positions
from tests.server.devices import Device, join_all, play_on


def again(device, table_id):
    return device.post(f"/api/tables/{table_id}/rematch")["id"]


def test_play_again_never_opens_a_rematch_that_is_over(device):
    first = device.make("goofy", "human", "gentle", edition="short")
    play_on(device.join(first), lambda link: link.table["phase"] == "over")
    second = again(device, first)
    assert again(device, first) == second
    play_on(device.join(second), lambda link: link.table["phase"] == "over")
    assert device.join(first).table["rematch"] is None
    third = again(device, first)
    assert third != second
    assert device.join(third).table["phase"] == "playing"


def test_nor_one_that_this_device_has_deleted(server, device):
    granny = Device(server)
    first = server.plant(positions.at("goofy", "over"), ["human"] * 2, device.key, granny.key)
    second = again(device, first)
    device.ask("DELETE", f"/api/tables/{second}")
    assert device.join(again(device, first)).table["seats"][0]["mine"]


def test_a_friend_who_is_waiting_comes_before_a_later_game_against_bots(server, device):
    game = daytrip.new("goofy", players=2, seed=1)
    with_friend = server.plant(game, ["human"] * 2, device.key, Device(server).key)
    with server.database() as database:
        database.execute("UPDATE updates SET at = at - 60 WHERE table_id = ?", [with_friend])
    with_bot = device.make("goofy", "human", "gentle")
    assert [each["id"] for each in device.get("/api/tables")["tables"]] == [with_friend, with_bot]


def test_a_link_to_move_a_seat_is_not_spent_on_the_same_device(server, device):
    table_id = device.make("goofy", "human", "human")
    tablet, phone = join_all(table_id, [device, Device(server)])
    tablet.does("here", place={"device": "tablet", "browser": "app"})
    tablet.send("offer", seat=1)
    key = tablet.until("offer")["key"]
    assert tablet.tries("claim", key=key) == "same_device"
    phone.does("claim", key=key)
    places = [seat["place"] for seat in phone.table["seats"]]
    assert places == [{"device": "tablet", "browser": "app"}, None]


def test_ticking_and_unticking_big_screen_keeps_the_seats(device):
    def after(choices, **change):
        wanted = {"game": "goofy", "choices": choices, "change": {"type": "configure", **change}}
        return device.post("/api/setups", json=wanted)

    before = after({"seats": ["open", "human", {"player": "human", "name": "Zoë"}, "gentle"]})
    ticked = after(before, big_screen=True)
    assert [seat["player"] for seat in ticked["seats"]] == [*["open"] * 3, "gentle"]
    assert after(ticked, big_screen=False) == before
