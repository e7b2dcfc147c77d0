"""The toys under scripted players: their odds, their fairness and their cost.

The odds come from fixed seeds, so they repeat on one version of pymunk. The search for a galleon
recipe ranks 500,000 orders by the law of the lever, races the best 30 in the physics, and measures
the winner afresh.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from figures import Figure
from galleon_recipes import Recipe, piles, promising
from pymunk import Vec2d

from daytrip import registry
from daytrip.games.disneyland.toys import TOYS
from daytrip.games.disneyland.toys.galleon import Galleon
from daytrip.games.disneyland.toys.inputs import Lift, Place
from daytrip.games.disneyland.toys.loader import Loader, waiting
from daytrip.games.disneyland.toys.marble_run import LONGEST_DROP_MS
from daytrip.games.disneyland.toys.orbitron import KEY_SPEED, Orbitron
from daytrip.games.disneyland.toys.pilot import MOVE, Pilot
from daytrip.games.disneyland.toys.scenes import GalleonScene

DROPS, LOADINGS, BOTS_LOADINGS, FLIGHTS, BOTS_FLIGHTS = 10_000, 500, 1_500, 200, 600
LEVEL_TRIES = {"galleon": 300, "orbitron": 80}
AIMS = (-1, -0.5, 0, 0.5, 1)
DIE = range(1, 7)
NOT_ALWAYS = 90
"""A way of playing that wins more than 9 tries in 10 counts as always winning."""


def against_editions(what: str, percent: float, *keys: str | int) -> Iterator[Figure]:
    yield Figure(f"{what}, bots' hand", percent, "%")
    definition = registry.GAMES["disneyland"]
    for name in definition.editions:
        odds = definition.edition(name).data["odds"]
        for key in keys:
            odds = odds[key]
        yield Figure(f"  off the odds in {name}", abs(100 * odds - percent), "points", most=5)


def slowest(costs: Sequence[float]) -> float:
    """The 99th percentile, in milliseconds."""
    return 1000 * quantiles(costs, n=100)[-1]


def drops(name: str) -> Iterator[Figure]:
    luck, stuck, costs = Random(name), 0, []
    by_aim: dict[float, Counter[str | None]] = {aim: Counter() for aim in AIMS}
    for number in range(DROPS):
        aim, attempt = AIMS[number % len(AIMS)], TOYS[name].start(luck)
        began = process_time()
        motion = attempt.act({"do": "pull"} if name == "mountain" else {"do": "drop", "aim": aim})
        costs.append(process_time() - began)
        stuck += motion.frames[-1][0] > LONGEST_DROP_MS
        by_aim[aim][attempt.outcome] += 1
    yield Figure(f"{name}: stuck in {DROPS:,} drops", stuck, "balls", most=0)
    yield Figure(f"{name}: CPU for a drop, p99", slowest(costs), "ms", most=10)
    for outcome in ["door"] if name == "castle" else ["rubble", "trolley", "shovel"]:
        shares = [100 * counts[outcome] / counts.total() for counts in by_aim.values()]
        keys = [name] if name == "castle" else [name, outcome]
        # A bot aims anywhere across the opening, as these drops do between them.
        yield from against_editions(f"{name}: {outcome}", mean(shares), *keys)
        if name != "mountain":
            yield Figure("  best aim less worst", max(shares) - min(shares), "points", most=10)


def galleon() -> Iterator[Figure]:
    luck, costs = Random("galleon"), []

    def wins(choose: Callable[[GalleonScene], Lift | Place], tries: int = LOADINGS) -> float:
        won = 0
        for _ in range(tries):
            attempt = Galleon.start(luck)
            while not attempt.outcome:
                choice, began = choose(attempt.scene()), process_time()
                attempt.work(choice)
                costs.append(process_time() - began)
            won += attempt.outcome == "won"
        return 100 * won / tries

    def best(recipes: list[Recipe], *heats: tuple[int, int]) -> float:
        """Hold heats of (tries, places that go through), then measure the winner afresh."""
        for tries, places in heats:
            recipes = sorted(recipes, key=lambda recipe: -wins(recipe, tries))[:places]
        return wins(recipes[0])

    def careless(scene: GalleonScene) -> Place:
        berth = luck.choice([berth for berth in scene.berths if berth.name != "chest"])
        return Place(luck.choice(waiting(scene)), luck.uniform(berth.left, berth.right), berth.y)

    yield Figure("galleon: careless", wins(careless), "%", 5, 15)
    yield Figure("galleon: thoughtful", wins(Loader(luck, misjudging=0.4).choose), "%", 50, 85)
    yield Figure("galleon: best single pile", best(piles(1), (10, 1)), "%", most=50)
    yield Figure("galleon: best two piles", best(piles(1, -1), (20, 4), (100, 1)), "%", most=50)
    percent = best(promising(30), (25, 12), (100, 3), (300, 1))
    yield Figure("galleon: best order of places, of all on paper", percent, "%", most=50)
    yield from against_editions("galleon", wins(Loader(luck).choose, BOTS_LOADINGS), "galleon")
    yield Figure("galleon: CPU for a placement, p99", slowest(costs), "ms", most=10)


class KeyPilot(Pilot):
    """Holds the arrow keys that point most nearly its way, or none."""

    def hand_step(self, wish: Vec2d) -> Vec2d:
        step = Vec2d(KEY_SPEED * MOVE, 0).rotated_degrees(45 * round(wish.angle_degrees / 45))
        return step if wish.length > 8 else Vec2d.zero()


def fly(pilot: Pilot, tries: int = FLIGHTS) -> tuple[list[float], float]:
    """The share of wins for each roll of the die, and the median seconds that a win takes.

    A flight with six contacts allowed also shows how it would have ended with fewer.
    """
    needed, seconds = [], []
    for _ in range(tries):
        attempt = Orbitron.start(pilot.luck, contacts=max(DIE))
        pilot.fly(attempt)
        clock, *_, contacts, _, _ = attempt.scene().frame
        needed.append(contacts)
        if attempt.outcome == "won":
            seconds.append(clock / 1000)
    return [100 * mean(made <= roll for made in needed) for roll in DIE], median(seconds)


def orbitron() -> Iterator[Figure]:
    luck = Random("orbitron")
    by_roll, seconds = fly(Pilot(luck), BOTS_FLIGHTS)
    yield Figure("orbitron: average hand, over the die's rolls", mean(by_roll), "%", 55, 80)
    yield Figure("orbitron: its median win takes", seconds, "s", 15, 30)
    late, _ = fly(Pilot(luck, round_trip=0.1))
    yield Figure(
        "orbitron: fewer at 100 ms round trip", mean(by_roll) - mean(late), "points", most=10
    )
    creeping, _ = fly(Pilot(luck, crowding=0.96, tremor=1), FLIGHTS // 3)
    yield Figure("orbitron: creeping, with a steady hand", mean(creeping), "%", most=NOT_ALWAYS)
    keys, _ = fly(KeyPilot(luck, tremor=4))
    yield Figure("orbitron: arrow keys, with a steady hand", mean(keys), "%", most=NOT_ALWAYS)
    for roll, percent in zip(DIE, by_roll, strict=True):
        yield from against_editions(f"orbitron: a roll of {roll}", percent, "orbitron", roll - 1)


def levels() -> Iterator[Figure]:
    """Each level can be won by the bots' hand, and gives it fewer stars than the one before."""
    luck = Random("levels")
    for toy in Galleon, Orbitron:
        before = None
        for level in range(1, toy.top_level + 1):
            stars = []
            for _ in range(LEVEL_TRIES[toy.name]):
                attempt = toy.start(luck, level=level)
                attempt.play_out()
                assert attempt.progress.ending
                stars.append(attempt.progress.ending.stars)
            won = 100 * mean(map(bool, stars))
            yield Figure(f"{toy.name}, level {level}: bots' hand", won, "%", least=5)
            yield Figure("  a try earns", mean(stars), "stars", most=before)
            before = round(mean(stars) - 0.1, 2)


def hand() -> Iterator[Figure]:
    """With the helping hand, a child who drops anywhere, loads anyhow and only ever pushes."""
    luck = Random("hand")

    def wins(name: str, tries: int, level: int = 0) -> float:
        won = 0
        for _ in range(tries):
            attempt = TOYS[name].start(luck, contacts=1, level=level)
            attempt.lend_a_hand()
            while isinstance(attempt, Galleon) and not attempt.outcome:
                chest = luck.choice(waiting(attempt.scene()))
                attempt.work(Place(chest, luck.uniform(-200, 200), luck.uniform(-180, 0)))
            if not attempt.outcome:
                attempt.play_out()
            won += attempt.outcome in ("won", "door", "trolley")
        return 100 * won / tries

    yield Figure("helping hand: castle", wins("castle", 1_000), "%", least=60)
    yield Figure("helping hand: mountain, first drop", wins("mountain", 1_000), "%", least=45)
    yield Figure("helping hand: galleon", wins("galleon", 200), "%", least=90)
    hardest = min(wins("galleon", 50, level) for level in range(1, Galleon.top_level + 1))
    yield Figure("  on the hardest of the toy box's ships", hardest, "%", least=60)
    yield Figure("helping hand: orbitron", wins("orbitron", 10), "%", least=90)


def crowd() -> Iterator[Figure]:
    from orbitron_crowd import RUNS, measure

    quiet, busy = measure()
    yield Figure(f"{RUNS} Orbitrons: frames a second, slowest run", min(busy.rates), "", least=58)
    yield Figure(f"{RUNS} Orbitrons: wait between frames, p99", slowest(busy.gaps), "ms", most=50)
    yield Figure(f"{RUNS} Orbitrons: the server's share of a core", 100 * busy.cpu, "%")
    for name, load in ("alone", quiet), ("beside them", busy):
        yield Figure(f"another table's move, {name}: median", 1000 * median(load.moves), "ms")
        yield Figure(f"another table's move, {name}: p99", slowest(load.moves), "ms", most=50)


PARTS = ("orbitron", "galleon", "castle", "mountain", "mountain_top", "levels", "hand", "crowd")


def run(part: str) -> list[Figure]:
    own = {"galleon": galleon, "orbitron": orbitron, "levels": levels, "hand": hand, "crowd": crowd}
    return list(own[part]() if part in own else drops(part))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="sections")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        parts = list(pool.map(run, [part for part in options.only if part != "crowd"]))
    if "crowd" in options.only:  # It is timed by the clock, so it has the machine to itself.
        parts.append(run("crowd"))
    print("\n\n".join("\n".join(map(str, figures)) for figures in parts))
    return int(options.check and not all(figure.met for part in parts for figure in part))


if __name__ == "__main__":
    raise SystemExit(main())
