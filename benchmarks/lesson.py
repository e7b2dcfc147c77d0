"""How long Euro Disneyland's guided game takes to reach "You know how to play!".

Scripted children play side by side on tablets at normal speed, and look for 3 s before each tap.
Half tap the ring that the lesson points at, and half tap any ring.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any

sys.path.append(str(Path(__file__).parents[1]))

from tests.browser.served import served
from tests.browser.visitor import TABLET_WIDE, Visitor

LOOKING_SECONDS = 3
TARGET_SECONDS = 300
CONFIRM = "[data-confirm]:not(:disabled)"
# No script here can fly the Orbitron, so there the child asks for the helping hand.
TOYS = [".toy-main button", ".toy-spot", "[data-toy=orbitron] button .toy-charm"]
ANY_RING = [".bubble.tip", ".die-throw", *TOYS, CONFIRM, ".target"]
POINTED_RING = [*ANY_RING[:-1], ".ring.hinted", ".target"]

MIDDLES = """(selectors) => selectors
  .map((selector) => [...document.querySelectorAll(`${selector}:not([inert] *)`)])
  .find((found) => found.length)
  ?.map((it) => it.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


class Child:
    def __init__(self, page: Any, follows: bool, luck: Random) -> None:
        self.page, self.follows, self.luck = page, follows, luck
        self.started = self.idle = monotonic()
        self.taps = 0

    def carry_on(self) -> None:
        """Tap, if there has been something to tap for long enough."""
        middles = self.page.evaluate(MIDDLES, POINTED_RING if self.follows else ANY_RING)
        if middles and monotonic() - self.idle < LOOKING_SECONDS:
            return
        if middles:
            self.page.touchscreen.tap(*self.luck.choice(middles))
            self.taps += 1
        self.idle = monotonic()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=4)
    parser.add_argument("--check", action="store_true", help="exit 1 if the target is missed")
    options = parser.parse_args()
    missed = False
    with served() as (browser, server):
        pages = [
            Visitor(browser, server, size=TABLET_WIDE, touch=True, speed=1, holds_dice=True)
            .open()
            .learn("disneyland")
            .page
            for _ in range(options.children)
        ]
        children = [Child(page, n % 2 == 0, Random(n)) for n, page in enumerate(pages)]
        while children:
            children[0].page.wait_for_timeout(100)
            for child in list(children):
                seconds = monotonic() - child.started
                if seconds <= TARGET_SECONDS and not child.page.query_selector(".park-graduate"):
                    child.carry_on()
                    continue
                missed |= seconds > TARGET_SECONDS
                habit = "follows the tips" if child.follows else "taps any ring"
                print(f"A child who {habit}: {seconds:.0f} s, {child.taps} taps", flush=True)
                children.remove(child)
    print(f"Under {TARGET_SECONDS} s: {'missed' if missed else 'met'}")
    return int(options.check and missed)


if __name__ == "__main__":
    sys.exit(main())
