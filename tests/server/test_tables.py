"""Making tables, arranging them in the lobby, and playing to the end."""

import httpx
import pytest

from tests.server import positions
from tests.server.devices import Device, join_all, play_on, seat_everyone
from tests.server.positions import GAMES


def test_a_script_with_no_cookie_makes_a_table_and_watches_it(server):
    with httpx.Client(base_url=server.url, trust_env=False) as script:
        wanted = {"game": "disneyland", "seats": ["human", "steady"]}
        table_id = script.post("/api/tables", json=wanted).json()["id"]
        assert [each["id"] for each in script.get("/api/tables").json()["tables"]] == [table_id]
        script.cookies.clear()
        view = script.get(f"/api/tables/{table_id}").json()
    assert (view["seat"], view["pawns"], view["waiting"], view["legal"]) == (None, [0, 0], [0], [])
    assert view["table"]["phase"] == "playing"


def test_a_person_and_three_bots_play_goofy_to_the_end(device):
    link = device.join(device.make("goofy", "human", "random", "gentle", "steady"))
    play_on(link, until=lambda link: link.table["phase"] == "over")
    assert link.view(0)["result"]["winners"]
    revs = [message["rev"] for message in link.heard if "rev" in message]
    assert revs == list(range(revs[0], revs[-1] + 1))


@pytest.mark.parametrize("game", GAMES)
def test_bots_alone_finish_and_the_replay_is_what_the_table_saw(device, game):
    table_id = device.make(game, "steady", "steady", edition="short", lobby=True)
    link = device.join(table_id)
    link.send("start")
    link.wait_for(lambda link: link.table["phase"] == "over")
    updates = [message for message in link.heard if message["type"] == "update"]
    frames = device.get(f"/api/tables/{table_id}/replay")["frames"]
    assert [(each["events"], each["toys"]) for each in frames] == [
        (each["events"], each["toys"]) for each in updates
    ]
    assert frames[-1]["view"]["result"] == link.position["view"]["result"]


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"game": "chess"}, "bad_setup"),
        ({"seats": ["human"]}, "bad_setup"),
        ({"seats": ["human"] * 5}, "bad_setup"),
        ({"seats": ["human", "bot.py:Bot"]}, "bad_setup"),
        ({"seats": [{"player": "human", "character": 1}] * 2}, "bad_setup"),
        ({"seats": [{"player": "human", "name": "x" * 25}, "steady"]}, "name_too_long"),
        ({"house_rules": ["safe_ride"]}, "bad_setup"),
        ({"first": 2}, "bad_setup"),
        ({"edition": "../goofy/editions/standin"}, "bad_setup"),
        ({"edition": {"game": "goofy"}}, "invalid_edition"),
        ({"seets": []}, "bad_message"),
    ],
)
def test_a_table_that_cannot_be_is_refused_and_not_stored(device, wanted, code):
    answer = device.post("/api/tables", json={"game": "goofy", "seats": ["human"] * 2} | wanted)
    assert answer["code"] == code
    assert device.get("/api/tables") == {"tables": []}


def test_a_family_gathers_in_the_lobby(server):
    tablet, granny = Device(server), Device(server)
    table_id = tablet.make("disneyland", "human", "human", "open")
    home, away = join_all(table_id, [tablet, granny])
    assert (home.table["phase"], home.table["spectators"]) == ("lobby", 1)
    assert home.tries("start") == "seat_open"
    assert away.tries("add_seat", player="steady") == "not_allowed"
    assert away.tries("sit", seat=0) == "seat_taken"

    away.does("sit", seat=2, name="  <b>Zoe\u0308</b>\n🎈 ")
    away.does("set_seat", seat=2, character=0, help="hand")
    home.does("add_seat", player="gentle")
    assert home.tries("add_seat", player="gentle") == "bad_setup"
    assert home.tries("configure", house_rules=["extra_round"]) == "bad_setup"
    home.does("configure", first=2, house_rules=["safe_ride"], hints=False)
    away.does("start")
    home.catch_up()

    seats = home.table["seats"]
    assert [seat["character"] for seat in seats] == [2, 1, 0, 3]
    assert [seat["mine"] for seat in seats] == [True, True, False, False]
    assert (seats[2]["name"], seats[2]["connected"]) == ("<b>Zoë</b> 🎈", True)
    assert (home.table["house_rules"], home.position["waiting"]) == (["safe_ride"], [2])
    assert [held["seat"] for held in home.position["seats"]] == [0, 1]
    assert home.tries("remove_seat", seat=3) == "already_started"
    assert home.tries("set_seat", seat=2, name="Mine") == "not_your_seat"
    assert home.tries("set_seat", seat=0, player="expert") == "already_started"
    assert away.tries("hint", **away.answer(2)) == "no_hints"


def test_removing_a_seat_keeps_who_starts(device):
    link = device.join(device.make("disneyland", "human", "open", "steady", first=2))
    link.does("remove_seat", seat=1)
    assert link.table["seats"][link.table["first"]]["player"] == "steady"
    assert link.tries("remove_seat", seat=1) == "bad_setup"


def test_tables_are_listed_only_to_their_members(server, device):
    table_id, stranger = device.make("goofy", "human", "steady"), Device(server)
    stranger.join(table_id)
    assert stranger.get("/api/tables") == {"tables": []}
    assert stranger.ask("DELETE", f"/api/tables/{table_id}").json() == {}
    (listed,) = device.get("/api/tables")["tables"]
    assert (listed["id"], listed["game"], listed["phase"]) == (table_id, "goofy", "playing")
    assert [seat["bot"] for seat in listed["seats"]] == [None, "steady"]


def test_deleting_leaves_the_seat_to_a_bot_until_the_last_player_goes(server):
    table_id, devices = seat_everyone(server, positions.at("goofy", "play_card"))
    staying = devices[1].join(table_id)
    assert devices[0].ask("DELETE", f"/api/tables/{table_id}").json() == {}
    assert devices[0].get("/api/tables") == {"tables": []}
    staying.wait_for(lambda link: link.position["waiting"] == [1])

    devices[1].ask("DELETE", f"/api/tables/{table_id}")
    assert (
        staying.hear()["code"] == devices[1].get(f"/api/tables/{table_id}")["code"] == "not_found"
    )
    with server.database() as database:
        query = "SELECT count(*) FROM updates WHERE table_id = ?"
        assert database.execute(query, [table_id]).fetchone() == (0,)


def test_reactions_are_presets_and_rationed(server, device):
    table_id = device.make("goofy", "human", "human")
    player, watcher = join_all(table_id, [device, Device(server)])
    assert watcher.tries("react", reaction="meet me after school") == "bad_message"
    assert watcher.tries("react", reaction="wow", seat=0) == "not_your_seat"
    player.does("react", reaction="well_done", seat=1)
    assert watcher.until("reaction") == {"type": "reaction", "seat": 1, "reaction": "well_done"}
    assert "too_fast" in [watcher.tries("react", reaction="wow") for _ in range(20)]


@pytest.mark.parametrize("game", GAMES)
def test_everyone_who_asks_for_a_rematch_gets_the_same_one(server, game):
    table_id, devices = seat_everyone(server, positions.at(game, "over"))
    links = join_all(table_id, devices)
    for link in links:
        link.send("rematch")
    for link in links:
        link.catch_up()
    assert links[0].table["rematch"] == links[1].table["rematch"]
    again = devices[1].join(links[1].table["rematch"])
    assert (again.table["phase"], again.table["first"]) == ("playing", 1)
    assert [seat["mine"] for seat in again.table["seats"]] == [False, True]
    assert len(devices[1].get("/api/tables")["tables"]) == 2
    assert again.tries("rematch") == "not_over"


def test_a_rematch_gives_seats_back_and_a_deleted_one_is_made_again(server):
    table_id, (away, here) = seat_everyone(server, positions.at("goofy", "play_card"))
    link = here.join(table_id)
    for seat in (0, 1):
        link.does("stand_in", seat=seat)
    link.wait_for(lambda link: link.table["phase"] == "over")
    address = f"/api/tables/{table_id}/rematch"
    assert Device(server).post(address)["code"] == "not_allowed"
    first = here.post(address)["id"]
    assert [seat["stand_in"] for seat in here.join(first).table["seats"]] == [False, False]
    assert away.post(address)["id"] == first
    for device in (away, here):
        device.ask("DELETE", f"/api/tables/{first}")
    link.catch_up()
    assert link.table["rematch"] is None
    assert here.join(here.post(address)["id"]).table["phase"] == "playing"


def test_saying_it_twice_does_it_once(server, device):
    seats = ["human", {"player": "open", "name": "Granny"}, "gentle", "steady"]
    table_id, granny = device.make("goofy", *seats), Device(server)
    link = granny.join(table_id)
    for kind, fields in (
        ("sit", {"seat": 1}),
        ("remove_seat", {"seat": 2, "character": 2}),
        ("start", {}),
    ):
        link.does(kind, **fields)
        link.does(kind, **fields)
    assert [seat["name"] or seat["player"] for seat in link.table["seats"]] == [
        "human",
        "Granny",
        "steady",
    ]
    for leaving in (granny, granny, device, device):
        assert leaving.ask("DELETE", f"/api/tables/{table_id}").json() == {}


def test_a_name_cannot_turn_the_text_round_it(device):
    typed = "\u202eAl\u2067 \u200f 👩\u200d🚀"
    link = device.join(device.make("goofy", {"player": "human", "name": typed}, "human"))
    assert link.table["seats"][0]["name"] == "Al 👩\u200d🚀"
    record = positions.at("goofy", "move").record()
    record.names = [typed]
    assert (
        device.post("/api/replays", content=record.encode())["seats"][0]["name"] == "Al 👩\u200d🚀"
    )


def test_set_up_and_the_lobby_agree(device):
    def set_up(**request):
        return device.post("/api/setups", json={"game": "disneyland", **request})

    choices = set_up()
    link = device.join(device.make("disneyland", *choices.pop("seats"), **choices, lobby=True))
    choices = set_up()
    for change in (
        {"type": "add_seat", "player": "open"},
        {"type": "set_seat", "seat": 3, "character": 0, "name": " Max "},
        {"type": "configure", "first": 2, "house_rules": ["safe_ride"]},
        {"type": "remove_seat", "seat": 2},
    ):
        choices = set_up(choices=choices, change=change)
        link.does(change.pop("type"), **change)
        seats = [{key: seat[key] for key in choices["seats"][0]} for seat in link.table["seats"]]
        agreed = {key: choices[key] for key in choices.keys() - {"auto", "board"}}
        assert {key: link.table[key] for key in agreed} | {"seats": seats} == agreed
    assert choices["seats"][choices["first"]]["name"] == "Max"
    mended = set_up(choices={"seats": ["human", "GoneBot"], "house_rules": ["gone"]})
    assert (mended["seats"][1]["player"], mended["house_rules"]) == ("steady", [])


def test_the_list_says_how_each_game_stands_and_keeps_every_game_in_play(own_server):
    server = own_server(FINISHED_TABLES_LISTED=2)
    device, over = Device(server), positions.at("goofy", "over")
    mine = device.make("disneyland", "human", "steady", edition="short")
    theirs = server.plant(
        positions.new("disneyland", 2), ["human"] * 2, Device(server).key, device.key
    )
    finished = [server.plant(over, ["human"] * 2, device.key) for _ in range(3)]
    first, *others = device.get("/api/tables")["tables"]
    assert (first["id"], first["my_turn"], first["shipped"]) == (mine, True, "short")
    others = {table["id"]: table for table in others}
    assert set(others) == {theirs, *finished[1:]}
    assert not any(table["my_turn"] for table in others.values())
    assert others[finished[2]]["winners"] == list(over.result.winners)
    assert others[finished[2]]["round"] == over.view(None).as_dict()["round"]
