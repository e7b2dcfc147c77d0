"""The bots that move within a batch's step."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from daytrip.bots.named import Entrant, Maker, maker_of, makes_batched, name_of, quick_level_of
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.playouts import seed_of
from daytrip.engine.quick_levels import QUICK_LEVELS
from daytrip.engine.state import NONE
from daytrip.research.batched_bots import checked_actions
from daytrip.research.loops import Arrays, Seating
from daytrip.research.task import Task


class Opponents:
    """Compiled code plays the levels in `seating`, and stops for the batched bots."""

    def __init__(self, task: Task, entrants: Sequence[Entrant], seat: int | None) -> None:
        players, self._moves = task.setup.players, task.edition.moves
        if not entrants and seat is not None:
            raise InvalidSetup("A batch has a learner's seat only if it has opponents.")
        if len(entrants) not in (0, players - 1):
            raise InvalidSetup(f"A game for {players} cannot have {len(entrants)} opponents.")
        self.seating = Seating()
        self.seating.opponents = len(entrants)
        self.seating.learner = NONE if seat is None else task.setup.seat(seat)
        keys = [entrant if isinstance(entrant, str) else id(entrant) for entrant in entrants]
        self._firsts = np.array([*map(keys.index, keys)], np.int8)
        """A bot that has several places is asked once for them all, under the first."""
        self.batched: dict[int, tuple[str, Maker]] = {}
        self._bots: dict[int, Any] = {}
        for place, entrant in enumerate(entrants):
            maker = maker_of(entrant, task.edition.definition.name)
            self.seating.of[place] = quick_level_of(maker)
            if makes_batched(maker):
                self.batched.setdefault(keys.index(keys[place]), (name_of(entrant), maker))
            elif self.seating.of[place] == NONE:
                raise InvalidSetup(
                    f"A batch's opponent is {', '.join(QUICK_LEVELS)} or a bot with choose_batch, "
                    f"not {name_of(entrant)!r}. gym_env takes any bot."
                )
        self.levels = self.seating.of[: len(entrants)]

    def make(self, seed: int) -> None:
        makers = self.batched.items()
        self._bots = {place: make(seed_of(place, seed)) for place, (_, make) in makers}

    def answers(self, step: Arrays, learners: NDArray[np.int8]) -> NDArray[np.int64] | None:
        """An action for each game that waits for an opponent, if any does. NONE for the others."""
        waiting = np.flatnonzero(step.seats != learners)
        if not len(waiting):
            return None
        actions, seats = np.full(len(learners), NONE, np.int64), step.seats[waiting]
        places = self._firsts[seats - (seats > learners[waiting])]
        for place, (name, _) in self.batched.items():
            if len(rows := waiting[places == place]):
                answer = self._bots[place].choose_batch(step.observations[rows], step.masks[rows])
                actions[rows] = checked_actions(name, answer, step.masks[rows], self._moves)
        return actions
