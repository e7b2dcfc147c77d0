"""The helping hand plays with the player, on the toy's own physics."""

from random import Random

import pytest

from daytrip.games.disneyland.toys import TOYS
from daytrip.games.disneyland.toys.orbitron import PUSH_TICKS


def helped(name, seed, **options):
    attempt = TOYS[name].start(Random(seed), **options)
    assert attempt.act({"do": "hand"}).store
    return attempt


@pytest.mark.parametrize("name", TOYS)
def test_the_hand_does_nothing_by_itself_and_outlasts_a_restart(name):
    attempt = TOYS[name].restore(helped(name, 1, contacts=1).snapshot(), Random(2))
    assert not attempt.tick().frames
    assert (attempt.outcome, attempt.scene().guided, attempt.scene().easy) == (None, True, True)
    attempt.play_out()
    assert attempt.recording().scene.guided
    assert len(attempt.recording().frames) > 10


@pytest.mark.parametrize("level", range(7))
def test_a_child_who_puts_every_chest_on_the_bow_is_led_to_a_win(level):
    wins = 0
    for seed in range(5):
        attempt = helped("galleon", seed, level=level)
        for chest in range(len(attempt.scene().weights)):
            if not attempt.outcome:
                attempt.act({"do": "place", "chest": chest, "x": 200, "y": -40})
        wins += attempt.outcome == "won"
    assert wins >= 4


def test_the_child_chooses_among_the_places_that_the_hand_shows():
    attempt = helped("galleon", 1)
    everywhere = attempt.scene().berths
    attempt.act({"do": "lift", "chest": 3})
    shown = attempt.scene().berths
    assert len(shown) > 1
    assert shown != everywhere
    attempt.act({"do": "place", "chest": 3, "x": shown[-1].right, "y": shown[-1].y})
    assert attempt.recording().frames[0][2] / 10 == pytest.approx(shown[-1].right, abs=2)


@pytest.mark.parametrize("level", range(7))
def test_the_orbitron_flies_only_while_it_is_pushed(level):
    attempt, pushes = helped("orbitron", 1, contacts=1, level=level), 0
    while not attempt.outcome:
        attempt.act({"do": "go"})
        pushes += 1
        assert sum(attempt.running and bool(attempt.tick()) for _ in range(999)) <= PUSH_TICKS + 1
    assert attempt.outcome == "won"
    assert 2 <= pushes <= 10


@pytest.mark.parametrize("name", ["galleon", "orbitron"])
def test_help_that_is_asked_for_twice_is_given_once(name):
    attempt = TOYS[name].start(Random(1), contacts=1)
    for _ in range(2):
        attempt.act({"do": "ease"})
    assert attempt.snapshot() == TOYS[name].start(Random(1), easy=True, contacts=1).snapshot()
