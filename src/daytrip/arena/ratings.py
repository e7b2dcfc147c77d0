"""Ratings on the Elo scale, from a Bradley-Terry model."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from math import inf, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.arena.results import Played
from daytrip.arena.standings import FEW_DEALS, student
from daytrip.bots.shares import Z

ELO = 400 / log(10)

Floats = NDArray[np.float64]
Win = tuple[int, int, float]
"""A winner and a loser, by their places among a deal's entrants, and the share of a victory."""
Deal = tuple[tuple[int, ...], tuple[Win, ...]]
"""Its entrants, and their wins."""


class Rating(NamedTuple):
    """A figure that the games do not support is None.

    An entrant outside the largest group that finished games link has no rating, and one with three
    deals or fewer no interval. One that half of the field or more never beat, even through others,
    has no `high`; and the other way round, no `low`.
    """

    bot: str
    rating: float | None
    low: float | None
    high: float | None
    games: int
    """Those that were finished or forfeited."""
    win_share: float | None
    forfeits: int


def ratings(names: Sequence[str], games: Collection[Played]) -> list[Rating]:
    """Best first. A victory counts as beating each other player, and the average rating is 0."""
    names = sorted(names)
    numbers = {name: number for number, name in enumerate(names)}
    played, won, forfeits = [0] * len(names), [0.0] * len(names), [0] * len(names)
    deals: defaultdict[tuple[int, tuple[int, ...]], list[Win]] = defaultdict(list)
    for game in games:
        if not game.winners:
            continue
        bots = [numbers[bot] for bot in game.bots]
        group, losers, share = tuple(sorted(bots)), bots, 1 / len(game.winners)
        for bot in bots:
            played[bot] += 1
        if game.forfeit:  # which says nothing of how the others compare
            losers = [bots[game.forfeit.seat]]
            forfeits[losers[0]] += 1
        for winner in (bots[seat] for seat in game.winners):
            won[winner] += share
            deals[game.seed, group] += [
                (group.index(winner), group.index(loser), share)
                for loser in losers
                if loser != winner
            ]
    alike = Counter((group, tuple(sorted(wins))) for (_, group), wins in deals.items())
    figures = _figures(len(names), alike).round(1).tolist()
    rated = []
    for bot, name in enumerate(names):
        rating, low, high = (None if np.isnan(figure) else figure for figure in figures[bot])
        wins = round(won[bot] / played[bot], 12) if played[bot] else None
        rated.append(Rating(name, rating, low, high, played[bot], wins, forfeits[bot]))
    return sorted(rated, key=lambda each: inf if each.rating is None else -each.rating)


def _figures(entrants: int, alike: Counter[Deal]) -> Floats:
    """Each entrant's rating, low and high, or NaN."""
    figures = np.full((entrants, 3), np.nan)
    if not alike:
        return figures
    deals = _Deals(entrants, alike)
    # Ratings compare only those whom games link, so the largest such group has them.
    linked = _chains(deals.wins + deals.wins.T)
    rated = linked[linked.sum(axis=1).argmax()]
    strengths, curvature = _fit(deals.wins)
    from_average = (np.eye(entrants) - rated / rated.sum()) * ELO
    response = from_average @ np.linalg.inv(curvature)
    # A deal's games are not independent. The wider is taken of what the model expects and of how
    # much the deals did differ, which a handful of them can understate.
    expected = (response * from_average).sum(axis=1)
    seen = (response @ deals.scatter(strengths) * response).sum(axis=1)
    counts = deals.played.clip(FEW_DEALS + 1)
    t = np.array([student(count - 1) for count in counts.tolist()])
    margin = np.maximum(Z * np.sqrt(expected), t * np.sqrt(seen * counts / (counts - 1)))
    margin[deals.played <= FEW_DEALS] = np.nan
    rating, beats = from_average @ strengths, _chains(deals.wins)
    # Nothing says how far ahead one is whom most of the field never beat, even through others.
    low = np.where(2 * beats.sum(axis=1) > rated.sum(), rating - margin, np.nan)
    high = np.where(2 * beats.sum(axis=0) > rated.sum(), rating + margin, np.nan)
    figures[rated] = np.column_stack((rating, low, high))[rated]
    return figures


class _Deals:
    """Those that went alike are held once, with their count."""

    def __init__(self, entrants: int, alike: Counter[Deal]) -> None:
        kinds = sorted(alike)
        self._counts = np.array([alike[kind] for kind in kinds])
        self._groups = np.array([group for group, _ in kinds])
        rows = np.array([(kind, *win) for kind, (_, wins) in enumerate(kinds) for win in wins])
        kind, winner, loser = rows[:, :3].T.astype(int)
        self._winners, self._losers, self._shares = (kind, winner), (kind, loser), rows[:, 3]
        self.wins = np.zeros((entrants, entrants))
        pairs = self._groups[self._winners], self._groups[self._losers]
        np.add.at(self.wins, pairs, self._shares * self._counts[kind])
        self.played = np.zeros(entrants, int)
        np.add.at(self.played, self._groups, self._counts[:, None])

    def scatter(self, strengths: Floats) -> Floats:
        """The sum over the deals of the products of each entrant's wins above those expected."""
        groups, of_each = self._groups, strengths[self._groups]
        surprise = self._shares * _chance(of_each[self._losers] - of_each[self._winners])
        above = np.zeros(groups.shape)
        np.add.at(above, self._winners, surprise)
        np.subtract.at(above, self._losers, surprise)
        scatter = np.zeros_like(self.wins)
        products = self._counts[:, None, None] * above[:, :, None] * above[:, None, :]
        np.add.at(scatter, (groups[:, :, None], groups[:, None, :]), products)
        return scatter


def _fit(wins: Floats) -> tuple[Floats, Floats]:
    """The likeliest strengths, by Newton's method, and the curvature of the likelihood there.

    Each entrant is given a win and a loss against one of strength 0, so that all are finite.
    """
    strengths, met = np.zeros(len(wins)), wins + wins.T
    while True:
        chances, alone = _chance(strengths[:, None] - strengths), _chance(strengths)
        slope = (wins - met * chances).sum(axis=1) + 1 - 2 * alone
        weights = met * chances * chances.T
        curvature = np.diag(weights.sum(axis=1) + 2 * alone * (1 - alone)) - weights
        step = np.linalg.solve(curvature, slope)
        if (longest := np.abs(step).max()) < 1e-6:
            return strengths, curvature
        strengths += step * np.log1p(2 * longest) / (2 * longest)  # short enough never to overshoot


def _chance(lead: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(lead / 2)) / 2
    return chance


def _chains(links: Floats) -> NDArray[np.bool_]:
    """Who leads to whom, in any number of steps."""
    leads = (links + np.eye(len(links))) > 0
    for _ in range(len(links).bit_length()):
        leads = np.linalg.matrix_power(leads.astype(np.float32), 2) > 0
    return leads
