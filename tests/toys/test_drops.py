"""The castle and the mountain. A frame holds the ball, the wheel, then the door or the train."""

from random import Random

import pytest

from daytrip.games.disneyland.toys import TOYS
from daytrip.games.disneyland.toys.pegs import LONGEST_DROP_MS


def drops(name, sent, count=40, easy=False):
    for seed in range(count):
        attempt = TOYS[name].start(Random(seed), easy=easy)
        frames = attempt.act(sent).frames
        assert frames[-1][0] < LONGEST_DROP_MS, "The ball is stuck."
        yield attempt, frames


@pytest.mark.parametrize("easy", [False, True])
def test_the_door_swings_only_when_the_marble_kicks_it(easy):
    for attempt, frames in drops("castle", {"do": "drop", "aim": 0}, easy=easy):
        swung = max(abs(frame[5]) for frame in frames) > 200
        assert swung == (frames[-1][1] < 0) == (attempt.outcome == "door")


@pytest.mark.parametrize("aim", [-1, 0, 1])
def test_no_aim_is_sure_to_win_or_lose(aim):
    outcomes = [attempt.outcome for attempt, _ in drops("castle", {"do": "drop", "aim": aim}, 100)]
    assert 35 <= outcomes.count("door") <= 65


@pytest.mark.parametrize("easy", [False, True])
@pytest.mark.parametrize(
    ("name", "sent"), [("mountain", {"do": "pull"}), ("mountain_top", {"do": "drop", "aim": -1})]
)
def test_rubble_is_on_the_left_the_trolley_in_the_middle_the_shovel_right(name, sent, easy):
    for attempt, frames in drops(name, sent, easy=easy):
        x, middle = frames[-1][1] / 10, attempt.scene().trolley
        assert attempt.outcome == (
            "rubble" if x < -middle else "shovel" if x > middle else "trolley"
        )


def test_the_nugget_lies_still_until_the_train_reaches_it_and_the_train_stays_on_its_track():
    for attempt, frames in drops("mountain", {"do": "pull"}, 10):
        knocked = next(frame for frame in frames if frame[1] > frames[0][1] + 10)
        assert 0 < (knocked[1] - knocked[5]) / 10 < 30
        end_x, end_y = attempt.scene().track[-1]
        assert frames[-1][5] / 10 < end_x
        assert frames[-1][6] / 10 < end_y
