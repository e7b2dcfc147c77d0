"""How some games ended."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.arena.forfeits import Forfeit
from daytrip.arena.schedule import Schedule
from daytrip.engine.playouts import WHOLE


class FailedBlock(NamedTuple):
    """Games that were being played side by side when a bot failed."""

    games: Schedule
    bot: str
    cause: str


class Outcomes(NamedTuple):
    """A row for each game and a column for each seat."""

    seeds: NDArray[np.int64]
    seatings: NDArray[np.int64]
    wins: NDArray[np.int64]
    """In twelfths. Nobody wins an unfinished game."""
    points: NDArray[np.int64]
    moves: NDArray[np.int64]
    records: dict[str, bytes]
    """By file name."""
    forfeit: Forfeit | None = None
    """A forfeited game comes by itself."""
    failed_block: FailedBlock | None = None
    """That comes with no rows."""

    @classmethod
    def blank(cls, games: Schedule) -> "Outcomes":
        seeds, seatings = games
        zeros = map(np.zeros_like, (seatings, seatings, seeds))
        return cls(seeds, seatings, next(zeros), next(zeros), next(zeros), {})

    def games(self) -> Iterator[tuple[int, list[int], list[int], list[int], int]]:
        """Each row, as plain numbers."""
        columns = self.seeds, self.seatings, self.wins, self.points, self.moves
        return zip(*(column.tolist() for column in columns), strict=True)


def forfeited(game: Schedule, forfeit: Forfeit) -> Outcomes:
    """The others share the victory, and nobody has points."""
    wins = np.full_like(game.seatings, WHOLE // (game.seatings.size - 1))
    wins[0, forfeit.seat] = 0
    return Outcomes(*game, wins, np.zeros_like(wins), np.array([forfeit.move - 1]), {}, forfeit)
