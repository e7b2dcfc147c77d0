"""The four bots that come with Daytrip."""

from functools import lru_cache
from typing import Any, Protocol

from daytrip.bots.policies import Level, quick_move
from daytrip.engine.compiled import entry
from daytrip.engine.dice import Dice, seeded
from daytrip.engine.errors import IllegalMove, InvalidSetup
from daytrip.engine.judgement import Options
from daytrip.engine.layout import scratch
from daytrip.engine.operations import list_moves
from daytrip.engine.state import GameState
from daytrip.engine.title import Edition
from daytrip.engine.view import View

LEVELS = tuple(level.name.lower() for level in Level)


class Bot(Protocol):
    def choose(self, view: View) -> str:
        """One of `view.legal`."""


@lru_cache(maxsize=32)
def guide_to(edition: Edition) -> Any:
    return edition.title.study(edition.box)


@entry
def decide(seen: GameState, guide: Any, seat: int, level: int, dice: Dice) -> int:
    options = scratch(Options)
    list_moves(seen, guide.box, seat, options.moves)
    return quick_move(seen, guide, seat, level, options, dice)


class BuiltIn:
    def __init__(self, level: Level, seed: int | None) -> None:
        self.level, self.dice = level, seeded(seed)

    def choose(self, view: View) -> str:
        if view.seat is None or not view.legal:
            raise IllegalMove("This view has no move to choose: its seat is not waited for.")
        guide = guide_to(view.edition)
        return view.edition.moves[decide(view.seen, guide, view.seat, self.level.value, self.dice)]


def bot(level: str, seed: int | None = None) -> Bot:
    """A "random", "gentle", "steady" or "expert" player. One seed always gives the same moves."""
    if level not in LEVELS:
        raise InvalidSetup(f"There is no bot {level!r}. The bots are: {', '.join(LEVELS)}.")
    return BuiltIn(Level[level.upper()], seed)
