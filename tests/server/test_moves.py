"""Moves that race, repeat, arrive late or lose their link."""

from itertools import permutations

import pytest

from tests.server import positions
from tests.server.devices import Device, join_all, seat_everyone
from tests.server.positions import GAMES

GIVE_UP = {"do": "give_up"}


def four_with_cards(server):
    return join_all(*seat_everyone(server, positions.at("goofy", "play_card", 4)))


def cards_played(link):
    link.catch_up()
    (held,) = link.position["seats"]
    return [player["played"] for player in held["view"]["players"]]


def first_cards(links):
    return [link.view(seat)["choices"][0]["card"] for seat, link in enumerate(links)]


def test_four_cards_give_the_same_reveal_in_all_24_orders(device, server):
    seen = []
    for order in permutations(range(4)):
        game = positions.at("goofy", "play_card", 4)
        link = device.join(server.plant(game, ["human"] * 4, device.key))
        moves = [link.first_move(seat) for seat in range(4)]  # before any card is down
        for seat in order:
            link.does("move", **moves[seat])
        seen.append([(each["played"], each["scrapbook"]) for each in link.view(0)["players"]])
    assert all(played for played, _ in seen[0])
    assert seen == [seen[0]] * 24


def test_four_cards_at_the_same_instant_all_count(server):
    links = four_with_cards(server)
    cards = first_cards(links)
    for seat, link in enumerate(links):
        link.send("move", **link.first_move(seat))
    for link in links:
        link.wait_for(lambda link: link.position["rev"] == 5)
        assert cards_played(link) == cards


def test_a_card_can_be_changed_until_the_last_is_down(server):
    links = four_with_cards(server)
    other = links[0].view(0)["choices"][1]
    assert links[0].tries("take_back", **links[0].answer(0)) == "illegal_move"
    links[0].does("move", **links[0].first_move(0))
    links[0].does("take_back", **links[0].answer(0))
    links[0].does("move", **links[0].answer(0, move=other["move"]))
    for seat in (1, 2, 3):
        links[seat].does("move", **links[seat].first_move(seat))
    assert cards_played(links[0])[0] == other["card"]
    assert links[0].tries("take_back", **links[0].answer(0)) == "illegal_move"


@pytest.mark.parametrize("order", [(0, 1), (1, 0)] * 3)
def test_changing_a_card_as_the_last_goes_down_plays_exactly_one(server, order):
    links = join_all(*seat_everyone(server, positions.at("goofy", "play_card")))
    first, second = links[0].view(0)["choices"][:2]
    links[0].does("move", **links[0].first_move(0))
    racing = [("take_back", links[0].answer(0)), ("move", links[1].first_move(1))]
    for seat in order:
        links[seat].send(racing[seat][0], **racing[seat][1])
    links[1].catch_up()
    too_late = any(message["type"] == "error" for message in links[0].catch_up())
    if not too_late:
        links[0].does("move", **links[0].answer(0, move=second["move"]))
    kept, played = (second, first) if too_late else (first, second)
    assert cards_played(links[0])[0] == played["card"]
    assert kept["card"] in links[0].view(0)["players"][0]["hand"]


@pytest.mark.parametrize("game", GAMES)
def test_a_repeated_move_changes_nothing_and_gets_the_present_view(device, game):
    link = device.join(device.make(game, "human", "human"))
    move = link.first_move(0)
    link.does("move", **move)
    present = link.position
    link.send("move", **move)
    refusal, update = link.catch_up()
    assert refusal["code"] == "stale_prompt"
    assert (update["rev"], update["seats"], update["events"]) == (2, present["seats"], [])


@pytest.mark.parametrize("game", GAMES)
def test_only_a_seats_own_device_moves_it_and_only_legally(server, game):
    table_id, devices = seat_everyone(server, positions.new(game, 2))
    owner, other, watcher = join_all(table_id, [*devices, Device(server)])
    move = owner.first_move(0)
    assert other.tries("move", **move) == watcher.tries("move", **move) == "not_your_seat"
    for words in ("dance", "take back", ""):
        assert owner.tries("move", **owner.answer(0, move=words)) == "illegal_move"
    assert owner.position["rev"] == 1


@pytest.mark.parametrize("game", GAMES)
def test_with_the_link_cut_at_every_step_all_views_converge(server, game):
    table_id, devices = seat_everyone(server, positions.new(game, 2))
    links = join_all(table_id, devices)
    watcher = Device(server).join(table_id)
    for step in range(30):
        if not watcher.position["waiting"]:
            break
        seat, rev = watcher.position["waiting"][0], watcher.position["rev"]
        if watcher.toy:
            ending = {"do": "drop", "aim": 0} if watcher.toy["name"] == "castle" else GIVE_UP
            kind, answer = "toy", links[seat].answer(seat, input=ending)
        else:
            kind, answer = "move", links[seat].first_move(seat)
        if step % 2:  # the move gets out just before the cut, but its answer does not get back
            links[seat].send(kind, **answer)
        for link in links:
            link.close()
        links = join_all(table_id, devices)
        assert links[seat].tries(kind, **answer) in (None, "stale_prompt")
        for link in (*links, watcher):
            link.catch_up()
            assert link.position["rev"] == rev + 1
            assert link.position["waiting"] == links[seat].position["waiting"]
    missed = devices[0].join(table_id).welcome["log"][1:]
    live = [each for each in watcher.heard if each["type"] == "update"]
    assert missed == [{"rev": each["rev"], "events": each["events"]} for each in live]
