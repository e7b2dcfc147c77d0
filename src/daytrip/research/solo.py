"""Gymnasium: one learner against bots."""

import warnings
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from daytrip.bots import Bot
from daytrip.bots.named import Entrant, maker_of, makes_batched, name_of, quick_level_of
from daytrip.engine.dice import Stream, seed_as_word, seeded
from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.engine.quick_levels import analysis_for
from daytrip.engine.sets import only
from daytrip.engine.state import NONE
from daytrip.research.batched_bots import taking_views
from daytrip.research.episodes import Episodes, Observation
from daytrip.research.loops import Workspace, cut_short, let_levels_play, payoff
from daytrip.research.spaces import Actions, Masks
from daytrip.research.task import Task

MAX_REFUSALS = 1000
"""So many illegal actions in a row truncate an episode, which would otherwise never end."""
_SEEDS = 2**62
_NO_LAST_ROUND = 2**31 - 1


class SoloEnv(Episodes, gymnasium.Env[dict[str, Any], np.int64]):
    def __init__(
        self,
        task: Task,
        opponents: Sequence[Entrant],
        seat: int | None,
        strict: bool,
        render_mode: str | None,
    ) -> None:
        super().__init__(task, render_mode)
        seat = None if seat is None else task.setup.seat(seat)
        self._own_seat, self._strict, self._refusals = seat, strict, 0
        self.seat = seat or 0
        """The learner's, in this episode."""
        name = task.edition.definition.name
        self._makers = [maker_of(opponent, name) for opponent in opponents]
        self._levels = [*map(quick_level_of, self._makers)]
        self._names = [*map(name_of, opponents)]
        self._bots: dict[int, Bot] = {}
        """By seat."""
        self._batched: dict[int, Bot] = {}
        """By place among the opponents. They keep nothing of a game, so they last until a seed."""
        self._work = Workspace()
        self._work.lineup.max_rounds = _NO_LAST_ROUND
        self._under_way = False
        masks = Masks(len(self.moves))
        self.observation_space = self._observation_space(masks)
        self.action_space = Actions(masks, self._own_mask)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The options are the learner's "seat", and a "game" to go on from."""
        position, own_seat = self._position_in(options), self._own_seat
        if options:
            if unknown := options.keys() - {"seat", "game"}:
                raise InvalidSetup(
                    f"The options of reset are seat and game, not {unknown.pop()!r}."
                )
            if options.get("seat") is not None:
                own_seat = self.task.setup.seat(options["seat"])
            elif position and own_seat is None:
                own_seat = position.waiting[0]
            if position and own_seat not in position.waiting:
                raise InvalidSetup(f"That game is not waiting for the learner, in seat {own_seat}.")
        super().reset(seed=None if seed is None else seed_as_word(seed))
        self._note_seed(seed)
        players = self.task.setup.players
        game_seed, any_seat, *seeds = self.np_random.integers(_SEEDS, size=players + 1).tolist()
        self.seat = any_seat % players if own_seat is None else own_seat
        self._under_way = False
        if seed is not None:
            self._batched = {}
        self._seat_opponents(seeds)
        self._begin(game_seed, position)
        self._let_bots_play()
        self._under_way = True
        return self._observe(self.seat), {"seat": self.seat}

    def _draw_new_luck(self) -> None:
        super().reset(seed=seeded(None).position)
        self._batched = {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._under_way:
            raise IllegalMove("No episode is under way. Call reset.")
        game, seat, task = self.game, self.seat, self.task
        info: dict[str, Any] = {"seat": seat}
        try:
            game.play(seat, task.move(game, seat, action))
        except IllegalMove as error:
            if self._strict:
                raise
            # Gymnasium's own checks take actions whatever the mask says, so this cannot raise.
            warnings.warn("An illegal action changed nothing. Use the action mask.", stacklevel=2)
            info["illegal_action"] = str(error)
            self._refusals += 1
        else:
            self._under_way = False  # in case an opponent fails
            self._let_bots_play()
        board, terminated = game._state.board, not game.waiting
        truncated = cut_short(board, task.scoring) or self._refusals >= MAX_REFUSALS
        self._under_way = not (terminated or truncated)
        before, self._paid[seat] = self._paid[seat], payoff(board, task.scoring, seat)
        return self._observe(seat), self._paid[seat] - before, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that Stable-Baselines3's MaskablePPO asks for."""
        return self._own_mask().astype(np.bool_)

    def _own_mask(self) -> NDArray[np.int8]:
        return self._mask(self.seat)

    def _seat_opponents(self, seeds: list[int]) -> None:
        """The quick levels play in compiled code, since a view costs more than their move."""
        seats = [seat for seat in range(self.task.setup.players) if seat != self.seat]
        self._bots, lineup = {}, self._work.lineup
        lineup.early, lineup.levels[self.seat] = only(self.seat), NONE
        for place, (seat, seed) in enumerate(zip(seats, seeds, strict=True)):
            lineup.levels[seat] = self._levels[place]
            if self._levels[place] != NONE:
                lineup.whims[seat].position = seed ^ Stream.BOT
            elif place in self._batched:
                self._bots[seat] = self._batched[place]
            else:
                self._bots[seat] = taking_views(self._makers[place](seed), self._names[place])
                if makes_batched(self._makers[place]):
                    self._batched[place] = self._bots[seat]

    def _let_bots_play(self) -> None:
        """Past `max_rounds` too, so that a truncated episode ends where the learner has moves."""
        game, self._refusals = self.game, 0
        while (waiting := game.waiting) and self.seat not in waiting:
            if (seat := waiting[0]) in self._bots:
                game.play(seat, self._bots[seat].choose(game.view(seat)))
            else:
                analysis = analysis_for(game.edition, game.setup.players, self._levels)
                game._run(let_levels_play, analysis, self._work)
        self._show()
