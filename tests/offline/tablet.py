"""A visitor to the app, whose browser has a profile on disk and can be killed."""

import json
from contextlib import closing, suppress
from random import Random

import psutil
from playwright.sync_api import TimeoutError  # noqa: A004

from daytrip.app.storage import opened
from tests.browser import chromium
from tests.browser.visitor import ASKED, HUMAN_PACE, TABLET_WIDE, Visitor
from tests.server.running import planted

PATIENCE_MS = 40_000
LOADED = '(window.pageApi ?? await import("./shell/net/api.js"))'
API = f"async ([path, body]) => {LOADED}.api(path, body ?? undefined)"
RESTORE = f'async (bytes) => {LOADED}.api("restore", new Blob([new Uint8Array(bytes)]))'
TOY_FRAME = """async (id) => {
  const socket = (await import("./shell/net/host.js")).host.socket(`tables/${id}/socket`);
  const { data } = await new Promise((onmessage) => Object.assign(socket, { onmessage }));
  socket.close();
  return JSON.parse(data).toy.scene.frame;
}"""
PYTHON = """async (source) => {
  const { importPython } = await import("./workers/python.js");
  const builtins = await importPython("builtins");
  const names = builtins.dict();
  builtins.exec(`${source}\\nimport json; result = json.dumps(result)`, names);
  return names.get("result");
}"""


def backup_of(game, seats):
    """The id of a table that holds this `Game`, and a file from which the app restores it."""
    table_id, rows = planted(game, seats, "app")
    with closing(opened(b"")) as backup:
        for row in [*rows, ("CREATE TABLE browser AS SELECT '{}' AS kept",)]:
            backup.execute(*row)
        return table_id, backup.serialize()


class Tablet(Visitor):
    def __init__(self, playwright, site, profile, size=TABLET_WIDE, locale="en-GB", **settings):
        self.site, self.profile, self.touch = site, profile, True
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
        for process in self.processes():
            process.kill()
        self.context.close()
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
        table_id, backup = backup_of(game, seats)
        self.page.evaluate(RESTORE, list(backup))
        return self.join(table_id)

    def toy_frame(self):
        """Where the parts of the table's toy are, once it is at rest."""
        self.page.wait_for_selector(".toy[data-ready]")
        return self.page.evaluate(TOY_FRAME, self.table_id)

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
