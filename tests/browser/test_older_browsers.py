"""What Safari and older browsers do otherwise, acted out in Chromium."""

import re

from playwright.sync_api import expect

from daytrip.server.app import WEB
from tests.browser.visitor import REFUSE_A_BARE_TOY
from tests.server import positions

# As Safari: nothing is said, and no event is fired, until `speak` has been called in a gesture.
SHY_VOICE = """said = [];
  let allowed = false;
  speechSynthesis.speak = (words) => {
    if (!(allowed ||= window.event?.type === "click")) return;
    said.push(words.text);
    setTimeout(() => ["start", "end"].forEach((type) => words.dispatchEvent(new Event(type))));
  };"""
ANNOUNCE = """async (text) => (await import("./shell/ui/voice.js")).announce(text)"""


def test_a_voice_that_waits_for_a_gesture_speaks_after_any_tap(visit):
    zoe = visit(readAloud=True)
    zoe.page.add_init_script(SHY_VOICE)
    zoe.open().page.evaluate(ANNOUNCE, "Before")
    zoe.tap(1, 1)
    zoe.page.evaluate(ANNOUNCE, "After")
    assert [text for text in zoe.page.evaluate("said") if text] == ["After"]


def test_sounds_are_heard_in_an_ipads_silent_mode_until_they_are_turned_off(visit):
    zoe = visit(muted=False, music=False)
    zoe.page.add_init_script("navigator.audioSession = { type: 'auto' }")
    zoe.open().button("Settings").click()
    assert zoe.page.evaluate("navigator.audioSession.type") == "playback"
    zoe.page.get_by_label("Sounds").uncheck()
    zoe.button("Close").click()
    assert zoe.page.evaluate("navigator.audioSession.type") == "auto"


def test_only_a_browser_that_is_too_old_is_told_so(visit):
    def without_a_unit(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("1lh", "1unknown"))

    page = visit().open().page
    expect(page.get_by_text("too old")).to_be_hidden()
    page.route("**/base.css", without_a_unit)
    page.reload()
    expect(page.get_by_text("too old")).to_be_visible()
    expect(page.get_by_text("trop ancien")).to_be_visible()
    expect(page.locator("#screen")).to_be_hidden()


def test_a_table_opened_at_a_toy_waits_for_its_styles(visit):
    def slowly(route):
        zoe.page.wait_for_timeout(300)
        route.continue_()

    zoe = visit()
    zoe.page.add_init_script(REFUSE_A_BARE_TOY)
    zoe.page.route("**/toys/*.css", slowly)
    zoe.resume(positions.at("disneyland", "castle"), "human", "human")
    expect(zoe.page.locator(".toy[data-ready]")).to_be_visible()
    assert zoe.faults == []


def test_what_the_oldest_browsers_know_only_by_a_prefix_has_it():
    for sheet in WEB.rglob("*.css"):
        css = sheet.read_text(encoding="utf-8")
        plain = re.findall(r"(?<=\s)(?:user-select|mask):[^;]+;", css)
        assert re.findall(r"(?<=-webkit-)(?:user-select|mask):[^;]+;", css) == plain, sheet
