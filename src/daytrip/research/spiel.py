"""OpenSpiel: sequential games with explicit chance, in which a face-down card is simply unseen."""

from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

import numpy as np
import pyspiel
from msgspec import json

from daytrip.engine.backend import unchecked
from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.engine.game import Game, View
from daytrip.engine.history import own_sightings, secrets_held
from daytrip.engine.state import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, NONE
from daytrip.engine.stepping import CODES
from daytrip.registry import GAMES
from daytrip.research.keys import Keys, information_state
from daytrip.research.loops import Chances, list_odds
from daytrip.research.observations import features, observation_and_mask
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
            max_game_length=(task.scoring.max_rounds + 1) * task.setup.players * _MOVES_A_TURN,
        )
        super().__init__(game_type(self.name), info, given)
        self.task = task

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.name, self.get_parameters())

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def state_from(self, view: View, seed: int | None = None) -> "SpielState":
        """A state with a view's information state, to give to a policy or a search."""
        self.task.check_fits(view.edition, view.setup)
        return SpielState(self, view.imagine(seed, manual=True), view.seat)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Observer":
        if parameters:
            raise InvalidSetup(f"An observer takes no parameters, not {parameters!r}.")
        return Observer(self.name, kind or pyspiel.IIGObservationType(perfect_recall=False))


@cache
def _odds_lister(state: Any, box: Any) -> Callable[[Any, Any, Chances], int]:
    return unchecked(list_odds, state(), box(), Chances())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """The calls of a playing loop are answered here, without a round trip through C++."""

    def __init__(
        self, game: SpielGame, position: Game | None = None, first: int | None = None
    ) -> None:
        """If several seats must act, `first` is asked before the others."""
        super().__init__(game)
        self._task, self._last_round = game.task, game.task.scoring.max_rounds
        self.game = position or Game(game.task.edition, game.task.setup, 0, manual=True)
        """The Daytrip game, whose `view` Daytrip's bots take. Change it only by `apply_action`."""
        self._player = self._next_player()
        if self._player != TERMINAL and first in self.game.waiting:
            self._player = first
        self._keys: Keys | None = None  # so that they cost nothing until one is asked for

    def _next_player(self) -> int:
        board, waiting = self.game._state.board, self.game.waiting
        if board.round > self._last_round:
            return TERMINAL
        return waiting[0] if waiting else TERMINAL if board.winners else CHANCE

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == TERMINAL

    def is_chance_node(self) -> bool:
        return self._player == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        if player is None and self._player >= 0:
            return self._legal_actions(self._player)
        if player is None and self._player == CHANCE:
            return [outcome for outcome, _ in self.chance_outcomes()]
        actions: list[int] = super().legal_actions(*(() if player is None else (player,)))
        return actions

    def _legal_actions(self, player: int) -> list[int]:
        if player not in self.game.waiting:
            return []
        moves = self.game._journal.legal[player]
        return sorted(moves.codes[: moves.count])

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._player != CHANCE:
            return []
        state, box, odds = self.game._state, self.game._box, Chances()
        kinds: Any = type(state), type(box)
        count = _odds_lister(*kinds)(state, box, odds)
        return list(zip(odds.outcomes[:count], odds.chances[:count]))  # noqa: B905  # it is slower

    def _apply_action(self, action: int) -> None:
        player, game = self._player, self.game
        if player == TERMINAL:
            raise IllegalMove("The game is over.")
        if not (0 <= action < CODES and game._take(NONE if player == CHANCE else player, action)):
            if player == CHANCE:
                game.resolve(self._action_to_string(player, action))  # which says why not
            raise self._task.refusal(game, player, action)
        if self._keys:
            self._keys.follow(game, player, action)
        self._player = self._next_player()

    def _action_to_string(self, player: int, action: int) -> str:
        words = self.game.edition.outcomes if player == CHANCE else self.game.edition.moves
        return (0 <= action < len(words) and words[action]) or f"unused action {action}"

    def information_state_string(self, player: int | None = None) -> str:
        seat = self._player if player is None else player
        if self._player == TERMINAL or not 0 <= seat < self.game.setup.players:
            return information_state(self.game.view(seat))
        if self._keys is None:
            self._keys = Keys(self.game)
        return self._keys.of(seat)

    def information_state_tensor(self, player: int | None = None) -> NoReturn:
        raise InvalidSetup(
            "There is no information state tensor, as none of a fixed size recalls a whole game. "
            "Use information_state_string, or observation_tensor, which forgets the past."
        )

    def returns(self) -> list[float]:
        return self._task.returns(self.game)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state with the same information state for a player. Its `history` starts here."""
        imagined = self.game.view(player).imagine(int(sampler() * 2**53), manual=True)
        return SpielState(self.get_game(), imagined, self._player)

    def __str__(self) -> str:
        return str(self.game)


class Observer:
    """OpenSpiel's observer protocol. Only a seat's whole view, with no recall, has a tensor."""

    def __init__(self, name: str, kind: Any) -> None:
        self._public, self._recalls = kind.public_info, kind.perfect_recall
        parts = features(name)
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise InvalidSetup("An observer sees one seat's secrets at most. Print the state.")
        self._own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        has_tensor = self._public and self._own and not self._recalls
        self.tensor = np.zeros(parts.itemsize, np.float32) if has_tensor else None
        self.dict = {
            part: self.tensor[start : start + kind.itemsize]
            for part, (kind, start, *_) in (parts.fields or {}).items()
            if self.tensor is not None
        }

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observation_and_mask(state.game.edition, state.game._state, player)[0]

    def string_from(self, state: SpielState, player: int) -> str:
        if self._public and self._own and self._recalls:
            return state.information_state_string(player)
        view = state.game.view(player if self._own else None)
        if self._public:
            return information_state(view) if self._recalls else str(view)
        if not self._own:
            secrets = []
        elif self._recalls:
            secrets = own_sightings(view.edition, player, view._log)
        else:
            secrets = secrets_held(
                view.edition, player, view.edition.opening(view.setup), view._seen
            )
        return json.encode(secrets).decode()


def register() -> None:
    for name in GAMES:
        if f"daytrip_{name}" not in pyspiel.registered_names():
            pyspiel.register_game(game_type(name), _GAMES[name])


def _load(name: str, parameters: dict[str, Any]) -> Any:
    register()
    return pyspiel.load_game(f"daytrip_{name}", parameters)


_GAMES = {name: type(SpielGame.__name__, (SpielGame,), {"name": name}) for name in GAMES}
