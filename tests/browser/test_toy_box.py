"""The toy box in a real browser: ladders, passports and the contest."""

import json
from itertools import pairwise
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from daytrip.games.disneyland.edition import levels
from daytrip.games.disneyland.edition.maze import DOORS
from daytrip.games.disneyland.toys.loader import Loader
from tests.browser.mazes import LED, be_led_to_the_end
from tests.browser.player import Player
from tests.browser.visitor import PHONE, TABLET
from tests.server.running import SAME_IN_EVERY_GAME, Server

KEPT = "import('./shell/storage.js').then((m) => m.names().sort())"
ARROWS = {(0, -1): "Up", (-1, 0): "Left", (1, 0): "Right", (0, 1): "Down"}


def add_name(visitor, opener, name):
    visitor.button(opener).click()
    visitor.introduce(name)
    expect(visitor.page.locator("dialog")).to_have_count(0)


def test_a_win_opens_the_next_ship_and_goes_into_that_player_s_passport_alone(visit):
    zoe = visit(size=PHONE, touch=True).open()
    page, player = zoe.page, Player(zoe)
    zoe.button("The toy box").tap()
    add_name(zoe, "Who is playing?", "Zoë")
    assert zoe.violations() == []
    page.tap("[data-pick=galleon]")
    page.tap('[data-level="2"]', force=True)
    expect(page.get_by_text("first win: The Dinghy")).to_be_visible()
    assert zoe.violations() == []
    zoe.open("practice/disneyland/galleon/2")
    page.tap('[data-level="1"]')

    hand = Loader(Random(1), misjudging=0)
    for chest in 2, 1, 0:
        player.load(lambda scene: msgspec.structs.astuple(hand.choose(scene))[1:], chest)
    assert player.result() == "won"
    stars, score = (player.scene["ending"][key] for key in ("stars", "score"))
    expect(page.locator(".toy-result .won")).to_have_count(stars)
    zoe.button("Next level").press("Enter")
    player.until(lambda: player.scene["level"] == 2)

    zoe.open("passport/0")
    expect(page.locator(".toy-records li")).to_have_text([f"The DinghyBest: {score:g}° lean"])
    expect(page.locator(".toy-records .won")).to_have_count(stars)
    zoe.open("practice/disneyland/galleon")
    expect(page.locator(".toy-tile[aria-disabled]")).to_have_count(4)
    zoe.button("Zoë is playing: change player").tap()
    add_name(zoe, "Add a name", "Max")
    expect(page.locator(".toy-tile[aria-disabled]")).to_have_count(5)


def test_an_abandoned_maze_leaves_nothing(visit):
    zoe = visit()
    page = zoe.page
    before = zoe.open().page.evaluate(KEPT)
    zoe.open("practice/disneyland/labyrinth/1").button("Lead me").wait_for()
    zoe.button("Back").click()
    page.wait_for_selector(".toy-ladder")
    assert page.evaluate(KEPT) == before
    assert zoe.device.get("/api/tables")["tables"] == []


@pytest.mark.parametrize("clumsy", [False, True])
def test_a_walked_maze_is_scored_by_its_steps_and_wrong_doors(visit, clumsy):
    zoe, views = visit(), []
    page, maze = zoe.page, levels.generate(levels.PLANS[1])
    doors = {square for square, mark in maze.squares.items() if mark in DOORS}

    def hear(text):
        views.extend(filter(None, [json.loads(text).get("view")]))

    page.on("websocket", lambda socket: socket.on("framereceived", hear))
    zoe.open("practice/disneyland/labyrinth/1")
    steps, bumped, found = 0, False, ".maze-arrows, .toy-result"
    while page.wait_for_selector(found, state="attached").get_attribute("class") == "maze-arrows":
        walks = [choice for choice in views[-1]["choices"] if "route" in choice]
        route = min(walks, key=lambda walk: walk["bottle"] is not None)["route"]
        heard, shut = len(views), doors - {*map(tuple, views[-1]["labyrinth"]["open"])}
        for (x, y), (next_x, next_y) in pairwise(route):
            wrong = [key for (dx, dy), key in ARROWS.items() if (x + dx, y + dy) in shut]
            if clumsy and wrong and not bumped:
                page.keyboard.press(f"Arrow{wrong[0]}")
                bumped = True
            page.keyboard.press(f"Arrow{ARROWS[next_x - x, next_y - y]}")
            steps += 1
        Player(zoe).until(lambda heard=heard: len(views) > heard)
    won = views[-1]["result"]["winners"] == [0]
    expect(page.locator(".toy-result .won")).to_have_count((3 - bumped) * won)
    expect(page.locator(".toy-result")).to_contain_text(f"{steps} steps" if won else "Shut in")


def have_a_go(player):
    """Drop what can be dropped, give up what needs skill, and let Alice be led. Gives the stars."""
    page, visitor = player.page, player.visitor
    player.outcome = None
    visitor.button("Go!").tap()
    toy = page.wait_for_selector(".toy[data-ready], .maze").get_attribute("data-toy")
    if toy in ("galleon", "orbitron"):
        visitor.button("Give up").tap()
        page.locator("dialog").get_by_role("button", name="Give up").tap()
    elif toy:
        page.keyboard.press("Enter")
        while player.result() == "shovel":
            player.outcome = None
            visitor.button("To the top!").tap()
            page.wait_for_selector("[data-toy=mountain_top][data-ready]")
            page.keyboard.press("Enter")
    else:
        be_led_to_the_end(page)
    page.wait_for_selector(".toy-result .toy-stars")
    if toy:
        return player.scene["ending"]["stars"]
    return 3 * ("You found" in page.inner_text(".toy-result"))


@pytest.mark.long
def test_a_contest_goes_round_all_five_toys_and_outlasts_a_reload(visit):
    family = visit(size=TABLET, touch=True).open("practice/disneyland/contest")
    page, player = family.page, Player(family)
    add_name(family, "Add a name", "Zoë")
    for easier in page.get_by_label("Easier toys").all():
        easier.check()
    assert family.violations() == []
    family.button("Start").tap()
    assert "contest" in page.evaluate(KEPT)
    names, totals = ["Zoë", "Yellow crown"], [0, 0]
    for n, seat in enumerate([0, 1, 1, 0, 0, 1, 1, 0, 0, 1]):
        expect(page.locator(".contest-call h2")).to_have_text(f"Your go, {names[seat]}!")
        totals[seat] += have_a_go(player)
        if n == 2:
            page.reload()
        else:
            family.button("Who won?" if n == 9 else "Next").tap()
        expect(page.locator(".scoreboard .total")).to_have_text([*map(str, totals)])
    winners = [name for name, total in zip(names, totals, strict=True) if total == max(totals) > 0]
    expect(page.locator(".winner bdi")).to_have_text(winners)
    assert family.violations() == []
    family.button("All toys").tap()
    page.wait_for_selector(".toy-shelf")
    assert "contest" not in page.evaluate(KEPT)


@pytest.mark.parametrize(
    ("stars", "verdict"),
    [
        ([0, 0, 0, 3, 1, 2, 0, 0, 1] + [0] * 6, "Ben wins the cup with 4 stars!"),
        ([1, 0, 1] + [0] * 12, "Ann and <b>Cy share the cup, with 1 star each!"),
        ([0] * 15, "Nobody won a star, so the toys keep the cup!"),
    ],
)
def test_the_cup_goes_to_whoever_has_the_most_stars(visit, stars, verdict):
    family = visit().open()
    entrants = [{"name": name, "easy": False} for name in ("Ann", "Ben", "<b>Cy")]
    family.store("contest", {"level": 2, "entrants": entrants, "stars": stars})
    family.open("practice/disneyland/contest")
    expect(family.page.locator(".contest-podium h2")).to_have_text(verdict)
    family.page.reload()
    expect(family.page.locator(".contest-podium h2")).to_have_text(verdict)


def test_a_reload_and_a_restart_carry_on_a_ship_a_maze_and_a_contests_try(visit, tmp_path):
    with Server(tmp_path, luck=SAME_IN_EVERY_GAME) as server:
        zoe = visit(server)
        page, player = zoe.page, Player(zoe)
        entrants = [{"name": name, "easy": False} for name in ("Ann", "Ben")]
        zoe.open().store("contest", {"level": 2, "entrants": entrants, "stars": [1, 0]})
        zoe.open("practice/disneyland/contest").button("Go!").click()
        player.load(lambda scene: (-70, -14), 0)
        player.scene = None
        page.reload()
        assert player.ready().scene["loaded"] == [0]

        zoe.open("practice/disneyland/labyrinth/1")
        page.wait_for_selector(".maze-arrows", state="attached")
        alice = page.locator(".maze-alice")
        gateway = alice.get_attribute("data-at")
        page.keyboard.press("ArrowUp")
        expect(alice).not_to_have_attribute("data-at", gateway)
        walked = alice.get_attribute("data-at")
        zoe.button("Lead me").click()
        with server.database() as database:
            led = "SELECT 1 FROM practices WHERE progress ->> '$.walk.led'"
            player.until(lambda: database.execute(led).fetchall())
        page.reload()
        page.wait_for_selector(LED)
        expect(alice).to_have_attribute("data-at", walked)
        ring = page.wait_for_selector(LED)
        server.restart()
        ring.wait_for_element_state("hidden")
        be_led_to_the_end(page)
