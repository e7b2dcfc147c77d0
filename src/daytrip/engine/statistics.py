"""What each game counts, over many games, for the report on an edition."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Any, NamedTuple


class Chart(NamedTuple):
    heading: str
    unit: str
    values: dict[str, float]


class Statistics(ABC):
    characters: list[str]
    spaces: list[tuple[str, tuple[float, float]]]
    """Each one's name, and where it is drawn."""
    roads: list[tuple[int, int]]

    def __init__(self) -> None:
        self.stops: Counter[int] = Counter()
        """How often a move has ended on each space."""

    @abstractmethod
    def count_move(self, game: Any, seat: int, move: int) -> None:
        """Count a move that is about to be made."""

    @abstractmethod
    def count_end(self, game: Any) -> None:
        """Count a finished game."""

    @abstractmethod
    def charts(self) -> dict[str, Chart]:
        """Where the points came from, and whatever else tells this game's story."""
