"""What a device is told never depends on another's secrets, and no key is kept or logged."""

import json

import pytest

from daytrip.tables.seating import hashed
from tests.server import positions
from tests.server.devices import Device, join_all, seat_everyone
from tests.server.positions import GAMES


def dealt(pick):
    """Goofy for three. `pick` decides the Bonus tokens and seat 1's hand."""
    game = positions.new("goofy", 3)
    while chance := game.chance:
        secret = chance.name == "lay_token" or (chance.name, chance.seat) == ("draw", 1)
        game.resolve(list(chance.odds)[pick if secret else 0])
    return game, 1


def at_the_bottles(pick):
    game = positions.at("disneyland", "lay_bottles", 3)
    return game, game.waiting[0]


def all_that_is_told(server, position, pick):
    game, keeper = position(pick)
    table_id, devices = seat_everyone(server, game)
    devices.append(Device(server))
    links = join_all(table_id, devices)
    own = links[keeper]
    for changed in (False, True):
        own.does("move", **own.answer(keeper, move=own.view(keeper)["legal"][pick]))
        if changed or own.tries("take_back", **own.answer(keeper)):
            break
    told = []
    for number, link in enumerate(links):
        if number != keeper:
            link.tries("move", seat=keeper, prompt=own.seat(keeper)["prompt"], move="peek")
            link.tries("offer", seat=keeper)
            link.tries("stand_in", seat=keeper)
            paths = (f"/api/tables/{table_id}{rest}" for rest in ("", "/record", "/replay"))
            told += [devices[number].get(path) for path in paths]
            told += [*link.heard, devices[number].join(table_id).welcome]
    return json.dumps(told).replace(table_id, ""), own.view(keeper)


@pytest.mark.parametrize("position", [dealt, at_the_bottles])
def test_games_that_differ_only_in_anothers_secrets_send_the_same_messages(server, position):
    (one, secrets), (other, other_secrets) = (
        all_that_is_told(server, position, pick) for pick in (0, -1)
    )
    assert secrets != other_secrets
    assert one == other


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("what", ["record", "replay", "chances"])
def test_the_past_opens_only_once_the_game_is_over(device, game, what):
    table_id = device.make(game, "human", "human")
    assert device.get(f"/api/tables/{table_id}/{what}")["code"] == "not_over"


def test_no_key_or_invitation_is_stored_or_logged(own_server):
    server = own_server()
    owner, heir = Device(server), Device(server)
    table_id = owner.make("goofy", "human", "human")
    giving, taking = join_all(table_id, [owner, heir])
    giving.send("offer", seat=1)
    key = giving.until("offer")["key"]
    taking.does("claim", key=key)
    Device(server, owner.key, origin="https://elsewhere.example").get(f"/api/tables/{table_id}")

    stored = b"".join(file.read_bytes() for file in server.folder.glob("*.sqlite3*"))
    assert hashed(heir.key).encode() in stored
    assert "is playing" in server.log
    assert table_id not in server.log
    for secret in (owner.key, heir.key, key):
        assert secret.encode() not in stored
        assert secret not in server.log + json.dumps(taking.heard)
