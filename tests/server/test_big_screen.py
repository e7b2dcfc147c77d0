"""A table whose maker's device is seen by the whole room."""

from random import Random

import pytest

from tests.server.devices import Device, eventually
from tests.server.positions import GAMES


def players(link):
    return [seat["player"] for seat in link.table["seats"]]


def but_the_table(messages):
    return [message for message in messages if message["type"] != "table"]


@pytest.mark.parametrize("game", GAMES)
def test_the_big_screen_hears_only_what_a_spectator_does(server, device, game):
    seats = [{"player": player, "help": "hand"} for player in ("human", "open")]
    table_id = device.make(game, *seats, big_screen=True, edition="short")
    screen, stranger = device.join(table_id), Device(server).join(table_id)
    phones = [Device(server).join(table_id) for _ in seats]
    for seat, phone in enumerate(phones):
        phone.does("sit", seat=seat)
    for link in (screen, stranger):
        link.catch_up()
        link.heard.clear()
    phones[0].does("start")
    luck = Random(1)

    def played_enough():
        for seat, phone in enumerate(phones):
            phone.catch_up()
            # Only while a person is asked is the table still: the helping hand may be at work.
            if not phone.position["waiting"] or (phone.asked() and phone.position["rev"] >= 30):
                return True
            if phone.toy and phone.toy["seat"] == seat:
                phone.does("helping_hand", **phone.answer(seat))
            elif phone.asked():
                phone.does(
                    "move", **phone.answer(seat, move=luck.choice(phone.view(seat)["legal"]))
                )
        return False

    eventually(played_enough)
    for link in (screen, stranger):
        link.catch_up()
    assert screen.position["rev"] > 10
    assert screen.position["seats"] == []
    assert but_the_table(screen.heard) == but_the_table(stranger.heard)


def test_the_big_screen_comes_by_no_seat(server, device):
    table_id = device.make("goofy", "human", "open", big_screen=True)
    screen, phone = device.join(table_id), Device(server).join(table_id)
    assert screen.tries("sit", seat=0) == "not_allowed"
    screen.does("set_seat", seat=0, player="human")
    screen.does("add_seat", player="human")
    assert players(screen) == ["open"] * 3
    for seat in range(3):
        phone.does("sit", seat=seat)
    phone.does("start")
    phone.send("offer", seat=0)
    assert screen.tries("claim", key=phone.until("offer")["key"]) == "not_allowed"
    assert screen.tries("configure", big_screen=False) == "already_started"
    assert screen.position["seats"] == []


def test_only_the_maker_turns_the_big_screen_on_and_off(server, device):
    table_id = device.make("goofy", "human", "open", lobby=True)
    maker, guest = device.join(table_id), Device(server).join(table_id)
    guest.does("sit", seat=1)
    assert guest.tries("configure", big_screen=True) == "not_allowed"
    maker.does("configure", big_screen=True)
    assert players(maker) == ["open", "human"]
    maker.does("configure", big_screen=False)
    assert [seat["mine"] for seat in maker.table["seats"]] == [True, False]
