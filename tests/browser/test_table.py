"""Playing on one device."""

import pytest
from playwright.sync_api import expect

import daytrip
from daytrip import registry
from tests.browser.positions import FACES, WATCH_FACES, finished, hand
from tests.browser.visitor import PHONE, TABLET, TABLET_WIDE
from tests.server.positions import at

HELPED = {"player": "human", "help": "hand"}


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_whole_game_is_played_by_taps_while_the_tablet_is_turned_round(visit, game):
    family = visit(size=TABLET, touch=True).start(game, HELPED, "steady", edition="short")
    presses = 0
    while family.press():
        presses += 1
        if presses % 6 == 0:
            width, height = TABLET_WIDE if presses % 12 else TABLET
            family.page.set_viewport_size({"width": width, "height": height})
    assert family.device.get(f"/api/tables/{family.table_id}")["result"]["winners"]
    expect(family.button("Play again")).to_be_visible()


@pytest.mark.parametrize("game", registry.GAMES)
@pytest.mark.long
def test_a_whole_game_is_played_by_keyboard_and_every_event_is_announced(visit, game):
    zoe = visit().start(game, HELPED, "steady", edition="short")
    page = zoe.page
    zoe.wait_to_be_asked()
    zoe.button("Log").press("Enter")
    earlier = page.locator(".log li").count()
    page.keyboard.press("Escape")
    page.evaluate("""() => {
      window.said = [];
      const note = (changes) =>
        changes.forEach((change) => change.addedNodes.forEach((p) => said.push(p.textContent)));
      new MutationObserver(note).observe(document.getElementById("live"), { childList: true });
    }""")
    zoe.play_to_the_end_by_keyboard()

    said = iter(page.evaluate("said"))
    zoe.button("Log").press("Enter")
    logged = page.locator(".log li").all_text_contents()[earlier:]
    assert len(logged) > 10
    assert all(line in said for line in logged)


def test_a_shared_device_is_covered_and_holds_only_the_hand_of_whoever_has_it(visit):
    game = daytrip.new("goofy", players=3, seed=1)
    tablet = visit(size=TABLET, touch=True).resume(game, "human", "human", "human")
    page = tablet.page
    for seat, name in enumerate(["Max", "Roxanne"]):
        expect(page.locator(".hand-over h2")).to_have_text(f" Pass to {name}")
        assert page.evaluate(FACES) == []
        page.evaluate(WATCH_FACES)
        tablet.move()
        assert set(page.evaluate("[...faces]")) == hand(game, seat)
    expect(page.locator(".hand-over h2")).to_contain_text("P.J.")
    assert page.evaluate(FACES) == []


def test_a_shared_device_shows_no_hand_while_a_pawn_is_moved(visit):
    game = at("goofy", "move")
    tablet = visit().resume(game, "human", "human")
    players = game.view(None).as_dict()["players"]
    public = {f"{player['played']['number']} {player['played']['colour']}" for player in players}
    expect(tablet.page.locator(".target").first).to_be_attached()
    assert set(tablet.page.evaluate(FACES)) <= public


def test_a_shared_device_is_covered_while_the_bottles_are_laid(visit):
    game, names = at("disneyland", "lay_bottles"), ["Zoë", "Papa"]
    [setter] = game.waiting
    tablet = visit().resume(game, *({"player": "human", "name": name} for name in names))
    expect(tablet.page.locator(".hand-over h2")).to_contain_text(names[setter])
    expect(tablet.page.locator(".target")).to_have_count(0)
    tablet.move()
    expect(tablet.prompt).to_contain_text(names[1 - setter])
    expect(tablet.page.locator(".hand-over")).to_have_count(0)


def test_a_face_down_card_can_be_changed_on_a_shared_device(visit):
    game = daytrip.new("goofy", players=2, seed=1)
    tablet = visit().resume(game, "human", "human")
    tablet.move()
    tablet.button("Change Max's card").click()
    tablet.button("I am Max").click()
    expect(tablet.page.locator(".target")).to_have_count(4)
    assert set(tablet.page.evaluate(FACES)) == hand(game, 0)
    assert tablet.device.get(f"/api/tables/{tablet.table_id}")["waiting"] == [0, 1]


@pytest.mark.parametrize(("game", "prompt"), [("goofy", "play_card"), ("disneyland", "travel")])
def test_a_hint_marks_a_move_and_gives_a_reason(visit, game, prompt):
    zoe = visit().resume(at(game, prompt), "human", "steady")
    zoe.button("Hint").click()
    expect(zoe.page.locator(".bubble.tip")).not_to_be_empty()
    expect(zoe.page.locator(".hinted").first).to_be_visible()


def test_skip_ends_the_animations(visit):
    zoe = visit(speed=0.001).resume(at("goofy", "move"), "human", "human")
    while zoe.page.get_attribute(".bar", "data-state") != "busy":
        zoe.press()
    expect(zoe.prompt.locator(".cue-pictures > svg")).to_have_count(2)  # who, and what
    expect(zoe.prompt).not_to_contain_text("…")
    zoe.button("Skip").click()
    zoe.wait_to_be_asked()


def test_nothing_moves_under_reduced_motion(visit):
    zoe = visit(speed=20)
    zoe.page.emulate_media(reduced_motion="reduce")
    zoe.page.add_init_script("Element.prototype.animate = () => { throw new Error('moved'); }")
    zoe.start("goofy", "human", "steady", edition="short")
    zoe.move()
    zoe.wait_to_be_asked()
    assert zoe.page.evaluate("document.getAnimations().length") == 0


def test_nothing_moves_with_animations_off(visit):
    zoe = visit().open()
    zoe.page.evaluate("onanimationstart = (it) => moved.push(it.animationName); moved = []")
    zoe.grown_ups().start("goofy", "human", "steady", edition="short")
    zoe.move()
    zoe.wait_to_be_asked()
    assert set(zoe.page.evaluate("moved")) <= {"spin"}  # which says that a screen is loading


def test_read_aloud_speaks_what_to_do_in_the_language_of_the_page(visit):
    zoe = visit(locale="fr-FR", readAloud=True)
    zoe.page.add_init_script("speechSynthesis.speak = (words) => (window.spoken = words)")
    zoe.start("goofy", "human", "human")
    zoe.press()
    language, words = zoe.page.evaluate("[spoken.lang, spoken.text]")
    assert language == "fr"
    assert words.endswith(zoe.prompt.locator("span").last.text_content())


def test_playing_again_starts_a_new_table_with_the_same_seats(visit):
    zoe = visit().resume(finished("goofy"), "human", "steady")
    zoe.button("Play again").click()
    zoe.page.wait_for_selector('.bar[data-state="asking"]')
    assert zoe.table_id not in zoe.page.url
    phases = [table["phase"] for table in zoe.device.get("/api/tables")["tables"]]
    assert sorted(phases) == ["over", "playing"]


@pytest.mark.parametrize("size", [PHONE, TABLET_WIDE])
def test_no_button_of_a_replay_moves_as_play_again_appears(visit, size):
    zoe = visit(size=size).resume(finished("goofy"), "human", "steady")
    zoe.button("Watch again").click()
    expect(zoe.page.locator(".transport")).to_be_visible()
    shifts = zoe.button("Play again").evaluate("""(again) => {
      const others = [...again.parentNode.querySelectorAll("button")].filter((b) => b !== again);
      const places = (hidden) => {
        again.hidden = hidden;
        return others.map((button) => button.getBoundingClientRect().x);
      };
      const before = places(true);
      return places(false).map((x, index) => Math.round(x - before[index]));
    }""")
    assert set(shifts) == {0}


def test_a_replay_plays_again_and_a_deleted_game_says_so(visit):
    zoe = visit(size=PHONE).resume(finished("goofy"), "human", "steady")
    zoe.button("Watch again").click()
    expect(zoe.page.locator(".transport")).to_be_visible()
    zoe.double_tap(zoe.button("Play again"))
    zoe.page.wait_for_selector('.bar[data-state="asking"]')
    zoe.device.ask("DELETE", "/api/tables/" + zoe.page.url.rpartition("/")[2])
    expect(zoe.page.get_by_role("heading", name="Game deleted")).to_be_visible()

    zoe.join(zoe.table_id).button("Play again").click()
    zoe.page.wait_for_selector('.bar[data-state="asking"]')


def test_a_tip_stays_until_it_is_read_through_stray_taps_turns_and_reloads(visit):
    zoe = visit(size=TABLET, touch=True).open()
    tip = zoe.page.locator(".bubble.tip")
    zoe.open_with_tips(zoe.device.make("goofy", "human", "gentle", edition="short"))
    expect(tip).to_contain_text("Max")
    box = zoe.page.locator(".learnable").first.bounding_box()
    zoe.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(tip).not_to_contain_text("Max")
    second = tip.text_content()
    zoe.page.set_viewport_size({"width": TABLET_WIDE[0], "height": TABLET_WIDE[1]})
    expect(tip).to_have_text(second)
    zoe.page.reload()
    expect(tip).to_have_text(second)


def test_a_name_cannot_turn_a_sentence_round_or_double_its_full_stop(visit):
    names = ["P.J.", "Zo\u202eë", "مريم"]
    game = daytrip.new("goofy", players=3, seed=1)
    zoe = visit().resume(game, *({"player": "human", "name": name} for name in names))
    for shown in ["P.J.", "Zoë", "\u2068مريم\u2069"]:
        expect(zoe.button(f"I am {shown}")).to_be_visible()
        zoe.move()
    assert "\u202e" not in zoe.page.content()
    ending = """async () => {
      const { t } = await import("./text/index.js");
      return t("goofy.log.take.nothing", { name: "P.J." });
    }"""
    assert zoe.page.evaluate(ending).endswith(" P.J.")


def test_the_standing_help_of_a_seat_is_changed_in_the_menu(visit):
    zoe = visit().resume(at("disneyland", "travel"), HELPED, "steady")
    zoe.button("Menu").click()
    choice = zoe.page.get_by_label("Help with the toys")
    expect(choice).to_have_value("hand")
    watcher = zoe.device.join(zoe.table_id)
    choice.select_option("none")
    watcher.wait_for(lambda link: link.table["seats"][0]["help"] == "none")


def test_a_proxy_that_answers_for_the_server_is_no_fault_of_the_page(visit):
    zoe = visit().open()
    zoe.page.route("**/*", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    zoe.page.evaluate("location.hash = 'replay/any'")
    expect(zoe.page.get_by_role("alert")).to_contain_text("Daytrip cannot be reached")


def test_dragging_a_zoomed_board_looks_round_and_chooses_nothing(visit):
    zoe = visit(size=(360, 560)).resume(at("goofy", "move"), "human", "human")
    ring, mouse = zoe.page.locator(".target").first, zoe.page.mouse
    ring.hover()
    before = ring.bounding_box()
    assert before["width"] >= 44
    mouse.down()
    mouse.move(before["x"] + before["width"] / 2 + 40, before["y"] + before["height"] / 2, steps=4)
    mouse.up()
    assert ring.bounding_box()["x"] > before["x"] + 20
    expect(zoe.page.locator(".bar")).to_have_attribute("data-state", "asking")

    zoe.button("See the whole board").click()
    assert ring.bounding_box()["width"] < before["width"]
