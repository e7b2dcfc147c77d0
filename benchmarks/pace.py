"""How long a person waits, and how many words they are shown, in whole games against two bots.

A scripted player presses at once whatever the page offers, never presses Skip, and leaves the toys
to the helping hand. The page runs at its default speed. By default its animations run on a virtual
clock, which adds up their durations without sitting through them; `--real` sits through them, and
compares the two clocks. Words are those of the bar, the banners, the toys' results and the tray.
"""

import argparse
import re
import sys
from collections import Counter
from contextlib import suppress
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path
from statistics import mean, median
from typing import Any

from figures import Figure
from playwright.sync_api import TimeoutError as OutOfTime

sys.path.append(str(Path(__file__).parents[1]))

from tests.browser.served import served
from tests.browser.visitor import TABLET_WIDE, Visitor
from tests.server.running import Server

PLAYER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").strip().removesuffix(";")
# Every wait of an event goes through this one module.
ON_OUR_CLOCK = "const { performance, requestAnimationFrame, setTimeout, clearTimeout } = paceClock;"
SEATS = {"player": "human", "name": "Zoë", "help": "hand"}, "gentle", "steady"
MEDIAN_WAIT_SECONDS = {"goofy": 5, "disneyland": 12}
# A timer may fire a little early, and the page is sampled every 15 ms.
SAMPLING_MS = 30

Record = dict[str, Any]


def play(browser: Any, server: Server, game: str, seed: int, real_seconds: int | None) -> Record:
    visitor = Visitor(browser, server, size=TABLET_WIDE, speed=1, holds_dice=True)
    page = visitor.page
    page.add_init_script(f"({PLAYER})({{ virtual: {int(not real_seconds)}, seed: {seed} }})")
    page.route(
        "**/motion.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=ON_OUR_CLOCK + route.fetch().text()
        ),
    )
    visitor.open(f"table/{visitor.device.make(game, *SEATS)}")
    with suppress(*[OutOfTime] if real_seconds else []):
        limit = 1000 * (real_seconds or 120)
        page.wait_for_function("() => paceRecord.over", polling=250, timeout=limit)
    record: Record = page.evaluate("paceRecord")
    visitor.context.close()
    if visitor.faults:
        raise RuntimeError(visitor.faults)
    return record


def waits(game: str, record: Record, clock: str) -> list[float]:
    """In seconds: between Goofy's decisions, of which a die is none, or Disneyland's turns."""
    presses = record["presses"]
    if game == "goofy":
        # Presses with nothing played between them make one decision.
        gaps = pairwise(press for press in presses if not press["die"])
        return [(b[clock] - a[clock]) / 1000 for a, b in gaps if b["virtual"] > a["virtual"]]
    turns = [list(turn) for _, turn in groupby(presses, lambda press: press["round"])]
    own = [[press for press in turn if press["mine"]] for turn in turns]
    return [(b[0][clock] - a[-1][clock]) / 1000 for a, b in pairwise(filter(None, own))]


def turn_length(record: Record, clock: str) -> float:
    """In seconds, over the whole rounds of a game."""
    first, *_, last = (next(turn) for _, turn in groupby(record["presses"], itemgetter("round")))
    turns = len(SEATS) * (last["round"] - first["round"])
    return float((last[clock] - first[clock]) / 1000 / turns)


def count_words(text: Record) -> int:
    return sum(bool(re.search(r"\w", word)) for word in text["words"].split())


def figures(game: str, records: list[Record], clock: str) -> list[Figure]:
    waited = [wait for record in records for wait in waits(game, record, clock)]
    said, standing = Counter[object](), []
    for number, record in enumerate(records):
        for text in record["texts"]:
            words = count_words(text)
            said[number, text["from"]["round"]] += words
            if words and not text["question"]:
                slack = SAMPLING_MS if clock == "real" else 0
                stood = text["to"][clock] - text["from"][clock] + slack
                standing.append((round(stood / words), text["words"]))
    briefest, caption = min(standing)
    blanks = sum(record["blanks"] for record in records)
    between = "decisions" if game == "goofy" else "turns"
    found = [
        Figure(
            f"median wait between {between}", median(waited), "s", most=MEDIAN_WAIT_SECONDS[game]
        ),
        Figure(f"longest of {len(waited)} waits", max(waited), "s", most=25),
        Figure("mean length of a turn", mean(turn_length(each, clock) for each in records), "s"),
        Figure("wordiest round, questions included", max(said.values()), "words", most=40),
        Figure(f"briefest caption, {caption[:28]!r}", briefest, "ms/word", least=500),
        Figure("bar seen with no word or picture", blanks, "times", most=0),
    ]
    if clock == "real":
        virtual = sum(sum(waits(game, record, "virtual")) for record in records)
        ratio = 100 * sum(waited) / virtual
        found.append(Figure("real waits against the virtual clock's", ratio, "%", 95, 115))
    return [figure._replace(what=f"{game}: {figure.what}") for figure in found]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=MEDIAN_WAIT_SECONDS, help="only this one")
    parser.add_argument("--games", type=int, default=3, help="how many of each")
    parser.add_argument(
        "--real", type=int, nargs="?", const=3600, metavar="SECONDS", help="for at most so long"
    )
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    options = parser.parse_args()
    missed = False
    with served() as (browser, server):
        for game in [options.game] if options.game else MEDIAN_WAIT_SECONDS:
            seeds = range(1, options.games + 1)
            records = [play(browser, server, game, seed, options.real) for seed in seeds]
            for figure in figures(game, records, "real" if options.real else "virtual"):
                missed |= not figure.met
                print(figure, flush=True)
    return int(options.check and missed)


if __name__ == "__main__":
    sys.exit(main())
