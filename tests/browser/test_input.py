"""One tap does one thing, and the page works whatever the browser will keep."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import TABLET

# Three buttons that count their presses. The first puts a question under the finger.
BUTTONS = """async () => {
  const { askFirst } = await import("./shell/ui/ask-first.js");
  window.counts = { plain: 0, other: 0, stepper: 0 };
  window.answers = [];
  const screen = document.getElementById("screen");
  screen.innerHTML = `<p><button id="bin" class="button">bin</button>
    <button id="plain" class="button">plain</button>
    <button id="other" class="button">other</button>
    <button id="stepper" class="button" data-repeats>stepper</button> <input id="field">`;
  for (const id in counts) document.getElementById(id).onclick = () => counts[id]++;
  bin.onclick = async () => answers.push(await askFirst({ question: "Bin it?", destroy: "Yes" }));
}"""


@pytest.fixture(params=["finger", "mouse"])
def zoe(visit, request):
    visitor = visit(size=TABLET, touch=request.param == "finger").open()
    visitor.page.evaluate(BUTTONS)
    return visitor


def test_a_double_tap_acts_once_but_steppers_and_quick_taps_elsewhere_all_count(zoe):
    zoe.double_tap(zoe.button("stepper"))
    zoe.double_tap(zoe.button("plain"))
    with zoe.hurrying():
        zoe.button("other").click()
        zoe.button("plain").click()
    zoe.button("plain").click()
    assert zoe.page.evaluate("counts") == {"plain": 3, "other": 1, "stepper": 2}


def test_a_double_tap_does_not_answer_its_own_question(zoe):
    zoe.double_tap(zoe.button("bin"))
    expect(zoe.button("Keep it")).to_be_focused()
    zoe.button("Keep it").click()
    zoe.button("bin").click()
    zoe.button("Yes").click()
    zoe.page.wait_for_function("() => answers.length === 2")
    assert zoe.page.evaluate("answers") == [False, True]


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_or_doubled_key_acts_once_and_typing_is_left_alone(visit, key):
    zoe = visit().open()
    zoe.page.evaluate(BUTTONS)
    zoe.button("plain").focus()
    zoe.hold(key)
    with zoe.hurrying():
        zoe.page.keyboard.press(key)
        zoe.page.keyboard.press("Tab")
        zoe.page.keyboard.press(key)
        zoe.page.locator("#field").press_sequentially("a  b")
    assert zoe.page.evaluate("counts") == {"plain": 1, "other": 1, "stepper": 0}
    expect(zoe.page.locator("#field")).to_have_value("a  b")


@pytest.mark.parametrize(
    "trouble",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
        "localStorage.setItem('daytrip.settings', '{broken')",
    ],
    ids=["blocked", "full", "damaged"],
)
def test_a_lesson_starts_whatever_the_state_of_the_storage(visit, trouble):
    zoe = visit()
    zoe.page.add_init_script(trouble)
    zoe.open().call("settings", "m.changeSettings({ speed: 0 })")
    zoe.learn("goofy")
    expect(zoe.page.locator(".pointer .pointing-hand")).to_be_visible()
