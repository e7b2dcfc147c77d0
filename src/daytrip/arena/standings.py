"""What a match has shown so far."""

from math import sqrt
from typing import NamedTuple

from daytrip.bots.playouts import WHOLE, Tally
from daytrip.engine.definition import Json

Z = 1.959964  # for 95%


class Share(NamedTuple):
    win_share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.win_share:.1%} ({self.low:.1%} to {self.high:.1%})"


def share_of(wins: float, games: int) -> Share:
    """With Wilson's 95% interval, which shared victories make a little wider than it need be."""
    if not games:
        return Share(0.0, 0.0, 1.0)
    share, weight = wins / games, Z * Z / games
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Share(share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach)))


class Standings:
    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.games = self.unfinished = self.moves = 0
        self._wins = [0] * len(names)

    def add(self, tally: Tally) -> None:
        # In one statement with no call in it, so that Ctrl-C cannot leave half a batch counted.
        wins = [won + tally.bot_wins[bot] for bot, won in enumerate(self._wins)]
        self.games, self.unfinished, self.moves, self._wins = (
            self.games + tally.games,
            self.unfinished + tally.unfinished,
            self.moves + tally.moves,
            wins,
        )

    @property
    def shares(self) -> list[Share]:
        """Of the finished games: an unfinished one is neither a draw nor a loss."""
        return [share_of(won / WHOLE, self.games - self.unfinished) for won in self._wins]

    def as_dict(self) -> Json:
        players = zip(self.names, self.shares, strict=True)
        return {
            "games": self.games,
            "unfinished": self.unfinished,
            "moves": self.moves,
            "players": [{"bot": name, **share._asdict()} for name, share in players],
        }
