"""axe finds nothing against WCAG 2.2 AA on the screens that every game shares."""

import pytest
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.positions import finished
from tests.browser.visitor import PHONE

# Whatever can be pressed, and is in sight, yet is smaller than a fingertip.
TOO_SMALL = """() => [...document.querySelectorAll(".button, .round, select, .toggle")]
  .filter((control) => control.checkVisibility())
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.outerHTML)"""


def check(visitor):
    assert visitor.violations() == []
    assert visitor.page.evaluate(TOO_SMALL) == []


def test_the_front_page_its_sheets_and_a_failure(visit, server):
    zoe = visit(size=PHONE)
    server.plant(finished("goofy"), ["human", "steady"], zoe.key)
    check(zoe.open())
    for opener in ("Settings", "Delete"):
        zoe.button(opener).click()
        check(zoe)
        zoe.button("Close").click()
    expect(zoe.open("table/nowhere").page.get_by_role("alert")).to_be_visible()
    check(zoe)


def test_the_set_up_and_the_lobby(visit):
    zoe = visit(size=PHONE).open("new/disneyland")
    check(zoe)
    check(zoe.more())
    zoe.button("A friend, by link").click()
    zoe.button("Invite").click()
    expect(zoe.button("Let phones join")).to_be_visible()
    check(zoe)


def test_the_hand_over_and_the_sheets_of_a_table(visit):
    zoe = visit(size=PHONE).start("goofy", "human", "human", edition="short")
    visit().device.join(zoe.table_id)
    check(zoe)
    for path in ("Menu", "Menu/React", "Menu/How to play", "Menu/Log", "Menu/Players"):
        for opener in path.split("/"):
            zoe.button(opener).last.click()
            expect(zoe.page.get_by_role("dialog", name=opener)).to_be_visible()
        check(zoe)
        zoe.button("Close").click()


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_turn_the_result_and_the_replay(visit, game):
    zoe = visit(size=PHONE).start(game, "human", "steady", edition="short")
    zoe.wait_to_be_asked()
    check(zoe)
    check(zoe.resume(finished(game), "human", "steady"))
    zoe.button("Watch again").click()
    expect(zoe.page.get_by_role("slider")).to_be_visible()
    check(zoe)
    zoe.button("Who was winning?").click()
    expect(zoe.page.locator(".chart")).to_be_visible()
    check(zoe)
