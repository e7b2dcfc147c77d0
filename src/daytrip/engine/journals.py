"""What a `Game` needs to take steps, to log them and to say how it began."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from daytrip.engine import history
from daytrip.engine.backend import unchecked
from daytrip.engine.definition import Edition
from daytrip.engine.dice import seeded
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.menus import Menus
from daytrip.engine.record import Step
from daytrip.engine.stepping import CODES, Journal, Mode, step
from daytrip.engine.view import Snapshot


@cache
def _unchecked_step(state: Any, box: Any) -> Any:
    """Once for a game and not for each edition, as this waits for any thread that is compiling."""
    return unchecked(step, state(), box(), Journal(), 0, 0)


@lru_cache(maxsize=32)
def stepper(edition: Edition, kind: Any) -> tuple[Any, Any, Menus]:
    """`step` with no check of its arguments, which doubles the speed of `play`; and its box."""
    if kind is not edition.definition.state:
        raise InvalidSetup(f"That is not a state of {edition.definition.name}.")
    box_kind: Any = type(edition.box)
    return _unchecked_step(kind, box_kind), edition.box, Menus(edition.moves)


def new_journal(seed: int | None, manual: bool) -> Journal:
    journal = Journal()
    journal.dice = seeded(seed)
    if manual:
        journal.mode = Mode.MANUAL
    return journal


class Start(NamedTuple):
    """How a game began, if in mid-play."""

    state: Any
    imagined_from: Snapshot | None
    taken_back: tuple[int, ...] = ()
    """Seats whose cards lay face down in that view, and no longer do in this state."""

    def memory(self, edition: Edition, opening: Any) -> history.Memory:
        seat, seen, told = None, [], b""
        if view := self.imagined_from:
            seat, seen = view.seat, history.read(edition, view.seat, view._log)
            told = history.told_in(edition, view._log)
        for other in self.taken_back:
            seen = history.before_secret_move(seen, other)
        return history.in_mid_play(edition, opening, self.state, seat, seen, told)


def spelt_out(edition: Edition, log: Iterable[int]) -> list[Step]:
    """Logged steps in words."""
    moves, outcomes = edition.moves, edition.outcomes
    return [
        (None, outcomes[entry]) if entry < CODES else (entry // CODES - 1, moves[entry % CODES])
        for entry in log
    ]
