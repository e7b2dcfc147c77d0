"""Gymnasium: one learner against bots."""

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from daytrip.bots import Bot, bot
from daytrip.bots.own import load
from daytrip.engine.dice import seeded, whole_seed
from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.research.episodes import Actions, Episodes, Observation
from daytrip.research.task import Task

MAX_REFUSALS = 1000
"""So many illegal actions in a row truncate an episode, which would otherwise never end."""
_SEEDS = 2**62


class SoloEnv(Episodes, gymnasium.Env[dict[str, Any], np.int64]):
    def __init__(
        self,
        task: Task,
        opponents: Sequence[str | Bot],
        seat: int | None,
        strict: bool,
        render_mode: str | None,
    ) -> None:
        super().__init__(task, render_mode)
        seat = None if seat is None else task.setup.seat(seat)
        self._own_seat, self._strict, self._refusals = seat, strict, 0
        self.seat = seat or 0
        """The learner's, in this episode."""
        self._makers = [_maker(opponent) for opponent in opponents]
        self._bots: dict[int, Bot] = {}
        self.observation_space = self._observation_space()
        self.action_space = Actions(len(self.moves), self._own_mask)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=None if seed is None else whole_seed(seed))
        self._note_seed(seed)
        players = self.task.setup.players
        game_seed, any_seat, *seeds = self.np_random.integers(_SEEDS, size=players + 1).tolist()
        self.seat = any_seat % players if self._own_seat is None else self._own_seat
        seats = [seat for seat in range(players) if seat != self.seat]
        self._bots = {
            seat: make(seed) for seat, make, seed in zip(seats, self._makers, seeds, strict=True)
        }
        self._begin(game_seed)
        self._let_bots_play()
        return self._observe(self.seat), {"seat": self.seat}

    def _draw_new_luck(self) -> None:
        super().reset(seed=seeded(None).position)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._bots or any(self._ended()):
            raise IllegalMove("No episode is under way. Call reset.")
        info: dict[str, Any] = {"seat": self.seat}
        try:
            self._play(self.seat, action)
        except IllegalMove as error:
            if self._strict:
                raise
            # Gymnasium's own checks take actions whatever the mask says, so this cannot raise.
            warnings.warn("An illegal action changed nothing. Use the action mask.", stacklevel=2)
            info["illegal_action"] = str(error)
            self._refusals += 1
        else:
            self._let_bots_play()
        return self._observe(self.seat), self._pay()[self.seat], *self._ended(), info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that Stable-Baselines3's MaskablePPO asks for."""
        return self._own_mask().astype(np.bool_)

    def _own_mask(self) -> NDArray[np.int8]:
        return self._mask(self.seat)

    def _ended(self) -> tuple[bool, bool]:
        terminated, truncated = super()._ended()
        return terminated, truncated or self._refusals >= MAX_REFUSALS

    def _let_bots_play(self) -> None:
        game, self._refusals = self.game, 0
        while (waiting := self.task.waiting(game)) and self.seat not in waiting:
            game.play(waiting[0], self._bots[waiting[0]].choose(game.view(waiting[0])))
        self._show()


def _maker(opponent: str | Bot) -> Callable[[int], Bot]:
    """What gives an opponent for each episode, from a seed."""
    if not isinstance(opponent, str):
        if not callable(getattr(opponent, "choose", None)):
            raise InvalidSetup(f"The opponent {opponent!r} needs a method choose(view).")
        return partial(_as_it_is, opponent)
    if ":" in opponent:
        return load(opponent)
    bot(opponent)  # refuses an unknown level now, not at the first reset
    return partial(bot, opponent)


def _as_it_is(opponent: Bot, seed: int) -> Bot:
    return opponent
