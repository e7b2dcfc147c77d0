import hashlib
import json
from collections import Counter
from itertools import combinations
from math import dist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from daytrip.bots.survey import Survey, fairness
from daytrip.goofy import TEST_SEEDS, TRAIN_SEEDS, generate

SEEDS = [*TRAIN_SEEDS[:30], *TEST_SEEDS[:30]]


@pytest.fixture(scope="module")
def boards():
    return [generate(seed) for seed in SEEDS]


def test_what_a_seed_stands_for_never_changes(boards):
    """Results are published by seed. A better generator needs a new name."""
    assert (range(10_000), range(10_000, 11_000)) == (TRAIN_SEEDS, TEST_SEEDS)
    text = json.dumps([board.data for board in (*boards, generate(2**32 - 1))], sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "040532d7d34c3840"


def side(a, b, point):
    return np.sign((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]))


@settings(max_examples=25)
@given(st.integers(0, 2**32 - 1))
def test_any_seed_gives_a_checked_board_whose_spaces_are_apart_and_whose_roads_do_not_cross(seed):
    board = generate(seed).form.map
    at = {space.name: space.at for space in board.spaces}
    assert min(dist(*pair) for pair in combinations(at.values(), 2)) > 70
    for (a, b), (c, d) in combinations(([at[name] for name in road] for road in board.roads), 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


@pytest.mark.parametrize(
    ("trait", "fewest"),
    [
        (lambda form: len(form.map.spaces), 25),
        (lambda form: round(len(form.map.roads) / len(form.map.spaces), 1), 6),
        (lambda form: form.map.size, 25),
        (lambda form: round(len(form.map.of_kind("pin")) / len(form.map.spaces), 1), 3),
        (lambda form: len(form.map.of_kind("bonus")), 7),
        (lambda form: str(form.die), 45),
        (lambda form: len(form.characters[0].cards), 6),
        (lambda form: str([card.moves for card in form.characters[0].cards]), 30),
        (lambda form: form.powerline, 10),
        (lambda form: str(form.seats), 30),
        (lambda form: sum(form.scrapbook.counts()), 25),
    ],
)
def test_boards_differ_in_every_component(boards, trait, fewest):
    assert len({trait(board.form) for board in boards}) >= fewest


def test_boards_make_sensible_games(boards):
    endings = Counter()
    for board in boards[::6]:
        survey = Survey(board, 3, 24)
        charts = survey.statistics.charts()
        assert len(survey.rounds) == 24
        assert 5 <= np.median(survey.rounds) <= 20
        assert charts["seats"].values["none"] < 50
        assert all(0.9 <= worth <= 2.5 for worth in charts["cards"].values.values())
        assert all(abs(share.win_share - 1 / 4) < 0.05 for share in fairness(board, 4, 2400)[1])
        endings += survey.endings
    assert min(endings["deck"], endings["powerline"]) > endings.total() / 10


def test_a_seed_is_any_kind_of_whole_number():
    assert generate(np.int64(7)) is generate(7)
    for bad in (-1, 2**32, 1.5, "7", None):
        with pytest.raises(daytrip.InvalidSetup, match="seed is a whole number from 0"):
            generate(bad)
