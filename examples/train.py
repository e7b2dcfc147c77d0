"""Learn A Goofy Movie Game by self-play on a batch, with NumPy alone, and then take a seat.

    python examples/train.py
    daytrip match goofy examples/train.py:Learner random random random

The policy is linear, with a softmax over the legal actions. It learns by REINFORCE with Adam, from
each seat's lead over the table's mean score.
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
GAMES = 256  # for each update
LEARNING_RATE = 0.02


def inputs(observations: Array) -> Array:
    """A square root keeps counts from drowning out flags."""
    return np.sqrt(observations, dtype=np.float32)


def preferences(weights: Array, observations: Array, masks: Array) -> Array:
    return np.where(masks, inputs(observations) @ weights, -np.inf)


class Learner:
    """The trained policy, as a bot."""

    def __init__(self) -> None:
        if not WEIGHTS.exists():
            raise daytrip.DaytripError(f"Nothing is learnt yet. First run: python {__file__}")
        self.weights = np.load(WEIGHTS)

    def choose(self, view: daytrip.View) -> str:
        liked = preferences(self.weights, research.observe(view), research.action_mask(view))
        return view.edition.moves[int(liked.argmax())]


def gradient(weights: Array, batch: research.Batch, luck: np.random.Generator) -> Array:
    """Play one game in each row, and see which way the weights should move."""
    step, rows = batch.reset(), np.arange(batch.size)
    playing, points, decisions = np.ones(batch.size, bool), np.zeros_like(step.rewards), []
    while playing.any():
        liked = preferences(weights, step.observations, step.masks)
        odds = np.exp(liked - liked.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        total = odds.cumsum(axis=1)
        actions = (total > luck.random((batch.size, 1)) * total[:, -1:]).argmax(axis=1)
        surprise = -odds
        surprise[rows, actions] += 1
        decisions.append((step.observations, step.seats, surprise * playing[:, None]))
        step = batch.step(actions)
        points += step.rewards * playing[:, None]
        playing &= ~(step.terminated | step.truncated)
    leads, slope = points - points.mean(axis=1, keepdims=True), np.zeros_like(weights)
    for observations, seats, surprise in decisions:
        slope += inputs(observations).T @ (surprise * leads[rows, seats, None])
    return slope


def win_share(weights: Array, games: int = 2000) -> float:
    """Against three random players, from every seat in turn."""
    batch = research.batch("goofy", games, seed=1)
    step, rows = batch.latest, np.arange(games)
    seats, playing, wins = rows % batch.players, np.ones(games, bool), 0.0
    while playing.any():
        actions, mine = batch.random_actions(), step.seats == seats
        actions[mine] = preferences(weights, step.observations[mine], step.masks[mine]).argmax(1)
        step = batch.step(actions)
        wins += float(step.rewards[rows, seats] @ playing)
        playing &= ~(step.terminated | step.truncated)
    return wins / games


def train(updates: int, seed: int = 0) -> Array:
    batch = research.batch("goofy", GAMES, seed=seed, reward="score")
    luck = np.random.default_rng(seed)
    weights = np.zeros((batch.observation_size, len(batch.moves)), np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for update in range(1, updates + 1):
        slope = gradient(weights, batch, luck)
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        spread = np.sqrt(square / (1 - 0.99**update)) + 1
        weights += LEARNING_RATE * mean / (1 - 0.9**update) / spread
        if update % 50 == 0 or update == updates:
            print(f"After {update * GAMES:,} games it wins {win_share(weights):.0%}", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy for A Goofy Movie Game.")
    parser.add_argument("--updates", type=int, default=100, help=f"of {GAMES} games each")
    np.save(WEIGHTS, train(parser.parse_args().updates))
    print(f"Saved {WEIGHTS}")
