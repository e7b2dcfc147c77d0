"""The galleon. Perches count from the left: 0 and 7 end the deck, 3 and 4 are the rigging."""

from random import Random

import pytest

from daytrip.engine.toy import BadToyInput
from daytrip.games.disneyland.toys import TOYS
from daytrip.games.disneyland.toys.stowing import chests_aboard, free_perches

GALLEON = TOYS["galleon"]


def galleon(*weights):
    dealt = GALLEON.start(Random(1)).snapshot() | {"weights": weights}
    return GALLEON.restore(dealt, Random(1))


def place(attempt, *perches, offset=0):
    for perch in perches:
        chest = len(chests_aboard(attempt.scene()))
        motion = attempt.act({"do": "place", "chest": chest, "perch": perch, "offset": offset})
    return motion


def heel(attempt):
    return attempt.scene().frame[1] / 10


def test_she_starts_level_with_the_same_six_chests_in_a_shuffled_order():
    scenes = [GALLEON.start(Random(seed)).scene() for seed in range(5)]
    assert {tuple(sorted(scene.weights)) for scene in scenes} == {(1, 1, 2, 4, 6, 7)}
    assert len({tuple(scene.weights) for scene in scenes}) == 5
    assert all(scene.frame == [0, 0] for scene in scenes)


def test_she_heels_towards_a_chest_and_further_the_further_out_it_is():
    heels = []
    for perch in (0, 1, 3, 4, 6, 7):
        attempt = galleon(2, 1, 1, 4, 6, 7)
        place(attempt, perch)
        heels.append(heel(attempt))
    assert heels == sorted(heels)
    assert heels[2] < -1 < 1 < heels[3]


@pytest.mark.parametrize(("last", "outcome"), [(3, "won"), (5, "lost")])
def test_six_chests_aboard_win_but_the_sixth_can_still_lose(last, outcome):
    attempt = galleon(1, 1, 2, 4, 6, 7)
    place(attempt, 1, 6, 7, 2, 4)
    assert attempt.outcome is None
    place(attempt, last)
    assert attempt.outcome == outcome


def test_a_ship_past_her_limit_loses_and_her_chests_slide_off():
    attempt = galleon(7, 6, 4, 2, 1, 1)
    place(attempt, 7)
    assert attempt.outcome == "lost"
    assert heel(attempt) > attempt.scene().limit
    assert chests_aboard(attempt.scene())[0].x > attempt.scene().perches[7][0] + 20


def test_a_chest_can_sit_on_another():
    attempt = galleon(1, 1, 2, 4, 6, 7)
    place(attempt, 3, 3)
    lower, upper = chests_aboard(attempt.scene())
    assert attempt.outcome is None
    assert lower.y - upper.y == pytest.approx(24, abs=1)


def test_a_chest_that_slides_to_the_deck_is_still_aboard():
    attempt = galleon(1, 1, 2, 4, 6, 7)
    place(attempt, 4, offset=-8)
    place(attempt, 4, offset=8)
    assert attempt.outcome is None
    assert chests_aboard(attempt.scene())[1].y > -40


def test_placed_chests_stand_after_a_restore_and_a_bot_can_finish():
    attempt = galleon(7, 6, 4, 2, 1, 1)
    assert place(attempt, 3, 4).store
    restored = GALLEON.restore(attempt.snapshot(), Random(2))
    assert restored.scene() == attempt.scene()
    restored.play_out()
    assert restored.outcome == "won"
    assert not {3, 4} & set(free_perches(restored.scene()))


def test_a_placement_sent_twice_places_one_chest():
    attempt = galleon(1, 1, 2, 4, 6, 7)
    sent = {"do": "place", "chest": 0, "perch": 3}
    attempt.act(sent)
    with pytest.raises(BadToyInput, match="Chest 1 is next"):
        attempt.act(sent)
    assert len(chests_aboard(attempt.scene())) == 1
