"""Expert iteration: rounds of self-play and of fitting, in turn."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from msgspec import json

from daytrip.bots.search import Workspace
from daytrip.engine.backend import cores
from daytrip.engine.definition import Setup
from daytrip.engine.dice import seeded
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.weights import FORECAST, Weights
from daytrip.goofy import TRAIN_SEEDS, generate
from tools.policy.learning import Learner, Rows
from tools.policy.self_play import Column, play

TABLES, STEPS = 24, 12  # in one iteration
GAMES = 24  # at each table. All teach the forecast, and the first the moves too.
MOST_ROWS = 20_000
RATE = 0.006
HORIZON = 1  # round after this one. The forecast stands for the rest.


class Table(NamedTuple):
    opening: Any
    analysis: Analysis


def _table(number: int) -> Table:
    """One in five has the house rule that changes the ending."""
    edition, players = generate(TRAIN_SEEDS[number]), 2 + number % 3
    setup = Setup(players, ("extra_round",) if number % 5 == 0 else ())
    analysis = edition.definition.analyse(edition.box, players)
    analysis.horizon, analysis.plain_rivals = HORIZON, 0
    return Table(edition.opening(setup), analysis)


def _examples(table: Table, seed: int) -> tuple[Rows, Rows]:
    moves, players = np.empty((2, MOST_ROWS, max(Column) + 1), np.float32)
    counts = play(table.opening, table.analysis, GAMES, seeded(seed), Workspace(), moves, players)
    return moves[: counts[0]].copy(), players[: counts[1]].copy()


class Training:
    """One seed gives the same weights on one machine, however many cores play."""

    def __init__(self, seed: int, boards: int) -> None:
        self._luck = np.random.default_rng(seed)
        self._tables = [_table(number) for number in range(boards)]
        self._learners = [Learner(self._luck, 32, chooses=True) for _ in range(FORECAST)]
        self._learners.append(Learner(self._luck, 8, chooses=False))
        self._threads = ThreadPoolExecutor(cores())

    def weights(self) -> Weights:
        tables = np.array([learner.weights for learner in self._learners], np.float64)
        return Weights.from_buffer_copy(tables)

    def iterate(self, part_left: float) -> None:
        """The steps shrink towards the end, so that the examples' luck averages out."""
        weights, drawn = self.weights(), self._luck.integers(len(self._tables), size=TABLES)
        tables, seeds = (
            [self._tables[each] for each in drawn],
            self._luck.integers(2**62, size=TABLES),
        )
        for table in tables:
            table.analysis.weights = weights
        for moves, players in self._threads.map(_examples, tables, seeds):
            self._learners[FORECAST].remember(players)
            for prompt in range(FORECAST):
                self._learners[prompt].remember(moves[moves[:, Column.NETWORK] == prompt])
        for learner in self._learners:
            for _ in range(STEPS):
                learner.step(RATE * part_left)

    def file(self) -> bytes:
        """As `weights.learnt` reads it, with a line for each row."""
        tables = [learner.table() for learner in self._learners]
        return json.encode(tables).replace(b"],", b"],\n").replace(b"},", b"},\n") + b"\n"
