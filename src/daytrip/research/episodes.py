"""One game after another, in the terms that Gymnasium and PettingZoo share."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from daytrip.engine.errors import InvalidSetup
from daytrip.engine.game import Game
from daytrip.engine.layout import copy_of
from daytrip.engine.reseeding import ReseedsCopies
from daytrip.research.observations import features, full_state, observation_and_mask
from daytrip.research.spaces import Masks
from daytrip.research.task import METADATA, RENDER_MODES, Task, versioned

Observation = dict[str, NDArray[np.int8]]


class Episodes(ReseedsCopies):
    """The part of an environment that does not depend on who steps it, or in what order."""

    def __init__(self, task: Task, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidSetup(
                f"The render modes are {', '.join(RENDER_MODES)}, not {render_mode!r}."
            )
        self.task, self.render_mode = task, render_mode
        self.metadata: dict[str, Any] = {
            "name": versioned(task.edition.definition.name),
            **METADATA,
        }
        self.moves = task.edition.moves
        """The words for each action."""
        self.state_space = self._flags_and_counts()
        self._begin(None)

    def _begin(self, seed: int | None, position: Game | None = None) -> None:
        """Deal a game, or go on from a position with new dice."""
        self.game = (
            self.task.new_game(seed)
            if position is None
            else Game._at(position.edition, position.setup, copy_of(position._state), seed)
        )
        """The game being played, secrets included. It can be printed or saved."""
        self._paid = self.task.returns(self.game)

    def _position_in(self, options: dict[str, Any] | None) -> Game | None:
        if (position := (options or {}).get("game")) is not None:
            self.task.check_position(position)
        return position

    def _flags_and_counts(self) -> spaces.Box:
        size = features(self.task.edition.definition.name).itemsize
        return spaces.Box(0, np.iinfo(np.int8).max, (size,), np.int8)

    def _observation_space(self, masks: Masks) -> spaces.Dict:
        return spaces.Dict(observation=self._flags_and_counts(), action_mask=masks)

    def state(self) -> NDArray[np.int8]:
        """For a central critic: what seat 0 would observe if it knew every secret."""
        return full_state(self.game)

    def _mask(self, seat: int) -> NDArray[np.int8]:
        return self._observe(seat)["action_mask"]

    def _observe(self, seat: int) -> Observation:
        observation, mask = observation_and_mask(self.task.edition, self.game._state, seat)
        return {"observation": observation, "action_mask": mask}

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

    def render(self) -> Any:
        """The game as text, with every secret shown: given back, printed, or drawn as pixels."""
        if self.render_mode == "rgb_array":
            from daytrip.research.frames import frame

            return frame(str(self.game))
        self._show()
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""
