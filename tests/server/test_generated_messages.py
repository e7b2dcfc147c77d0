"""Whatever is sent, the answer is an update or a named error, and the table comes to no harm."""

import json

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from daytrip.tables import messages
from tests.server import positions
from tests.server.devices import Device

QUICK = settings(
    max_examples=30,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=30),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)
SEATS = st.integers(0, 3)
LIKELY = {
    "on_a_phone": st.booleans(),
    "step": st.integers(0, 20),
    "speed": st.sampled_from([0, 0.6, 2]),
    "place": st.just({"device": "tablet", "browser": "app"}),
    "seat": SEATS,
    "first": SEATS,
    "character": SEATS,
    "prompt": st.just("PRESENT"),
    "move": st.just("LEGAL"),
    "key": st.just("OFFERED"),
    "name": st.text(max_size=30),
    "player": st.sampled_from(["human", "open", "steady", "nobody"]),
    "face": st.integers(-1, 9),
    "age": st.sampled_from(["little", "child", "grown"]),
    "hat": st.sampled_from(["none", "star", "bowler"]),
    "shortfall": st.floats(-5, 5),
    "head_start": st.integers(-1, 100),
    "auto": st.lists(st.sampled_from(["player", "help", "head_start"])),
    "by_the_book": st.booleans(),
    "help": st.sampled_from(["none", "easy", "hand"]),
    "hints": st.booleans(),
    "big_screen": st.booleans(),
    "rev": st.integers(0, 50),
    "at": st.lists(st.integers(0, 12), min_size=2, max_size=2),
    "house_rules": st.lists(st.sampled_from(["extra_round", "safe_ride"]), max_size=3),
    "reaction": st.sampled_from(messages.REACTIONS),
    "input": st.sampled_from(
        [{"do": "go"}, {"do": "give_up"}, {"do": "place", "chest": 0, "x": -73, "y": -85}, {}]
    ),
}


def shaped_like(kind):
    fields = {field.name: field.required for field in msgspec.structs.fields(kind)}
    required = {name: LIKELY[name] for name in fields if fields[name]}
    return st.fixed_dictionaries(
        {"type": st.just(kind.__struct_config__.tag), **required},
        optional={name: LIKELY[name] for name in fields if not fields[name]},
    )


WELL_FORMED = st.one_of([shaped_like(kind) for kind in messages.AtTable.__args__])
BENT = st.builds(
    lambda message, field, value: message | {field: value},
    WELL_FORMED,
    st.sampled_from([*LIKELY, "type"]),
    JSON,
)
NOISE = st.binary(max_size=20) | st.text(max_size=20) | st.just("[" * 4000) | JSON.map(json.dumps)


def filled_in(message, link, offered):
    """The message with the present prompt, a legal move and a real key, where it asks for them."""
    held = [each for each in link.position["seats"] if each["seat"] == message.get("seat")]
    known = {"OFFERED": offered, "PRESENT": 0}
    if held:
        known |= {"PRESENT": held[0]["prompt"], "LEGAL": [*held[0]["view"]["legal"], ""][0]}
    return json.dumps(
        {
            field: known.get(value, value) if isinstance(value, str) else value
            for field, value in message.items()
        }
    )


@pytest.mark.parametrize("start", ["lobby", "play_card", "galleon", "over"])
@QUICK
@given(st.lists(st.tuples(st.booleans(), WELL_FORMED | BENT | NOISE), min_size=10, max_size=25))
def test_no_messages_harm_a_table(server, start, script):
    devices = [Device(server), Device(server)]
    if start == "lobby":
        table_id = devices[0].make("goofy", "human", "open", "human")
    else:
        game = positions.at("disneyland" if start == "galleon" else "goofy", start)
        table_id = server.plant(game, ["human"] * 2, devices[0].key)
    links, offered = [device.join(table_id) for device in devices], ""
    for stranger, message in script:
        link = links[stranger]
        link.catch_up()
        link.socket.send(filled_in(message, link, offered) if type(message) is dict else message)
        for answer in link.catch_up():
            assert answer.get("code") not in ("server_error", "storage_failed", "damaged_table")
            offered = answer.get("key", offered)
    for link in links:
        mine = set()
        for message in link.heard:
            if "table" in message:
                mine = {n for n, seat in enumerate(message["table"]["seats"]) if seat["mine"]}
            assert {held["seat"] for held in message.get("seats", ())} <= mine
        link.close()
    assert devices[0].get(f"/api/tables/{table_id}")["id"] == table_id


@pytest.mark.parametrize(
    "path", ["tables", "editions", "replays", "chances", "qr", "games/goofy/score"]
)
@QUICK
@given(
    NOISE
    | st.dictionaries(
        st.sampled_from(["game", "seats", "edition", "first", "practice", "text", "format"]),
        JSON | st.sampled_from(["goofy", ["human", "human"], {"game": "goofy"}, 1]),
    ).map(json.dumps)
)
def test_no_request_is_a_server_error(server, path, body):
    assert Device(server).ask("POST", f"/api/{path}", content=body).status_code < 500
