"""Somebody leaves, a bot steps in, and seats move between devices."""

import time

import pytest
from typer.testing import CliRunner

from daytrip import DaytripError
from daytrip.cli import app
from tests.server import positions
from tests.server.devices import Device, join_all
from tests.server.positions import PROMPTS, TOYS


@pytest.mark.parametrize("leaver_is_maker", [True, False])
@pytest.mark.parametrize(("game", "prompt"), PROMPTS + TOYS)
def test_a_bot_takes_over_at_any_prompt_and_hands_back(server, game, prompt, leaver_is_maker):
    position = positions.at(game, prompt)
    seat = position.waiting[0] if position.waiting else position.chance.seat
    devices = [Device(server), Device(server)]
    keys = [device.key for device in devices]
    maker = keys[seat if leaver_is_maker else 1 - seat]
    table_id = server.plant(position, ["human"] * 2, *keys, maker=maker)
    links = join_all(table_id, devices)
    staying, rev = links[1 - seat], links[seat].position["rev"]
    assert staying.tries("stand_in", seat=seat) == "player_present"

    links[seat].close()
    staying.wait_for(lambda link: not link.table["seats"][seat]["connected"])
    staying.does("stand_in", seat=seat)
    staying.wait_for(lambda link: link.position["rev"] > rev)
    assert staying.tries("resume", seat=seat) == "not_your_seat"
    assert staying.tries("offer", seat=seat) == "not_your_seat"
    shown = {held["seat"] for message in staying.heard for held in message.get("seats", ())}
    assert shown == {1 - seat}

    back = devices[seat].join(table_id)
    assert back.table["seats"][seat]["stand_in"]
    back.does("resume", seat=seat)
    assert back.view(seat)["seat"] == seat
    assert not back.table["seats"][seat]["stand_in"]


def test_a_spectator_cannot_put_a_bot_in(server, device):
    watcher = Device(server).join(device.make("goofy", "human", "human"))
    assert watcher.tries("stand_in", seat=0) == "not_allowed"
    assert watcher.tries("offer", seat=0) == "not_your_seat"


def test_bots_do_not_finish_the_game_while_its_only_person_is_away(own_server):
    server = own_server(UNATTENDED_PAUSE_SECONDS=0.05)
    device = Device(server)
    table_id = device.make("goofy", "human", "steady")
    link = device.join(table_id)
    link.does("stand_in", seat=0)
    link.wait_for(lambda link: link.position["rev"] > 3)
    link.close()
    while (left := device.get(f"/api/tables/{table_id}"))["table"]["seats"][0]["connected"]:
        pass
    time.sleep(0.3)
    now = device.get(f"/api/tables/{table_id}")
    assert now["rev"] - left["rev"] <= 1  # a bot may have been in mid-move
    assert now["table"]["phase"] == "playing"


def test_a_seat_moves_to_another_device_with_a_key_that_works_once(server, device):
    table_id = device.make("goofy", "human", "human")
    tablet, phone, late = join_all(table_id, [device, Device(server), Device(server)])
    hand = tablet.view(1)
    tablet.send("offer", seat=1)
    key = tablet.until("offer")["key"]
    assert phone.tries("claim", key=key[::-1]) == "bad_key"
    phone.does("claim", key=key)
    assert late.tries("claim", key=key) == "bad_key"
    assert phone.view(1) == hand
    assert tablet.tries("move", **tablet.first_move(1)) == "not_your_seat"
    assert [held["seat"] for held in tablet.position["seats"]] == [0]
    phone.does("move", **phone.first_move(1))


def test_an_old_key_opens_nothing(own_server):
    device = Device(own_server(OFFER_SECONDS=0))
    link = device.join(device.make("goofy", "human", "human"))
    link.send("offer", seat=1)
    assert link.tries("claim", key=link.until("offer")["key"]) == "bad_key"


def test_only_the_command_line_moves_a_lost_devices_seat(own_server):
    server = own_server()
    lost, parent = Device(server), Device(server)
    table_id = lost.make("goofy", {"player": "human", "name": "Zoë"}, "open", "steady")
    zoe, home, new_phone = join_all(table_id, [lost, parent, Device(server)])
    home.does("sit", seat=1)
    zoe.does("start")
    hand = zoe.view(0)["players"][0]["hand"]
    zoe.close()
    home.wait_for(lambda link: not link.table["seats"][0]["connected"])
    assert home.tries("offer", seat=0) == "not_your_seat"

    def command(*words):
        given = ["seat", *words, "--data", str(server.folder)]
        return CliRunner().invoke(app, given, catch_exceptions=False).output

    assert "Table 1: goofy" in command("list")
    assert "Seat 1: Zoë" in command("list")
    for wrong, cause in ((("2", "1"), "no unfinished table"), (("1", "3"), "No person")):
        with pytest.raises(DaytripError, match=cause):
            command("move", *wrong)
    address, _, key = command("move", "1", "1").splitlines()[1].rpartition("/")
    assert address == f"{server.url}/#table/{table_id}"
    new_phone.does("claim", key=key)
    assert new_phone.view(0)["players"][0]["hand"] == hand
    assert new_phone.table["maker"]
    assert home.tries("claim", key=key) == "bad_key"
    assert lost.get("/api/tables") == {"tables": []}


def test_in_the_lobby_only_the_maker_unseats_a_person_and_they_are_told(server, device):
    table_id, granny = device.make("goofy", "human", "open", "steady"), Device(server)
    maker, guest = join_all(table_id, [device, granny])
    guest.does("sit", seat=1, name="Granny")
    assert [seat["editable"] for seat in guest.table["seats"]] == [False, True, True]
    assert guest.tries("remove_seat", seat=0) == "not_your_seat"
    for change in ({"player": "open"}, {"player": "steady"}, {"name": "Mine"}):
        assert guest.tries("set_seat", seat=0, **change) == "not_your_seat"

    maker.does("set_seat", seat=1, player="open")
    assert maker.table["seats"][1]["name"] == ""
    guest.wait_for(lambda link: link.table["removed"])
    assert granny.join(table_id).table["removed"]
    guest.does("sit", seat=1)
    guest.does("set_seat", seat=1, player="open")
    assert not guest.table["removed"]


def test_a_key_dies_when_the_seats_are_renumbered(server, device):
    table_id = device.make("goofy", "human", "human", "human", lobby=True)
    tablet, phone = join_all(table_id, [device, Device(server)])
    tablet.send("offer", seat=1)
    key = tablet.until("offer")["key"]
    tablet.does("remove_seat", seat=0)
    assert phone.tries("claim", key=key) == "bad_key"
