"""A row of the speed benchmark, and how its two sides are timed."""

from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

from speed_drivers import Driver

from daytrip import registry

TURNS, TURN_SECONDS = 7, 0.1
TABLES = (4, 3, 2)
"""Numbers of players. With fewer than four, every house rule is on."""


def tables(name: str) -> Iterator[tuple[str, int, tuple[str, ...]]]:
    """Each one's title, players and house rules."""
    for players in TABLES:
        rules = registry.GAMES[name].house_rules if players < 4 else ()
        yield f"{name}, {players} players{', house rules' * bool(rules)}", players, rules


class Row(NamedTuple):
    what: str
    rate: float
    peer: str
    peers_rate: float
    target: float | None = None

    @property
    def missed(self) -> bool:
        return self.target is not None and self.rate < self.target * self.peers_rate

    def __str__(self) -> str:
        verdict = "MISSED" if self.missed else "ok"
        target = "" if self.target is None else f"  target {self.target:.3g}x {verdict}"
        return (
            f"{self.what:48} {self.rate:12,.0f}  {self.peer:31} {self.peers_rate:11,.0f}"
            f" {self.rate / self.peers_rate:6.2f}x{target}"
        )


def one_turn(driver: Driver) -> float:
    moves, seconds = 0, 0.0
    while seconds < TURN_SECONDS:
        more, longer = next(driver)
        moves, seconds = moves + more, seconds + longer
    return moves / seconds


def in_turns(*sides: Callable[[], float], turns: int = TURNS) -> list[float]:
    """Each side's median. The first turn, which may compile, does not count."""
    taken = [[side() for side in sides] for _ in range(turns + 1)][1:]
    return [median(rates) for rates in zip(*taken, strict=True)]
