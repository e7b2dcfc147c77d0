"""Someone to whom things go wrong, in any browser, and a copy of the app in which they can."""

import json
import shutil
from contextlib import suppress
from time import monotonic, sleep

from tests.browser.visitor import AIM, ASKED, HUMAN_PACE
from tests.offline.site import BUILT
from tools.app.page import WEB, build_service_worker

PATIENCE = 90  # seconds
READY = "Ready to play with no internet."

# A worker runs whatever follows its name as it starts, and later whatever it is sent as `run`.
IN_WORKERS = """(0, eval)(self.name.replace(/.*/, ""));
  addEventListener("message", ({ data }) => data.run && eval(data.run));"""
IN_THE_PAGE = """window.workers = {};
  window.Worker = class extends Worker {
    constructor(address, options) {
      const kind = `${address}`.match(/(\\w+)\\.js$/)[1];
      super(address, { ...options, name: `${options.name}\\n${sessionStorage[kind] ?? ""}` });
      workers[kind] = Object.assign(this, { kind });
      this.addEventListener("message", ({ data }) => (this.ready ||= data.type === "ready"));
    }
    terminate() {
      super.terminate();
      if (workers[this.kind] === this) delete workers[this.kind];
    }
  };
  // As in WebKit once iOS has ended its network process.
  MessagePort.prototype.postMessage = () => {};
  localStorage["daytrip.settings"] ??= JSON.stringify({ speed: 0, muted: true });"""
# The page knows its worker's lock by the name that it gave.
OWN_NAME = 'Object.defineProperty(self, "name", { value: self.name.split("\\n")[0] });'
BUTTON = """(name) => {
  const button = [...document.querySelectorAll("button")]
    .findLast((b) => b.innerText.trim() === name);
  button?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
  const point = [x + width / 2, y + height / 2];
  return button?.contains(document.elementFromPoint(...point)) && point;
}"""
NEW_TABLE = """async (seats) => {
  const { api } = await import("./shell/net/api.js");
  location.hash = `table/${(await api("tables", { game: "goofy", seats })).id}`;
}"""

HOSTED_REV = """async () => {
  const { api } = await import("./shell/net/api.js");
  return (await api(`tables/${location.hash.split("/")[1]}`)).rev;
}"""


def rigged(folder, version="", script=""):
    shutil.copytree(BUILT, folder)
    for name, code in {
        "app/workers/python.js": IN_WORKERS + OWN_NAME,
        "app/start.js": f"{HUMAN_PACE}{IN_THE_PAGE}window.version = {json.dumps(version)};{script}",
    }.items():
        (folder / name).write_text(code + (folder / name).read_text("utf-8"), "utf-8")
    (folder / "service-worker.js").unlink()
    shutil.copy(WEB / "app/workers/service-worker.js", folder / "app/workers")
    build_service_worker(folder)
    return folder


class Unlucky:
    """A subclass drives the browser, with `evaluate`, `go` and `tap`, and names its `Error`."""

    def __init__(self, site):
        self.site = site

    def until(self, function, argument=None):
        deadline = monotonic() + PATIENCE
        while monotonic() < deadline:
            with suppress(self.Error):  # the page may be loading
                if result := self.evaluate(function, argument):
                    return result
            sleep(0.1)
        raise AssertionError(f"{function} {argument} never held: {self.words()}")

    def words(self):
        return self.evaluate("() => document.body?.innerText")

    def sees(self, words):
        self.until("(words) => document.body?.innerText.includes(words)", words)

    def press(self, name):
        self.tap(*self.until(BUTTON, name))

    def launch(self):
        self.go("about:blank")
        self.until("() => !location.host")
        self.go(self.site.address)
        self.until("() => !!location.host")

    def install(self):
        self.launch()
        self.sees(READY)
        self.until("() => workers.tables?.ready")

    def sit_down(self, rival="steady"):
        self.until("() => window.workers?.tables?.ready")
        self.evaluate(NEW_TABLE, [{"player": "human"}, {"player": rival}])
        self.rev()

    def rev(self):
        """The game's, once she is asked."""
        return int(self.until("(asked) => document.querySelector(asked)?.dataset.rev", ASKED))

    def hosted_rev(self):
        """The game's by the tables' worker, whatever the page still shows."""
        return self.until(HOSTED_REV)

    def tap_a_target(self):
        self.tap(*self.evaluate(AIM, [ASKED, 0]))

    def play_a_round(self):
        """Until she is asked again, in a later round: so her rival has moved too."""
        before = self.rev()
        for _ in range(30):
            self.tap_a_target()
            if self.rev() > before + 2:
                return
        raise AssertionError(f"The game did not go on: {self.words()}")

    def in_worker(self, kind, code):
        self.until("(kind) => workers[kind]?.ready", kind)
        self.evaluate("([kind, run]) => workers[kind].postMessage({ run })", [kind, code])

    def end_worker(self, kind, code="close()"):
        """As the browser does, with no word to the page."""
        self.until("(kind) => workers[kind]?.ready && (workers[kind].doomed = true)", kind)
        self.in_worker(kind, code)
        self.until("(kind) => !workers[kind]?.doomed", kind)

    def as_worker_starts(self, kind, code):
        self.evaluate("([kind, code]) => { sessionStorage[kind] = code }", [kind, code])

    def empty_the_cache(self):
        self.evaluate(
            "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
        )
