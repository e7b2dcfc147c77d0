"""A visitor to the app, whose browser has a profile on disk and can be killed."""

import json
from contextlib import suppress
from random import Random

import psutil
from playwright.sync_api import TimeoutError  # noqa: A004

from tests.browser import chromium
from tests.browser.visitor import ASKED, HUMAN_PACE, MARK_THE_SCREEN_LEFT, TABLET_WIDE, Visitor
from tests.offline.copies import copy_of

PATIENCE_MS = 40_000
LOADED = '(window.pageApi ?? await import("./shell/net/api.js"))'
API = f"async ([path, body]) => {LOADED}.api(path, body ?? undefined)"
PYTHON = """async (source) => {
  const { importPython } = await import("./workers/python.js");
  const builtins = await importPython("builtins");
  const names = builtins.dict();
  builtins.exec(`${source}\\nimport json; result = json.dumps(result)`, names);
  return names.get("result");
}"""


class Tablet(Visitor):
    def __init__(self, playwright, site, profile, size=TABLET_WIDE, locale="en-GB", **settings):
        self.playwright, self.site, self.profile, self.touch = playwright, site, profile, True
        self.luck, self.faults = Random(1), []
        self._settings = json.dumps({"speed": 0, "muted": True} | settings)
        self._launch = lambda: playwright.chromium.launch_persistent_context(
            profile,
            **chromium.options(),
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            locale=locale,
        )
        self.launch()

    def launch(self):
        self.context = self._launch()
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(HUMAN_PACE)
        self.context.add_init_script(MARK_THE_SCREEN_LEFT)
        stored = f"localStorage['daytrip.settings'] ??= {json.dumps(self._settings)}"
        self.context.add_init_script(f"if (location.host) {stored}")
        self.new_tab()
        return self

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", self._logged)
        return self

    def processes(self):
        """The browser's, the first being the one that started the rest."""
        flag = f"--user-data-dir={self.profile}"
        ours = psutil.Process().children(recursive=True)
        first = next(each for each in ours if each.status() != "zombie" and flag in each.cmdline())
        return [first, *first.children(recursive=True)]

    def kill(self):
        processes = self.processes()
        with self.context.expect_event("close"):
            for process in processes:
                with suppress(psutil.NoSuchProcess):  # the rest end by themselves after the first
                    process.kill()
        processes[0].wait(PATIENCE_MS / 1000)  # or it may still hold the profile
        return self

    def open(self, fragment=""):
        self.page.goto(f"{self.site.address}#{fragment}")
        self.page.wait_for_selector("#screen:not([aria-busy]) > *")
        return self

    def install(self):
        """One visit with the network, which is then cut."""
        self.site.online = True
        self.open().page.get_by_text("Ready to play with no internet.").wait_for()
        self.site.online = False
        return self

    def api(self, path, body=None):
        return self.page.evaluate(API, [path, body])

    def start(self, game, *seats, **options):
        seats = [{"player": seat} if isinstance(seat, str) else seat for seat in seats]
        return self.join(self.api("tables", {"game": game, "seats": seats, **options})["id"])

    def resume(self, game, *seats):
        copy = copy_of(game, seats)
        self.call("store/games", "m.addGame(it)", copy)
        return self.join(copy["id"])

    def spoil_storage(self, script):
        """Until the next launch, run this first in the page. No copy is kept offline."""
        self.context.add_init_script(script)
        self.context.add_init_script("delete Navigator.prototype.serviceWorker")
        return self

    def press_until(self, selector):
        """Try to move, until this is in the page."""
        for _ in range(20):
            if self.page.wait_for_selector(f"{selector}, {ASKED}") and self.page.query_selector(
                selector
            ):
                return
            with suppress(TimeoutError):
                self.press()
                self.page.wait_for_selector(selector, timeout=500)
        raise AssertionError(f"{selector} never came.")

    def python(self, source):
        """Run a script in a Python of the app's own, and give back its `result`."""
        with self.context.new_page() as page:
            page.goto(f"{self.site.address}app/status.json")
            return json.loads(page.evaluate(PYTHON, source))
