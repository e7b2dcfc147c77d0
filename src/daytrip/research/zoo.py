"""PettingZoo's two kinds of environment."""

import warnings
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any, SupportsIndex

import numpy as np
import pettingzoo
from gymnasium import spaces

from daytrip.engine.dice import seed_as_word
from daytrip.engine.errors import IllegalMove
from daytrip.research.episodes import Episodes, Observation
from daytrip.research.spaces import Actions, Masks
from daytrip.research.task import Task

Infos = dict[str, dict[str, Any]]


class Agents(Episodes):
    """An agent in each seat: "player_0", "player_1" and so on."""

    def __init__(self, task: Task, render_mode: str | None, *extra_moves: str) -> None:
        super().__init__(task, render_mode)
        self.moves += extra_moves
        self._seats = {f"player_{seat}": seat for seat in range(task.setup.players)}
        self.possible_agents, self.agents = list(self._seats), list(self._seats)
        masks = Masks(len(self.moves))
        self.observation_spaces = {agent: self._observation_space(masks) for agent in self._seats}
        self.action_spaces = {
            agent: Actions(masks, partial(self._mask, seat)) for agent, seat in self._seats.items()
        }
        self._draw_new_luck()
        self._note_seed(None)

    def _draw_new_luck(self) -> None:
        self._seeds = Random()

    def _observe(self, seat: int) -> Observation:
        observation = super()._observe(seat)
        if self.task.cut_short(self.game):
            observation["action_mask"].fill(0)
        return observation

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Actions:
        return self.action_spaces[agent]

    def _seat_agents(self, seed: int | None, options: dict[str, Any] | None) -> None:
        """Begin the game that `daytrip.new` deals for a seed, or the next that follows from it."""
        position = self._position_in(options)
        if unknown := (options or {}).keys() - {"game"}:
            # PettingZoo's own checks pass a made-up option, so this cannot raise.
            warnings.warn(f"reset ignores {unknown.pop()!r}: its one option is game.", stacklevel=3)
        if seed is not None:
            self._seeds.seed(seed_as_word(seed))
        self._note_seed(seed)
        self._begin(self._seeds.getrandbits(64) if seed is None else seed, position)
        self.agents = list(self._seats)
        self._show()

    def _infos(self) -> Infos:
        return {agent: {} for agent in self._seats}


class TurnEnv(Agents, pettingzoo.AECEnv):  # type: ignore[misc]
    def __init__(self, task: Task, render_mode: str | None) -> None:
        super().__init__(task, render_mode)
        self.metadata["is_parallelizable"] = False
        self._clear_books()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._seat_agents(seed, options)
        self._clear_books()

    def _clear_books(self) -> None:
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = self._infos()
        self.agent_selection = self.agents[self.game.waiting[0]]

    def observe(self, agent: str) -> Observation:
        observation = self._observe(self._seats[agent])
        if agent != self.agent_selection:
            observation["action_mask"].fill(0)
        return observation

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if not self.agents:
            raise IllegalMove("The episode is over. Call reset.")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._play(self._seats[agent], action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(self.agents, self._pay(), strict=True))
        self._accumulate_rewards()
        terminated, truncated = self._ended()
        if terminated or truncated:
            self.terminations = dict.fromkeys(self.agents, terminated)
            self.truncations = dict.fromkeys(self.agents, truncated)
        else:
            self.agent_selection = self.agents[self.game.waiting[0]]
        self._show()


class ParallelEnv(Agents, pettingzoo.ParallelEnv):  # type: ignore[misc]
    def __init__(self, task: Task, render_mode: str | None) -> None:
        super().__init__(task, render_mode, "wait")
        self.wait = len(self.moves) - 1
        """The one action of an agent with nothing to decide. It may be left out."""

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._seat_agents(seed, options)
        return self._observations(), self._infos()

    def _observe(self, seat: int) -> Observation:
        observation, waiting = super()._observe(seat), self.task.waiting(self.game)
        waits = np.int8(bool(waiting) and seat not in waiting)
        observation["action_mask"] = np.append(observation["action_mask"], waits)
        return observation

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._observe(seat) for agent, seat in self._seats.items()}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise IllegalMove("The episode is over. Call reset.")
        if strangers := actions.keys() - self._seats.keys():
            raise IllegalMove(f"There is no agent {strangers.pop()!r}.")
        # All are checked before any is played, so that a refusal changes nothing.
        moves = {
            seat: self.task.move(self.game, seat, actions.get(agent))
            for agent, seat in self._seats.items()
            if seat in self.game.waiting or actions.get(agent) not in (None, self.wait)
        }
        for seat, move in moves.items():
            self.game.play(seat, move)
        terminated, truncated = self._ended()
        if terminated or truncated:
            self.agents = []
        self._show()
        return (
            self._observations(),
            dict(zip(self._seats, self._pay(), strict=True)),
            dict.fromkeys(self._seats, terminated),
            dict.fromkeys(self._seats, truncated),
            self._infos(),
        )
