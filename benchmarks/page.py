"""The page in Chromium with its CPU slowed 4 times: loading, taps, frame rate, a very long game.

It drives the page as the browser tests do, on a tablet's screen, against the real server.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from figures import Figure
from playwright.sync_api import CDPSession

from daytrip import registry

sys.path.append(str(Path(__file__).parents[1]))

from tests.browser.served import served
from tests.browser.visitor import TABLET_WIDE, Visitor
from tests.server.devices import Device
from tests.server.positions import at

SLOWED = 4
LOADS = 3
TAPS = 40
LONG_GAME_MOVES, SAMPLE_MOVES = 1_000, 40

# Notes when the page can first be used, how long each tap takes to show, and every frame's length.
PROBES = """
window.probes = { usable: 0, taps: new Map(), frames: [] };
new PerformanceObserver((list) => {
  for (const { interactionId, duration } of list.getEntries())
    if (interactionId)
      probes.taps.set(interactionId, Math.max(duration, probes.taps.get(interactionId) ?? 0));
}).observe({ type: "event", durationThreshold: 16 });
let before = 0;
let drawn = false;
requestAnimationFrame(function frame(now) {
  if (drawn) probes.usable ||= performance.now();
  drawn ||= !!document.querySelector(".box .button, .target");
  const moving = document.querySelector('.bar[data-state="busy"]');
  if (moving && before) probes.frames.push(now - before);
  before = moving ? now : 0;
  requestAnimationFrame(frame);
});
"""
TRANSFERRED = """performance.getEntries().reduce((sum, got) => sum + (got.transferSize ?? 0), 0)"""

Arrive = Callable[..., tuple[Any, CDPSession]]


def loading(arrive: Arrive) -> Iterator[Figure]:
    """With an empty cache: the front page, and a link straight to a table."""
    for game in (None, *registry.GAMES):
        times, size = [], 0
        for _ in range(LOADS):
            visitor, _ = arrive()
            table = game and visitor.device.make(game, "human", "steady")
            visitor.page.goto(f"/#table/{table}" if table else "/", wait_until="commit")
            visitor.page.wait_for_timeout(1500)
            while not (usable := visitor.page.evaluate("probes.usable")):
                visitor.page.wait_for_timeout(200)
            times.append(usable)
            size = visitor.page.evaluate(TRANSFERRED)
            visitor.context.close()
        what = f"a table of {game}" if game else "the front page"
        yield Figure(f"First load of {what}, transferred", size / 1000, "kB", most=300)
        yield Figure(
            f"First load of {what}, usable", median(times), "ms", most=None if game else 1000
        )


def frame_rate(what: str, visitor: Any) -> Figure:
    frames = visitor.page.evaluate("probes.frames")
    return Figure(f"{what}, frame rate", 1000 * len(frames) / sum(frames), "/s", least=50)


def playing(arrive: Arrive) -> Iterator[Figure]:
    """Taps and animations at normal speed, with four people so that no time goes to waiting."""
    for game in registry.GAMES:
        visitor, _ = arrive(speed=1, muted=False)
        visitor.start(game, *[{"player": "human", "help": "hand"}] * 4)
        presses = 0
        while presses < TAPS and visitor.press():
            presses += 1
            visitor.page.wait_for_timeout(300)
        # The browser reports only taps that took over 16 ms.
        taps = visitor.page.evaluate("[...probes.taps.values()]")
        taps += [16] * (presses - len(taps))
        yield Figure(f"{game}, tap to paint, median of {len(taps)}", median(taps), "ms", most=100)
        slow = quantiles(taps, n=10, method="inclusive")[-1]
        yield Figure(f"{game}, tap to paint, 90th percentile", slow, "ms", most=100)
        yield frame_rate(f"{game}, events", visitor)
        visitor.context.close()


def toys(arrive: Arrive) -> Iterator[Figure]:
    """A bot's try at each toy, as the rest of the table sees it."""
    for toy in ("castle", "mountain", "galleon", "orbitron"):
        visitor, _ = arrive(speed=1)
        game, other = at("disneyland", toy), Device(visitor.server)
        keys = [other.key if seat == game.chance.seat else visitor.key for seat in (0, 1)]
        visitor.join(visitor.server.plant(game, ["human", "human"], *keys))
        visitor.page.wait_for_timeout(1000)
        visitor.page.evaluate("probes.frames = []")  # those of the page's loading
        other.join(visitor.table_id).send("stand_in", seat=game.chance.seat)
        visitor.page.wait_for_selector(".toy-highlight")
        visitor.page.wait_for_timeout(2500)
        yield frame_rate(f"The {toy}", visitor)
        visitor.context.close()


def long_game(arrive: Arrive) -> Iterator[Figure]:
    """Nobody tries a challenge, so the game never ends. The page follows every move."""
    visitor, session = arrive()
    link = visitor.device.join(visitor.start("disneyland", "human", "human").table_id)
    for seat in (0, 1):
        link.does("set_seat", seat=seat, help="hand")
    # CPU time is counted here, and slowing the CPU would only add to it the time spent idling.
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    def move() -> None:
        [seat] = link.asked()
        legal = link.view(seat)["legal"]
        link.send(
            "move",
            **link.answer(seat, move=visitor.luck.choice(["pass"] if "pass" in legal else legal)),
        )
        link.until("update")
        link.wait_for(lambda link: link.asked())

    def shown() -> None:
        rev = link.position["rev"]
        visitor.page.wait_for_selector(f'.bar[data-rev="{rev}"][data-state="asking"]')

    def ms_a_move() -> float:
        start = busy_seconds()
        for _ in range(SAMPLE_MOVES):
            move()
            shown()
        return 1000 * (busy_seconds() - start) / SAMPLE_MOVES

    first = ms_a_move()
    for count in range(1, LONG_GAME_MOVES + 1):
        move()
        if count % 10 == 0:
            shown()
    last = ms_a_move()
    yield Figure("CPU time for one of the first moves, not slowed", first, "ms")
    yield Figure(f"The same after {LONG_GAME_MOVES:,} moves", last, "ms")
    yield Figure("Last against first", last / first, "times", most=1.25)
    visitor.context.close()


PARTS = {"loading": loading, "playing": playing, "toys": toys, "long": long_game}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    parser.add_argument("--only", choices=PARTS)
    options = parser.parse_args()
    missed = False
    with served(luck=1) as (browser, server):

        def arrive(**settings: float) -> tuple[Any, CDPSession]:
            visitor = Visitor(browser, server, size=TABLET_WIDE, touch=True, **settings)
            visitor.page.add_init_script(PROBES)
            session = visitor.context.new_cdp_session(visitor.page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
            return visitor, session

        for part in [options.only] if options.only else PARTS:
            for figure in PARTS[part](arrive):
                print(figure, flush=True)
                missed |= not figure.met
    return int(options.check and missed)


if __name__ == "__main__":
    sys.exit(main())
