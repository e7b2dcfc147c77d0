"""Fitting one network to examples, by gradient descent with Adam's steps."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from daytrip.games.goofy.ai.network import FEATURES, NEURONS
from tools.policy.self_play import Column

Rows = NDArray[np.float32]
SIGNS = np.repeat([1, -1], NEURONS // 2).astype(np.float32)
MEMORY = 1500  # the last so many games' examples are drawn from
CLOSE_CALL = 0.5  # points. Moves much worse than the best matter little to the fit.
EVENNESS = 0.1  # of a group's weight is shared evenly all the same


class Learner:
    """Only the differences within a group are learnt."""

    def __init__(self, luck: np.random.Generator, games_a_step: int, *, chooses: bool) -> None:
        self.weights = luck.normal(0, 0.15, (FEATURES, NEURONS)).astype(np.float32)
        self._mean, self._square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self._luck, self._games_a_step, self._chooses = luck, games_a_step, chooses
        self._games: deque[Rows] = deque(maxlen=MEMORY)
        self._steps = 0

    def remember(self, rows: Rows) -> None:
        if len(rows):
            self._games.append(rows)

    def step(self, rate: float) -> None:
        if not self._games:
            return
        drawn = self._luck.integers(len(self._games), size=self._games_a_step)
        gradient = self._gradient(np.concatenate([self._games[each] for each in drawn]))
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.005 * (gradient * gradient - self._square)
        size = np.sqrt(self._square / (1 - 0.995**self._steps)) + 1e-8
        self.weights -= rate * self._mean / size

    def _gradient(self, rows: Rows) -> Rows:
        features, begins = rows[:, :FEATURES], rows[:, Column.BEGINS_GROUP] > 0
        starts, group = np.flatnonzero(begins), np.cumsum(begins) - 1
        neurons = features @ self.weights
        answers = np.maximum(neurons, 0) @ SIGNS
        shares = np.ones_like(answers)
        if self._chooses:
            behind = np.maximum.reduceat(answers, starts)[group] - answers
            shares = EVENNESS + np.exp(-behind / CLOSE_CALL)
        shares /= np.add.reduceat(shares, starts)[group]
        errors = answers - rows[:, Column.TARGET]
        errors -= np.add.reduceat(shares * errors, starts)[group]
        gradient: Rows = features.T @ ((neurons > 0) * (shares * errors)[:, None]) * SIGNS
        gradient /= len(starts)
        return gradient

    def table(self) -> dict[int, list[float]]:
        """The rows of the features that it has met."""
        met = np.flatnonzero(self._square.any(axis=1))
        return {int(row): [round(float(each), 3) for each in self.weights[row]] for row in met}
