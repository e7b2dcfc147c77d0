"""Thousands of games stepped in one call, on NumPy arrays."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from os import getpid
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from daytrip.engine.backend import cores, unchecked
from daytrip.engine.dice import whole_seed
from daytrip.engine.errors import IllegalMove
from daytrip.engine.game import Game
from daytrip.engine.independent import Independent
from daytrip.engine.state import NONE
from daytrip.engine.whole import whole
from daytrip.research.loops import Games, Step, pick_actions, step_games
from daytrip.research.observations import features
from daytrip.research.task import Task

MAX_GAMES = 2**20
MAX_THREADS = 256
_WORTH_A_THREAD = 1024  # games: with fewer, waking a thread costs about as much as it saves


class Batch(Independent):
    """In each game one seat acts at each step. A game that ends is replaced at once."""

    def __init__(self, task: Task, size: int, seed: int | None, threads: int | None) -> None:
        refusal = f"A batch has 1 to {MAX_GAMES:,} games, not {{}}."
        size = whole(size, refusal, range(1, MAX_GAMES + 1))
        if threads is None:
            threads = min(cores(), MAX_THREADS, max(1, size // _WORTH_A_THREAD))
        refusal = f"A batch has 1 to {MAX_THREADS} threads, not {{}}."
        threads = whole(threads, refusal, range(1, MAX_THREADS + 1))
        self.size, self.players = size, task.setup.players
        self.moves = task.edition.moves
        """The words for each action."""
        self.observation_size = features(task.edition.definition.name).itemsize
        self._task, self._opening = task, task.edition.opening(task.setup)
        self._shares = list(pairwise(np.linspace(0, size, threads + 1, dtype=int).tolist()))
        self._seeds = np.random.default_rng()
        self.latest = self.reset(seed)
        """What `reset` or `step` last gave."""

    def reset(self, seed: int | None = None) -> Step:
        """Begin every game anew."""
        if seed is not None:
            self._seeds = np.random.default_rng(whole_seed(seed))
        dice, spare, self._whims = self._new_dice()
        self._games = Games(np.tile(np.frombuffer(self._opening, np.uint8), (self.size, 1)), dice)
        # A step is written beside the games, so that a refused one leaves them as they were.
        self._spare = Games(np.empty_like(self._games.states), spare)
        self._note_seed(seed)
        return self.step(np.zeros(self.size, np.int64))

    def _new_dice(self) -> NDArray[np.uint64]:
        return self._seeds.integers(2**64, size=(3, self.size), dtype=np.uint64)

    def _draw_new_luck(self) -> None:
        self._seeds = np.random.default_rng()
        self._games.dice[:], _, self._whims = self._new_dice()

    def step(self, actions: ArrayLike) -> Step:
        """Take an action in each game. An illegal one raises IllegalMove and changes no game."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMove(
                f"Give one whole number for each of the {self.size} games, "
                f"not {given.dtype} of shape {given.shape}."
            )
        step, edition = self._empty_step(), self._task.edition
        faults = self._share_out(
            step_games,
            *(self._opening, edition.box, edition.definition.observation(), self._task.terms),
            *(self._games, np.ascontiguousarray(given, np.int64), self._spare, step),
        )
        for index in faults:
            if index != NONE:
                game = self.game(index)
                try:
                    self._task.move(game, game.waiting[0], given[index])
                except IllegalMove as error:
                    raise IllegalMove(f"In game {index}: {error}") from None
        self._games, self._spare, self.latest = self._spare, self._games, step
        return step

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action at random for each game. It leaves the games' own dice alone."""
        actions, whims = np.empty(self.size, np.int64), Games(self._games.states, self._whims)
        self._share_out(pick_actions, self._opening, self._task.edition.box, whims, actions)
        return actions

    def game(self, index: int) -> Game:
        """A copy of one game, to print, view or play on. It has no past, so it cannot be saved."""
        refusal = f"There is no game {{}}: this batch has 0 to {self.size - 1}."
        index = whole(index, refusal, range(-self.size, self.size))
        state = type(self._opening).from_buffer_copy(self._games.states[index])
        return Game.at(self._task.edition, self._task.setup, state, int(self._games.dice[index]))

    def _empty_step(self) -> Step:
        return Step(
            np.empty((self.size, self.observation_size), np.int8),
            np.empty((self.size, len(self.moves)), np.bool_),
            np.empty(self.size, np.int8),
            np.empty((self.size, self.players), np.float32),
            np.empty(self.size, np.bool_),
            np.empty(self.size, np.bool_),
        )

    def _share_out(self, loop: Callable[..., Any], *arguments: Any) -> list[Any]:
        """Run a loop over all the games, this thread taking the first share."""
        if (key := (loop, type(self._opening))) not in _loops:
            _loops[key] = unchecked(loop, *arguments, 0, 0)
        mine, *others = self._shares
        begun = [_pool(getpid()).submit(_loops[key], *arguments, *share) for share in others]
        return [_loops[key](*arguments, *mine), *(share.result() for share in begun)]


_loops: dict[tuple[object, type], Callable[..., Any]] = {}


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """Each process has its own, since a forked child inherits no threads."""
    return ThreadPoolExecutor(MAX_THREADS)
