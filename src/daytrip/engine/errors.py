"""Every error that Daytrip raises on purpose.

Each has an English message for programmers, and a code and parameters for the page to word.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

KeyPath = tuple[str | int, ...]
"""The keys and indexes, from 0, that lead to something in a file's data."""


class Problem(Struct, frozen=True):
    """One thing wrong with a file. `where`, `what` and `mend` say the rest in English."""

    path: KeyPath
    code: str
    params: dict[str, str | float]
    where: str
    what: str
    mend: str

    def __str__(self) -> str:
        return f"{self.where}: {self.what} {self.mend}"


def problem(path: KeyPath, code: str, what: str, mend: str, /, **params: str | float) -> Problem:
    """Fill in a problem's sentences. A `space` or `row` among the parameters labels its place."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path)
    where = "".join(steps).lstrip(".") or "The file"
    if "space" in params:
        where += f" ({params['space']})"
    if "row" in params:
        where += f", row {params['row']}"
    return Problem(path, code, params, where, what.format(**params), mend.format(**params))


class Fault(Struct):
    """An error as it is sent to the page."""

    code: str
    message: str
    params: dict[str, Any]


class DaytripError(ValueError):
    """Something asked of Daytrip cannot be done. The message says why, and nothing has changed."""

    code = "bad_message"

    def __init__(self, message: str, problems: Sequence[Problem] = ()) -> None:
        super().__init__(message)
        self.problems = tuple(problems)
        self.params: dict[str, Any] = {"detail": message}
        if problems:
            self.params["problems"] = self.problems

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses take other arguments than the message that they keep.
        return _blank, (type(self), *self.args), self.__dict__

    def fault(self) -> Fault:
        return Fault(self.code, str(self), self.params)


def _blank(kind: type[DaytripError], *args: object) -> DaytripError:
    return kind.__new__(kind, *args)


class IllegalMove(DaytripError):
    """The rules do not allow this move, by this seat, now."""

    code = "illegal_move"


class InvalidSetup(DaytripError):
    """No such game, seat, bot, house rule or number of players."""

    code = "bad_setup"


class InvalidRecord(DaytripError):
    """A record cannot be opened. `step`, counted from 1, is the one at fault, if any is."""

    code = "invalid_record"

    def __init__(
        self, message: str, step: int | None = None, problems: Sequence[Problem] = ()
    ) -> None:
        super().__init__(message, problems)
        self.step = self.params["step"] = step


class InvalidEdition(DaytripError):
    """An edition cannot be played, for each of its `problems`."""

    code = "invalid_edition"

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)), problems)
