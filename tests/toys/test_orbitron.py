"""The Orbitron. Its spacepath starts by running to the right."""

from random import Random

import pytest
from pymunk import Vec2d

from daytrip.engine.toy import TICKS_A_SECOND
from daytrip.games.disneyland.toys import TOYS, orbitron
from daytrip.games.disneyland.toys.pilot import Pilot, module_in
from daytrip.games.disneyland.toys.spacepath import COURSES

ORBITRON = TOYS["orbitron"]


def launched(contacts=3, easy=True):
    """The easier toy has no comets, so nothing moves the module but the ship."""
    attempt = ORBITRON.start(Random(1), contacts=contacts, easy=easy)
    attempt.act({"do": "go"})
    return attempt


def module(attempt):
    return module_in(attempt.scene().frame)


def contacts(attempt):
    return attempt.scene().frame[5]


def steer(attempt, to, seconds):
    """The last motion that had frames."""
    for _ in range(round(seconds * TICKS_A_SECOND)):
        if attempt.running:
            attempt.act({"do": "steer", "x": to.x, "y": to.y})
            motion = attempt.tick()
    return motion


def ram(attempt):
    attempt.act({"do": "go"})
    return steer(attempt, module(attempt) + Vec2d(40, 0), 1)


def test_the_ship_pushes_the_module_from_near_by_without_touching_it():
    attempt = launched()
    start = module(attempt)
    steer(attempt, start - Vec2d(70, 0), 1)
    assert module(attempt) == start
    steer(attempt, start - Vec2d(45, 0), 1)
    assert module(attempt).x > start.x + 10
    assert contacts(attempt) == 0


def test_a_contact_puts_the_module_back_on_the_square_where_it_was_made():
    attempt = launched()
    for _ in range(3):
        steer(attempt, module(attempt) - Vec2d(45, 0), 1)
    motion = ram(attempt)
    middles = [Vec2d(*middle) for _, middle, _ in attempt.scene().squares]
    square = min(middles, key=module_in(motion.frames[0]).get_distance)
    assert square != middles[0]
    assert module(attempt).get_distance(square) < 0.2
    assert (contacts(attempt), attempt.running, motion.store) == (1, False, True)


def test_leaving_the_path_counts_as_a_contact():
    attempt = launched(contacts=0)
    steer(attempt, module(attempt) + Vec2d(-80, -75), 1)
    steer(attempt, module(attempt) + Vec2d(0, -75), 1)
    while attempt.running:
        frame, *_ = steer(attempt, module(attempt) + Vec2d(0, -50), 0.2).frames
    assert (contacts(attempt), attempt.scene().ending.cause) == (1, "strayed")
    assert module_in(frame).get_distance(Vec2d(*frame[1:3]) / 10) > 40


@pytest.mark.parametrize("roll", [1, 2, 6])
def test_a_roll_of_d_allows_d_contacts_and_the_next_one_loses(roll):
    attempt = launched(contacts=roll)
    for _ in range(roll):
        ram(attempt)
    assert (contacts(attempt), attempt.outcome) == (roll, None)
    ram(attempt)
    assert (attempt.outcome, attempt.scene().ending.cause) == ("lost", "bumped")


def test_reaching_the_x_wins():
    attempt = launched()
    Pilot(Random(1), tremor=0).fly(attempt)
    assert attempt.outcome == "won"
    assert module(attempt).get_distance(attempt.scene().squares[-1][1]) < 40


def test_steering_that_arrives_after_a_contact_does_not_start_the_ship_again():
    attempt = launched()
    ram(attempt)
    attempt.act({"do": "steer", "x": 100, "y": 160})
    assert not attempt.running
    attempt.act({"do": "go"})
    assert attempt.tick().frames[0][1:] == attempt.scene().frame[1:]


def test_a_restored_try_is_paused_and_its_contacts_stand():
    attempt = launched()
    ram(attempt)
    attempt.act({"do": "go"})
    restored = ORBITRON.restore(attempt.snapshot(), Random(2))
    assert (contacts(restored), restored.running) == (1, False)
    assert restored.tick().frames == ()


def test_pausing_does_not_stop_a_sliding_module():
    attempt = launched()
    steer(attempt, module(attempt) - Vec2d(40, 0), 0.25)
    attempt.pause()
    restored = ORBITRON.restore(attempt.snapshot(), Random(2))
    restored.act({"do": "go"})
    assert module_in(restored.tick().frames[0]).x > module(attempt).x + 0.5


def test_a_ship_left_alone_pauses():
    attempt = launched()
    for _ in range(5 * TICKS_A_SECOND):
        attempt.tick()
    assert (attempt.running, attempt.outcome) == (False, None)


def test_a_comet_is_in_sight_for_most_of_a_second_before_it_knocks_the_module():
    attempt = launched(easy=False)
    start, frames = module(attempt), []
    while not frames or module_in(frames[-1]) == start:
        attempt.act({"do": "go"})
        frames += attempt.tick().frames
    assert all(frame[6] > 0 for frame in frames[-50:-1])


def test_an_endless_flight_keeps_a_bounded_recording(monkeypatch):
    monkeypatch.setattr(orbitron, "MAX_FRAMES", 50)
    attempt = launched()
    opening = attempt.scene().frame
    steer(attempt, Vec2d(-200, 200), 30)
    recording = attempt.recording()
    assert 25 <= len(recording.frames) <= 50
    assert (recording.scene.frame, recording.frames[-1][0]) == (opening, 30_000)


@pytest.mark.parametrize("level", range(1, len(COURSES)))
def test_every_spacepath_can_be_flown_for_three_stars(level):
    def ending(seed):
        attempt = ORBITRON.start(Random(seed), level=level)
        Pilot(Random(seed), reaction=0.12, tremor=1).fly(attempt)
        assert attempt.scene().ending.stars == (attempt.outcome == "won") * max(
            1, 3 - contacts(attempt)
        )
        return attempt.scene().ending

    assert any(ending(seed).stars == 3 for seed in range(20))
