"""Ratings on the Elo scale, from a Bradley-Terry model that choix fits."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from math import log
from typing import NamedTuple

import numpy as np
from choix import ilsr_pairwise_dense
from numpy.typing import NDArray

from daytrip.arena.results import Played

ELO = 400 / log(10)
RESAMPLES = 400


class Rating(NamedTuple):
    bot: str
    rating: float
    low: float
    high: float
    games: int
    """Those that were finished."""
    win_share: float


def ratings(names: Sequence[str], games: Collection[Played]) -> list[Rating]:
    """Best first. A victory counts as beating each other player, and the average rating is 0.

    Intervals are from a Bayesian bootstrap of the deals, since a deal's games are not independent.
    """
    names = sorted(names)
    numbers = {name: number for number, name in enumerate(names)}
    played, won = np.zeros(len(names), int), np.zeros(len(names))
    deals: defaultdict[int, list[tuple[int, int, float]]] = defaultdict(list)
    for game in games:
        bots = [numbers[bot] for bot in game.bots]
        for bot in bots if game.winners else ():
            played[bot] += 1
        for seat in game.winners:
            winner, share = bots[seat], 1 / len(game.winners)
            won[winner] += share
            deals[game.seed] += [(winner, loser, share) for loser in bots if loser != winner]
    best, resampled = _fits(len(names), Counter(tuple(sorted(deal)) for deal in deals.values()))
    low, high = np.quantile(resampled, [0.025, 0.975], axis=0, method="weibull")
    columns = best, np.minimum(low, best), np.maximum(high, best)
    rounded = (column.round(1).tolist() for column in columns)
    shares = (won / played.clip(1)).round(12).tolist()
    rated = map(Rating, names, *rounded, played.tolist(), shares)
    return sorted(rated, key=lambda each: -each.rating)


def _fits(
    entrants: int, deals: Counter[tuple[tuple[int, int, float], ...]]
) -> tuple[NDArray[np.float64], list[NDArray[np.float64]]]:
    """`deals` counts those that went alike, as their winners, losers and shares of a victory."""
    # Each entrant is given a win and a loss against one more, so that every rating is finite.
    extra = entrants
    kinds = sorted(deals) + [
        ((*pair, 1.0),) for bot in range(entrants) for pair in ((bot, extra), (extra, bot))
    ]
    counts = np.array([deals[kind] or 1 for kind in kinds], float)
    kind_of, winners, losers, shares = map(
        np.array,
        zip(*((number, *win) for number, kind in enumerate(kinds) for win in kind), strict=True),
    )

    def fit(weights: NDArray[np.float64], guess: NDArray[np.float64] | None) -> NDArray[np.float64]:
        wins = np.zeros((extra + 1, extra + 1))
        np.add.at(wins, (winners, losers), shares * weights[kind_of])
        return ilsr_pairwise_dense(wins, initial_params=guess, max_iter=10**5, tol=1e-4)

    def as_elo(strengths: NDArray[np.float64]) -> NDArray[np.float64]:
        return ELO * (strengths[:extra] - float(strengths[:extra].mean()))

    best, luck = fit(counts, None), np.random.default_rng(0)
    return as_elo(best), [as_elo(fit(luck.gamma(counts), best)) for _ in range(RESAMPLES)]
