"""A visitor whose browser Selenium drives, with the same scripts in the page as Chromium's."""

import json
import os
from pathlib import Path
from random import Random

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import element_to_be_clickable
from selenium.webdriver.support.wait import WebDriverWait

from daytrip.server.guard import COOKIE
from tests.browser.visitor import (
    AIM,
    ASKED,
    HUMAN_PACE,
    REFUSE_A_BARE_TOY,
    SECRETS_DRAWN,
    TABLET_WIDE,
)
from tests.offline.copies import copy_of
from tests.offline.tablet import API

PATIENCE = 60  # seconds, in which the app may have to start its Python
SCREENSHOTS = Path(os.environ.get("DAYTRIP_SHOTS") or Path(__file__).parents[2] / "dist" / "shots")

NOTE_FAULTS = """window.faults = [];
  addEventListener("error", ({ message, error }) => faults.push(`${message} ${error?.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
PAINTED = """async () => {
  await document.fonts.ready;
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}"""

# In Firefox, a module that the driver's script imports is a second copy, with no worker behind it.
LEND_THE_API = """() => {
  const address = new URL("shell/net/api.js", location);
  const games = new URL("shell/store/games.js", location);
  const source = `import * as api from "${address}"; import { addGame } from "${games}";
    Object.assign(window, { pageApi: api, addGame })`;
  const src = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}"""


class Driven:
    """Holds one page open, with no animation and no sound, and moves about by its fragment."""

    def __init__(self, driver, address, name):
        self.driver, self.name, self.luck = driver, name, Random(1)
        driver.set_script_timeout(PATIENCE + 10)
        driver.command_executor.client_config.timeout = PATIENCE + 15  # for a page that has frozen
        driver.get(address)
        settings = json.dumps({"speed": 0, "muted": True, "language": "en"})
        driver.execute_script("localStorage['daytrip.settings'] = arguments[0]", settings)
        self.arrive()
        driver.get(address)  # Firefox's `refresh` would pass over the service worker
        driver.execute_script(HUMAN_PACE + NOTE_FAULTS + REFUSE_A_BARE_TOY)
        self.wait_for("#screen:not([aria-busy]) > *")
        self.resize(*TABLET_WIDE)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def until(self, function, argument=None):
        wait = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.02)
        return wait.until(lambda _: self.evaluate(function, argument), f"{function} {argument}")

    def has(self, selector):
        return self.evaluate("(selector) => !!document.querySelector(selector)", selector)

    def wait_for(self, selector):
        self.until("(selector) => !!document.querySelector(selector)", selector)

    def box(self, selector):
        measure = "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()"
        return self.evaluate(measure, selector)

    def centre(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def open(self, fragment):
        self.evaluate(
            """(hash) => new Promise((shown) => {
              addEventListener("hashchange", () => shown(), { once: true });
              location.hash = hash;
            })""",
            fragment,
        )
        self.wait_for("#screen:not([aria-busy]) > *")

    def join(self, table_id):
        self.table_id = table_id
        self.open(f"table/{table_id}")
        self.wait_for('.bar[data-state]:not([data-state="busy"])')

    def api(self, path, body=None):
        return self.evaluate(API, [path, body])

    def resize(self, width, height):
        """Give the page this size, or the nearest that the window allows."""
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])
        self.until("(height) => innerHeight === height", height)
        self.evaluate(PAINTED)

    def screenshot(self, name):
        self.evaluate(PAINTED)
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{name}.png")

    def drag(self, start, *through):
        chain = ActionChains(self.driver, duration=0)
        pointer = chain.w3c_actions.pointer_action
        pointer.move_to_location(*map(round, start)).pointer_down()
        for point in through:
            pointer.move_to_location(*map(round, point))
        pointer.pointer_up()
        chain.perform()

    def click(self, name):
        """Press the button with this text."""
        button = (By.XPATH, f'//button[normalize-space() = "{name}"]')
        WebDriverWait(self.driver, PATIENCE, 0.02).until(element_to_be_clickable(button)).click()

    def type(self, key):
        ActionChains(self.driver).send_keys(key).perform()

    def press(self):
        """Wait to be asked, then press a confirm button or any target. False once it is over."""
        if point := self.evaluate(AIM, [ASKED, self.luck.random()]):
            self.drag(point)
            self.until(SECRETS_DRAWN)
        return bool(point)


class AtServer(Driven):
    def __init__(self, driver, server, name):
        self.server = server
        super().__init__(driver, server.url, name)

    def arrive(self):
        # The page's own key. An answer still on its way would put that back in place of another.
        self.key = self.driver.get_cookie(COOKIE)["value"]

    def resume(self, game, *seats):
        self.join(self.server.plant(game, seats, self.key))


class InApp(Driven):
    """Plays with the network cut, after one visit."""

    def __init__(self, driver, site, name):
        self.site = site
        super().__init__(driver, site.address, name)
        self.evaluate(LEND_THE_API)
        self.until("() => !!window.pageApi")

    def arrive(self):
        self.until("() => document.body.textContent.includes('Ready to play with no internet.')")
        self.site.online = False

    def resume(self, game, *seats):
        copy = copy_of(game, seats)
        self.evaluate("(copy) => window.addGame(copy)", copy)
        self.join(copy["id"])
