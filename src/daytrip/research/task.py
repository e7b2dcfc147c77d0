"""What every environment agrees on: the game, what is rewarded, and when it is cut short."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex, TypedDict

from daytrip.engine.definition import Edition, Setup
from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.engine.game import Game
from daytrip.engine.state import MAX_ROUNDS, checked_rounds
from daytrip.registry import FilePath, find_edition, rules_named
from daytrip.research.loops import Scoring, cut_short, payoff

VERSION = 0
"""Raised whenever actions, observations or rewards change, so that results can be compared."""
REWARDS = ("win", "score")
RENDER_MODES = ["ansi", "human", "rgb_array"]
METADATA = {"render_modes": RENDER_MODES, "render_fps": 1}


class Options(TypedDict, total=False):
    edition: FilePath | Edition | None
    house_rules: Iterable[str]
    reward: Literal["win", "score"]
    max_rounds: int


def versioned(game: str, joint: str = "_") -> str:
    return f"daytrip_{game}{joint}v{VERSION}"


@dataclass(frozen=True)
class Task:
    edition: Edition
    setup: Setup
    scoring: Scoring

    @classmethod
    def of(
        cls,
        name: str,
        players: int,
        /,
        edition: FilePath | Edition | None = None,
        house_rules: Iterable[str] = (),
        reward: str = "win",
        max_rounds: int = MAX_ROUNDS,
        **unknown: object,
    ) -> "Task":
        if unknown:
            known = ", ".join(Options.__annotations__)
            raise InvalidSetup(f"An environment has no option {min(unknown)!r}. It has: {known}.")
        if reward not in REWARDS:
            raise InvalidSetup(f"The reward is {' or '.join(map(repr, REWARDS))}, not {reward!r}.")
        max_rounds = checked_rounds(max_rounds)
        task = cls(find_edition(name, edition), Setup(players, rules_named(house_rules)), Scoring())
        task.edition.opening(task.setup)
        task.scoring.by_score, task.scoring.max_rounds = reward == "score", max_rounds
        return task

    def __deepcopy__(self, memo: object) -> "Task":
        return self

    def new_game(self, seed: int | None) -> Game:
        return Game(self.edition, self.setup, seed)

    def check_fits(self, edition: Edition, setup: Setup) -> None:
        ours = self.edition, self.setup.players, set(self.setup.house_rules)
        if ours != (edition, setup.players, set(setup.house_rules)):
            raise InvalidSetup("That game has another edition, number of players or house rules.")

    def check_position(self, game: Game) -> None:
        """Refuse a game that an episode cannot go on from."""
        if not isinstance(game, Game):
            raise InvalidSetup(f"A position is given as a Game, not as {type(game).__name__}.")
        self.check_fits(game.edition, game.setup)
        if not self.waiting(game):
            raise InvalidSetup("That game waits for nobody: it is over, too long, or at chance.")

    def cut_short(self, game: Game) -> bool:
        return cut_short(game._state.board, self.scoring)

    def waiting(self, game: Game) -> tuple[int, ...]:
        """The seats that must act: none once the game is over or cut short."""
        return () if self.cut_short(game) else game.waiting

    def returns(self, game: Game) -> list[float]:
        """Each seat's rewards so far, added up."""
        board = game._state.board
        return [payoff(board, self.scoring, seat) for seat in range(self.setup.players)]

    def move(self, game: Game, seat: int, action: SupportsIndex | None) -> str:
        """The words for a legal action, in a game that is not cut short. Or raise IllegalMove."""
        try:
            code = operator.index(action)  # type: ignore[arg-type]
            if code >= 0 and (words := self.edition.moves[code]) in game.legal(seat):
                return words
        except (TypeError, IndexError):
            pass
        raise self.refusal(game, seat, action)

    def refusal(self, game: Game, seat: int, action: object) -> IllegalMove:
        legal = game.legal(seat)
        could = ", ".join(f"{self.edition.move_codes[move]} ({move})" for move in legal)
        return IllegalMove(
            f"Seat {seat} cannot take action {action}. "
            + (f"It can take: {could}." if legal else "It is not waited for.")
        )
