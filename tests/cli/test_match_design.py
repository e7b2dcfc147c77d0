from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from daytrip import registry
from daytrip.arena.loops import DEALS
from daytrip.arena.match import Match
from daytrip.arena.outcomes import Outcomes
from daytrip.arena.schedule import schedule
from daytrip.arena.standings import Standings
from daytrip.arena.workers import run


@pytest.mark.parametrize("seed", [0, 77, 5 * DEALS + 3, DEALS - 1])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_deal_is_played_once_in_every_seating_order(players, seed):
    seeds, seatings = schedule(seed, tuple("abcd"[:players]), 0, 48)
    played = Counter(zip((seeds % DEALS).tolist(), map(tuple, seatings.tolist()), strict=True))
    deals = {deal for deal, _ in played}
    assert played == {(deal, order): 1 for deal in deals for order in permutations(range(players))}
    again = schedule(int(seeds[17]), tuple("abcd"[:players]), 0, 1)
    assert (again.seeds[0], *again.seatings[0]) == (seeds[17], *seatings[17])


def test_the_games_of_a_deal_begin_with_the_same_cards():
    match = Match.between(
        registry.find_edition("goofy"), ["random", "gentle", "steady"], 12, keeps_records=True
    )
    records = map(registry.read_record, match.play(0, 12).records.values())
    assert list(Counter(tuple(record.steps[:20]) for record in records).values()) == [6, 6]


def test_twins_win_equally_often():
    """Under two names, since the copies of one name are given the same share."""
    twins = {"one": "steady", "other": "steady", "third": "random", "fourth": "random"}
    one, other, *_ = run(Match.between(registry.find_edition("goofy"), twins, 24_000, 77)).shares
    assert one.win_share == pytest.approx(other.win_share, abs=0.02)
    assert one.win_share + other.win_share > 0.9


def test_swapping_two_copies_of_a_bot_is_not_another_order():
    seeds, seatings = schedule(1, ("expert", "steady", "steady", "steady"), 0, 8)
    assert list(Counter((seeds % DEALS).tolist()).values()) == [4, 4]
    assert seatings.argmin(axis=1).tolist() == [0, 3, 2, 1] * 2


def standings_of(winners, cuts=()):
    standings = Standings(("a", "b", "c", "d"))
    for part in np.split(winners, cuts):
        seatings, wins = np.tile(range(4), (len(part), 1)), 12 * np.eye(4, dtype=np.int64)[part]
        standings.add(Outcomes(part, seatings, wins, wins, part, {}))
    return standings


@pytest.mark.parametrize("deals", [2, 5, 40])
@pytest.mark.parametrize("alike", [1, 6, 24])
def test_intervals_hold_the_true_share_however_alike_the_games_of_a_deal_are(deals, alike):
    luck, held = np.random.default_rng(1), 0
    for _ in range(400):
        winners = luck.choice(4, deals * 24 // alike, p=[0.4, 0.2, 0.2, 0.2]).repeat(alike)
        share = standings_of(winners).shares[0]
        held += share.low <= 0.4 <= share.high
    assert held / 400 > 0.92
    assert deals < 40 or held / 400 < 0.98


def test_standings_do_not_depend_on_how_games_are_batched():
    winners = np.random.default_rng(2).integers(4, size=250)
    assert standings_of(winners, [1, 2, 24, 30, 100]).as_dict() == standings_of(winners).as_dict()
