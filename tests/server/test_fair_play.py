"""Who is in decides the board, the bots and the help; each result moves the next game's."""

from random import Random

import pytest

import daytrip
from daytrip import registry
from daytrip.bots.shortlist import shortlist
from daytrip.tables.coaching import hint_among
from tests.server.devices import Device, play_on

LITTLE, CHILD, GROWN = (
    {"player": "human", "name": age, "age": age, "face": face}
    for face, age in enumerate(("little", "child", "grown"))
)
both_games = pytest.mark.parametrize("game", registry.GAMES)


@pytest.fixture
def set_up(device):
    def ask(game, *people, then=(), **request):
        choices = {"seats": people, "auto": ["bots", "first", "open_hands"]}
        for change in (None, *then):
            asked = {"game": game, "choices": choices, "change": change, **request}
            choices = device.post("/api/setups", json=asked)
        return choices

    return ask


def each(choices, field):
    return [seat[field] for seat in choices["seats"]]


@both_games
def test_a_table_with_no_child_is_by_the_book(set_up, game):
    alone = set_up(game, GROWN)
    assert each(alone, "player") == ["human", "gentle", "steady"]
    assert (each(alone, "head_start"), each(alone, "help")) == ([0] * 3, ["none"] * 3)
    assert (alone["board"], alone["house_rules"], alone["first"]) == ("standin", [], 0)


@both_games
def test_children_have_a_small_board_and_head_starts_until_the_one_switch(set_up, game):
    fair = set_up(game, GROWN, CHILD, LITTLE)
    assert fair["board"] == registry.GAMES[game].for_children.edition
    assert [start > 0 for start in each(fair, "head_start")] == [False, True, True]
    assert (fair["first"], each(fair, "help")[2]) == (2, "easy" if game == "disneyland" else "none")
    assert fair["house_rules"] == ["open_hands"] * (game == "goofy")

    more = {"type": "set_seat", "seat": 1, "head_start": 20}
    off, on = ({"type": "configure", "by_the_book": book} for book in (True, False))
    book = set_up(game, GROWN, CHILD, LITTLE, then=[more, off])
    assert (book["board"], book["house_rules"]) == ("standin", [])
    assert (each(book, "head_start"), each(book, "help")) == ([0] * 3, ["none"] * 3)
    assert set_up(game, GROWN, CHILD, LITTLE, then=[more, off, on]) == fair


def test_bots_come_and_go_with_people_until_one_is_chosen(set_up):
    parent, parent_goes = {"type": "add_seat", **GROWN}, {"type": "remove_seat", "seat": 1}
    assert each(set_up("goofy", CHILD), "player") == ["human", "steady"]
    assert each(set_up("goofy", CHILD, then=[parent]), "player") == ["human", "human"]
    assert set_up("goofy", CHILD, then=[parent, parent_goes]) == set_up("goofy", CHILD)
    bot = {"type": "add_seat", "player": "expert"}
    chosen = set_up("goofy", CHILD, then=[bot, parent])
    assert each(chosen, "player") == ["human", "steady", "expert", "human"]


def test_what_a_parent_chooses_stands(set_up):
    own = {"type": "set_seat", "seat": 0, "help": "none", "head_start": 7}
    later = {"type": "add_seat", **GROWN}
    [seat, _] = set_up("disneyland", LITTLE, then=[own, later])["seats"]
    assert (seat["help"], seat["head_start"]) == ("none", 7)
    closed = {"type": "configure", "house_rules": []}
    assert set_up("goofy", LITTLE, CHILD, then=[closed, later])["house_rules"] == []
    small, large = (set_up("goofy", CHILD, edition=edition) for edition in ("short", "own"))
    assert (large["board"], each(large, "head_start") > each(small, "head_start")) == (None, True)


@both_games
def test_losing_brings_more_help_and_winning_brings_stronger_bots(set_up, game):
    ahead, level, behind, far = (set_up(game, CHILD | {"shortfall": n}) for n in (-3, 0, 1, 3))
    bots = [each(choices, "player")[1] for choices in (ahead, level, far)]
    assert bots == ["expert", "steady", "gentle"]
    starts = [each(choices, "head_start")[0] for choices in (ahead, level, behind)]
    assert starts == sorted(set(starts))


@pytest.mark.parametrize("wrong", [{"age": "baby"}, {"face": -1}, {"shortfall": 9}, {"auto": [1]}])
def test_details_that_make_no_sense_are_refused(set_up, wrong):
    assert set_up("goofy", CHILD | wrong)["code"] == "bad_message"


def test_a_result_changes_the_rematch_and_nothing_changes_a_game(server, device):
    table = device.make("goofy", CHILD, GROWN, edition="short")
    link, watching = device.join(table), Device(server).join(table)
    [before, _] = each(link.table, "head_start")
    for wish in ({"head_start": 30}, {"age": "little"}, {"shortfall": 3}, {"auto": ["help"]}):
        assert link.tries("set_seat", seat=0, **wish) == "already_started"
    link.does("set_seat", seat=0, face=5)
    play_on(link, lambda link: link.table["phase"] == "over")
    sheet, winners = link.view(0)["sheet"], link.view(0)["result"]["winners"]
    assert sheet["lines"][0]["head_start"] == before > 0

    shortfall = 0.5 - (0 in winners) / len(winners)
    watching.catch_up()
    assert each(link.table, "shortfall") == [shortfall, 0]
    assert each(watching.table, "shortfall") == [0, 0]
    assert device.get(f"/api/tables/{table}/record")["setup"]["head_starts"] == [before, 0]
    assert each(device.get(f"/api/tables/{table}/replay"), "face") == [5, 2]
    again = device.join(device.post(f"/api/tables/{table}/rematch")["id"])
    [after, _] = each(again.table, "head_start")
    assert (after > before, after < before) == (shortfall > 0, shortfall < 0)


def test_a_child_who_joins_by_link_has_a_head_start_before_the_start(server, device):
    table = device.make("disneyland", GROWN, "open")
    maker, guest = device.join(table), Device(server).join(table)
    guest.does("sit", seat=1, name="Zoë", face=3, age="little")
    maker.catch_up()
    seat = maker.table["seats"][1]
    assert (seat["head_start"] > 0, seat["help"], seat["offered"]) == (True, "easy", "few")
    maker.does("set_seat", seat=1, player="open")
    seat = maker.table["seats"][1]
    assert (seat["head_start"], seat["help"], seat["age"], seat["face"]) == (0, "none", None, None)


def test_a_little_one_is_sent_few_moves_and_a_grown_up_all(device):
    link = device.join(device.make("goofy", LITTLE, GROWN))
    little, grown = link.view(0), link.view(1)
    assert 1 <= len(little["legal"]) <= 3 < len(grown["legal"])
    assert [choice["move"] for choice in little["choices"]] == little["legal"]
    book = device.join(device.make("goofy", LITTLE, GROWN, by_the_book=True))
    assert len(book.view(0)["legal"]) == len(grown["legal"])


@both_games
def test_a_shortlist_is_legal_and_few_and_always_leads_to_an_end(game):
    luck = Random(1)
    for seed in range(12):
        played = daytrip.new(game, 2 + seed % 3, seed, registry.GAMES[game].for_children.edition)
        while played.waiting:
            view = played.view(played.waiting[0])
            few, sensible = shortlist(view, few=True), shortlist(view, few=False)
            assert set() < set(few) <= set(sensible) <= set(view.legal) - {"pass", "give up"}
            assert len(few) <= 3 or few[0].startswith(("lay", "go to"))
            played.play(view.seat, luck.choice(few))


def test_a_hint_is_one_of_the_moves_offered():
    view = daytrip.new("goofy", 2, 1, "short").view(0)
    for move in view.legal:
        assert hint_among(view, [move], 1)[0] == move


def test_a_child_with_no_souvenir_is_never_offered_a_way_past_the_bag():
    game = daytrip.new("disneyland", 2, edition="castles", manual=True)
    game.resolve("roll 5")
    view = game.view(0)
    spaces = {choice["move"]: choice["space"] for choice in view.as_dict()["choices"]}
    assert [spaces[move] for move in shortlist(view, few=False)] == [2, 1]
