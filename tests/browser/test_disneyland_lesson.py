"""Euro Disneyland's guided game, followed and ignored."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, TABLET_WIDE

TOYS = [".toy-main button", ".toy[data-ready] .toy-extras button"]
OBEDIENT = [".bubble.tip", "[data-confirm]:not(:disabled)", ".ring.hinted", *TOYS, ".target"]
# The last ring is the nearest: this child only ever pushes the train.
STUBBORN = [".bubble.tip", "[data-confirm]:not(:disabled)", ".ring:last-child"]

# Presses the first of these things that there is, until the lesson ends. Gives the turns taken.
FOLLOW = """async (selectors) => {
  const deadline = performance.now() + 30000;
  let turns = 0;
  while (!document.querySelector(".park-graduate")) {
    if (performance.now() > deadline) throw new Error(document.body.innerText);
    const next = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
    if (next?.value?.startsWith("go ") && next.matches("[data-confirm]")) turns++;
    next?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((later) => setTimeout(later, 10));
  }
  return turns;
}"""
PAWN_CLEAR_OF_TIP = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const gap = box(".park-pawn[data-seat='0']").top - box(".bubble.tip").bottom;
  return gap > 0 && gap < 30;
}"""


def teach(child):
    child.open().learn("disneyland")
    expect(child.page.locator(".park-lesson [role=img]")).to_have_count(4)
    return child


@pytest.mark.long
def test_a_child_who_follows_the_tips_does_everything_once_and_may_play_on(visit):
    child = teach(visit(size=PHONE, touch=True))
    page = child.page
    expect(page.locator(".bubble.tip")).to_contain_text("This is you!")
    page.wait_for_function(PAWN_CLEAR_OF_TIP)
    page.tap(".bubble.tip")
    page.set_viewport_size({"width": PHONE[1], "height": PHONE[0]})
    expect(page.locator(".ring.hinted")).to_have_count(1)
    assert page.evaluate(FOLLOW, OBEDIENT) <= 5
    expect(page.get_by_role("dialog")).to_have_accessible_name("You know how to play!")
    expect(page.locator(".park-to-know")).to_contain_text("Then hurry to Tinker Bell.")
    expect(page.locator(".park-to-know")).not_to_contain_text("Catch the train")
    assert child.violations() == []

    child.button("Play on").tap()
    page.reload()
    expect(page.locator(".park-player")).to_have_count(2)
    expect(page.locator(".park-lesson")).to_be_hidden()


def test_the_lesson_ends_after_five_turns_and_tells_what_was_not_tried(visit):
    child = teach(visit(size=TABLET_WIDE, touch=True))
    assert child.page.evaluate(FOLLOW, STUBBORN) == 5
    expect(child.page.locator(".park-to-know")).to_contain_text("Stop on a shining space")
