"""iOS ends WebKit's network process in the background, and the database's connection with it.

That would end a WebDriver session too. So this page fetches its orders from the site.
"""

import json
import os
import shutil
import subprocess
from time import monotonic, sleep
from urllib.parse import unquote

import psutil

from tests.offline.site import Site
from tests.offline.unlucky import PATIENCE, READY, Unlucky, rigged
from tests.other_browsers import engines

OBEY = """(async () => {
  for (; ; await new Promise((next) => setTimeout(next, 100))) {
    const order = await import(`../order.js?${Math.random()}`).catch(() => null);
    if (!order || name === `${order.number}`) continue;
    const answer = JSON.stringify([await order.run().catch(() => null)]);
    const send = () => fetch(`answer-${order.number}?${encodeURIComponent(answer)}`).catch(send);
    await send();
    name = order.number; // the window's, which outlasts a reload
  }
})();"""
TAP = """([x, y]) => document.elementFromPoint(x, y)
  .dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: x, clientY: y }))"""

SAVE_A_PHOTO = '() => import("./shell/storage.js").then((m) => m.saveFile("photo.", "jpeg"))'
LOAD_THE_PHOTO = '() => import("./shell/storage.js").then((m) => m.loadFile("photo."))'


class Ordered(Unlucky):
    Error = ()
    orders = 0

    def evaluate(self, function, argument=None):
        self.orders += 1
        draft = self.site.folder / "draft"
        run = f"async () => ({function})({json.dumps(argument)})"
        draft.write_text(f"export const number = {self.orders}, run = {run};", "utf-8")
        draft.replace(self.site.folder / "order.js")
        deadline = monotonic() + PATIENCE
        while monotonic() < deadline:
            for path in self.site.missing:
                if path.startswith(f"/answer-{self.orders}?"):
                    return json.loads(unquote(path.partition("?")[2]))[0]
            sleep(0.05)
        raise AssertionError(f"The page did not answer {function}")

    def tap(self, x, y):
        self.evaluate(TAP, [x, y])


def end_network_process(browser):
    ours = psutil.Process(browser.pid).children(recursive=True)
    (network,) = (process for process in ours if process.name().startswith("WebKitNet"))
    network.kill()
    network.wait(PATIENCE)


def test_play_goes_on_and_is_stored_after_the_network_process_ends(tmp_path):
    own = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("DATA", "CACHE", "CONFIG")}
    env = os.environ | own | engines.FRUGAL
    with (
        Site(rigged(tmp_path / "site", script=OBEY)) as site,
        subprocess.Popen([engines.mini_browser(), site.address], env=env) as browser,
    ):
        try:
            zoe = Ordered(site)
            zoe.sees(READY)
            zoe.sit_down()
            shutil.rmtree(site.folder / "python")  # so that it can only come from the device

            end_network_process(browser)  # and a photo is the first to find out
            assert zoe.evaluate(SAVE_A_PHOTO)
            zoe.play_a_round()

            end_network_process(browser)  # and a move is
            zoe.play_a_round()
            shown = zoe.rev()
            zoe.end_worker("tables")
            assert zoe.hosted_rev() >= shown
            zoe.play_a_round()
            assert zoe.until(LOAD_THE_PHOTO) == "jpeg"
            assert zoe.evaluate("() => document.querySelectorAll('[role=alert]').length") == 0
        finally:
            browser.terminate()
