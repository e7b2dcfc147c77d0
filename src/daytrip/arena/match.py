"""A match: a few bots, in every seating order."""

import secrets
from dataclasses import dataclass
from typing import Any

import numpy as np

from daytrip.arena.outcomes import Outcomes
from daytrip.arena.play import play
from daytrip.arena.referee import Entrants, Referee
from daytrip.arena.schedule import BLOCK, Schedule, schedule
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
        cls, edition: Edition, bots: Entrants, games: int, seed: int | None = 0, **options: Any
    ) -> "Match":
        """`options` are those of `Referee.of`."""
        refusal = f"A match has 1 to {MAX_GAMES:,} games, not {{}}."
        games, seed = checked_int(games, refusal, range(1, MAX_GAMES + 1)), checked_seed(seed)
        return cls(Referee.of(edition, bots, **options), games, seed)

    @property
    def names(self) -> tuple[str, ...]:
        return self.referee.names

    def part(self, first: int, count: int) -> Schedule:
        """`count` games, from the one numbered `first`, or the block that begins there."""
        referee = self.referee
        if referee.has_batched_bots and not referee.need_views(np.arange(len(self.names))):
            count = min(BLOCK, self.games - first)
        return schedule(self.seed, self.names, first, count)

    def play(self, first: int, count: int) -> Outcomes:
        return play(self.referee, self.part(first, count))
