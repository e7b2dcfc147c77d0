"""Train Goofy's policy from nothing, by expert iteration on the generated training boards.

The policy plays itself, the expert's simulations say what each of its moves was worth, and the
policy is fitted to that, which makes the next simulations better.
"""

import argparse
from pathlib import Path

from rich.progress import track

from daytrip.games.goofy.ai.weights import FILE
from tools.policy.training import Training

parser = argparse.ArgumentParser(prog="python -m tools.policy", description=__doc__)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--iterations", type=int, default=1800)
parser.add_argument("--boards", type=int, default=400)
parser.add_argument("--output", type=Path, default=Path(str(FILE)))
options = parser.parse_args()
training = Training(options.seed, options.boards)
for done in track(range(options.iterations), "Training"):
    training.iterate(1 - done / options.iterations)
options.output.write_bytes(training.file())
