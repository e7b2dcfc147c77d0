"""One game after another, in the terms that Gymnasium and PettingZoo share."""

from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from daytrip.engine.errors import InvalidSetup
from daytrip.engine.independent import Independent
from daytrip.research.observations import action_mask, features, observe
from daytrip.research.task import Task, versioned

Observation = dict[str, NDArray[np.int8]]
RENDER_MODES = ["ansi", "human"]


class Actions(spaces.Discrete[np.int64]):
    """All of a game's actions. Given no mask, `sample` draws from those that are legal now."""

    def __init__(self, count: int, legal_now: Callable[[], NDArray[np.int8]]) -> None:
        super().__init__(count)
        self._legal_now = legal_now

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is None and probability is None:
            mask = self._legal_now()
        elif isinstance(mask, np.ndarray) and mask.dtype == np.bool_:
            mask = mask.view(np.int8)
        return super().sample(mask, probability)


class Episodes(Independent):
    """The part of an environment that does not depend on who steps it, or in what order."""

    def __init__(self, task: Task, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidSetup(f"The render modes are ansi and human, not {render_mode!r}.")
        self.task, self.render_mode = task, render_mode
        self.metadata: dict[str, Any] = {
            "name": versioned(task.edition.definition.name),
            "render_modes": RENDER_MODES,
            "render_fps": 1,
        }
        self.moves = task.edition.moves
        """The words for each action."""
        self._begin(None)

    def _begin(self, seed: int | None) -> None:
        self.game = self.task.new_game(seed)
        """The game being played, secrets included. It can be printed or saved."""
        self._paid = self.task.returns(self.game)

    def _observation_space(self) -> spaces.Dict:
        size = features(self.task.edition.definition.name).itemsize
        return spaces.Dict(
            observation=spaces.Box(0, np.iinfo(np.int8).max, (size,), np.int8),
            action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
        )

    def _mask(self, seat: int) -> NDArray[np.int8]:
        return self._observe(seat)["action_mask"]

    def _observe(self, seat: int) -> Observation:
        view = self.game.view(seat)
        mask = action_mask(view).view(np.int8)  # as Gymnasium's spaces require
        if self.task.cut_short(self.game):
            mask.fill(0)
        return {"observation": observe(view), "action_mask": mask}

    def _play(self, seat: int, action: SupportsIndex | None) -> None:
        self.game.play(seat, self.task.move(self.game, seat, action))

    def _pay(self) -> list[float]:
        """Each seat's reward since the last were paid."""
        before, self._paid = self._paid, self.task.returns(self.game)
        return [now - then for now, then in zip(self._paid, before, strict=True)]

    def _ended(self) -> tuple[bool, bool]:
        """Whether the episode is terminated, and whether truncated."""
        return not self.game.waiting, self.task.cut_short(self.game)

    def _show(self) -> None:
        if self.render_mode == "human":
            print(self.game, end="\n\n")

    def render(self) -> str | None:
        """The game as text, with every secret shown: given back if "ansi", printed if "human"."""
        self._show()
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""
