"""Teach me, for people who cannot read, and the tips of a guest's first game."""

import pytest
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.pupil import HIDE_TEXT, copy, follow_the_hand, gesture
from tests.browser.visitor import PHONE, TABLET_WIDE
from tests.server.positions import at

CLEAR_OF_ALICE = """() => {
  const [tip, alice] = [".bubble.tip", ".maze-alice"].map((selector) =>
    document.querySelector(selector).getBoundingClientRect());
  return tip.bottom < alice.top || tip.top > alice.bottom;
}"""


def table_of(visitor):
    return visitor.device.get("/api/tables/" + visitor.page.url.rpartition("/")[2])


@pytest.mark.parametrize(
    ("game", "size"),
    [("goofy", PHONE), pytest.param("disneyland", TABLET_WIDE, marks=pytest.mark.long)],
)
def test_a_parent_and_a_child_finish_by_the_hand_alone_and_through_a_reload(visit, game, size):
    family = visit(size=size, touch=True, speed=50, holds_dice=True)
    page = family.page
    page.add_init_script(HIDE_TEXT)
    page.emulate_media(reduced_motion="reduce" if size == PHONE else None)
    family.open().add_person("Dad", age="grown")
    family.add_person("Zoe", age="little")
    family.open(f"learn/{game}")
    expect(family.button("Start")).to_be_disabled()
    copy(family, gesture(family))
    expect(family.button("Zoe")).to_have_attribute("aria-pressed", "true")
    family.button("Dad").tap()
    assert family.violations() == []
    family.button("Start").tap()
    page.wait_for_selector(".bar[data-rev]")

    follow_the_hand(family, until=lambda: family.rev > 6)
    page.reload()
    follow_the_hand(family)
    ended = table_of(family)
    assert [seat["name"] for seat in ended["table"]["seats"]] == ["Zoe", "Dad"]
    assert ended["result"]["winners"] == [0]

    family.button("Play").tap()
    page.wait_for_selector('.bar:not([data-state="over"])[data-rev]')
    assert not table_of(family)["table"]["lesson"]
    expect(page.locator(".pointer")).to_have_count(0)
    tallies = family.open("passport/1").page.locator(".identity .tallies li")
    expect(tallies).to_contain_text(["1 game", "1 win"])
    family.open(f"new/{game}")
    expect(page.locator(".seat-name")).to_contain_text(["Zoe", "Dad"])


def test_a_lesson_offers_no_way_round_its_steps_and_takes_the_keyboard(visit):
    zoe = visit(size=PHONE).open().learn("disneyland")
    page = zoe.page
    expect(zoe.prompt).to_contain_text("Ride the train!")
    expect(page.locator(".target")).to_have_count(1)
    expect(zoe.button("Hint")).to_have_count(0)
    zoe.button("Menu").click()
    expect(page.locator(".seat-help")).to_have_count(0)
    zoe.button("Players").click()
    expect(page.locator(".seat-row button")).to_have_count(0)
    page.keyboard.press("Escape")
    page.focus(".target")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".toy[data-ready] button")).to_have_text(["Pull!"])

    follow_the_hand(zoe, until=lambda: page.query_selector(".maze-walking"))
    watcher = zoe.device.join(table_of(zoe)["id"])
    page.focus(".maze")
    for key in ["Up"] * 3 + ["Right"] * 2:
        page.keyboard.press(f"Arrow{key}")
        beside_a_bottle = watcher.until("wandered")["at"]
    page.keyboard.press("ArrowRight")  # the lesson does not offer that one
    page.keyboard.press("ArrowLeft")
    assert (beside_a_bottle, watcher.until("wandered")["at"]) == ([6, 5], [5, 5])
    follow_the_hand(zoe, until=lambda: not page.query_selector(".maze"))
    assert table_of(zoe)["souvenirs"][0] == ["bag", "ears", "balloons"]


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_lesson_of_the_last_release_goes_on_as_a_game_with_tips(visit, game):
    zoe = visit()
    table = zoe.device.make(game, {"player": "human", "help": "easy"}, "gentle", edition="short")
    zoe.open_with_tips(table, ["you", "aim", "did.ride"])
    expect(zoe.page.locator(".bubble.tip")).not_to_be_empty()
    zoe.move()
    assert zoe.rev > 1


def test_a_tip_is_clear_of_alice(visit):
    zoe, position = visit(size=(360, 640), touch=True), at("disneyland", "labyrinth")
    seats = ["human" if seat in position.waiting else "gentle" for seat in range(2)]
    zoe.open_with_tips(zoe.server.plant(position, seats, zoe.key))
    expect(zoe.page.locator(".bubble.tip")).to_contain_text("Reach the Rabbit!")
    zoe.page.wait_for_function(CLEAR_OF_ALICE)
