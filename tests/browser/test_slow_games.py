"""A game whose players come and go: Your games, being called back, and nudging."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.server.devices import Device
from tests.server.running import Server

# What a headless browser lacks: a tab to hide behind, a desktop and a share sheet.
DEVICE = """{
  Object.assign(window, { away: false, notices: [], notes: 0, badge: 0, shared: [] });
  Object.defineProperty(document, "hidden", { get: () => away });
  window.Notification = class extends EventTarget {
    static permission = "default";
    static async requestPermission() { this.permission = "granted"; }
    constructor(title, { body }) { super(); notices.push(Object.assign(this, { title, body })); }
    close() { this.closed = true; }
  };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
  navigator.setAppBadge = async (count) => { badge = count; };
  navigator.share = async (message) => { shared.push(message); };
}"""
LOOK = "(hidden) => { away = hidden; document.dispatchEvent(new Event('visibilitychange')); }"


def waiting_for_granny(visitor):
    """A table of Disneyland at which the visitor is second. Gives its id and Granny's link."""
    seats = [{"player": "open", "name": "Granny"}, "human"]
    table_id = visitor.device.make("disneyland", *seats)
    granny = Device(visitor.server).join(table_id)
    granny.does("sit", seat=0)
    granny.does("start")
    visitor.context.add_init_script(DEVICE)
    return table_id, granny


def end_turn(granny):
    while 1 not in granny.position["waiting"]:
        if granny.toy:
            granny.does("helping_hand", **granny.answer(0))
        else:
            granny.does("move", **granny.first_move(0))
    granny.close()


def allow_notifications(visitor, menu):
    visitor.button(menu).click()
    visitor.page.get_by_label("Notify me of my turn").check()
    visitor.page.wait_for_function("() => notices.pop()")
    visitor.page.keyboard.press("Escape")
    visitor.page.evaluate("notes = 0")


def expect_a_call(page):
    page.wait_for_function("() => notices.length && notes && badge === 1")
    assert page.evaluate("notices.map(({ title }) => title)") == ["Your turn!"]
    expect(page).to_have_title(re.compile("Your turn!"))
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-alert"))


def test_your_games_brings_up_a_game_that_comes_to_wait_and_calls_its_player(visit):
    zoe = visit(size=PHONE, muted=False, music=False)
    table_id, granny = waiting_for_granny(zoe)
    zoe.device.make("goofy", "human", "open")
    rows = zoe.open().page.locator(".saved li")
    expect(rows.filter(has_text="Waiting for Granny")).to_have_count(1)
    allow_notifications(zoe, "Settings")
    zoe.page.evaluate(LOOK, True)
    end_turn(granny)
    expect(rows.first).to_contain_text("Round 1 · Your turn!")
    expect_a_call(zoe.page)
    assert zoe.violations() == []
    zoe.page.evaluate("notices[0].dispatchEvent(new Event('click'))")
    expect(zoe.page).to_have_url(re.compile(table_id))


def test_a_table_in_the_background_calls_its_player_until_they_look(visit):
    zoe = visit(muted=False, music=False)
    table_id, granny = waiting_for_granny(zoe)
    allow_notifications(zoe.join(table_id), "Menu")
    zoe.page.evaluate(LOOK, True)
    end_turn(granny)
    expect_a_call(zoe.page)
    zoe.page.evaluate(LOOK, False)
    assert zoe.page.evaluate("notices[0].closed")


def test_a_nudge_goes_by_the_share_sheet_or_is_there_to_copy(visit, tmp_path):
    with Server(tmp_path, address="https://games.example.org") as server:
        zoe = visit(server, size=PHONE)
        table_id, granny = waiting_for_granny(zoe)
        granny.close()
        url = f"https://games.example.org/#table/{table_id}"
        zoe.open().button("Nudge").click()
        shared = zoe.page.wait_for_function("() => shared[0]").json_value()
        assert shared["url"] == url
        assert shared["text"].startswith("Granny, it's your turn in ")
        zoe.page.evaluate("navigator.share = undefined")
        zoe.join(table_id).button("Nudge").click()
        expect(zoe.page.get_by_label("Message", exact=True)).to_have_value(
            f"{shared['text']} {url}"
        )
        assert zoe.violations() == []
