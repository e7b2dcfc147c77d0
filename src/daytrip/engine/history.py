"""What each seat has seen of a game, worked out from its steps only when asked for."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from daytrip.engine.presentation import Data, EventData, ViewData
from daytrip.engine.state import NONE
from daytrip.engine.stepping import CODES

Sighting = tuple[int | None, Data]
"""Who saw something (None for everybody), and what it was."""


class Chose(EventData, frozen=True):
    """A seat's own move."""

    move: str


class Final(EventData, frozen=True):
    """What lies open once the game is over."""

    view: ViewData


class _Reading(NamedTuple):
    game: Any
    """A manual game that has taken `steps` steps, and takes no more."""
    steps: int
    sightings: tuple[Sighting, ...]


class Memory:
    """Replays one game's steps, going on from where it last got to. Threads may share it."""

    __slots__ = ("_begin", "_latest")

    def __init__(
        self, begin: Callable[[], tuple[Any, Sequence[Sighting]]], latest: _Reading | None = None
    ) -> None:
        """`begin` gives the game before its first step, and what had been seen by then."""
        self._begin, self._latest = begin, latest

    def copy(self) -> "Memory":
        """For a game that goes its own way from here."""
        return Memory(self._begin, self._latest)

    def sightings(self, seat: int | None, log: bytes) -> list[Sighting]:
        """Those of a seat, or a spectator, over these steps."""
        steps, reading = array("h", log), self._latest
        if reading is None or reading.steps > len(steps):
            game, earlier = self._begin()
            reading = _Reading(game, 0, tuple(earlier))
        if reading.steps < len(steps):
            game = reading.game.copy()
            more = [seen for entry in steps[reading.steps :] for seen in _take(game, entry)]
            reading = _Reading(game, len(steps), (*reading.sightings, *more))
        self._latest = reading
        return [seen for seen in reading.sightings if seen[0] is None or seen[0] == seat]


def _take(game: Any, entry: int) -> Iterator[Sighting]:
    seat, code, edition = entry // CODES - 1, entry % CODES, game.edition
    before = type(game.state).from_buffer_copy(game.state)
    if seat == NONE:
        game.resolve(edition.outcomes[code])
    else:
        game.play(seat, edition.moves[code])
        yield seat, Chose(edition.moves[code])
    for event in game.event_data:
        yield None, event
    yield from edition.definition.presentation.confide(edition, before, game.state)
    if game.state.board.winners:
        yield None, Final(game.view(None).data())
