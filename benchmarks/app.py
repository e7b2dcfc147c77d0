"""The built app in Chromium, from a static host that compresses nothing. Run `make app` first."""

import argparse
import sys
from collections.abc import Iterator
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from app_storage import storage
from figures import Figure
from page import PROBES
from playwright.sync_api import sync_playwright

from daytrip import registry
from tests.offline.site import Site
from tests.offline.tablet import Tablet
from tests.server.positions import at

HELPED = {"player": "human", "help": "hand"}
LAUNCHES, MOVES, GAMES = 3, 20, 10

# From a move's tap to the frame that shows the table's answer, and the page's longest stall.
ANSWERS = """
window.answers = [];
window.stall = 0;
let tapped = 0;
addEventListener("pointerup", () => { tapped = performance.now(); }, true);
new MutationObserver(() => {
  const since = tapped;
  tapped = 0;
  if (since) requestAnimationFrame(() => answers.push(performance.now() - since));
}).observe(document, { subtree: true, attributeFilter: ["data-rev"] });
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) stall = Math.max(stall, duration);
}).observe({ type: "longtask" });
"""
# Each frame in which the Orbitron's picture has changed.
ORBITRON = """async () => {
  let [changed, frames] = [false, 0];
  new MutationObserver(() => { changed = true; })
    .observe(document.querySelector(".toy-stage"), { subtree: true, attributes: true });
  const began = performance.now();
  while (performance.now() - began < 3000) {
    await new Promise(requestAnimationFrame);
    frames += changed;
    changed = false;
  }
  return 1000 * frames / (performance.now() - began);
}"""
EXPERT = """
import time, daytrip
result = {}
for name in ("goofy", "disneyland"):
    game, expert = daytrip.new(name, 4, seed=1), daytrip.bot("expert", seed=1)
    for move in range(-1, 16):
        began = time.perf_counter() if move <= 0 else began
        game.play(game.waiting[0], expert.choose(game.view(game.waiting[0])))
    result[name] = time.perf_counter() - began
"""


def usable(tablet: Any, fragment: str) -> float:
    tablet.page.add_init_script(PROBES + ANSWERS)
    tablet.page.goto(f"{tablet.site.address}#{fragment}", wait_until="commit")
    return float(tablet.page.wait_for_function("() => window.probes?.usable").json_value())


def first_visit(tablet: Any) -> Iterator[Figure]:
    yield Figure("First visit, front page usable", usable(tablet, ""), "ms", most=1000)
    tablet.install()
    yield Figure("First visit, transferred", sum(tablet.site.sent) / 1e6, "MB", most=10)


def playing(tablet: Any) -> Iterator[Figure]:
    for game in registry.GAMES:
        table = tablet.start(game, HELPED, "steady").table_id
        tablet.wait_to_be_asked()
        times = [usable(tablet.kill().launch(), f"table/{table}") for _ in range(LAUNCHES)]
        yield Figure(f"{game}, later launch to the first move", median(times), "ms", most=5000)
        tablet.start(game, HELPED, "expert", "expert")
        tablet.wait_to_be_asked()
        tablet.page.evaluate("stall = 0")
        for _ in range(MOVES // 4):
            tablet.move()
        stall = tablet.page.evaluate("stall")
        yield Figure(f"{game}, the page's longest stall against experts", stall, "ms", most=200)
        tablet.start(game, HELPED, "steady")
        tablet.page.evaluate("answers = []")
        while tablet.page.evaluate("answers.length") < MOVES and tablet.press():
            pass
        slow = quantiles(tablet.page.evaluate("answers"), n=10, method="inclusive")[-1]
        yield Figure(f"{game}, tap to answer shown, 90th percentile", slow, "ms", most=100)


def expert(tablet: Any) -> Iterator[Figure]:
    native: dict[str, Any] = {}
    exec(EXPERT, native)
    for game, seconds in tablet.python(EXPERT).items():
        ratio = seconds / native["result"][game]
        yield Figure(f"{game}, the expert's time against native", ratio, "times", most=2.5)


def orbitron(tablet: Any) -> Iterator[Figure]:
    tablet.resume(at("disneyland", "orbitron"), "human", "human").toy_frame()
    tablet.page.keyboard.press("Enter")
    tablet.page.keyboard.down("ArrowUp")
    yield Figure("The Orbitron, frames that move", tablet.page.evaluate(ORBITRON), "/s", least=55)
    tablet.page.keyboard.up("ArrowUp")


def memory(tablet: Any) -> Iterator[Figure]:
    # A handle to an element would keep each game's whole screen alive.
    tablet.page.wait_for_selector = lambda selector: tablet.page.locator(selector).first.wait_for()
    for number in range(GAMES):
        game = list(registry.GAMES)[number % 2]
        tablet.start(game, HELPED, "steady", "gentle", edition="short").wait_to_be_asked()
        tablet.button("Hint").click()
        tablet.play_to_the_end()
    yield Figure(f"The page and its workers after {GAMES} games", megabytes(tablet), "MB", most=350)
    tablet.page.wait_for_timeout(20_000)
    yield Figure("The same, once left alone for 20 s", megabytes(tablet), "MB", most=350)


def megabytes(tablet: Any) -> float:
    pages = [each for each in tablet.processes() if "--type=renderer" in " ".join(each.cmdline())]
    return float(max(each.memory_full_info().pss for each in pages) / 1e6)


def many_games(tablet: Any) -> Iterator[Figure]:
    with TemporaryDirectory() as profile:
        full = Tablet(tablet.playwright, tablet.site, profile)
        yield from storage(tablet, full, usable)
        full.context.close()
    tablet.open()


PARTS = {
    "storage": many_games,
    "playing": playing,
    "expert": expert,
    "orbitron": orbitron,
    "memory": memory,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    missed = False
    with TemporaryDirectory() as profile, Site() as site, sync_playwright() as playwright:
        tablet = Tablet(playwright, site, profile)
        for part in [first_visit, *(PARTS[name] for name in options.only or PARTS)]:
            for figure in part(tablet):
                print(figure, flush=True)
                missed |= not figure.met
        tablet.context.close()
    return int(options.check and missed)


if __name__ == "__main__":
    sys.exit(main())
