"""A share of games won, with its 95% interval."""

from math import sqrt
from typing import NamedTuple

Z = 1.959964  # for 95%


class Share(NamedTuple):
    win_share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.win_share:.1%} ({self.low:.1%} to {self.high:.1%})"


def share_of(wins: float, games: int) -> Share:
    """With its 95% interval, for independent games."""
    return wilson(wins / games, games) if games else Share(0.0, 0.0, 1.0)


def wilson(share: float, games: float) -> Share:
    weight = Z * Z / games
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Share(
        share, max(0.0, min(share, middle - margin)), min(1.0, max(share, middle + margin))
    )
