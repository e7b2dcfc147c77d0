"""A match: a few bots, in every seating order."""

import secrets
from dataclasses import dataclass
from typing import Any

from daytrip.arena.referee import Batch, Entrants, Referee
from daytrip.arena.schedule import Schedule, schedule
from daytrip.engine.definition import Edition
from daytrip.engine.integers import checked_int

SEEDS = 2**62
MAX_GAMES = 10**9


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(10**9)
    return checked_int(seed, f"The seed is from 0 to {SEEDS - 1}, not {{}}.", range(SEEDS))


@dataclass(frozen=True)
class Match:
    referee: Referee
    games: int
    seed: int

    @classmethod
    def between(
        cls, edition: Edition, bots: Entrants, games: int, seed: int | None = 0, **terms: Any
    ) -> "Match":
        """`terms` are those of `Referee.of`."""
        refusal = f"A match has 1 to {MAX_GAMES:,} games, not {{}}."
        games, seed = checked_int(games, refusal, range(1, MAX_GAMES + 1)), checked_seed(seed)
        return cls(Referee.of(edition, bots, **terms), games, seed)

    @property
    def names(self) -> tuple[str, ...]:
        return self.referee.names

    def part(self, first: int, count: int) -> Schedule:
        """`count` games, from the one numbered `first`."""
        return schedule(self.seed, self.names, first, count)

    def play(self, first: int, count: int) -> Batch:
        return self.referee.play(self.part(first, count))
