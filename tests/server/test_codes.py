"""Joining by a short code."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from daytrip.tables.codes import as_code
from tests.server.devices import Device


def lobby(maker):
    """Its id, its code, and the socket on which its maker hears knocks."""
    table_id = maker.make("goofy", {"player": "human", "name": "Zoë"}, "open")
    door = maker.open(f"/api/tables/{table_id}/door")
    return table_id, door.until("door")["code"], door


def arriving(device):
    link = device.open("/api/knock")
    link.until("code_wanted")
    return link


def wrong(code):
    return f"{(int(code) + 1) % 10**8:08}"


@pytest.mark.parametrize(
    "typed", ["40219375", " 4021 9375\n", "40-21-93-75", "4021\u20139375", "4O2l.9375", "4o2I9375"]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert (
        as_code(typed) == as_code("".join(chr(0xFF10 + int(n)) for n in "40219375")) == "40219375"
    )


def test_an_arrival_learns_nothing_until_the_maker_lets_them_in(server, device):
    table_id, code, door = lobby(device)
    granny, stranger = Device(server), Device(server)
    links = [arriving(granny), arriving(stranger)]
    for link, name in zip(links, ("Granny", "Who?"), strict=True):
        link.does("knock", code=f"{code[:4]}-{code[4:]}", name=name, face=2)
    waiting = door.catch_up()[-1]["arrivals"]
    assert [each["name"] for each in waiting] == ["Granny", "Who?"]
    assert links[0].heard == [{"type": "code_wanted"}, {"type": "knocked"}]
    assert links[1].tries("decide", arrival=1, let_in=True) == "bad_message"

    for arrival, let_in in zip(waiting, (True, False), strict=True):
        door.does("decide", arrival=arrival["number"], let_in=let_in)
    assert links[0].until("admitted")["id"] == table_id
    assert links[1].hear()["code"] == "not_let_in"
    assert table_id not in json.dumps(links[1].heard)

    # Each answer stands, so a lost link needs no second tap, and a stranger cannot pester.
    for each, answer in ((granny, "admitted"), (stranger, "error")):
        (again := arriving(each)).send("knock", code=code)
        assert again.hear()["type"] == answer
    assert door.catch_up() == []
    granny.join(table_id).does("sit", seat=1)
    assert granny.open(f"/api/tables/{table_id}/door").hear()["code"] == "not_allowed"


def test_whoever_stops_waiting_leaves_the_makers_list(server, device):
    _, code, door = lobby(device)
    first, second = arriving(granny := Device(server)), arriving(granny)
    for link in (first, second):
        link.does("knock", code=code)
    assert first.hear()["code"] == "knocked_elsewhere"
    assert len(door.catch_up()[-1]["arrivals"]) == 1
    second.close()
    assert door.until("door")["arrivals"] == []


@pytest.mark.parametrize("ending", ["start", "delete"])
def test_a_code_ends_with_its_lobby(server, device, ending):
    table_id, code, _ = lobby(device)
    (friend := Device(server).join(table_id)).does("sit", seat=1)
    (late := arriving(Device(server))).does("knock", code=code)
    friend.does("start") if ending == "start" else device.ask("DELETE", f"/api/tables/{table_id}")
    assert late.hear()["code"] == "code_ended"
    with pytest.raises(ConnectionClosed, match="4000"):
        late.hear()
    assert arriving(Device(server, x_forwarded_for="203.0.113.1")).tries("knock", code=code) == (
        "bad_code"
    )


def test_a_code_that_has_been_read_out_outlasts_a_restart(own_server):
    maker = Device(server := own_server())
    table_id, code, _ = lobby(maker)
    deserted, ended, _ = lobby(maker)
    Device(server).join(deserted).does("sit", seat=1)
    server.restart()
    maker.ask("DELETE", f"/api/tables/{deserted}")
    (granny := arriving(Device(server))).does("knock", code=code, name="Granny")
    door = maker.open(f"/api/tables/{table_id}/door").until("door")
    assert (door["code"], [each["name"] for each in door["arrivals"]]) == (code, ["Granny"])
    assert [granny.tries("knock", code=each) for each in (wrong(code), ended)] == ["bad_code"] * 2


def test_guesses_are_rationed_so_that_one_address_cannot_lock_out_another(own_server):
    server = own_server(WRONG_CODES=(0, 3), WRONG_CODES_IN_ALL=(0, 5))
    _, code, _ = lobby(Device(server))

    def guess(address, code, message="knock"):
        return arriving(Device(server, x_forwarded_for=address)).tries(message, code=code)

    ways = enumerate(["try_code", "knock"] * 5, 1)
    tries = [guess(f"2001:db8::{n}", wrong(code), message) for n, message in ways]
    assert tries == ["bad_code"] * 3 + ["too_many_guesses"] * 7
    assert guess("2001:db8::1", code) == "too_many_guesses"  # or the answer would tell
    assert [guess("203.0.113.7", code) for _ in range(5)] == [None] * 5

    assert [guess(f"203.0.113.{n}", wrong(code)) for n in (1, 2, 3)] == [
        *["bad_code"] * 2,
        "too_many_guesses",
    ]
