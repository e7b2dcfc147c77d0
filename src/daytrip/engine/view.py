"""What one seat, or a spectator, knows of a game."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from daytrip.engine.definition import Edition, Json, Setup
from daytrip.engine.history import Final, Log, as_json, flat_log, read, told_in
from daytrip.engine.presentation import Data, FinalResult, ViewData
from daytrip.engine.sets import listed


class Snapshot:
    """The base of `View`. It holds the open table and its own seat's secrets, and nothing else."""

    __slots__ = ("_log", "_seen", "edition", "legal", "seat", "setup")

    def __init__(
        self,
        edition: Edition,
        setup: Setup,
        seat: int | None,
        seen: Any,
        legal: tuple[str, ...],
        log: Log,
    ) -> None:
        self.edition, self.setup = edition, setup
        self._log = log
        self.seat = seat
        self._seen = seen
        """A state in which all that the seat cannot know is blank."""
        self.legal = legal

    @property
    def history(self) -> list[Json]:
        """All that this seat has seen, in order: the events, and its own moves and secrets."""
        history = as_json(self.edition, self.seat, self._log)
        if self._seen.board.winners:
            history.append(to_builtins(self._final()))
        return history

    def sightings(self) -> list[Data]:
        """The same as Structs."""
        seen = read(self.edition, self.seat, self._log)
        return [*seen, self._final()] if self._seen.board.winners else seen

    def _final(self) -> Final:
        return Final(_public(self.edition, self._seen.board))

    def __getstate__(self) -> object:
        # A long log is too deep to pickle.
        edition, log = self.edition, self._log
        self._log = flat_log(read(edition, self.seat, log), told_in(edition, log))
        return super().__getstate__()

    def data(self, public: ViewData | None = None) -> ViewData:
        """The view as a Struct. `public` is a spectator's, which seats can share."""
        return data_for(self.edition, self.seat, self._seen, self.legal, public)

    def as_dict(self) -> Json:
        """The view as JSON data."""
        data: Json = to_builtins(self.data())
        return data

    def __str__(self) -> str:
        return as_text(self.edition, self.data())


def data_for(
    edition: Edition,
    seat: int | None,
    seen: Any,
    legal: Sequence[str],
    public: ViewData | None = None,
) -> ViewData:
    """A view as a Struct. Seats can share the work on a spectator's view of one position."""
    board, presentation = seen.board, edition.definition.presentation
    public = public or _public(edition, board)
    if seat is None:
        return public
    codes = [edition.move_codes[move] for move in legal]
    return replace(
        presentation.add_secrets(edition, public, seen, (seat,)),
        seat=seat,
        legal=list(legal),
        choices=presentation.choices(edition, board, seat, codes) if codes else [],
        can_take_back=board.together and not codes,
    )


def _public(edition: Edition, board: Any) -> ViewData:
    result = None
    if board.winners:
        ending = edition.definition.endings[board.ending]
        result = FinalResult([*listed(board.winners)], board.points[: board.player_count], ending)
    common = {
        "seat": None,
        "round": board.round,
        "waiting": list(listed(board.waiting)),
        "legal": [],
        "choices": [],
        "can_take_back": False,
        "result": result,
    }
    return edition.definition.presentation.public(edition, board, common)


def revealed(edition: Edition, state: Any) -> ViewData:
    """A spectator's view with every secret shown."""
    public, everybody = _public(edition, state.board), range(state.board.player_count)
    return edition.definition.presentation.add_secrets(edition, public, state, everybody)


def as_text(edition: Edition, view: Any) -> str:
    seats = view.result.winners if view.result else view.waiting
    who = " and ".join(f"seat {seat}" for seat in seats) or "chance"
    last = f"Won by {who}" if view.result else f"Waiting for {who}"
    text = edition.definition.presentation.text(edition, view)
    return f"{text}\n{last}" + (f": {view.prompt}" if view.prompt else "")
