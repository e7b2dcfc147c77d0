import json
import random
import threading
import time

import numpy as np
import pytest

import daytrip


class Picker:
    def __init__(self, place=0):
        self.place, self.moves = place, 0

    def choose(self, view):
        self.moves += 1
        return view.legal[self.place]


@pytest.mark.parametrize("name", ["goofy", "disneyland"])
def test_rows_are_the_recorded_games_and_add_up_to_the_commands_standings(name, run, tmp_path):
    bots = ["steady", "random", "steady"]
    result = daytrip.match(name, bots, games=np.int8(9), seed=1, edition="short")
    said = run("match", name, *bots, "--games", 9, "--seed", 1, "--edition", "short", "--json")[1]
    assert result.standings == json.loads(said)["players"]
    recorded = daytrip.match(name, bots, 9, 1, edition="short", records=tmp_path, jobs=1)
    assert json.loads(json.dumps(result.rows)) == recorded.rows
    assert len(result.rows) == 27
    for row in result.rows:
        path = tmp_path / f"{name}-{row['seed']}.json"
        game, seat = daytrip.load(path), row["seat"]
        assert row["bot"] == json.loads(path.read_bytes())["names"][seat]
        assert (row["points"], row["won"]) == (
            game.result.points[seat],
            seat in game.result.winners,
        )
    shares = [row["win_share"] for row in result.rows if row["bot"] == "steady"]
    assert np.mean(shares) == pytest.approx(result.standings[0]["win_share"])


def test_objects_play_here_and_two_of_one_class_are_told_apart():
    first, last = Picker(), Picker(-1)
    random.seed(5), np.random.seed(5)
    before = random.getstate(), np.random.get_state()[1].tolist()
    result = daytrip.match("goofy", [first, last, first, Picker], 6, 1)
    assert [each["bot"] for each in result.standings] == [
        "Picker",
        "Picker #2",
        "Picker",
        "Picker #3",
    ]
    assert first.moves > last.moves > 50
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before
    named = daytrip.match("goofy", {"old": first, "new": "expert:0.001"}, 2)
    assert str(named).startswith("old: ")
    assert {row["bot"] for row in named.rows} == {"old", "new"}


def test_a_limit_on_moves_stops_an_object_too():
    class Sleeper:
        def choose(self, view):
            time.sleep(1000)

    with pytest.raises(daytrip.DaytripError, match=r"Sleeper in seat 0 took more than 0\.1 s"):
        daytrip.match("goofy", [Sleeper(), "steady"], 2, 0, move_seconds=0.1)


def test_an_unfinished_game_has_no_share():
    rows = daytrip.match("disneyland", ["steady", "random"], 1, max_rounds=1).rows
    assert [(row["won"], row["win_share"]) for row in rows] == [(False, None)] * 2


@pytest.mark.parametrize(
    ("bots", "options", "why"),
    [
        ("steady", {}, "as a list"),
        ([3, "steady"], {}, "needs a method choose"),
        (["steady"] * 2, {"games": 2.0}, "not 2.0"),
        (["steady"] * 2, {"max_rounds": 0}, "max_rounds is from 1"),
        ([Picker(threading.Lock()), "steady"], {"jobs": 2}, "Picker cannot be sent"),
        ([Picker(99), "steady"], {}, r"Picker in seat 0 raised IndexError"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(bots, options, why):
    with pytest.raises(daytrip.DaytripError, match=why):
        daytrip.match("goofy", bots, **options)
