"""What each seat has seen of a game: a public log, and one for each seat.

A view is given its own seat's log, which holds the board and that seat's secrets after each step.
Those are put into words only when somebody reads them.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, to_builtins

from daytrip.engine.definition import Edition, Json
from daytrip.engine.positions import cutter
from daytrip.engine.presentation import Data, EventData, SecretData, ViewData
from daytrip.engine.state import MAX_PLAYERS, NONE
from daytrip.engine.stepping import CODES, Journal, Mode


class Chose(SecretData, frozen=True):
    """A seat's own move."""

    move: str


class Final(EventData, frozen=True):
    """What lies open once the game is over."""

    view: ViewData


class Stretch(Struct):
    """Some steps as everybody saw them: the board and the news before the first, and after each."""

    boards: Sequence[bytes]
    news: Sequence[bytes]
    events: list[Data] | None = None
    """Once they have been read."""
    ends: Sequence[int] = ()
    """How many of them had happened by each board."""


class Log(Struct):
    """All that one seat, or a spectator, has seen. Logs share their beginnings and never change.

    The fields that start as None keep what has been worked out.
    """

    earlier: "Log | None"
    stretch: Stretch | None
    secrets: Sequence[bytes] = ()
    """The seat's own, beside each of the stretch's boards."""
    moves: Sequence[tuple[int, int]] = ()
    """The seat's own, each with its step in the stretch."""
    own: list[tuple[int, Data]] | None = None
    """What only this seat saw of the stretch, each with how many steps' events came before it."""
    sightings: list[Data] | None = None
    """All that it saw of the stretch."""
    history: list[Json] | None = None
    told: bytes | None = None
    """These two are of the whole log, so only the latest log to be asked keeps them."""


def flat_log(sightings: list[Data], told: bytes = b"") -> Log:
    """A first log, which has no stretch."""
    own: list[tuple[int, Data]] = [(0, each) for each in sightings if isinstance(each, SecretData)]
    return Log(None, None, own=own, sightings=sightings, told=told)


class Memory(Struct):
    """A game's logs up to one of its steps. It holds every secret, so it stays with the game."""

    state: Any
    steps: int
    logs: Sequence[Log]
    """Each seat's, and last a spectator's."""


_RETRACING = Journal()
_RETRACING.mode = Mode.RETRACING


def at_the_opening(opening: Any) -> Memory:
    return Memory(opening, 0, [flat_log([]) for _ in range(opening.board.player_count + 1)])


def in_mid_play(
    edition: Edition, opening: Any, state: Any, seat: int | None, seen: list[Data], told: bytes
) -> Memory:
    """From what one seat had seen by then. The others know their secrets, and what was public."""
    public = [each for each in seen if not isinstance(each, SecretData)]
    known = [
        seen if other == seat else [*public, *secrets_held(edition, other, opening, state)]
        for other in range(state.board.player_count)
    ]
    return Memory(state, 0, [flat_log(each, told) for each in (*known, public)])


def secrets_held(edition: Edition, seat: int, opening: Any, state: Any) -> list[Data]:
    boards, secrets = (opening.board, state.board), (opening.secrets[seat], state.secrets[seat])
    return edition.definition.presentation.confide(edition, seat, *boards, *secrets)


def caught_up(memory: Memory, steps: Sequence[int], step: Any, box: Any) -> Memory:
    """After more of the game's logged steps, which its `step` takes again."""
    kind: Any = type(memory.state)
    state, cut, logs = kind.from_buffer_copy(memory.state), cutter(kind).cut, memory.logs
    positions = [cut(state)]
    moves: list[list[tuple[int, int]]] = [[] for _ in logs[1:]]
    for logged in steps:
        seat, code = logged // CODES - 1, logged % CODES
        step(state, box, _RETRACING, seat, code)
        if seat != NONE:
            moves[seat].append((len(positions), code))
        positions.append(cut(state))
    boards, *secrets, news = zip(*positions, strict=True)
    stretch = Stretch(boards, news)
    logs = [*map(Log, logs, (stretch,) * MAX_PLAYERS, secrets, moves), Log(logs[-1], stretch)]
    return Memory(state, memory.steps + len(steps), logs)


def _parts(log: Log, since: Log | None = None) -> list[Log]:
    """A log and its earlier ones, oldest first, from the one after `since`."""
    parts: list[Log] = []
    part: Log | None = log
    while part is not None and part is not since:
        parts.append(part)
        part = part.earlier
    return parts[::-1]


def read(edition: Edition, seat: int | None, log: Log, since: Log | None = None) -> list[Data]:
    """A log's sightings, or those that are not in one of its earlier logs."""
    seen: list[Data] = []
    for part in _parts(log, since):
        seen += _sightings(edition, seat, part) if part.sightings is None else part.sightings
    return seen


def as_json(edition: Edition, seat: int | None, log: Log) -> list[Json]:
    """A new list. Only what is new since the seat last asked is put into words."""
    asked = log
    while (history := asked.history) is None and asked.earlier:
        asked = asked.earlier
    since = None if history is None else asked
    new: list[Json] = to_builtins(read(edition, seat, log, since))
    history = history + new if history else new
    asked.history, log.history = None, history
    return history.copy()


def own_sightings(edition: Edition, seat: int | None, log: Log) -> list[Data]:
    """The seat's moves and secrets."""
    return [each for part in _parts(log) for _, each in _own(edition, seat, part)]


def told_in(edition: Edition, log: Log) -> bytes:
    """The public news as the rules gave it, less who was quicker with each secret move."""
    asked, tell = log, cutter(edition.definition.state).told
    while (told := asked.told) is None:
        assert asked.earlier  # A first log always has it.
        asked = asked.earlier
    for part in _parts(log, asked):
        assert part.stretch
        told += b"".join(map(tell, part.stretch.boards, part.stretch.news[1:]))
    if asked.earlier:
        asked.told = None
    log.told = told
    return told


def _narrated(edition: Edition, stretch: Stretch) -> list[Data]:
    narrate, parts = edition.definition.presentation.narrate, cutter(edition.definition.state)
    boards = stretch.boards
    before, ends = parts.board(boards[0]), [0]
    events: list[Data] = []
    for step in range(1, len(boards)):
        after = parts.board(boards[step])
        events += narrate(edition, before, after, parts.news(stretch.news[step]))
        ends.append(len(events))
        before = after
    stretch.ends, stretch.events = ends, events
    return events


def _own(edition: Edition, seat: int | None, log: Log) -> list[tuple[int, Data]]:
    if log.own is not None:
        return log.own
    own: list[tuple[int, Data]] = []
    if seat is not None and log.stretch:
        confide, parts = edition.definition.presentation.confide, cutter(edition.definition.state)
        moves, boards, secrets = dict(log.moves), log.stretch.boards, log.secrets
        for step in range(1, len(boards)):
            if moved := step in moves:
                own.append((step - 1, Chose(edition.moves[moves[step]])))
            if not parts.may_teach(boards[step - 1], secrets[step - 1], secrets[step], moved):
                continue
            before, after = parts.board(boards[step - 1]), parts.board(boards[step])
            knew, knows = parts.secrets(secrets[step - 1]), parts.secrets(secrets[step])
            for secret in confide(edition, seat, before, after, knew, knows):
                own.append((step, secret))
    log.own = own
    return own


def _sightings(edition: Edition, seat: int | None, log: Log) -> list[Data]:
    stretch, secrets = log.stretch, log.secrets
    assert stretch is not None  # Without one, a log is made with its sightings.
    seen = _narrated(edition, stretch) if stretch.events is None else stretch.events
    if log.moves or (secrets and secrets.count(secrets[0]) < len(secrets)):
        seen = seen.copy()
        for step, each in reversed(_own(edition, seat, log)):
            seen.insert(stretch.ends[step], each)
    log.sightings = seen
    return seen


def before_secret_move(seen: list[Data], seat: int) -> list[Data]:
    """Without the last move that a seat made while all were making one."""
    for laid in reversed(range(len(seen))):
        event: Any = seen[laid]
        if event.in_any_order and event.seat == seat:
            chosen = laid > 0 and type(seen[laid - 1]) is Chose
            return seen[: laid - chosen] + seen[laid + 1 :]
    return seen
