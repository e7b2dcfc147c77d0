"""Teach me: a whole game whose every step is scripted."""

import asyncio
from importlib import import_module
from random import Random

import pytest

from daytrip import registry
from daytrip.engine.game import Game
from daytrip.tables import lessons
from daytrip.tables.play import Play
from daytrip.tables.toy_run import ToyRun
from tests.server.devices import Device
from tests.server.running import Server

GAMES = ["goofy", "disneyland"]
CHILD = {"player": "human", "name": "Zoe", "age": "little"}
PARENT = {"player": "human", "name": "Dad", "age": "grown"}
IDEAS = {
    "goofy": {"contest", "pin", "goofy", "joker", "token", "concert", "powerline", "last_round"},
    "disneyland": {"fly", "summon", "needs_bag", "lost", "alice", "ramp", "parade"},
}


def script_of(game):
    return import_module(f"daytrip.games.{game}.lesson").SCRIPT


def little_board(game):
    return registry.GAMES[game].edition(lessons.EDITION)


def toy_input(scene, luck):
    """Whatever a careless finger does to a toy that has the helping hand."""
    if scene["kind"] == "galleon":
        chest = luck.choice([n for n in range(6) if n not in scene["loaded"]])
        return {"do": "place", "chest": chest, "x": luck.uniform(-200, 200), "y": -40}
    if scene["kind"] == "castle":
        return {"do": "drop", "aim": luck.uniform(-1, 1)}
    return {"do": "go" if scene["kind"] == "orbitron" else "pull"}


def follow(link, until):
    """Take the one move on offer, and work each toy."""
    while not until(link):
        if asked := link.asked():
            (seat,) = asked
            (move,) = link.view(seat)["legal"]
            link.does("move", **link.answer(seat, move=move))
        elif link.toy and not link.toy["scene"]["running"]:
            sent = toy_input(link.toy["scene"], Random(0))
            link.does("toy", **link.answer(link.toy["seat"], input=sent))
        else:
            assert link.hear()["type"] != "error", link.heard[-1]


@pytest.mark.parametrize("name", GAMES)
def test_a_script_is_a_whole_game_by_the_rules_that_the_learner_wins(name):
    game, met, toys = Game(little_board(name), lessons.SETUP, manual=True), set(), set()
    for seat, words in script_of(name):
        toys.add(game.chance and game.chance.toy)
        game.resolve(words) if seat is None else game.play(seat, words)
        met |= {event.get(key) for event in game.events for key in ("type", "why")}
    assert game.result.winners == (0,)
    assert met >= IDEAS[name]
    if name == "disneyland":
        assert toys == {None, "castle", "mountain", "galleon", "orbitron"}


@pytest.mark.parametrize("partner", [PARENT, "gentle"])
def test_goofy_is_followed_to_a_win_and_the_next_game_is_a_real_one(device, partner):
    table = device.make("goofy", CHILD, partner, lesson=True, first=1, house_rules=["extra_round"])
    link = device.join(table)
    follow(link, lambda link: link.table["phase"] == "over")
    assert link.view(0)["result"]["winners"] == [0]
    assert link.table["seats"][0]["shortfall"] == 0

    real = device.join(device.post(f"/api/tables/{table}/rematch")["id"]).table
    assert (real["lesson"], real["hints"], real["shipped"]) == (False, True, "short")
    assert real["seats"][0]["auto"] == ["head_start", "help"]


def test_nothing_but_its_next_step_moves_a_lesson_on(device):
    link = device.join(device.make("goofy", CHILD, PARENT, lesson=True))
    assert link.tries("move", **link.answer(0, move="play 1 orange")) == "illegal_move"
    assert link.tries("move", **link.answer(1, move="play 4 pink")) == "illegal_move"
    link.does("move", **link.first_move(0))
    assert not link.view(0)["can_take_back"]
    assert link.tries("take_back", **link.answer(0)) == "illegal_move"
    assert link.tries("stand_in", seat=0) == "not_allowed"
    assert link.tries("hint", **link.answer(1)) == "no_hints"

    link = device.join(device.make("disneyland", CHILD, "gentle", lesson=True, lobby=True))
    assert link.tries("configure", first=1) == "already_started"
    link.does("start")
    follow(link, lambda link: link.toy)
    assert link.tries("toy", **link.answer(0, input={"do": "give_up"})) == "bad_toy_input"
    assert link.tries("helping_hand", **link.answer(0)) == "not_allowed"
    assert link.tries("set_seat", seat=0, help="hand") == "already_started"
    assert link.toy["name"] == "mountain"


@pytest.mark.parametrize(
    "seats", [["gentle", "human"], ["human", "open"], ["human", "human", "human"]]
)
def test_a_lesson_is_for_two_on_one_device(device, seats):
    refusal = device.post("/api/tables", json={"game": "goofy", "seats": seats, "lesson": True})
    assert "A lesson is for" in str(refusal)


def test_a_lesson_goes_on_after_a_restart_in_the_middle_of_a_toy(tmp_path):
    with Server(tmp_path) as server:
        device = Device(server)
        table = device.make("disneyland", CHILD, "gentle", lesson=True)
        follow(device.join(table), lambda link: link.toy and link.toy["scene"].get("loaded"))
    with Server(tmp_path) as server:
        link = Device(server, device.key).join(table)
        assert link.table["lesson"]
        assert link.toy["scripted"]
        follow(link, lambda link: link.toy and link.toy["name"] == "orbitron")
        assert link.view(0)["souvenirs"] == [["bag", "ears", "balloons"], []]


def test_a_lesson_that_was_stored_under_another_script_is_a_real_game():
    play = Play(little_board("disneyland"), lessons.SETUP, script_of("disneyland"))
    play.update([(None, "roll 1")])
    assert play.after((0, "go 1, train 0")).scripted is None


class AtOnce:
    async def run(self, job, function, *arguments):
        return function(*arguments)


@pytest.mark.parametrize("seed", range(3))
def test_each_toy_ends_as_scripted_however_it_is_worked(seed):
    async def work(run):
        while not run.attempt.outcome:
            scene = {"kind": run.chance.toy, "loaded": getattr(run.attempt.scene(), "loaded", ())}
            await run.act(toy_input(scene, luck), AtOnce())
            run.tick(1000)
            run.kept.snapshot = run.attempt.snapshot()
        return run.attempt.outcome

    definition, luck = registry.GAMES["disneyland"], Random(seed)
    play = Play(little_board("disneyland"), lessons.SETUP, script_of("disneyland")).after()
    while play.script:
        if play.toy:
            run = ToyRun.start(definition, play.toy, "together", scripted=play.scripted)
            assert asyncio.run(work(run)) == play.scripted
        play = play.after(play.script[0])
    assert play.over
