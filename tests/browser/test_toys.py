"""The toys in a real browser, at a table and in practice."""

import json
import re
from itertools import product
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect
from pymunk import Vec2d

from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.games.disneyland.toys import TOYS, spacepath
from daytrip.games.disneyland.toys.loader import Loader
from daytrip.games.disneyland.toys.scenes import GalleonScene
from tests.browser.test_replay import open_record
from tests.browser.visitor import PHONE, TABLET_WIDE
from tests.release.test_frozen_files import FORMAT_1
from tests.server import positions
from tests.toys.positions import at_orbitron

READY = ".toy[data-ready]"


class Player:
    """A visitor's hands on a toy, and what their page has been told of it."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.scene = self.frame = self.outcome = None
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        if visitor.touch:
            self._screen = visitor.context.new_cdp_session(self.page)

    def _hear(self, text):
        message = json.loads(text)
        self.outcome = message.get("outcome") or message.get("toy_outcome") or self.outcome
        if message.get("toy"):
            self.scene = message["toy"]["scene"]
            self.frame = self.scene["frame"]
        elif message.get("frames"):
            self.frame = message["frames"][-1]

    def sit(self, game, level="none"):
        """Play this game's toy from a table, beside someone else on the same device."""
        self.visitor.resume(game, *[{"player": "human", "help": level}] * 2)
        return self.ready()

    def practise(self, toy, easy=False, level=0):
        self.visitor.open("practice/disneyland")
        self.page.set_checked(".toy-shelf input", easy)
        self.page.click(f"[data-pick={toy}]")
        if toy in ("galleon", "orbitron"):
            self.page.click(f'[data-level="{level}"]')
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(READY)
        self.until(lambda: self.scene)
        self._matrix = self.page.eval_on_selector(
            ".toy-stage > svg", "svg => ['a', 'e', 'f'].map((n) => svg.getScreenCTM()[n])"
        )
        return self

    def until(self, holds):
        for _ in range(2000):
            if holds():
                return
            self.page.wait_for_timeout(10)
        raise AssertionError(f"The toy stayed at {self.frame}.")

    def result(self):
        self.until(lambda: self.outcome)
        return self.outcome

    def pointer(self, action, at):
        """Press, move or release, with a finger or the mouse, at a point of the drawing."""
        scale, left, top = self._matrix
        x, y = left + scale * at[0], top + scale * at[1]
        if self.visitor.touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[action]
            fingers = [] if action == "up" else [{"x": x, "y": y}]
            self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        else:
            self.page.mouse.move(x, y)
            if action != "move":
                getattr(self.page.mouse, action)()

    def drag(self, start, end):
        for action, at in ("down", start), ("move", end), ("up", end):
            self.pointer(action, at)

    @property
    def chests(self):
        return len(self.frame[2:]) // 3

    def load(self, choose, chest):
        """Lift a chest off the raft, see its weight, and drag it to where `choose` says."""
        before = self.ready().chests
        self.pointer("down", (64 * chest - 32 * (len(self.scene["weights"]) - 1), 125))
        self.until(lambda: self.scene["weights"][chest])
        x, y = choose(msgspec.convert(self.scene | {"held": chest}, GalleonScene))
        under_it = Vec2d(x, y - 12).rotated_degrees(self.frame[1] / 10) + Vec2d(0, 30)
        for action in "move", "up":
            self.pointer(action, under_it)
        self.until(lambda: self.chests > before)

    @property
    def ship(self):
        return Vec2d(*self.frame[1:3]) / 10

    @property
    def module(self):
        return Vec2d(*self.frame[3:5]) / 10

    @property
    def contacts(self):
        return self.frame[5]

    def ram(self):
        before = self.ready().contacts
        self.drag(self.ship, self.ship + Vec2d(130, 0))
        self.until(lambda: self.contacts > before)

    def fly(self):
        """Keep the ship behind the module, with the hand below it, until a contact or the X."""
        below, before = Vec2d(0, 40), self.ready().contacts
        self.pointer("down", self.ship + below)
        path, along = spacepath.COURSES[0].path, self.scene["along"]
        while not self.outcome and self.contacts == before:
            along = path.follow(self.module, along)
            way = (path.point(along + 50) - self.module).normalized()
            self.pointer("move", hand := self.module - way * 40 + below)
        self.pointer("up", hand)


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


@pytest.mark.parametrize("toy", ["castle", "mountain", "galleon", "orbitron"])
@pytest.mark.long
def test_with_the_helping_hand_one_key_plays_any_toy_in_sight_of_the_table(visit, toy):
    player = Player(visit()).sit(positions.at("disneyland", toy))
    page, watcher = player.page, visit().join(player.visitor.table_id).page
    player.visitor.button("Helping hand").press("Enter")
    for shown in page, watcher:
        expect(shown.locator(".toy-stage .toy-glove").first).to_be_visible()
        expect(shown.locator(".toy-heading")).to_contain_text("with the helping hand")
    assert player.visitor.violations() == []
    assert player.outcome is None
    for _ in range(600):
        if player.outcome:
            break
        if page.evaluate("!!document.activeElement.closest('.toy-main')"):
            page.keyboard.press("Enter")
        page.wait_for_timeout(100)
    assert player.outcome not in (None, "lost")
    seats = player.visitor.device.join(player.visitor.table_id).table["seats"]
    assert [seat["help"] for seat in seats] == ["none", "none"]


def after_losing(times):
    """A game in which every toy has been lost, and seat 0 is at another."""
    game, luck, losses = positions.new("disneyland", 2), Random(1), 0
    while True:
        chance = game.chance
        if not chance:
            game.play(game.waiting[0], luck.choice(game.legal(game.waiting[0])))
        elif not chance.toy:
            game.resolve(luck.choice(list(chance.odds)))
        elif chance.seat == 0 and losses == times:
            return game
        else:
            game.resolve("dragon" if chance.toy == "castle" else "rubble")
            losses += chance.seat == 0


def test_easier_toys_are_offered_after_two_losses_in_a_row(visit):
    expect(Player(visit()).sit(after_losing(1)).page.locator(".toy-offer")).to_have_count(0)
    player = Player(visit(size=PHONE)).sit(after_losing(2))
    expect(player.page.locator(".toy-offer")).to_be_visible()
    assert player.visitor.violations() == []
    player.visitor.button("Yes, easier!").click()
    player.until(lambda: player.scene["easy"])
    expect(player.page.locator(".toy-offer")).to_have_count(0)
    seats = player.visitor.device.join(player.visitor.table_id).table["seats"]
    assert [seat["help"] for seat in seats] == ["easy", "none"]


@pytest.mark.parametrize("damage", [{}, {"scene": {"ship": "none"}}])
def test_a_stored_try_is_shown_to_its_outcome_even_if_it_cannot_be_drawn(visit, damage):
    attempt = TOYS["galleon"].start(Random(1))
    attempt.play_out()
    recording = msgspec.to_builtins(attempt.recording()) | damage
    page = visit(speed=8).open("practice/disneyland").page
    page.wait_for_selector(".toy-shelf")
    shown = page.evaluate(
        """async (played) => {
          const { showToy } = await import("./games/disneyland/toys/recorded.js");
          const showing = showToy(document.querySelector(".stage"), played);
          const sheet = document.querySelector(".toy");
          await showing;
          const chests = sheet.querySelectorAll("svg:nth-child(2) > :not([display]) .toy-weight");
          return [chests.length, sheet.querySelector(".toy-result").dataset.cause];
        }""",
        {"name": "galleon", "recording": recording, "outcome": attempt.outcome, "mine": False},
    )
    cause = attempt.outcome if damage else attempt.scene().ending.cause
    assert shown == [0 if damage else len(attempt.scene().frame[2:]) // 3, cause]


def test_the_first_releases_recordings_and_every_level_are_drawn(visit):
    record = json.loads((FORMAT_1 / "disneyland-toys.json").read_bytes())
    recordings = [TOYS[old["toy"]].read_recording(old) for old in record["toys"].values()]
    for name, level in product(("galleon", "orbitron"), range(1, 7)):
        attempt = TOYS[name].start(Random(1), level=level)
        attempt.act({"do": "give_up"})
        recordings.append(attempt.recording())
    page = visit(speed=40).open("practice/disneyland").page
    page.wait_for_selector(".toy-cover")
    shown = page.evaluate(
        """async (recordings) => {
          const { showToy } = await import("./games/disneyland/toys/recorded.js");
          const shown = [];
          for (const { toy: name, outcome, ...recording } of recordings) {
            const result = { name, outcome, recording, highlight: true, mine: false };
            const showing = showToy(document.querySelector(".stage"), result);
            const sheet = document.querySelector(".toy");
            await showing;
            const missing = [];
            for (const use of sheet.querySelectorAll("use")) {
              const [file, id] = use.href.baseVal.split("#");
              window[file] ??= await (await fetch(file)).text();
              if (!window[file].includes(`id="${id}"`)) missing.push(id);
            }
            const drawn = !sheet.querySelector(".toy-cover");
            shown.push([drawn, missing, sheet.querySelector(".toy-result").dataset.cause]);
          }
          return shown;
        }""",
        msgspec.to_builtins(recordings),
    )
    assert shown == [[True, [], recording.scene.ending.cause] for recording in recordings]


@pytest.mark.long
def test_a_record_of_the_first_release_replays_with_its_toys_shown(visit):
    record = (FORMAT_1 / "disneyland-toys.json").read_bytes()
    visitor = visit(speed=40).open()
    visitor.page.evaluate(
        """() => {
          window.shown = [];
          new MutationObserver((changes) => {
            for (const node of changes.flatMap(({ removedNodes }) => [...removedNodes]))
              if (node.matches?.(".toy:has(.toy-stage use):not(:has(.toy-cover))"))
                shown.push(node.dataset.toy);
          }).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    open_record(visitor, record)
    visitor.page.locator(".transport").get_by_role("button", name="Play").click()
    toys = [stored["toy"] for stored in json.loads(record)["toys"].values()]
    visitor.page.wait_for_function("(count) => shown.length >= count", arg=len(toys))
    assert visitor.page.evaluate("shown") == toys
