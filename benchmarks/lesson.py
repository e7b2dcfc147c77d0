"""How long each lesson takes, from Start to the end of its finale, and of the medals after it.

A scripted parent and child share a tablet at normal speed. They do only what the hand shows, and
look at it for 3 s each time.
"""

import argparse
import sys
from pathlib import Path
from time import monotonic

sys.path.append(str(Path(__file__).parents[1]))

from daytrip import registry
from tests.browser.pupil import copy, gesture
from tests.browser.served import served
from tests.browser.visitor import TABLET_WIDE, Visitor

LOOKING_MS = 3000
TARGET_SECONDS = 300
NOTE_MEDALS = """addEventListener("DOMContentLoaded", () => setInterval(() => {
  if (document.querySelector(".ceremony")) window.medalsAt ??= performance.now();
}, 250))"""


def take_lesson(family: Visitor, game: str) -> tuple[float, float, int]:
    """The seconds until the medals begin and end, and the taps and drags."""
    family.page.add_init_script(NOTE_MEDALS)
    people = {"Dad": "grown", "Zoe": "little"}
    for name, age in people.items():
        family.open().add_person(name, age=age)
    family.open(f"learn/{game}")
    for name in (*people, "Start"):
        family.button(name).tap()
    started, taps = monotonic(), 0
    family.page.wait_for_selector(".bar[data-rev]")
    while gesture(family):
        family.page.wait_for_timeout(LOOKING_MS)
        if points := gesture(family):
            copy(family, points)
            taps += 1
    seconds = monotonic() - started
    return seconds - family.page.evaluate("performance.now() - medalsAt") / 1000, seconds, taps


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=registry.GAMES)
    parser.add_argument("--check", action="store_true", help="exit 1 if the target is missed")
    options = parser.parse_args()
    missed = False
    with served() as (browser, server):
        for game in options.game or registry.GAMES:
            family = Visitor(
                browser, server, size=TABLET_WIDE, touch=True, speed=1, holds_dice=True
            )
            family.context.set_default_timeout(TARGET_SECONDS * 1000)
            seconds, in_all, taps = take_lesson(family, game)
            family.context.close()
            missed |= seconds > TARGET_SECONDS
            print(
                f"{game}: {seconds:.0f} s, {in_all:.0f} s with medals, {taps} taps and drags",
                flush=True,
            )
    print(f"Under {TARGET_SECONDS} s: {'missed' if missed else 'met'}")
    return int(options.check and missed)


if __name__ == "__main__":
    sys.exit(main())
