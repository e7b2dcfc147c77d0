"""The castle and the mountain. A frame holds the ball, its knock, the parts, then the train."""

from itertools import groupby, pairwise
from math import dist
from random import Random

import pytest

from daytrip.games.disneyland.toys import TOYS
from daytrip.games.disneyland.toys.marble_run import LONGEST_DROP_MS, Run

DROP, PULL = {"do": "drop", "aim": 0}, {"do": "pull"}


def drops(name, sent, count=20, easy=False):
    for seed in range(count):
        attempt = TOYS[name].start(Random(seed), easy=easy)
        frames = attempt.act(sent).frames
        assert frames[-1][0] < LONGEST_DROP_MS, "The ball is stuck."
        yield attempt, frames


def swing(attempt, frames, name):
    """The furthest, in degrees, that any part of this name turned."""
    parts = [n for n, part in enumerate(attempt.scene().parts) if part.name == name]
    return max(abs(frame[5 + part]) for frame in frames for part in parts) / 10


@pytest.mark.parametrize("easy", [False, True])
def test_the_door_swings_only_when_the_marble_kicks_it(easy):
    for attempt, frames in drops("castle", DROP, easy=easy):
        swung = swing(attempt, frames, "door") > 20
        assert swung == (frames[-1][1] < 0) == (attempt.outcome == "door")


def test_the_door_stays_open_or_the_marble_rolls_through_the_jaws_and_lies_below_them():
    for attempt, frames in drops("castle", DROP, 40):
        assert (swing(attempt, frames[-1:], "door") > 45) == (attempt.outcome == "door")
        if attempt.outcome == "dragon":
            path = [(x / 10, y / 10) for _, x, y, *_ in frames]
            assert sum(dist(at, (185, 300)) < 22 for at in path) >= 8
            assert dist(path[-1], (218, 357)) < 10


def test_the_marble_takes_the_stairs_or_the_bells_and_neither_settles_its_fate():
    seen = set()
    for attempt, frames in drops("castle", DROP):
        tower = next(frame[1] for frame in frames if frame[2] > -600)
        seen.add((tower > 0, attempt.outcome, swing(attempt, frames, "bell") > 20))
    outcomes = ("door", "dragon")
    assert seen >= {(right, outcome, right) for right in (False, True) for outcome in outcomes}


@pytest.mark.parametrize("aim", [-1, 1])
def test_no_aim_is_sure_to_win_or_lose(aim):
    outcomes = [attempt.outcome for attempt, _ in drops("castle", {"do": "drop", "aim": aim}, 80)]
    assert 28 <= outcomes.count("door") <= 52


@pytest.mark.parametrize("easy", [False, True])
@pytest.mark.parametrize(("name", "sent"), [("mountain", PULL), ("mountain_top", DROP)])
def test_rubble_is_on_the_left_the_trolley_in_the_middle_the_shovel_right(name, sent, easy):
    chutes = {"rubble": -135, "trolley": 0, "shovel": 135}
    for attempt, frames in drops(name, sent, easy=easy):
        assert frames[-1][1] / 10 == pytest.approx(chutes[attempt.outcome], abs=25)


def test_the_nugget_lies_still_until_the_train_reaches_its_ledge_halfway_down():
    for attempt, frames in drops("mountain", PULL, 5):
        scene = attempt.scene()
        before, after = next(pair for pair in pairwise(frames) if pair[0][1:3] != pair[1][1:3])
        assert before[-1] / 10 == pytest.approx(scene.ledge.along, abs=20)
        assert after[1] > before[1]
        assert dist((before[1] / 10, before[2] / 10), (scene.ledge.x, scene.ledge.y)) < 20
        assert 0.3 < scene.ledge.along / scene.track[-1].along < 0.6


def test_the_train_rushes_round_the_mountain_to_the_end_of_its_track():
    ((attempt, frames),) = drops("mountain", PULL, 1)
    track, places = attempt.scene().track, [frame[-1] / 10 for frame in frames]
    assert places == sorted(places)
    assert (places[0], places[-1]) == (attempt.scene().barrier.along, track[-1].along)
    assert [front for front, _ in groupby(rail.in_front for rail in track)] == [True, False] * 3


def test_a_marble_that_comes_to_rest_on_the_trapdoors_lip_is_shaken_loose(monkeypatch):
    def lay_on_the_lip(run, *_):
        run.release((17.3, 156.6), (0, 0))
        run.ball.angular_velocity = 0

    monkeypatch.setattr(Run, "let_go", lay_on_the_lip)
    for _, frames in drops("castle", DROP, 3):
        assert abs(frames[-1][1]) / 10 > 150
