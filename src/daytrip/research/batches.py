"""Thousands of games stepped in one call, on NumPy arrays."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from itertools import pairwise
from os import getpid
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from daytrip.bots.named import Entrant, level_named, quick_level_of
from daytrip.engine.backend import cores, unchecked
from daytrip.engine.definition import Edition
from daytrip.engine.dice import seed_as_word
from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.engine.game import Game
from daytrip.engine.integers import checked_int
from daytrip.engine.policies import Level
from daytrip.engine.quick_levels import analysis_for, for_each_seat
from daytrip.engine.reseeding import ReseedsCopies
from daytrip.engine.state import NONE, Moves, offer
from daytrip.research.loops import (
    Arrays,
    Games,
    Levels,
    Workspace,
    first_illegal,
    pick_actions,
    step_games,
)
from daytrip.research.observations import action_mask, features, observe, observe_each
from daytrip.research.opponents import Opponents
from daytrip.research.task import Task

MAX_GAMES = 2**20
MAX_THREADS = 256
_WORTH_A_THREAD = 1024  # games: with fewer, waking a thread costs about as much as it saves


class Step(Arrays):
    """A row for each game of a batch. Where one has just ended, the next has already begun."""

    _ended: NDArray[np.intp]
    _endings: tuple[Edition, NDArray[np.uint8], NDArray[np.int8]]
    """The states of the games that ended, in order, and the seats that acted in them."""

    @cached_property
    def final_observations(self) -> NDArray[np.int8]:
        """Where a game ended, the last observation of the seat that acted. Elsewhere zeros."""
        final = np.zeros_like(self.observations)
        final[self._ended] = observe_each(*self._endings)
        return final


class Batch(ReseedsCopies):
    """In each game one seat acts at each step. A game that ends is replaced at once."""

    def __init__(
        self,
        task: Task,
        size: int,
        seed: int | None,
        threads: int | None,
        opponents: Sequence[Entrant] = (),
        seat: int | None = None,
    ) -> None:
        refusal = f"A batch has 1 to {MAX_GAMES:,} games, not {{}}."
        size = checked_int(size, refusal, range(1, MAX_GAMES + 1))
        if threads is None:
            threads = min(cores(), MAX_THREADS, max(1, size // _WORTH_A_THREAD))
        refusal = f"A batch has 1 to {MAX_THREADS} threads, not {{}}."
        threads = checked_int(threads, refusal, range(1, MAX_THREADS + 1))
        self.size, self.players = size, task.setup.players
        self.moves = task.edition.moves
        """The words for each action."""
        self.observation_size = features(task.edition.definition.name).itemsize
        self._task, self._opening = task, task.edition.opening(task.setup)
        self._opponents = Opponents(task, opponents, seat)
        self._shares = list(pairwise(np.linspace(0, size, threads + 1, dtype=int).tolist()))
        self._seeds, self._needs_bots = np.random.default_rng(), True
        self.latest = self.reset(seed)
        """What `reset`, `step` or `load` last gave."""

    def reset(self, seed: int | None = None) -> Step:
        """Begin every game anew."""
        if seed is not None:
            self._seeds, self._needs_bots = np.random.default_rng(seed_as_word(seed)), True
        dice, self._whims = self._new_dice()
        states, legal = (
            np.tile(np.frombuffer(each, np.uint8), (self.size, 1))
            for each in (self._opening, bytes(Moves()))
        )
        seats, learners = np.full((2, self.size), NONE, np.int8)
        self._games = Games(states, dice, seats, legal, learners)
        self._endings = np.zeros_like(states)
        self._note_seed(seed)
        step = self._step(np.zeros(self.size, np.int64))
        # As in each later game, nothing counts before the learner's first move.
        step.rewards[:] = step.terminated[:] = step.truncated[:] = 0
        return step

    def _new_dice(self) -> NDArray[np.uint64]:
        """The games' and the bots'. Other rows would give a seed other games: see `VERSION`."""
        return self._seeds.integers(2**64, size=(3, self.size), dtype=np.uint64)[::2]

    def _draw_new_luck(self) -> None:
        self._seeds, self._needs_bots = np.random.default_rng(), True
        self._games.dice[:], self._whims = self._new_dice()

    def step(self, actions: ArrayLike) -> Step:
        """Take an action in each game. An illegal one raises IllegalMove and changes no game."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMove(
                f"Give one whole number for each of the {self.size} games, "
                f"not {given.dtype} of shape {given.shape}."
            )
        codes, games = np.ascontiguousarray(given, np.int64), self._games
        if (index := _unchecked(first_illegal, games, codes)(games, codes)) != NONE:
            why = self._task.refusal(self.game(index), int(games.seats[index]), given[index])
            raise IllegalMove(f"In game {index}: {why}")
        return self._step(codes)

    def _step(self, actions: NDArray[np.int64]) -> Step:
        arrays, task, seats = self._empty_arrays(), self._task, self._games.seats.copy()
        if self._opponents.batched:
            self._play_with_batched_bots(actions, arrays)
        else:
            self._play(actions, arrays)
        step = self.latest = Step(*arrays)
        ended = step._ended = (step.terminated | step.truncated).nonzero()[0]
        step._endings = task.edition, self._endings.take(ended, 0), seats[ended]
        return step

    def _play(self, actions: NDArray[np.int64], arrays: Arrays) -> None:
        task, opponents = self._task, self._opponents
        self._share_out(
            *(step_games, opponents.levels, task.edition.definition.observation(), task.scoring),
            *(opponents.seating, self._games, actions, arrays, self._endings),
        )

    def _play_with_batched_bots(self, actions: NDArray[np.int64], arrays: Arrays) -> None:
        """If one fails, no game has changed."""
        if self._needs_bots:
            self._opponents.make(int(self._whims[0] >> np.uint64(2)))
            self._needs_bots = False
        before = Games._make(column.copy() for column in self._games)
        try:
            self._play(actions, arrays)
            while (answers := self._opponents.answers(arrays, self._games.learners)) is not None:
                self._play(answers, arrays)
        except BaseException:
            self._games = before
            raise

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action at random for each game. It leaves the games' own dice alone."""
        return self._quick_actions(Levels())

    def bot_actions(self, level: str | Sequence[str]) -> NDArray[np.int64]:
        """In each game, the move of a built-in bot: one for all, or one for each seat."""
        makers = [level_named(name) for name in for_each_seat(level, self.players)]
        levels = Levels()
        for seat, maker in enumerate(makers):
            levels.of[seat] = Level.RANDOM if maker.searches else quick_level_of(maker)
        actions = self._quick_actions(levels)
        for seat, maker in enumerate(makers):
            for index in np.flatnonzero(self._games.seats == seat) if maker.searches else ():
                move = maker(int(self._whims[index])).choose(self.game(int(index)).view(seat))
                actions[index] = self._task.edition.move_codes[move]
        return actions

    def _quick_actions(self, levels: Levels) -> NDArray[np.int64]:
        actions, games = np.empty(self.size, np.int64), self._games._replace(dice=self._whims)
        self._share_out(pick_actions, levels.of[:], levels, games, actions)
        return actions

    def state(self) -> NDArray[np.int8]:
        """For a central critic: each game as seat 0 would observe it if it knew every secret."""
        nobody = np.full(self.size, NONE, np.int8)
        return observe_each(self._task.edition, self._games.states, nobody)

    def game(self, index: int) -> Game:
        """A copy of one game, to print, view or play on. It has no past, so it cannot be saved."""
        index = self._row(index)
        state = type(self._opening).from_buffer_copy(self._games.states[index])
        return Game._at(self._task.edition, self._task.setup, state, int(self._games.dice[index]))

    def load(self, index: int | slice | Sequence[int], game: Game) -> Step:
        """Put a copy of a game's position in one row or several. Each row keeps its own dice.

        `latest` is brought up to date in place, and given back.
        """
        if not isinstance(index, slice) and np.ndim(index):
            rows: Any = [self._row(each) for each in np.asarray(index, object).flat]
        else:
            rows = index if isinstance(index, slice) else self._row(index)
        self._task.check_position(game)
        learner = self._opponents.seating.learner
        if learner != NONE and learner not in game.waiting:
            raise InvalidSetup(f"That game is not waiting for the learner, in seat {learner}.")
        seat = game.waiting[0] if learner == NONE else learner
        view, step, legal = game.view(seat), self.latest, Moves()
        for move in view.legal:
            offer(legal, game.edition.move_codes[move])
        self._games.legal[rows] = np.frombuffer(bytes(legal), np.uint8)
        self._games.states[rows] = np.frombuffer(game._state, np.uint8)
        self._games.seats[rows] = self._games.learners[rows] = step.seats[rows] = seat
        step.observations[rows], step.masks[rows] = observe(view), action_mask(view)
        return step

    def _row(self, index: object) -> int:
        refusal = f"There is no game {{}}: this batch has 0 to {self.size - 1}."
        return checked_int(index, refusal, range(-self.size, self.size))

    def _empty_arrays(self) -> Arrays:
        return Arrays(
            np.empty((self.size, self.observation_size), np.int8),
            np.empty((self.size, len(self.moves)), np.bool_),
            np.empty(self.size, np.int8),
            np.zeros((self.size, self.players), np.float32),
            np.zeros(self.size, np.bool_),
            np.zeros(self.size, np.bool_),
        )

    def _share_out(self, loop: Callable[..., Any], levels: list[int], *arguments: Any) -> None:
        """Run a loop over all the games, this thread taking the first share."""
        arguments = (
            self._opening,
            analysis_for(self._task.edition, self.players, levels),
            *arguments,
        )
        run, (mine, *others) = _unchecked(loop, *arguments, Workspace(), 0, 0), self._shares
        begun = [_pool(getpid()).submit(run, *arguments, Workspace(), *share) for share in others]
        run(*arguments, Workspace(), *mine)
        for share in begun:
            share.result()


_loops: dict[tuple[object, ...], Callable[..., Any]] = {}


def _unchecked(loop: Callable[..., Any], *arguments: Any) -> Callable[..., Any]:
    if (key := (loop, *map(type, arguments))) not in _loops:
        _loops[key] = unchecked(loop, *arguments)
    return _loops[key]


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """Each process has its own, since a forked child inherits no threads."""
    return ThreadPoolExecutor(MAX_THREADS)
