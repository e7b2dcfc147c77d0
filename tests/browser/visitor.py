"""Someone with a device and a browser, who can play any game by its marked targets."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random

from daytrip.server.guard import new_key
from tests.server.devices import Device

PHONE, TABLET, TABLET_WIDE, DESKTOP = (390, 844), (820, 1180), (1180, 820), (1440, 900)
PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

ASKED = '.bar:is([data-state="over"], [data-state="covered"], [data-state="asking"][data-turn]'
ASKED += ':not([data-turn=""]))'

# A script presses faster than any hand, so the page's input guard would take most of its presses
# for double taps. Events are stamped as if each press came `pace` ms after the event before it.
HUMAN_PACE = """{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const stamps = new WeakMap();
  let [shift, latest] = [0, 0];
  window.pace = 1000;
  function get() {
    if (!stamps.has(this)) {
      if (/^(pointer|key)down/.test(this.type)) shift = latest + pace - real.call(this);
      stamps.set(this, real.call(this) + shift);
      if (/^(pointer|key)(down|up)/.test(this.type)) latest = stamps.get(this);
    }
    return stamps.get(this);
  }
  Object.defineProperty(Event.prototype, "timeStamp", { get });
}"""

# `goto` may return before `hashchange`, and the screen that is about to go must not pass for new.
MARK_THE_SCREEN_LEFT = """window.navigation?.addEventListener("navigate", ({ hashChange }) => {
  if (hashChange) document.getElementById("screen")?.setAttribute("aria-busy", true);
});"""

# A camera fits its drawing to its box only in the next frame, the typeface may change the box, and
# a picture has no size until its sheet has come.
LAID_OUT = """async () => {
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const isLoading = () => {
    const shown = [...document.querySelectorAll("use")].filter((use) => use.checkVisibility());
    const sheets = Map.groupBy(shown, (use) => use.href.baseVal.split("#")[0]);
    const empty = [...sheets.values()].some((uses) => uses.every((use) => !use.getBBox().width));
    return empty || document.fonts.status === "loading";
  };
  const deadline = performance.now() + 30000;
  for (await frame(); isLoading(); await frame())
    if (performance.now() > deadline) throw new Error("The pictures or the typeface never came.");
}"""

FINISH_ANIMATIONS = """() => document.getAnimations()
  .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
  .forEach((animation) => animation.finish())"""

NOTE_PRESSES = """() => addEventListener("pointerdown", ({ x, y }) => {
  window.pressedAt = [x, y];
}, { capture: true })"""

# The bar is busy from the moment that a move is made here, but not for another player's card.
NOTE_A_MOVE = """(bar) => {
  window.hasMoved = false;
  new MutationObserver((changes, observer) => {
    hasMoved ||= [bar.dataset.state, ...changes.map(({ oldValue }) => oldValue)].includes("busy");
    if (hasMoved) observer.disconnect();
  }).observe(bar, { attributeFilter: ["data-state"], attributeOldValue: true });
}"""
STILL_TO_MOVE = """([asked, rev]) => !hasMoved
  || !!document.querySelector(`${asked}[data-rev="${rev}"]`)"""

# A voice that never reports a start or an end.
MUTE_VOICE = "said = []; speechSynthesis.speak = ({ text }) => text && said.push(text)"

THROW_DICE = """setInterval(() => document.querySelector(".die-throw")?.click(), 50)"""

REFUSE_A_BARE_TOY = """new MutationObserver(() => {
  const toy = document.querySelector(".toy");
  if (toy && getComputedStyle(toy).position === "static") throw new Error("A toy has no styles.");
}).observe(document, { childList: true, subtree: true });"""

# The cover lifts a frame before the hand is drawn.
SECRETS_DRAWN = """() => !document.querySelector('.bar[data-state="covered"]')
  || !!document.querySelector(".hand-over")"""

# Where a finger can land on the next thing to press: null once the game is over.
AIM = """async ([asked, luck, patience = 60000]) => {
  const deadline = performance.now() + patience;
  const within = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [0.5, 0.2, 0.8]
      .flatMap((across) => [0.5, 0.2, 0.8].map((down) => [x + width * across, y + height * down]))
      .find((point) => element.contains(document.elementFromPoint(...point)));
  };
  for (; performance.now() < deadline; await new Promise((next) => setTimeout(next, 4))) {
    const bar = document.querySelector(asked);
    if (bar?.dataset.state === "over") return null;
    const confirm = "[data-confirm]:not(:disabled), [data-key=lead]";
    const asking = [".hand-over button", confirm, ".target", ".see-all"];
    const meanwhile = [".bubble.tip", ".die-throw"];
    for (const selector of bar ? [...asking, ...meanwhile] : meanwhile) {
      const points = [...document.querySelectorAll(selector)].map(within).filter(Boolean);
      if (points.length) return points[Math.floor(luck * points.length)];
    }
  }
  throw new Error(`Nothing to press: ${document.querySelector(".prompt")?.textContent}`);
}"""

NEXT_KEY = """async ([asked, luck]) => {
  for (const deadline = performance.now() + 60000; !document.querySelector(asked); ) {
    if (performance.now() > deadline) throw new Error("Nobody here is asked.");
    await new Promise((next) => setTimeout(next, 4));
  }
  if (document.querySelector('.bar[data-state="over"]')) return null;
  const focus = document.activeElement;
  const confirm = [...document.querySelectorAll("[data-confirm]:not(:disabled), [data-key=lead]")];
  if (confirm.some((button) => button.checkVisibility()))
    return confirm.includes(focus) ? "Enter" : "Tab";
  if (!focus.matches(".target")) return "Tab";
  return luck < 0.4 ? "ArrowRight" : "Enter";
}"""

TOY_FRAME = """async (id) => {
  const socket = (await import("./shell/net/platform.js")).platform.socket(`tables/${id}/socket`);
  const { data } = await new Promise((onmessage) => Object.assign(socket, { onmessage }));
  socket.close();
  return JSON.parse(data).toy.scene.frame;
}"""


def with_settings(origin, settings):
    """A script for every page. Playwright's `storage_state` would open one more page to do this."""
    stored = json.dumps(json.dumps({"speed": 0, "muted": True} | settings))
    planting = f"if (location.origin === '{origin}') localStorage['daytrip.settings'] ??= {stored}"
    return f"try {{ {planting} }} catch {{}}"  # some tests block the storage


class Visitor:
    """`settings` are the page's own: by default it has no animation and no sound.

    With animation, each die is thrown as soon as it is offered, unless `holds_dice`.
    """

    def __init__(self, browser, server, size=DESKTOP, touch=False, locale="en-GB", **settings):
        self.server, self.touch, self.key = server, touch, new_key()
        self.device = Device(server, self.key)
        self.luck = Random(1)
        self.faults = []
        self.context = browser.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            locale=locale,
        )
        self.context.add_cookies([server.cookie(self.key)])
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(HUMAN_PACE + with_settings(server.url, settings))
        self.context.add_init_script(MARK_THE_SCREEN_LEFT)
        if settings.get("speed") and not settings.get("holds_dice"):
            self.context.add_init_script(THROW_DICE)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", self._logged)

    def _logged(self, message):
        # The browser logs each refused request, which tests of refusals mean to make.
        refused = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not refused:
            self.faults.append(message.text)

    def open(self, fragment=""):
        self.page.goto(f"/#{fragment}")
        self.page.wait_for_selector("#screen:not([aria-busy]) > *")
        return self

    def join(self, table_id):
        """Go to a table whose game has started."""
        self.table_id = table_id
        self.open(f"table/{table_id}")
        self.page.wait_for_selector('.bar[data-state]:not([data-state="busy"])')
        return self.laid_out()

    def laid_out(self):
        """Before anything is measured that has only just been drawn."""
        self.page.evaluate(LAID_OUT)
        return self

    def finish_animations(self):
        """Before anything is measured that may be moving or fading."""
        self.page.evaluate(FINISH_ANIMATIONS)

    def start(self, game, *seats, **options):
        """Make a table as POST /api/tables does, and go to it."""
        return self.join(self.device.make(game, *seats, **options))

    def resume(self, game, *seats):
        """Go to a table that holds this `Game`, at whatever position it is in."""
        return self.join(self.server.plant(game, seats, self.key))

    def learn(self, game):
        """From the front page, start a lesson with no voice, on a device that knows nobody."""
        self.page.locator(f'[aria-labelledby="title-{game}"]').get_by_text("Teach me").click()
        self.button("No voice").click()
        self.button("Start").click()
        self.page.wait_for_selector(".bar[data-rev]")
        return self

    def open_with_tips(self, table_id, known=()):
        """Go to a table as a guest who has never played."""
        self.open().store(f"table.{table_id}", {"guided": True, "tips": known})
        return self.open(f"table/{table_id}")

    def call(self, module, script, argument=None):
        """Run `script` with a module of the shell as `m`, and `argument` as `it`."""
        loading = (
            f"await (await import('./shell/storage.js')).opened, import('./shell/{module}.js')"
        )
        return self.page.evaluate(f"async (it) => ({loading}).then((m) => {script})", argument)

    def stored(self, name):
        return self.call("storage", "m.load(it, null)", name)

    def store(self, name, value):
        assert self.call("storage", "m.save(...it)", [name, value])

    def add_person(self, name, **details):
        """Gives their id."""
        return self.call("people", "m.addPerson(it).id", {"name": name, **details})

    def introduce(self, name, age="Child", animal=None):
        """Fill in the open form for a new person."""
        form = self.page.locator(".person-form")
        form.get_by_label("Name", exact=True).fill(name)
        for choice in filter(None, (animal, age)):
            form.get_by_role("radio", name=choice).check()
        form.get_by_role("button").click()
        form.wait_for(state="detached")
        return self

    def more(self):
        """Open the rest of a set-up's or a lobby's choices."""
        self.page.click(".more > summary")
        return self

    def toy_frame(self):
        """Where the parts of the table's toy are, once it is at rest."""
        self.page.wait_for_selector(".toy[data-ready]")
        return self.page.evaluate(TOY_FRAME, self.table_id)

    def grown_ups(self):
        """Open their door on the front page."""
        self.button("For grown-ups").click()
        self.page.wait_for_selector(".grown-ups")
        return self

    def back_up(self, path):
        with self.open().grown_ups().page.expect_download() as saving:
            self.button("Save everything to a file").click()
        saving.value.save_as(path)
        return path

    def restore(self, file):
        self.open().grown_ups().page.set_input_files(".backup input", file)
        return self

    def requests_for(self, ending):
        """A list that grows with each request for an address that ends so."""
        asked = []
        self.page.on("request", lambda sent: sent.url.endswith(ending) and asked.append(sent.url))
        return asked

    def button(self, name):
        """A button, or a link that looks like one."""
        by_role = self.page.get_by_role
        return by_role("button", name=name, exact=True).or_(by_role("link", name=name, exact=True))

    @property
    def prompt(self):
        return self.page.locator(".bar .prompt")

    @property
    def rev(self):
        return int(self.page.get_attribute(".bar", "data-rev"))

    def wait_to_be_asked(self):
        self.page.wait_for_selector(ASKED)
        self.laid_out()

    def read_tips(self):
        """Close each tip that the game waits for, until this device is asked."""
        while (
            self.page.wait_for_selector(f"{ASKED}, .tip-pause").get_attribute("class")
            == "tip-pause"
        ):
            self.page.click(".bubble.tip")

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    @contextmanager
    def hurrying(self):
        """Inside this, each press follows the last as closely as in a double tap."""
        self.page.evaluate("pace = 120")
        yield
        self.page.evaluate("pace = 1000")

    def double_tap(self, locator, between=lambda: None):
        """Tap twice on one spot. `between` can wait for what the first tap puts there."""
        self.page.evaluate(NOTE_PRESSES)
        (locator.tap if self.touch else locator.click)()
        x, y = self.page.evaluate("pressedAt")
        between()
        with self.hurrying():
            self.tap(x + 3, y + 2)

    def hold(self, key, repeats=10):
        for _ in range(1 + repeats):
            self.page.keyboard.down(key)
        self.page.keyboard.up(key)

    def press(self):
        """Wait to be asked, then press a confirm button or any target. False once it is over."""
        point = self.page.evaluate(AIM, [ASKED, self.luck.random()])
        if point:
            self.tap(*point)
            self.page.wait_for_function(SECRETS_DRAWN)
        return bool(point)

    def move(self):
        """Press until one move has been made."""
        self.read_tips()
        before = self.rev
        self.page.eval_on_selector(".bar", NOTE_A_MOVE)
        while self.press() and self.page.evaluate(STILL_TO_MOVE, [ASKED, before]):
            pass
        self.page.wait_for_selector(
            f'.bar:not([data-rev="{before}"], [data-state="busy"]), .tip-pause'
        )

    def play_to_the_end(self, most_presses=3000):
        assert any(not self.press() for _ in range(most_presses)), "The game did not end."

    def play_to_the_end_by_keyboard(self, most_keys=5000):
        """Enter on a confirm button if there is one, else on a target; Tab to reach either."""
        for _ in range(most_keys):
            key = self.page.evaluate(NEXT_KEY, [ASKED, self.luck.random()])
            if key is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError("The game did not end.")

    def violations(self):
        """What axe finds against WCAG 2.2 AA on the screen as it is."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        self.finish_animations()
        options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
        found = self.page.evaluate(
            "async (options) => (await axe.run(options)).violations", options
        )
        return [
            f"{rule['id']}: {node['html'][:160]}: {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]
