"""The recommended way to publish, from end to end: the app and its server, behind Caddy."""

import re
import time
from contextlib import ExitStack, contextmanager
from random import Random

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.visitor import AIM, ASKED, HUMAN_PACE, TABLET_WIDE
from tests.offline.site import BUILT
from tests.other_browsers import engines
from tests.other_browsers.driven import NOTE_FAULTS, PATIENCE, Driven
from tests.other_browsers.proxy import Caddy
from tests.server.running import Server

GUEST_BYTES = 350_000
MIDWAY = 8  # updates: the shortest of 1,500 games on the short board took 13
REV = '() => Number(document.querySelector(".bar")?.dataset.rev ?? 0)'
SHOWN = "#screen:not([aria-busy]) > *"
OVER = '.bar[data-state="over"]'
QUIET = """async () => (await import("./shell/settings.js"))
  .changeSettings({ speed: 0, muted: true })"""
SHORT_BOARD = """async () => (await import("./shell/storage.js"))
  .save("board.goofy", { shipped: "short" })"""
BUTTON = """(name) => {
  const named = [...document.querySelectorAll("button:enabled, a, label")]
    .filter((each) => each.textContent.trim() === name && each.getClientRects().length);
  const found = named.find((each) => each.closest("dialog")) ?? named[0];
  found?.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
  const point = [x + width / 2, y + height / 2];
  return found && found.contains(document.elementFromPoint(...point)) && point;
}"""
FILL = """([selector, value]) => {
  const field = document.querySelector(selector);
  return !!field && !!Object.assign(field, { value });
}"""


class Player(Driven):
    """WebKit, with nothing arranged for it before it comes to the address."""

    def __init__(self, driver):
        self.driver, self.luck = driver, Random(1)

    def load(self, address):
        self.driver.get(address)
        self.evaluate(f"() => {{ {HUMAN_PACE + NOTE_FAULTS} }}")
        self.wait_for(SHOWN)
        self.evaluate(QUIET)

    def until(self, function, argument=None):
        deadline = time.monotonic() + PATIENCE
        while not (result := self.evaluate(function, argument)):
            assert time.monotonic() < deadline, (argument, self.text("body"))
            time.sleep(0.05)
        return result

    def text(self, selector):
        return self.evaluate("(it) => document.querySelector(it).textContent", selector)

    def reads(self, words):
        self.until("(words) => document.body.innerText.includes(words)", words)

    def click(self, *names):
        for name in names:
            self.drag(self.until(BUTTON, name))

    def introduce(self, name):
        self.until(FILL, [".person-form input:not([type=radio])", name])
        self.click(self.text(".ages label:last-of-type").strip())
        self.click(self.text(".person-form button.primary").strip())

    def press_if_asked(self):
        briefly = f"(given) => ({AIM})(given).catch(() => null)"
        if point := self.evaluate(briefly, [ASKED, self.luck.random(), 20]):
            self.drag(point)
        return bool(point)


class InChromium(Player):
    def evaluate(self, function, argument=None):
        return self.driver.evaluate(function, argument)

    def drag(self, start):
        self.driver.mouse.click(*start)


@contextmanager
def in_webkit():
    with engines.webkit(any_certificate=True) as driver:
        driver.set_script_timeout(PATIENCE + 10)
        driver.set_window_size(*TABLET_WIDE)
        yield Player(driver)


@contextmanager
def in_chromium():
    options = chromium.options()
    options["args"].append("--ignore-certificate-errors")
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        page = browser.new_page(viewport=dict(zip(("width", "height"), TABLET_WIDE, strict=True)))
        page.get = page.goto
        yield InChromium(page)


def play(*players, presses=2000):
    """Until the game is over for all of them, or there have been so many presses."""
    deadline = time.monotonic() + 10 * PATIENCE
    while presses > 0 and not all(player.has(OVER) for player in players):
        assert time.monotonic() < deadline, [player.text("body") for player in players]
        pressed = sum(player.press_if_asked() for player in players)
        presses -= pressed
        time.sleep(0 if pressed else 0.05)


def invite(zoe):
    zoe.open("new/goofy")
    if not zoe.has(".seat.open"):
        zoe.click("A friend, by link")
    zoe.click("Invite")
    return zoe.until("() => document.querySelector('.invitation .address')?.value")


@pytest.mark.parametrize(("maker", "guest"), [(in_chromium, in_webkit), (in_webkit, in_chromium)])
def test_one_address_plays_offline_and_with_another_town(maker, guest, tmp_path):
    caddy = Caddy(tmp_path)
    with ExitStack() as running:
        server = Server(tmp_path / "games", luck=1, address=caddy.url, app=BUILT)
        running.enter_context(server)
        running.callback(caddy.stop)
        caddy.start(server)
        zoe = running.enter_context(maker())
        zoe.load(caddy.url)
        zoe.reads("Ready to play with no internet.")

        caddy.stop()
        zoe.load(caddy.url)
        zoe.evaluate(SHORT_BOARD)
        zoe.open("new/goofy")
        zoe.click(zoe.text(".tile.other").strip())
        zoe.introduce("Zoë")
        zoe.reads("Zoë")
        zoe.click("Start")
        play(zoe)

        caddy.start(server)
        link = invite(zoe)
        assert link.startswith(f"{caddy.url}/#table/")
        gran = running.enter_context(guest())
        gran.load(link)
        gran.reads("Zoë invites you to A Goofy Movie Game")
        gran.introduce("Gran")
        zoe.click("Start")
        for _ in range(2000):
            if gran.has(ASKED):
                break
            (gran if gran.has(".tip-pause") else zoe).press_if_asked()
        gran.wait_for(ASKED)
        sent = caddy.sent_to(gran.evaluate("() => navigator.userAgent"))
        assert not [path for path, _ in sent if re.match("/python/|/service-worker", path)]
        assert 0 < sum(size for _, size in sent) <= GUEST_BYTES

        while zoe.evaluate(REV) < MIDWAY:
            play(zoe, gran, presses=1)
        assert not zoe.has(OVER)
        server.restart()
        play(zoe, gran)
        zoe.open("/")
        zoe.until("() => document.querySelectorAll('.saved li .progress .icon').length === 2")
        zoe.open(zoe.evaluate("() => document.querySelector('a.cover').hash"))
        zoe.until("() => document.querySelector('.tallies b')?.textContent === '2'")

        invite(zoe)
        code = zoe.until("() => document.querySelector('.short-code b')?.textContent")
        gran.open("/")
        gran.click("Join with a code")
        gran.until(FILL, ["#code input", code])
        gran.click("Knock")
        zoe.click("Let in")
        gran.click("Join as Gran")
        zoe.click("Start")
        play(zoe, gran, presses=4)
        assert [player.evaluate("() => faults") for player in (zoe, gran)] == [[], []]
