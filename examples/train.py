"""Learn A Goofy Movie Game against three `steady`, with NumPy alone, and then take a seat.

    python examples/train.py
    daytrip match goofy examples/train.py:Learner steady steady steady

The policy is linear, with a softmax over the legal actions. It learns by REINFORCE with Adam, from
its lead over the table's mean score, less what a linear baseline expected.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import daytrip
from daytrip import research

Array = NDArray[Any]

WEIGHTS = Path(__file__).with_name("goofy-weights.npy")
RIVALS = ["steady"] * 3
GAMES = 512  # for each update
LEARNING_RATE = 0.06
COLOURS = ("blue", "pink", "orange", "green")


def inputs(observations: Array) -> Array:
    """A linear policy cannot multiply, so it is told what each face-up card would add to."""
    seen = observations.view(research.features("goofy"))[:, 0]
    players, me = seen["players"], seen["players"][:, 0]
    slots, held = seen["slots"].reshape(-1, 4, 5).astype(np.float32), me["scrapbook"]
    rivals_best = players["scrapbook"][:, 1:].max(axis=1)
    completes_set = held % [1, 1, 1, 2, 3] == [1, 1, 1, 1, 2]  # of rods or of cars
    close_race = (abs(held - rivals_best) <= 1) * [0, 1, 1, 0, 0]  # for cameras or microphones
    uses = [me["tokens"][:, :5], held / 3, completes_set, close_race]
    worth = slots @ np.stack(uses, axis=2, dtype=np.float32)
    parts = [
        *(slots, worth, seen["goofy"][:, None] @ worth, seen["goofy"], me["space"]),
        *(held / 3, rivals_best / 3, me["tokens"], players["tokens_taken"].sum(axis=1)),
        *(players["concert_points"] / 10, seen["deck"].sum(axis=1) / 25, seen["powerline"] / 5),
        seen["rounds_left"],
    ]
    return np.hstack([part.reshape(len(seen), -1) for part in parts], dtype=np.float32)


def traits() -> Array:
    """A column for each action. What is learnt of one pink pin or high card serves for the rest."""
    edition = daytrip.new("goofy").edition
    spaces = {f"move to {space['name']}": space for space in edition.data["map"]["spaces"]}
    shared = []
    for move in edition.moves:
        space = spaces.get(move, {"kind": None, "at": [0, 0]})
        number = int(move.split()[1]) / 12 if move.startswith("play") else 0
        cards = [number * move.endswith(colour) for colour in COLOURS]
        pins = [space.get("colour") == colour for colour in COLOURS]
        kinds = [space["kind"] == kind for kind in ("die", "bonus", "concert")]
        shared.append([number, number > 2 / 3, *cards, *pins, *kinds, space["at"][0] / 200])
    own = 0.3 * np.eye(len(shared))  # learnt more slowly
    return np.vstack([np.transpose(shared), own], dtype=np.float32)


def best(preferences: Array, masks: Array) -> Array:
    actions: Array = np.where(masks, preferences, -np.inf).argmax(axis=1)
    return actions


class Learner:
    """The trained policy, as a bot."""

    plays = "goofy"

    def __init__(self) -> None:
        if not WEIGHTS.exists():
            raise daytrip.DaytripError(f"Nothing is learnt yet. First run: python {__file__}")
        self.weights = np.load(WEIGHTS)

    def choose_batch(self, observations: Array, masks: Array) -> Array:
        return best(inputs(observations) @ self.weights, masks)


def gradient(weights: Array, batch: research.Batch, luck: np.random.Generator) -> Array:
    """Play one game in each row, and see which way the weights should move."""
    step, rows = batch.reset(), np.arange(batch.size)
    seats, playing, decisions = step.seats, np.ones(batch.size, bool), []
    leads = np.zeros(batch.size, np.float32)
    while playing.any():
        given = inputs(step.observations)
        odds = np.exp(np.clip(given @ weights, -60, 60)) * step.masks
        odds /= odds.sum(axis=1, keepdims=True)
        total = odds.cumsum(axis=1)
        actions = (total > luck.random((batch.size, 1), np.float32) * total[:, -1:]).argmax(axis=1)
        odds[rows, actions] -= 1
        decisions.append((rows[playing], given[playing], -odds[playing]))
        step = batch.step(actions)
        leads += (step.rewards[rows, seats] - step.rewards.mean(axis=1)) * playing
        playing &= ~(step.terminated | step.truncated)
    games, given, surprise = map(np.concatenate, zip(*decisions, strict=True))
    ridge = np.eye(len(weights), dtype=np.float32)
    expected = given @ np.linalg.solve(given.T @ given + ridge, given.T @ leads[games])
    slope: Array = (given.T * (leads[games] - expected)) @ surprise
    return slope


def win_share(weights: Array, games: int = 4000) -> float:
    batch = research.batch("goofy", games, opponents=RIVALS, seed=1)
    step, rows = batch.latest, np.arange(games)
    seats, playing, wins = step.seats, np.ones(games, bool), 0.0
    while playing.any():
        step = batch.step(best(inputs(step.observations) @ weights, step.masks))
        wins += float(step.rewards[rows, seats] @ playing)
        playing &= ~(step.terminated | step.truncated)
    return wins / games


def train(updates: int, seed: int = 0) -> tuple[Array, dict[int, float]]:
    """The weights, and the share won after each tenth of the games."""
    batch = research.batch("goofy", GAMES, opponents=RIVALS, seed=seed, reward="score")
    luck = np.random.default_rng(seed)
    weights = np.zeros((inputs(batch.latest.observations).shape[1], len(batch.moves)), np.float32)
    sharing, curve = traits(), {0: win_share(weights)}
    mean, square = np.zeros((2, len(weights), len(sharing)), np.float32)
    for update in range(1, updates + 1):
        slope = gradient(weights, batch, luck) @ sharing.T
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        spread = np.sqrt(square / (1 - 0.99**update)) + 1
        weights += (
            LEARNING_RATE * (1 - update / updates) * mean / (1 - 0.9**update) / spread @ sharing
        )
        if (updates - update) % max(10, updates // 10) == 0:
            share = curve[update * GAMES] = win_share(weights)
            print(f"After {update * GAMES:,} games it wins {share:.1%}", flush=True)
    return weights, curve


def plot(curve: dict[int, float], path: Path) -> None:
    from matplotlib import pyplot as plt

    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(6, 2.8), layout="constrained")
    axes.plot([games / 1000 for games in curve], [100 * share for share in curve.values()], "o-")
    axes.axhline(25, color="grey", linestyle=":", label="a fair share")
    axes.set(xlabel="Thousands of games played", ylabel="% won against three steady")
    axes.legend(loc="lower right")
    figure.savefig(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy for A Goofy Movie Game.")
    parser.add_argument("--updates", type=int, default=400, help=f"of {GAMES} games each")
    parser.add_argument("--plot", type=Path, help="draw the learning curve in this SVG or PNG file")
    options = parser.parse_args()
    weights, curve = train(options.updates)
    np.save(WEIGHTS, weights)
    print(f"Saved {WEIGHTS}")
    if options.plot:
        plot(curve, options.plot)
