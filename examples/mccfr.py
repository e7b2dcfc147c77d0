"""Solve a tiny two-player edition with OpenSpiel's MCCFR, then seat the policy as a bot:

python examples/mccfr.py policy.pickle
daytrip match goofy examples/mccfr.py:Solved:policy.pickle random --edition examples/tiny.toml
"""

import argparse
import pickle
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.external_sampling_mccfr import ExternalSamplingSolver

import daytrip
from daytrip import research

EDITION = Path(__file__).resolve().with_name("tiny.toml")


class Solved:
    """Plays by an OpenSpiel policy. A pickle can run code, so give it only one of your own."""

    plays = "goofy"

    def __init__(self, policy: str, seed: int | None = None) -> None:
        self.policy, self.luck = read(policy), Random(seed)

    def choose(self, view: daytrip.View) -> str:
        odds = self.policy.action_probabilities(self.policy.game.state_from(view))
        moves: list[str] = [view.edition.moves[action] for action in odds]
        return self.luck.choices(moves, list(odds.values()))[0]


@cache
def read(path: str) -> Any:
    return pickle.loads(Path(path).read_bytes())


def solve(iterations: int) -> Any:
    research.register_openspiel()
    game = pyspiel.load_game("daytrip_goofy", {"players": 2, "edition": str(EDITION)})
    np.random.seed(0)
    solver = ExternalSamplingSolver(game)
    for _ in range(iterations):
        solver.iteration()
    return solver.average_policy()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Solve examples/tiny.toml.")
    parser.add_argument("policy", type=Path, help="the file to write")
    parser.add_argument("--iterations", type=int, default=2000)
    options = parser.parse_args()
    options.policy.write_bytes(pickle.dumps(solve(options.iterations)))
