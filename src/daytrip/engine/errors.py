"""Every error that Daytrip raises on purpose."""

from collections.abc import Sequence
from typing import NamedTuple


class DaytripError(ValueError):
    """Something asked of Daytrip cannot be done. The message says why, and nothing has changed."""


class IllegalMove(DaytripError):
    """The rules do not allow this move, by this seat, now."""


class InvalidSetup(DaytripError):
    """No such game, seat, bot, house rule or number of players."""


class InvalidRecord(DaytripError):
    """A record cannot be opened. `step`, counted from 1, is the one at fault, if any is."""

    def __init__(self, message: str, step: int | None = None) -> None:
        super().__init__(message)
        self.step = step


class Problem(NamedTuple):
    """One thing wrong with an edition."""

    where: str
    what: str
    mend: str

    def __str__(self) -> str:
        return f"{self.where}: {self.what} {self.mend}"


class InvalidEdition(DaytripError):
    """An edition cannot be played, for each of its `problems`."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
