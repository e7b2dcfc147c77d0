from itertools import islice

import numpy as np
import pytest

from daytrip.arena.fixtures import fixtures
from daytrip.arena.forfeits import Forfeit
from daytrip.arena.ratings import ELO, ratings
from daytrip.arena.results import Played


def game(deal, bots, *winners, forfeit=None):
    return Played(*[None] * 7, deal, tuple(bots), (), winners, 0, forfeit=forfeit)


def rated(names, victories):
    """Each victory is a deal of its own, as its winner and its loser."""
    games = [game(deal, bots, 0) for deal, bots in enumerate(victories)]
    return {each.bot: each for each in ratings(names, games)}


def test_ten_wins_to_one_is_400_points():
    got = rated("ab", ["ab"] * 10_000 + ["ba"] * 1000)
    assert (got["a"].rating, got["b"].rating) == pytest.approx((200, -200), abs=0.2)
    error = ELO * (1 / 10_000 + 1 / 1000) ** 0.5 / 2
    assert got["a"].high - got["a"].rating == pytest.approx(1.96 * error, abs=0.2)


@pytest.mark.parametrize(
    ("entrants", "games", "players", "alike", "widest"),
    [
        (10, 1200, 2, False, 120),
        (10, 1200, 4, True, 200),
        (10, 60, 2, False, 600),
        (10, 60, 4, True, 1000),
        (200, 4000, 2, False, 400),
    ],
)
def test_intervals_hold_the_true_ratings(entrants, games, players, alike, widest):
    """Even if the games are few, or a deal decides all of its own."""
    luck, names, held, widths = np.random.default_rng(1), [*map(str, range(entrants))], [], []
    for seed in range(400 // entrants):
        strengths, played, winners = luck.normal(0, 0.6, entrants), [], {}
        truth = dict(zip(names, ELO * (strengths - strengths.mean()), strict=True))
        for deal, bots in islice(fixtures(names, players, seed), games):
            odds = 10 ** (np.array([truth[bot] for bot in bots]) / 400)
            winner = bots[luck.choice(players, p=odds / odds.sum())]
            winner = winners.setdefault(deal, winner) if alike else winner
            played.append(game(deal, bots, bots.index(winner)))
        for each in ratings(names, played):
            if None not in (each.low, each.high):
                held.append(each.low <= truth[each.bot] <= each.high)
                widths.append(each.high - each.low)
    assert len(held) > 200
    assert np.mean(held) >= 0.92
    assert np.median(widths) < widest


def test_only_those_whom_games_link_are_rated_and_they_come_first():
    got = rated("abcdxyz", ["xy", "yx", "yz", "zy", "xz", "bc", "bc"] * 5)
    assert list(got) == list("xyzabcd")
    assert sum(got[bot].rating for bot in "xyz") == pytest.approx(0, abs=0.2)
    assert got["a"] == ("a", None, None, None, 0, None, 0)
    assert got["b"] == ("b", None, None, None, 10, 1, 0)
    assert [each.rating for each in ratings("ab", [game(1, "ab")])] == [None, None]


def test_an_interval_ends_only_where_the_games_end_it():
    got = rated("abc", ["ab", "bc", "ac"] * 50)
    ends = [(each.low is not None, each.high is not None) for each in got.values()]
    assert ends == [(True, False), (True, True), (False, True)]
    assert rated("ab", ["ab", "ba", "ab"])["a"][2:4] == (None, None)


def test_a_forfeit_says_nothing_of_how_the_others_compare():
    games = [game(deal, "abc", 0 if deal % 10 else 1) for deal in range(1000)]
    more = [game(-deal, "abc", 0, 1, forfeit=Forfeit(2, 1, "")) for deal in range(1, 1000)]
    before, after = ratings("abc", games), ratings("abc", games + more)
    gap = before[0].rating - before[1].rating
    assert after[0].rating - after[1].rating == pytest.approx(gap, abs=1)
    assert after[2].forfeits == 999
