"""What each seat has seen of a game: a public log, and one for each seat.

A view is given its own seat's log, which holds the board and that seat's secrets after each step.
Those are put into words only when somebody reads them.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from ctypes import sizeof
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec import Struct

from daytrip.engine.definition import Edition
from daytrip.engine.presentation import Data, EventData, ViewData
from daytrip.engine.state import MAX_PLAYERS, NONE
from daytrip.engine.stepping import CODES, Journal, Mode

Sighting = tuple[int | None, Data]
"""Who saw something (None for everybody), and what it was."""


class Chose(EventData, frozen=True):
    """A seat's own move."""

    move: str


class Final(EventData, frozen=True):
    """What lies open once the game is over."""

    view: ViewData


class Stretch(Struct):
    """Some steps as everybody saw them: the board and the news before the first, and after each."""

    boards: Sequence[bytes]
    news: Sequence[bytes]
    events: list[list[Sighting]] | None = None
    """Each step's, once they have been read."""


class Log(Struct):
    """All that one seat, or a spectator, has seen. Logs share their beginnings and never change."""

    earlier: "Log | None"
    stretch: Stretch | None
    secrets: Sequence[bytes] = ()
    """The seat's own, beside each of the stretch's boards."""
    moves: Sequence[tuple[int, int]] = ()
    """The seat's own, each with its step in the stretch."""
    sightings: list[Sighting] | None = None
    """The stretch's, once they have been read."""


class Memory(Struct):
    """A game's logs up to one of its steps. It holds every secret, so it stays with the game."""

    state: Any
    steps: int
    logs: Sequence[Log]
    """Each seat's, and last a spectator's."""


_RETRACING = Journal()
_RETRACING.mode = Mode.RETRACING


@cache
def _splitter(state: Any) -> Callable[[Any], tuple[bytes, ...]]:
    """Cuts a state's bytes into the board, each seat's secrets and the news."""
    parts = [(state.board, 1), (state.secrets, MAX_PLAYERS), (state.news, 1)]
    form, end = "", 0
    for field, count in parts:
        form += f"{field.offset - end}x" + f"{field.size // count}s" * count
        end = field.offset + field.size
    return struct.Struct(f"{form}{sizeof(state) - end}x").unpack


def _extended(
    logs: Sequence[Log], positions: list[tuple[bytes, ...]], moves: Sequence[list[tuple[int, int]]]
) -> list[Log]:
    boards, *secrets, news = zip(*positions, strict=True)
    stretch = Stretch(boards, news)
    return [*map(Log, logs, (stretch,) * MAX_PLAYERS, secrets, moves), Log(logs[-1], stretch)]


def at_the_opening(opening: Any) -> Memory:
    return Memory(opening, 0, [Log(None, None, sightings=[])] * (opening.board.player_count + 1))


def in_mid_play(opening: Any, state: Any, seat: int | None, seen: list[Sighting]) -> Memory:
    """From what one seat had seen by then. The others know their secrets, and what was public."""
    kind: Any = type(state)
    players, split = state.board.player_count, _splitter(kind)
    public = Log(None, None, sightings=[each for each in seen if each[0] is None])
    held = (*split(state)[:-1], split(opening)[-1])  # with no news, as nothing has just happened
    logs = _extended([public] * (players + 1), [split(opening), held], [[]] * players)
    if seat is not None:
        logs[seat] = Log(None, None, sightings=seen)
    return Memory(state, 0, logs)


def caught_up(memory: Memory, steps: Sequence[int], step: Any, box: Any) -> Memory:
    """After more of the game's logged steps, which its `step` takes again."""
    kind: Any = type(memory.state)
    state, split = kind.from_buffer_copy(memory.state), _splitter(kind)
    positions = [split(state)]
    moves: list[list[tuple[int, int]]] = [[] for _ in memory.logs[1:]]
    for logged in steps:
        seat, code = logged // CODES - 1, logged % CODES
        step(state, box, _RETRACING, seat, code)
        if seat != NONE:
            moves[seat].append((len(positions), code))
        positions.append(split(state))
    return Memory(state, memory.steps + len(steps), _extended(memory.logs, positions, moves))


def read(edition: Edition, seat: int | None, log: Log) -> list[Sighting]:
    parts, part = [], log
    while True:
        if part.sightings is None:
            part.sightings = list(_sightings(edition, seat, part))
        parts.append(part.sightings)
        if part.earlier is None:
            return [sighting for each in reversed(parts) for sighting in each]
        part = part.earlier


def _sightings(edition: Edition, seat: int | None, log: Log) -> Iterator[Sighting]:
    stretch, presentation = log.stretch, edition.definition.presentation
    assert stretch is not None  # Without one, a log is made with its sightings.
    kind: Any = edition.definition.state
    states = []
    for index, (board, news) in enumerate(zip(stretch.boards, stretch.news, strict=True)):
        state = bytearray(sizeof(kind))
        struct.pack_into(f"{len(board)}s", state, kind.board.offset, board)
        struct.pack_into(f"{len(news)}s", state, kind.news.offset, news)
        if seat is not None:
            own = log.secrets[index]
            struct.pack_into(f"{len(own)}s", state, kind.secrets.offset + seat * len(own), own)
        states.append(kind.from_buffer(state))
    if stretch.events is None:
        stretch.events = [
            [(None, event) for event in presentation.narrate(edition, before, after)]
            for before, after in pairwise(states)
        ]
    moves = dict(log.moves)
    for number, events in enumerate(stretch.events, 1):
        if number in moves:
            yield seat, Chose(edition.moves[moves[number]])
        yield from events
        if seat is not None:
            for secret in presentation.confide(edition, states[number - 1], states[number], seat):
                yield seat, secret


def before_secret_move(seen: list[Sighting], seat: int) -> list[Sighting]:
    """Without the last move that a seat made while all were making one."""
    for laid in reversed(range(len(seen))):
        event: Any = seen[laid][1]
        if getattr(event, "in_any_order", False) and event.seat == seat:
            chosen = laid > 0 and seen[laid - 1][0] == seat and type(seen[laid - 1][1]) is Chose
            return seen[: laid - chosen] + seen[laid + 1 :]
    return seen
