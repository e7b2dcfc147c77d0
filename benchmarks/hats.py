"""How many games a child plays to earn each hat, at the tables of benchmarks/family.py.

The child plays no toy box, whose stars would only bring each hat sooner.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from statistics import median

from family import Table, set_up
from figures import Figure

from daytrip.engine.record import Age
from daytrip.tables import keepsakes
from daytrip.tables.hats import PRICES, Collection, hats_for

HABITS = {
    "both games by turns": ("goofy", "disneyland"),
    "only Goofy": ("goofy",),
    "only Disneyland": ("disneyland",),
}
COMPANY: list[tuple[Age, ...]] = [("child",), ("child", "grown"), ("little", "child", "grown")]
WHIM = 0.5


def hats_after_each_game(names: Sequence[str], ages: Sequence[Age], luck: Random) -> Iterator[int]:
    stamps: set[tuple[str, str]] = set()
    for played, name in enumerate(cycle(names), 1):
        seating, board = set_up(name, ages, [0] * len(ages))
        table = Table(name, seating, board, WHIM, luck)
        table.play()
        earned = keepsakes.left_by(table.game, seating, 0).seats[0].stamps
        stamps |= {(name, stamp) for stamp in earned}
        yield (hats := len(hats_for(Collection(played, len(stamps))).earned))
        if hats == len(PRICES):
            return


def figures(habit: str, children: int, luck: Random) -> Iterator[Figure]:
    companies = (COMPANY[child % len(COMPANY)] for child in range(children))
    lives = [[*hats_after_each_game(HABITS[habit], ages, luck)] for ages in companies]
    just_one = 100 * sum(life[0] == 1 for life in lives) / children
    yield Figure(f"{habit}: one hat after the first game", just_one, "%", least=100)
    for hat in range(2, len(PRICES)):
        yield Figure(f"{habit}: hat {hat}", median(life.index(hat) + 1 for life in lives), "games")
    for word, pick in (("soonest", min), ("median", median), ("latest", max)):
        games = pick([len(life) for life in lives])
        yield Figure(f"{habit}: all four, {word}", games, "games", least=16, most=24)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=12, help="how many for each habit")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    options, missed = parser.parse_args(), False
    for habit in HABITS:
        for figure in figures(habit, options.children, Random(f"{habit} {options.seed}")):
            missed |= not figure.met
            print(figure, flush=True)
    return int(options.check and missed)


if __name__ == "__main__":
    raise SystemExit(main())
