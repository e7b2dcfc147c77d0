"""How long each lesson takes, from Start to the end of its finale.

A scripted parent and child share a tablet at normal speed. They tap only where the hand points, and
look at it for 3 s before each tap.
"""

import argparse
import sys
from pathlib import Path
from time import monotonic

sys.path.append(str(Path(__file__).parents[1]))

from daytrip import registry
from tests.browser.pupil import fingertip
from tests.browser.served import served
from tests.browser.visitor import TABLET_WIDE, Visitor

LOOKING_MS = 3000
TARGET_SECONDS = 300


def take_lesson(family: Visitor, game: str) -> tuple[float, int]:
    """Its seconds and taps."""
    people = {"Dad": "grown", "Zoe": "little"}
    for name, age in people.items():
        family.open().add_person(name, age=age)
    family.open(f"learn/{game}")
    for name in (*people, "Start"):
        family.button(name).tap()
    started, taps = monotonic(), 0
    family.page.wait_for_selector(".bar[data-rev]")
    while fingertip(family):
        family.page.wait_for_timeout(LOOKING_MS)
        if spot := fingertip(family):
            family.tap(*spot)
            taps += 1
            family.page.wait_for_timeout(150)  # for the hand to leave
    return monotonic() - started, taps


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
            seconds, taps = take_lesson(family, game)
            family.context.close()
            missed |= seconds > TARGET_SECONDS
            print(f"{game}: {seconds:.0f} s, {taps} taps", flush=True)
    print(f"Under {TARGET_SECONDS} s: {'missed' if missed else 'met'}")
    return int(options.check and missed)


if __name__ == "__main__":
    sys.exit(main())
