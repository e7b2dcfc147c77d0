"""OpenSpiel: sequential games with explicit chance, in which a face-down card is simply unseen."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel

from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.engine.game import Game
from daytrip.engine.state import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from daytrip.registry import GAMES
from daytrip.research.observations import features, observe
from daytrip.research.recall import Recall
from daytrip.research.task import Task

PARAMETERS = {"players": 4, "edition": "standin", "house_rules": "", "max_rounds": MAX_ROUNDS}
_MOVES_A_TURN = 16  # more than a turn can hold in either game
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def game_type(name: str) -> Any:
    return pyspiel.GameType(
        short_name=f"daytrip_{name}",
        long_name=f"Daytrip: {name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM,  # a game cut short pays nobody
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=MAX_PLAYERS,
        min_num_players=MIN_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=PARAMETERS,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = {**PARAMETERS, **(parameters or {})}
        rules = filter(None, given["house_rules"].split("+"))
        task = Task.of(
            self.name, given["players"], given["edition"], rules, max_rounds=given["max_rounds"]
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(task.edition.moves),
            max_chance_outcomes=len(task.edition.outcomes),
            num_players=task.setup.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=(task.terms.max_rounds + 1) * task.setup.players * _MOVES_A_TURN,
        )
        super().__init__(game_type(self.name), info, given)
        self.task = task

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.name, self.get_parameters())

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Observer":
        if parameters:
            raise InvalidSetup(f"An observer takes no parameters, not {parameters!r}.")
        if kind and not (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise InvalidSetup("An observer sees the open table and one seat's secrets.")
        return Observer(self.name, bool(kind and kind.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.recall = Recall(Game(game.task.edition, game.task.setup, 0, manual=True))

    @property
    def game(self) -> Game:
        """The Daytrip game, whose `view` Daytrip's bots take. Change it only by `apply_action`."""
        return self.recall.game

    @property
    def _task(self) -> Task:
        task: Task = self.get_game().task
        return task

    def is_terminal(self) -> bool:
        return bool(self.game.state.board.winners) or self._task.cut_short(self.game)

    def current_player(self) -> int:
        if self.is_terminal():
            return TERMINAL
        return self.game.waiting[0] if self.game.waiting else CHANCE

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.game.edition.move_codes.__getitem__, self.game.legal(player)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chance, codes = self.game.chance, self.game.edition.outcome_codes
        odds = chance.odds if chance else {}
        total = sum(odds.values())
        return [(codes[outcome], weight / total) for outcome, weight in odds.items()]

    def _apply_action(self, action: int) -> None:
        player = self.current_player()
        if player == TERMINAL:
            raise IllegalMove("The game is over.")
        if player == CHANCE:
            self.recall.take(None, self._action_to_string(player, action))
        else:
            self.recall.take(player, self._task.move(self.game, player, action))

    def _action_to_string(self, player: int, action: int) -> str:
        words = self.game.edition.outcomes if player == CHANCE else self.game.edition.moves
        return (0 <= action < len(words) and words[action]) or f"unused action {action}"

    def returns(self) -> list[float]:
        return self._task.returns(self.game)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state with the same information state for a player. Its `history` starts here."""
        state = SpielState(self.get_game())
        state.recall = self.recall.imagine(player, int(sampler() * 2**53))
        return state

    def __str__(self) -> str:
        return str(self.game)


class Observer:
    """OpenSpiel's observer protocol. With perfect recall there is only the string."""

    def __init__(self, name: str, perfect_recall: bool) -> None:
        parts = features(name)
        self.tensor = None if perfect_recall else np.zeros(parts.itemsize, np.float32)
        self.dict = {
            part: self.tensor[start : start + kind.itemsize]
            for part, (kind, start, *_) in (parts.fields or {}).items()
            if self.tensor is not None
        }

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observe(state.game.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        return state.recall.of(player) if self.tensor is None else str(state.game.view(player))


def register() -> None:
    for name in GAMES:
        if f"daytrip_{name}" not in pyspiel.registered_names():
            pyspiel.register_game(game_type(name), _GAMES[name])


def _load(name: str, parameters: dict[str, Any]) -> Any:
    register()
    return pyspiel.load_game(f"daytrip_{name}", parameters)


_GAMES = {name: type(SpielGame.__name__, (SpielGame,), {"name": name}) for name in GAMES}
