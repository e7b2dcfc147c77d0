"""Toys at a table and in practice. Nothing that interrupts a try costs it or grants another."""

import pytest

from tests.server import positions
from tests.server.devices import join_all, seat_everyone
from tests.server.positions import TOYS


def at_toy(server, toy):
    """The table's id, the seat and device that play the toy, and a link to each seat's device."""
    position = positions.at("disneyland", toy)
    seat = position.chance.seat
    table_id, devices = seat_everyone(server, position)
    player, other = join_all(table_id, [devices[seat], devices[1 - seat]])
    for link in (player, other):
        link.wait_for(lambda link: link.toy)
    return table_id, seat, devices[seat], player, other


def work(link, seat, **given):
    return link.tries("toy", **link.answer(seat, input=given))


def make_a_contact(link, seat):
    before = link.toy["scene"]["frame"]
    assert work(link, seat, do="go") is None
    assert work(link, seat, do="steer", x=before[3] / 10, y=before[4] / 10) is None
    link.wait_for(lambda link: link.toy["scene"]["frame"][5] > before[5])


def test_the_whole_table_watches_a_drop_and_then_hears_its_outcome(server):
    _, seat, _, player, other = at_toy(server, "castle")
    assert work(player, seat, do="drop", aim=0) is None
    frames, update = other.until("toy")["frames"], other.hear()
    assert len(frames) > 10
    assert update["toy_outcome"] in ("door", "dragon")
    assert update["toys"] == []


def test_toy_input_must_be_the_players_own_finite_and_in_range(server):
    _, seat, _, player, other = at_toy(server, "castle")
    drop = player.answer(seat, input={"do": "drop", "aim": 0})
    assert other.tries("toy", **drop) == "not_your_seat"
    assert work(other, 1 - seat, do="drop", aim=0) == "bad_toy_input"
    assert work(player, seat, do="drop", aim=1.5) == "bad_toy_input"
    assert work(player, seat, do="pull") == "bad_toy_input"
    assert work(player, seat, do="drop", aim=float("nan")) == "bad_message"
    assert player.tries("move", **player.answer(seat, move="door")) == "illegal_move"
    player.does("toy", **drop)
    assert player.tries("toy", **drop) == "stale_prompt"


def test_placed_chests_stand_after_a_kill(own_server):
    server = own_server()
    table_id, seat, device, player, _ = at_toy(server, "galleon")
    dealt = player.toy
    server.restart()
    player = device.join(table_id)
    assert player.toy == dealt

    assert work(player, seat, do="place", chest=0, x=-73, y=-85) is None
    placed = player.toy
    assert placed not in (None, dealt)
    server.restart()
    assert device.join(table_id).toy == placed


def test_used_contacts_stand_after_a_kill_and_the_orbitron_waits(own_server):
    server = own_server()
    table_id, seat, device, player, _ = at_toy(server, "orbitron")
    make_a_contact(player, seat)
    assert work(player, seat, do="go") is None
    player.until("toy")
    server.restart()
    scene = device.join(table_id).toy["scene"]
    assert (scene["frame"][5], scene["running"]) == (1, False)


def test_a_bot_takes_its_turn_after_a_try_that_ends_between_messages(server, device):
    position = positions.at("disneyland", "orbitron")
    seat = position.chance.seat
    seats = ["human" if number == seat else "gentle" for number in range(2)]
    link = device.join(server.plant(position, seats, device.key))
    link.wait_for(lambda link: link.toy)
    began = link.position["rev"]
    for _ in range(link.toy["scene"]["allowed"] + 1):
        make_a_contact(link, seat)
    link.wait_for(lambda link: link.position["rev"] > began + 1)


def test_the_orbitron_pauses_when_its_player_is_cut_off(server):
    table_id, seat, device, player, other = at_toy(server, "orbitron")
    assert work(player, seat, do="go") is None
    assert other.until("toy")["frames"]
    player.close()
    paused = next(toy for toy in iter(lambda: other.until("toy")["toy"], 0) if toy)
    assert not paused["scene"]["running"]
    assert paused["scene"]["frame"][0] < 3000  # it did not merely run until it was idle
    assert device.join(table_id).toy == paused


@pytest.mark.parametrize(("game", "toy"), TOYS)
def test_the_helping_hand_stands_in_for_any_toy(server, game, toy):
    _, seat, _, player, other = at_toy(server, toy)
    assert other.tries("helping_hand", **other.answer(1 - seat)) == "bad_toy_input"
    asking = player.answer(seat)
    player.does("helping_hand", **asking)
    assert player.tries("helping_hand", **asking) == "stale_prompt"
    assert player.table["seats"][seat]["help"] == "none"
    (result,) = other.until("update")["toys"]
    assert (result["occasion"], result["seat"]) == (toy, seat)
    assert result["recording"]["scene"]["guided"]
    assert result["recording"]["outcome"] == result["outcome"]
    assert result["outcome"] in positions.at(game, toy).chance.odds


@pytest.mark.parametrize("for_good", [True, False])
def test_asking_for_the_helping_hand_part_way_is_no_second_go(server, for_good):
    _, seat, _, player, other = at_toy(server, "orbitron")
    make_a_contact(player, seat)
    stood = player.toy["scene"]["frame"]
    if for_good:
        player.does("set_seat", seat=seat, help="hand")
    else:
        player.does("helping_hand", **player.answer(seat))
    other.wait_for(lambda link: link.position.get("toys"))
    assert stood in other.position["toys"][0]["recording"]["frames"]


@pytest.mark.parametrize(("game", "toy"), TOYS)
def test_a_bots_try_comes_whole_for_the_page_to_show(server, device, game, toy):
    position = positions.at(game, toy)
    table_id = server.plant(position, ["human"] * 2, device.key)
    link = device.join(table_id)
    link.does("stand_in", seat=position.chance.seat)
    link.wait_for(lambda link: any(message.get("toys") for message in link.heard))
    (result,) = next(message["toys"] for message in link.heard if message.get("toys"))
    assert result["recording"]["frames"]
    assert result["recording"]["outcome"] == result["outcome"]


def test_a_seat_with_the_easier_toy_gets_it(server, device):
    position = positions.at("disneyland", "orbitron")
    paths = {}
    for level in ("none", "easy"):
        seats = [{"player": "human", "help": level}] * 2
        link = device.join(server.plant(position, seats, device.key))
        link.wait_for(lambda link: link.toy)
        paths[link.toy["help"]] = link.toy["scene"]["half_width"]
        assert link.toy["scene"]["allowed"] == position.chance.contacts
    assert paths["easy"] > paths["none"]


def test_a_seat_with_the_helping_hand_plays_along_and_the_table_sees_it(server, device):
    position = positions.at("disneyland", "castle")
    seats = [{"player": "human", "help": "together"}] * 2
    link = device.join(server.plant(position, seats, device.key))
    link.wait_for(lambda link: link.toy)
    assert link.toy["scene"]["guided"]
    assert work(link, link.toy["seat"], do="drop", aim=0) is None
    link.wait_for(lambda link: link.position.get("toy_outcome"))


def test_practice_needs_no_table(device):
    link = device.open("/api/practice/disneyland/orbitron?contacts=0")
    frame = link.until("toy")["toy"]["scene"]["frame"]
    link.send("toy", input={"do": "go"})
    link.send("toy", input={"do": "steer", "x": frame[3] / 10, "y": frame[4] / 10})
    assert link.until("outcome")["outcome"] == "lost"
    assert link.tries("toy", input={"do": "go"}) == "bad_toy_input"
    link.send("again")
    assert link.until("toy")["toy"]["scene"]["frame"] == frame
    assert device.get("/api/tables") == {"tables": []}


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("goofy/castle", "not_found"),
        ("disneyland/yo-yo", "not_found"),
        ("disneyland/castle?level=1", "bad_toy_input"),
        ("disneyland/orbitron?contacts=99", "bad_message"),
    ],
)
def test_practice_that_cannot_be_says_why(device, path, code):
    assert device.open(f"/api/practice/{path}").hear()["code"] == code


def test_a_try_that_can_no_longer_be_read_is_set_up_afresh(server, device):
    table_id = server.plant(positions.at("disneyland", "galleon"), ["human"] * 2, device.key)
    with server.database() as database:
        older = '{"help": "none", "snapshot": {"barrels": 6}}'
        database.execute("UPDATE tables SET toy = ? WHERE id = ?", [older, table_id])
    link = device.join(table_id)
    link.wait_for(lambda link: link.toy)
    assert work(link, link.toy["seat"], do="place", chest=0, x=-73, y=-85) is None
