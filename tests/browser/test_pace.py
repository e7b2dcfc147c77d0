"""What a player who does not read sees and hears: captions, the die, the voice and the rules."""

from itertools import count

import pytest
from playwright.sync_api import expect

import daytrip
from daytrip import registry
from tests.browser.parks import landings_on_goals, played_until
from tests.browser.visitor import MUTE_VOICE, PHONE
from tests.server import positions
from tests.server.running import Server

DIE = ".die-throw"
# Safari's voice after a reload: until it is first used inside a gesture, it drops what it is given
# and fires no event. Long timers never fire either, so a wait for the voice would be for ever.
SAFARI_VOICE = """{
  let unlocked = false;
  window.said = [];
  speechSynthesis.speak = ({ text }) => {
    unlocked ||= window.event?.type === "click" && window.event.isTrusted;
    if (unlocked && text) said.push(text);
  };
  const wait = setTimeout;
  setTimeout = (then, ms, ...more) => wait(then, ms > 1000 ? 1e9 : ms, ...more);
}"""


def begin(visitor, game, *seats):
    """Start a game from its lobby, so that its first events play."""
    table = visitor.device.make(game, *seats, lobby=True)
    visitor.open(f"table/{table}").button("Start").click()
    return table


def before_a_roll():
    """A Goofy game in which seat 0 may drive to a die space, and that space."""
    for seed in count():
        game, bot = daytrip.new("goofy", players=2, seed=seed), daytrip.bot("random", seed)
        while game.waiting:
            view = game.view(seat := game.waiting[0])
            for choice in view.as_dict()["choices"] if seat == 0 else []:
                if (
                    "route" in choice
                    and game.edition.form.map.spaces[choice["space"]].kind == "die"
                ):
                    return game, choice["space"]
            game.play(seat, bot.choose(view))
    raise AssertionError


def with_all_four():
    """A Disneyland game in which the player to move has every souvenir."""
    game = daytrip.new("disneyland", players=2, seed=1, edition="short")
    bot = daytrip.bot("steady", seed=1)
    while len((view := game.view(seat := game.waiting[0])).as_dict()["souvenirs"][seat]) < 4:
        game.play(seat, bot.choose(view))
    return game


@pytest.fixture
def varied_dice(tmp_path):
    """Every game at the shared server begins with the same roll."""
    with Server(tmp_path, luck=1) as server:
        yield server


def test_the_die_lies_alike_whatever_was_rolled_and_nothing_tells_before_the_tap(
    varied_dice, visit
):
    zoe = visit(varied_dice, size=PHONE, speed=50, holds_dice=True, readAloud=True)
    zoe.page.add_init_script(MUTE_VOICE)
    page, at_rest, rolls = zoe.page, set(), set()
    for _ in range(2):
        table = begin(zoe, "disneyland", {"player": "human", "name": "Zoë"}, "steady")
        expect(page.locator(DIE)).to_be_focused()
        rolls.add(zoe.device.get(f"/api/tables/{table}")["roll"])
        at_rest.add(page.inner_html(".die-cube"))
        expect(zoe.prompt).to_contain_text("Tap the die!")
        assert page.evaluate("said").pop() == "Zoë: Tap the die!"
        expect(page.locator("#live p").last).to_have_text("Zoë: Tap the die!")
        assert "roll" not in page.inner_text("#screen")
    assert (len(rolls), len(at_rest)) == (2, 1)
    assert zoe.violations() == []

    page.keyboard.press("Enter")
    zoe.wait_to_be_asked()
    expect(page.locator("#live")).to_contain_text("Zoë rolls")


def test_skip_stops_at_the_players_own_die(visit):
    zoe = visit(speed=0.001, holds_dice=True)
    table = zoe.device.make("disneyland", "steady", "human", lobby=True)
    zoe.open(f"table/{table}").button("Start").click()
    zoe.button("Skip").click()
    # The bot may land on the labyrinth only once it has the bag, so nothing else is asked first.
    expect(zoe.page.locator(DIE)).to_be_visible()


def test_another_device_sees_the_roll_only_after_the_tap(visit, server):
    game, space = before_a_roll()
    zoe = visit(speed=50, holds_dice=True)
    granny = visit(speed=50)
    table = server.plant(game, ["human", "human"], zoe.key, granny.key)
    zoe.join(table)
    granny.join(table)
    zoe.page.click(f'[data-to="{space}"]')
    zoe.page.locator("[data-confirm]").click()
    expect(zoe.page.locator(DIE)).to_be_visible()
    expect(granny.page.locator(".die.resting")).to_be_attached()
    expect(granny.prompt).to_have_text("Waiting for Max…")
    expect(granny.page.locator("#live")).not_to_contain_text("rolls")
    zoe.page.click(DIE)
    expect(granny.page.locator("#live")).to_contain_text("Max rolls")


def test_a_screen_with_no_animation_waits_for_the_players_marble_to_land(visit, server):
    screen, phone = visit(size=(960, 540)), visit(size=PHONE, speed=0.001)
    game = positions.at("disneyland", "castle")
    table_id = server.plant(game, ["human"] * 2, phone.key, maker=screen.key, big_screen=True)
    for each in (screen, phone):
        each.open(f"table/{table_id}").page.wait_for_selector(".toy")
    link = phone.device.join(table_id)
    link.wait_for(lambda link: link.table["seats"][0]["place"])
    link.does("toy", **link.answer(game.chance.seat, input={"do": "drop", "aim": 0}))
    expect(screen.prompt).to_contain_text("Waiting for")
    expect(screen.page.locator(".toy")).to_be_visible()
    expect(screen.page.locator(".toy-result")).to_have_count(0)
    phone.call("ui/motion", "m.skip()")
    expect(screen.page.locator(".toy-result")).to_be_attached()


def test_the_voice_says_questions_and_moments_while_the_live_region_gets_everything(visit):
    zoe = visit(speed=50, readAloud=True)
    zoe.page.add_init_script(MUTE_VOICE)
    begin(zoe, "goofy", {"player": "human", "name": "Zoë"}, "steady")
    while "Round 2" not in zoe.page.text_content("#live"):
        zoe.move()
        zoe.wait_to_be_asked()
    said, live = " ".join(zoe.page.evaluate("said")), zoe.page.text_content("#live")
    assert "Zoë: Pick a card" in said
    assert "Zoë wins" in said or "beats Zoë" in said
    for bookkeeping in ("lays a card", "New on", "drives to", "Round 2"):
        assert bookkeeping in live
        assert bookkeeping not in said

    zoe.page.evaluate("said = []")
    zoe.prompt.click()
    assert zoe.page.evaluate("said") == [zoe.prompt.locator("span").last.text_content()]


def test_after_a_reload_safaris_locked_voice_holds_nothing_up_and_any_tap_frees_it(visit):
    zoe = visit(speed=50, readAloud=True)
    zoe.page.add_init_script(SAFARI_VOICE)
    page = zoe.start("goofy", {"player": "human", "name": "Zoë"}, "steady").page
    page.reload()
    for _ in ("lift a card", "play it"):
        page.locator(".g-hand .target").first.dispatch_event("click")
    ring = page.locator(".ring").first
    expect(ring).to_be_attached()
    assert page.evaluate("said") == []

    page.click(".bar", position={"x": 1, "y": 1})
    ring.dispatch_event("click")
    assert page.evaluate("said")[-1] == "Zoë: Press “Go!”"


def test_a_move_that_is_chosen_from_the_start_is_said_before_its_button(visit):
    game = played_until(
        lambda view: view["round"] == 1 and view["roll"] and landings_on_goals(view)
    )
    child = visit(readAloud=True)
    child.page.add_init_script(MUTE_VOICE)
    child.resume(game, *["human"] * 4).wait_to_be_asked()
    journey, button = child.page.evaluate("said")[-2:]
    assert journey.endswith("play for the bag!")
    assert button.endswith("Press “Go!”")


def test_the_voice_says_who_has_won_and_never_that_a_player_waits_for_themselves(visit):
    helped = {"player": "human", "help": "hand"}
    child = visit(readAloud=True)
    child.page.add_init_script(MUTE_VOICE)
    child.resume(with_all_four(), helped, helped).play_to_the_end()
    said = child.page.evaluate("said")
    won, *medals = said[-3:]
    assert won.endswith(" wins!")
    assert [words.partition(".")[0] for words in medals] == ["Lily", "Sam"]
    assert not any("Waiting" in words for words in said)


@pytest.mark.parametrize("game", registry.GAMES)
def test_teach_me_offers_the_voice_first_and_each_rule_is_a_picture_that_speaks(visit, game):
    zoe = visit(size=PHONE, muted=False, speed=50).open()
    page = zoe.page
    page.evaluate(f"() => {{ {MUTE_VOICE} }}")
    page.locator(f'[aria-labelledby="title-{game}"]').get_by_text("Teach me").click()
    assert page.evaluate("said")[0].startswith("Shall I read")
    zoe.button("Read to me").click()
    zoe.button("Start").click()
    zoe.wait_to_be_asked()
    assert ("Win four souvenirs!" if game == "disneyland" else "Collect photos!") in page.evaluate(
        "said"
    )

    zoe.button("Menu").click()
    zoe.button("How to play").click()
    first = page.locator(".rules li").first
    first.click()
    assert first.text_content().endswith(first.locator("button").text_content())
    assert first.locator("button").text_content() in page.evaluate("said")
    assert page.locator(".rules li > svg").count() == page.locator(".rules li").count() > 6
    assert zoe.violations() == []
