"""Somebody leaves, a bot steps in, and seats move between devices."""

import time

import pytest

from tests.server import positions
from tests.server.devices import Device, join_all
from tests.server.positions import PROMPTS, TOYS


@pytest.mark.parametrize("leaver_is_host", [True, False])
@pytest.mark.parametrize(("game", "prompt"), PROMPTS + TOYS)
def test_a_bot_takes_over_at_any_prompt_and_hands_back(server, game, prompt, leaver_is_host):
    position = positions.at(game, prompt)
    seat = position.waiting[0] if position.waiting else position.chance.seat
    devices = [Device(server), Device(server)]
    keys = [device.key for device in devices]
    host = keys[seat if leaver_is_host else 1 - seat]
    table_id = server.plant(position, ["human"] * 2, *keys, host=host)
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
