"""Learn A Goofy Movie Game by self-play on generated boards, with NumPy alone, then take a seat.

    python examples/train.py
    daytrip match goofy examples/train.py:Learner steady steady steady

The policy scores each legal move from features that mean the same on every board. It learns by
REINFORCE with Adam against copies of itself, on a new board of the train set at each update. It
meets `steady` only in the reports, on boards that it has trained on and on boards of the test set.
"""

import argparse
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import daytrip
from daytrip import research
from daytrip.goofy import TEST_SEEDS, TRAIN_SEEDS, generate

Array = NDArray[Any]
Curve = dict[int, list[float]]
"""By the games played, the shares won on each of SETS."""

WEIGHTS = Path(__file__).with_name("goofy-weights.npy")
SETS = {"train": TRAIN_SEEDS, "test": TEST_SEEDS}
GAMES = 256  # for each update
LEARNING_RATE = 0.3
COLOURS = ("blue", "pink", "orange", "green")
TOKENS = ("cactus", "camera", "microphone", "rod", "car", "joker")
FEATURES = 4 * 9 + 6 * 8 + 2


def steps_to_concert(board: dict[str, Any]) -> dict[str, int]:
    pairs = [pair for road in board["roads"] for pair in pairwise(road)]
    reached = [space["name"] for space in board["spaces"] if space["kind"] == "concert"]
    steps = {reached[0]: 0}
    for here in reached:
        for there in {space for pair in pairs if here in pair for space in pair} - steps.keys():
            steps[there] = steps[here] + 1
            reached.append(there)
    return steps


class Board:
    """An edition, and what each action means in it."""

    def __init__(self, edition: Any) -> None:
        self.edition, self.data = edition, edition.data
        spaces, steps = self.data["map"]["spaces"], steps_to_concert(self.data["map"])
        self.steps = np.array([steps[space["name"]] for space in spaces])
        cards = [card for character in self.data["characters"] for card in character["cards"]]
        highest = max(card["number"] for card in cards)
        self.colours, self.tokens = (
            np.zeros((len(edition.moves), 4)),
            np.zeros((len(edition.moves), 6)),
        )
        self.claims, self.traits = np.zeros_like(self.colours), np.zeros_like(self.tokens)
        for card in cards:
            action = edition.move_codes[f"play {card['number']} {card['colour']}"]
            self.colours[action, COLOURS.index(card["colour"])] = 1
            self.claims[action, :2] = 1, card["number"] / highest
            self.traits[action, :2] = card["number"] / highest, 2 in card["moves"]
        for space in spaces:
            action, kind = edition.move_codes[f"move to {space['name']}"], space["kind"]
            self.colours[action] = [space.get("colour") == colour for colour in COLOURS]
            self.claims[action, 2:] = kind == "pin", kind == "die"
            self.traits[action, 2:5] = [kind == each for each in ("die", "bonus", "concert")]
            self.traits[action, 5] = steps[space["name"]] / 2
        for index, colour in enumerate(COLOURS):
            action = edition.move_codes[f"use joker on {colour}"]
            self.colours[action, index] = self.claims[action, 2] = 1
        for index, token in enumerate(TOKENS):
            self.tokens[edition.move_codes[f"take {token} token"], index] = 1

    def stage(self, seen: Array) -> Array:
        """How far there is to go, how long there is to do it, and what it would bring."""
        players = seen["players"]
        count, seated = players["present"].sum(axis=1), (players["concert_points"] > 0).sum(axis=1)
        steps = players["space"][:, 0, : len(self.steps)] @ self.steps
        rate = np.mean([face.count("powerline") for face in self.data["die"]]) + 0.01
        track = 1 + (self.data["powerline"] - seen["powerline"]) / (0.6 * count * rate)
        rounds = np.minimum(seen["deck"].sum(axis=1) / (1.5 * count), track)
        hurry, seat = steps / (rounds + 1), np.take([*self.data["seats"], 0], seated) / 10
        parts = [np.ones(len(seen)), steps / 5, rounds / 8, np.minimum(hurry, 2), hurry > 2, seat]
        return np.column_stack([*parts, seen["rounds_left"]])

    def features(self, seen: Array, rows: Array, actions: Array) -> Array:
        """For each pair of a row and an action."""
        me, slots = seen["players"][:, 0], seen["slots"].reshape(-1, 4, 5).astype(np.float32)
        held, rivals_best = me["scrapbook"], seen["players"]["scrapbook"][:, 1:].max(axis=1)
        completes_set = held % [1, 1, 1, 2, 3] == [1, 1, 1, 1, 2]  # of rods or of cars
        close_race = (abs(held - rivals_best) <= 1) * [0, 1, 1, 0, 0]  # for cameras or microphones
        uses = np.stack([me["tokens"][:, :5], held / 3, completes_set, close_race], axis=2)
        claims, tokens = self.claims[actions], self.tokens[actions]
        colours = self.colours[actions] + claims[:, 3:] * seen["goofy"][rows]  # A die may give his.
        prize = colours[:, None] @ np.concatenate([slots, slots @ uses], axis=2)[rows]
        parts = [
            claims[:, :, None] * prize,
            self.traits[actions, :, None] * self.stage(seen)[rows, None],
            *((tokens[:, :5] * held[rows]).sum(axis=1), tokens[:, 5]),
        ]
        return np.hstack([part.reshape(len(rows), -1) for part in parts])


def parts_of(observations: Array) -> Array:
    return observations.view(research.features("goofy"))[:, 0]


class Policy:
    """A batched bot for one board. It samples a softmax with `luck`, or else plays its best."""

    def __init__(
        self, weights: Array, board: Board, luck: np.random.Generator | None = None
    ) -> None:
        self.weights, self.board, self.luck = weights, board, luck

    def choose_batch(self, observations: Array, masks: Array) -> Array:
        rows, actions = masks.nonzero()
        return self.pick(masks, self.board.features(parts_of(observations), rows, actions))

    def pick(self, masks: Array, features: Array) -> Array:
        scores = np.full(masks.shape, -np.inf)
        scores[masks] = features @ self.weights + (
            self.luck.gumbel(size=len(features)) if self.luck else 0
        )
        actions: Array = scores.argmax(axis=1)
        return actions


class Learner:
    """The trained policy, as a bot for any board."""

    plays = "goofy"

    def __init__(self) -> None:
        if not WEIGHTS.exists():
            raise daytrip.DaytripError(f"Nothing is learnt yet. First run: python {__file__}")
        self.weights = np.load(WEIGHTS)
        self.policy: Policy | None = None

    def choose(self, view: daytrip.View) -> str:
        if not self.policy or self.policy.board.edition is not view.edition:
            self.policy = Policy(self.weights, Board(view.edition))
        rows = research.observe(view)[None], research.action_mask(view)[None]
        return view.edition.moves[int(self.policy.choose_batch(*rows)[0])]


def gradient(policy: Policy, players: int, seed: int) -> Array:
    """Play GAMES games against itself, and see which way the weights should move."""
    board, rivals = policy.board, [policy] * (players - 1)
    batch = research.batch(
        "goofy", GAMES, opponents=rivals, seed=seed, reward="score", edition=board.edition
    )
    step, games = batch.latest, np.arange(GAMES)
    seats, playing, leads, decisions = step.seats, np.ones(GAMES, bool), np.zeros(GAMES), []
    while playing.any():
        seen, (rows, actions) = parts_of(step.observations), step.masks.nonzero()
        features = board.features(seen, rows, actions)
        chosen, scores = policy.pick(step.masks, features), features @ policy.weights
        firsts = np.searchsorted(rows, games)
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[rows])
        odds /= np.add.reduceat(odds, firsts)[rows]
        surprise = np.add.reduceat(((actions == chosen[rows]) - odds)[:, None] * features, firsts)
        points = seen["players"]["scrapbook"].sum(axis=2), seen["players"]["concert_points"]
        standing = np.hstack([board.stage(seen), *points])
        decisions.append((games[playing], standing[playing], surprise[playing]))
        step = batch.step(chosen)
        leads += (step.rewards[games, seats] - step.rewards.mean(axis=1)) * playing
        playing &= ~(step.terminated | step.truncated)
    games, standing, surprise = map(np.concatenate, zip(*decisions, strict=True))
    expected = standing @ np.linalg.lstsq(standing, leads[games])[0]
    slope: Array = (leads[games] - expected) @ surprise
    return slope


def win_shares(weights: Array, seeds: range) -> list[float]:
    """On each board, against three `steady`."""
    shares = []
    for seed in seeds:
        board = Board(generate(seed))
        bots: Any = [Policy(weights, board), "steady", "steady", "steady"]
        result = daytrip.match("goofy", bots, 100, seed, edition=board.edition)
        shares.append(result.standings[0]["win_share"])
    return shares


def report(weights: Array, updates: int, boards: int) -> list[float]:
    """The interval is over boards, as they differ more than games do."""
    shares = {name: win_shares(weights, seeds[:boards]) for name, seeds in SETS.items()}
    figures = (
        f"{np.mean(each):.1%} ± {1.96 * np.std(each, ddof=1) / boards**0.5:.1%} on {name} boards"
        for name, each in shares.items()
    )
    print(f"After {updates * GAMES:,} games it wins {' and '.join(figures)}", flush=True)
    return [float(np.mean(each)) for each in shares.values()]


def train(updates: int, boards: int, seed: int = 0) -> tuple[Array, Curve]:
    luck, curve = np.random.default_rng(seed), {}
    weights, mean, square = np.zeros((3, FEATURES))
    for update in range(1, updates + 1):
        board = Board(generate(TRAIN_SEEDS[(update - 1) % len(TRAIN_SEEDS)]))
        slope = gradient(Policy(weights, board, luck), 2 + update % 3, int(luck.integers(2**32)))
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        spread = np.sqrt(square / (1 - 0.99**update)) + 1
        weights += LEARNING_RATE * (1 - update / updates) * mean / (1 - 0.9**update) / spread
        if (updates - update) % max(10, updates // 5) == 0:
            curve[update * GAMES] = report(weights, update, boards)
    return weights, curve


def plot(curve: Curve, path: Path) -> None:
    from matplotlib import pyplot as plt

    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(6, 2.8), layout="constrained")
    labels = [f"{name} boards" for name in SETS]
    axes.plot(np.divide([*curve], 1000), np.multiply([*curve.values()], 100), "o-", label=labels)
    axes.axhline(25, color="grey", linestyle=":", label="a fair share")
    axes.set(xlabel="Thousands of games played", ylabel="% won against three steady")
    axes.legend(loc="lower right")
    figure.savefig(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy for A Goofy Movie Game.")
    parser.add_argument("--updates", type=int, default=150, help=f"of {GAMES} games each")
    parser.add_argument("--boards", type=int, default=30, help="of each set, in a report")
    parser.add_argument("--plot", type=Path, help="draw the learning curve in this SVG or PNG file")
    options = parser.parse_args()
    weights, curve = train(options.updates, options.boards)
    np.save(WEIGHTS, weights)
    print(f"Saved {WEIGHTS}")
    if options.plot:
        plot(curve, options.plot)
