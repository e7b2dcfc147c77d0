import json

import pytest

import daytrip
from daytrip import registry
from daytrip.bots import coach


def finished(name, edition="standin"):
    game, bot = daytrip.new(name, 3, 4, edition), daytrip.bot("steady", 4)
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    return game


@pytest.mark.parametrize("name", registry.GAMES)
def test_a_hint_is_the_experts_move_with_a_reason_in_json(name):
    view = daytrip.new(name, 2, 3).view(0)
    move, reason = coach.hint(view, 1)
    assert move == daytrip.bot("expert", 1).choose(view)
    assert json.loads(json.dumps(reason)) == coach.reason_for(view, move)


@pytest.mark.parametrize("name", registry.GAMES)
def test_the_chart_runs_from_about_even_to_the_winner(name):
    game = finished(name)
    chart = coach.chances(game.record())
    first, *_, last = points = chart["points"]
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.005) for point in points)
    assert all(0.1 < chance < 0.6 for chance in first["chances"])
    assert last == {
        "step": game.step_count,
        "chances": [float(seat in game.result.winners) for seat in range(3)],
    }
    assert 1 <= len(chart["turning_points"]) <= 3
    steps = [point["step"] for point in points]
    for step, seat, change in map(dict.values, chart["turning_points"]):
        before, after = points[steps.index(step) - 1 :][:2]
        assert after["chances"][seat] - before["chances"][seat] == pytest.approx(change)


def test_the_chart_of_a_very_long_unfinished_game_is_no_larger():
    game = daytrip.new("disneyland", 2, 1, "short")
    for _ in range(1000):
        seat = game.waiting[0]
        game.play(seat, game.legal(seat)[-1])  # which passes every challenge
    assert not game.result
    assert len(coach.chances(game.record())["points"]) <= coach.MAX_POINTS + 1
