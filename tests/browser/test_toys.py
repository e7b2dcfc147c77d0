"""The toys in a real browser, at a table and in practice."""

import json
import re
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.games.disneyland.toys.loader import Loader
from tests.browser.player import READY, Player
from tests.browser.visitor import PHONE, TABLET_WIDE
from tests.server import positions
from tests.toys.positions import at_orbitron


def test_the_galleon_is_won_by_dragging_chests_with_a_finger(visit):
    player = Player(visit(size=PHONE, touch=True)).practise("galleon", easy=True)
    hand = Loader(Random(1), misjudging=0)
    for chest in 3, 0, 5, 1, 4, 2:
        player.load(lambda scene: msgspec.structs.astuple(hand.choose(scene))[1:], chest)
    expect(player.page.locator(".toy-result")).to_contain_text("All aboard!")
    expect(player.page.locator(".toy-stars")).to_have_accessible_name("2 stars of 3")
    assert player.visitor.violations() == []


def test_the_galleon_is_lost_by_loading_one_side_with_the_mouse(visit):
    player = Player(visit()).practise("galleon")
    for chest, spot in enumerate([(-180, -40), (-125, -14), (-125, -85), (-84, -165)]):
        player.load(lambda _, spot=spot: spot, chest)
        if player.scene["ending"]:
            break
    expect(player.page.locator(".toy-result")).to_have_text(
        "Over she goes! The ship leaned too far."
    )
    player.visitor.button("Again!").click()
    player.until(lambda: player.chests == 0)


@pytest.mark.long
def test_placed_chests_stand_after_a_reload_and_a_spectator_sees_them(visit):
    player = Player(visit(size=TABLET_WIDE)).sit(positions.at("disneyland", "galleon"), "easy")
    watcher = visit(size=PHONE).join(player.visitor.table_id).page
    aboard = ".toy-stage > svg:nth-child(2) .toy-weight:visible"
    expect(watcher.locator(".toy")).to_be_visible()
    for key in "ArrowDown", "ArrowDown", "ArrowRight", "Shift+ArrowRight":
        player.page.keyboard.press(key)
    player.until(lambda: player.scene["held"] == 1)
    weight = player.scene["weights"][1]
    expect(player.page.locator("#live")).to_contain_text(f"This chest weighs {weight}")
    player.page.keyboard.press("ArrowDown")
    player.page.get_by_role("slider", name="Place on board").fill("0")
    expect(player.page.get_by_role("slider", name="Place on board")).to_have_attribute(
        "aria-valuetext", "The high deck, 18 steps left of the middle"
    )
    for key in "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight":
        player.page.keyboard.press(key)
    player.visitor.button("Place it").press("Enter")
    expect(watcher.locator(aboard)).to_have_text([str(weight)])
    player.until(lambda: player.scene["loaded"] == [1])
    assert watcher.locator(f"{READY}, .toy button").count() == 0
    player.page.reload()
    expect(player.ready().page.locator(aboard)).to_have_count(1)
    assert player.visitor.violations() == []
    player.visitor.double_tap(player.visitor.button("Give up"))
    player.visitor.button("Keep playing").click()
    assert player.outcome is None
    player.visitor.button("Give up").click()
    player.page.locator("dialog").get_by_role("button", name="Give up").click()
    expect(watcher.locator(".toy-result")).to_contain_text("This try was given up.")
    expect(watcher.locator(".toy")).to_have_count(0)
    assert player.result() == "lost"


def test_giving_up_says_when_it_spends_a_second_try(visit):
    edition, luck = positions.new("disneyland", 2).edition, Random(1)
    game = Game(edition, Setup(2, head_starts=(1, 1)), manual=True)
    while not (game.chance and game.chance.name == "mountain"):
        if game.chance:
            game.resolve(luck.choice(list(game.chance.odds)))
        else:
            game.play(game.waiting[0], luck.choice(game.legal(game.waiting[0])))
    child = visit().resume(game, *[{"player": "human", "head_start": 1}] * 2)
    question = child.page.locator("dialog[open]")
    child.button("Give up").click()
    expect(question).to_contain_text("uses up a second try")
    question.get_by_role("button", name="Give up").click()
    expect(child.page.locator(".toy-heading")).to_contain_text("Second try")
    child.button("Give up").click()
    expect(question).to_contain_text("Give up this try?")
    expect(question).not_to_contain_text("second try")


def test_a_first_tap_or_press_lifts_a_chest_and_only_the_next_places_it(visit):
    player = Player(visit(size=PHONE, touch=True)).practise("galleon", easy=True)
    presses = [
        lambda: player.drag((-70, -97), (-70, -97)),
        lambda: player.page.keyboard.press("Enter"),
    ]
    for chest, press in enumerate(presses):
        player.ready()
        press()
        player.until(lambda chest=chest: player.scene["held"] == chest)
        press()
        player.until(lambda chest=chest: player.chests == chest + 1)


def test_a_chest_let_go_over_the_barrels_goes_back_and_one_tapped_as_she_rocks_is_lifted(visit):
    child = visit(size=PHONE, touch=True, speed=1)
    player = Player(child).sit(positions.at("disneyland", "galleon"))
    player.drag((32, 125), (0, -10))
    expect(player.page.locator(".toy-shout")).to_have_text("Try a green place!")
    player.until(lambda: player.scene["held"] == 3)
    player.drag((70, -97), (70, -97))
    player.drag((-96, 125), (-96, 125))
    player.until(lambda: (player.scene["loaded"], player.scene["held"]) == ([3], 1))


def test_the_arrow_keys_reach_every_stretch_of_the_ship_and_a_chests_lid(visit):
    player = Player(visit()).sit(positions.at("disneyland", "galleon"), "easy")
    press, ghost = player.page.keyboard.press, player.page.locator(".toy-ghost")
    for key in "ArrowLeft", "Enter":
        press(key)
    player.until(lambda: player.chests == 1)
    player.ready()
    stops = set()
    for key in ["ArrowLeft"] * 22 + ["ArrowRight"] * 44:
        press(key)
        x, y, *_ = map(float, re.findall(r"-?[\d.]+", ghost.get_attribute("transform")))
        stops.add((x, round(y + 12, 1)))
    assert {berth["name"] for berth in player.scene["berths"]} >= {"chest", "nest", "rigging"}
    for berth in player.scene["berths"]:
        assert any(berth["left"] <= x <= berth["right"] and y == berth["y"] for x, y in stops)


@pytest.mark.long
def test_the_orbitron_is_won_with_the_mouse(visit):
    player = Player(visit()).sit(at_orbitron(contacts=6), "easy")
    while not player.outcome:
        player.fly()
    assert player.outcome == "won"
    expect(player.page.locator(".toy")).to_have_count(0)


def test_the_orbitron_is_lost_by_one_contact_too_many_and_a_reload_forgives_none(visit):
    player = Player(visit(size=PHONE, touch=True)).sit(at_orbitron(contacts=1))
    player.ram()
    player.page.reload()
    expect(player.page.locator("#live")).to_contain_text("0 hearts left.")
    player.ram()
    assert player.result() == "lost"


def test_the_arrow_keys_fly_the_ship(visit):
    player = Player(visit()).practise("orbitron", easy=True)
    start = player.module
    player.page.keyboard.down("ArrowRight")
    player.until(lambda: player.module.x > start.x + 30)


@pytest.mark.parametrize("toy", ["ramp", "mountain", "mountain_top"])
def test_one_press_of_enter_drops_the_ball_and_a_spectator_is_told_how_it_ended(visit, toy):
    player = Player(visit()).sit(positions.at("disneyland", toy))
    watcher = visit(size=PHONE).join(player.visitor.table_id).page
    expect(watcher.locator(".toy")).to_be_visible()
    player.page.keyboard.press("Enter")
    assert player.result() in positions.at("disneyland", toy).chance.odds
    expect(watcher.locator(".toy-result").first).to_have_attribute("data-cause", player.outcome)


def test_a_tap_lets_the_marble_go_where_the_finger_is_in_french_too(visit):
    player, frames = Player(visit(size=PHONE, touch=True, locale="fr-FR")), []
    player.page.on("websocket", lambda socket: socket.on("framesent", frames.append))
    player.practise("castle").drag((0, -190), (-150, -190))
    expect(player.page.get_by_role("dialog")).to_have_accessible_name("Le Château")
    expect(player.page.locator(".toy-result")).to_have_text(re.compile("porte|dragon"))
    assert json.loads(frames[-1])["input"] == {"do": "drop", "aim": -1}


def test_a_double_tap_on_a_tile_drops_nothing(visit):
    player = Player(visit(size=PHONE, touch=True))
    player.visitor.open("practice/disneyland").double_tap(player.page.locator("[data-pick=castle]"))
    assert player.ready().frame[0] == 0
