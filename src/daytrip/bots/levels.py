"""The bots that come with Daytrip."""

from typing import Protocol

from daytrip.bots.search import Workspace, search
from daytrip.engine.dice import Stream, seeded
from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.engine.game import View
from daytrip.engine.policies import Level, decide
from daytrip.engine.quick_levels import analysis_for, analysis_of
from daytrip.engine.reseeding import ReseedsCopies
from daytrip.engine.strategy import Options

LEVELS = tuple(level.name.lower() for level in Level)
MAX_EFFORT = 1000


class Bot(Protocol):
    def choose(self, view: View) -> str:
        """One of `view.legal`."""


def seat_to_move(view: View) -> int:
    if view.seat is None or not view.legal:
        raise IllegalMove("This view has no move to choose: its seat is not waited for.")
    return view.seat


class _WithDice(ReseedsCopies):
    def __init__(self, seed: int | None) -> None:
        self._dice = seeded(seed, Stream.BOT)
        self._note_seed(seed)

    def _draw_new_luck(self) -> None:
        self._dice = seeded(None)


class Quick(_WithDice):
    """A bot that does not search."""

    def __init__(self, level: Level, seed: int | None) -> None:
        super().__init__(seed)
        self._level, self.name = level.value, level.name.lower()

    def choose(self, view: View) -> str:
        seat, analysis = (
            seat_to_move(view),
            analysis_for(view.edition, view.setup.players, (self._level,)),
        )
        move = decide(view._seen, analysis, seat, self._level, Options(), self._dice)
        return view.edition.moves[move]


class Expert(_WithDice):
    def __init__(self, seed: int | None, effort: float = 1) -> None:
        super().__init__(seed)
        self._effort = float(effort)
        self.name = "expert" if effort == 1 else f"expert:{self._effort:g}"
        self.simulations = 0
        """How many it has run, over all its moves."""

    def choose(self, view: View) -> str:
        seat, analysis = seat_to_move(view), analysis_of(view.edition, view.setup.players)
        budget = round(analysis.simulations * self._effort)
        move, simulations = search(view._seen, analysis, seat, budget, self._dice, Workspace())
        self.simulations += simulations
        return view.edition.moves[move]


def bot(level: str, seed: int | None = None, *, effort: float = 1) -> Bot:
    """A "random", "gentle", "steady", "sharp" or "expert" player.

    One seed always gives the same moves.
    `effort` scales the most simulations that the expert may run for a move.
    """
    if level not in LEVELS:
        raise InvalidSetup(f"There is no bot {level!r}. The bots are: {', '.join(LEVELS)}.")
    if not hasattr(effort, "__float__") or not 0 < float(effort) <= MAX_EFFORT:
        raise InvalidSetup(f"Effort is above 0 and at most {MAX_EFFORT}, not {effort!r}.")
    return Expert(seed, effort) if level == "expert" else Quick(Level[level.upper()], seed)
