"""The galleon, and the toy box's other ships."""

from random import Random

import pytest

from daytrip.engine.toy import BadToyInput
from daytrip.games.disneyland.toys import TOYS
from daytrip.games.disneyland.toys.loader import Loader, chests_aboard
from daytrip.games.disneyland.toys.ships import VOYAGES

GALLEON = TOYS["galleon"]
DECK, END, RIGGING, NEST = -14, -40, -85, -165
CHEST = 24


def galleon(*weights):
    """With her chests already known."""
    return GALLEON.restore(GALLEON.start(Random(1)).snapshot() | {"weights": weights}, Random(1))


def place(attempt, *spots):
    for x, y in spots:
        chest = len(attempt.scene().loaded)
        motion = attempt.act({"do": "place", "chest": chest, "x": x, "y": y})
    return motion


def heel(attempt):
    return attempt.scene().frame[1] / 10


def test_she_starts_level_and_a_chests_weight_is_known_only_once_it_is_lifted():
    firsts = set()
    for seed in range(20):
        attempt = GALLEON.start(Random(seed), easy=True)
        assert (attempt.scene().frame, attempt.snapshot()["weights"]) == ([0, 0], [None] * 6)
        assert attempt.act({"do": "lift", "chest": 4}).store
        *others, weight, last = attempt.scene().weights
        assert [*others, last] == [None] * 5
        firsts.add(weight)
    assert firsts == {1, 2, 3, 5, 8}
    attempt.play_out()
    assert (sorted(attempt.scene().weights), attempt.scene().loaded[0]) == ([1, 1, 2, 3, 5, 8], 4)


def test_a_lifted_chest_is_next_even_after_a_restore():
    attempt = GALLEON.start(Random(1))
    attempt.act({"do": "lift", "chest": 2})
    restored = GALLEON.restore(attempt.snapshot(), Random(2))
    with pytest.raises(BadToyInput, match="Chest 2 has been lifted"):
        restored.act({"do": "lift", "chest": 3})
    restored.act({"do": "lift", "chest": 2})
    assert restored.scene() == attempt.scene()


def test_a_chest_stays_where_it_is_put_and_she_heels_further_the_further_out_it_is():
    heels = []
    for spot in (-178, END), (-155, END), (-110, DECK), (-70, RIGGING), (80, NEST), (125, DECK):
        attempt = galleon(2, 1, 1, 4, 6, 7)
        place(attempt, spot)
        assert chests_aboard(attempt.scene())[0].get_distance((spot[0], spot[1] - CHEST / 2)) < 3
        heels.append(heel(attempt))
    assert heels == sorted(heels)
    assert heels[3] < -1 < 1 < heels[4]


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("perch", [(165, END), (116, DECK), (73, NEST), (73, RIGGING)])
def test_the_changelogs_places_for_the_first_releases_perches_take_any_offset(side, perch):
    for offset in -8, 8:
        attempt, x = galleon(1, 1, 2, 4, 6, 7), side * perch[0] + offset
        place(attempt, (x, perch[1]))
        assert chests_aboard(attempt.scene())[0].get_distance((x, perch[1] - CHEST / 2)) < 3


@pytest.mark.parametrize("spot", [(0, DECK), (225, DECK), (130, -135), (73, 60)])
def test_a_chest_is_not_put_on_the_barrels_in_the_air_or_in_the_lagoon(spot):
    with pytest.raises(BadToyInput, match="no room"):
        place(galleon(1, 1, 2, 4, 6, 7), spot)


@pytest.mark.parametrize(("last", "cause"), [((-64, RIGGING), "won"), ((84, NEST), "capsized")])
def test_six_chests_aboard_win_but_the_sixth_can_still_lose(last, cause):
    attempt = galleon(1, 1, 2, 4, 6, 7)
    place(attempt, (160, END), (-160, END), (110, DECK), (-110, DECK), (73, RIGGING))
    assert attempt.outcome is None
    place(attempt, last)
    assert attempt.scene().ending.cause == cause


def test_a_ship_past_her_limit_loses_and_goes_right_over():
    attempt = galleon(7, 6, 4, 2, 1, 1)
    place(attempt, (170, END))
    assert (attempt.outcome, attempt.scene().ending.cause) == ("lost", "capsized")
    assert heel(attempt) > 2 * attempt.scene().limit


def test_a_chest_can_sit_on_another():
    attempt = galleon(1, 1, 2, 4, 6, 7)
    place(attempt, (-73, RIGGING), (-73, RIGGING - CHEST))
    lower, upper = chests_aboard(attempt.scene())
    assert attempt.outcome is None
    assert lower.y - upper.y == pytest.approx(CHEST, abs=1)


def pile_until_it_falls(x, y):
    """Each chest goes as far to the right as it can on the one before."""
    attempt = galleon(1, 1, 1, 1, 1, 1)
    for height in range(4):
        place(attempt, (x + 6 * height, y - CHEST * height))
        if attempt.outcome or chests_aboard(attempt.scene())[-1].y > y - CHEST * height:
            return attempt
    raise AssertionError("The pile stood.")


def test_a_chest_that_tumbles_down_is_still_aboard():
    attempt = pile_until_it_falls(84, NEST)
    assert attempt.outcome is None
    assert chests_aboard(attempt.scene())[-1].y > NEST


def test_a_chest_in_the_lagoon_loses_though_the_ship_is_upright():
    attempt = pile_until_it_falls(181, END)
    assert (attempt.outcome, attempt.scene().ending.cause) == ("lost", "overboard")
    assert abs(heel(attempt)) < attempt.scene().limit


def test_a_placement_sent_twice_places_one_chest():
    attempt = galleon(1, 1, 2, 4, 6, 7)
    sent = {"do": "place", "chest": 3, "x": 73, "y": RIGGING}
    attempt.act(sent)
    with pytest.raises(BadToyInput, match="Chest 3 is not waiting"):
        attempt.act(sent)
    assert attempt.scene().loaded == [3]


@pytest.mark.parametrize(("x", "stars"), [(60, 3), (85, 2), (105, 1)])
def test_the_less_she_heels_the_more_stars(x, stars):
    attempt = GALLEON.start(Random(1), level=1)
    for chest, spot in (2, x), (1, -125), (0, -x + 10):
        attempt.act({"do": "place", "chest": chest, "x": spot, "y": DECK})
    ending, frames = attempt.scene().ending, attempt.recording().frames
    assert (ending.stars, ending.score) == (stars, max(abs(frame[1]) for frame in frames) / 10)


@pytest.mark.parametrize("level", range(len(VOYAGES)))
def test_every_ship_can_be_won_with_three_stars(level):
    def stars(seed):
        attempt = GALLEON.start(Random(seed), level=level)
        while not attempt.outcome:
            attempt.work(Loader(attempt.luck, misjudging=0.2).choose(attempt.scene()))
        return attempt.scene().ending.stars

    assert any(stars(seed) == 3 for seed in range(60))
