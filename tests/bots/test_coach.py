import json
from collections import Counter

import pytest

import daytrip
from daytrip import registry
from daytrip.bots import coach
from daytrip.engine.game import Game
from daytrip.games.disneyland.rules.box import SOUVENIRS
from tests.disneyland import scene as park


def positions(name, games, level="steady"):
    """Each position of some games, as the view of the seat to move."""
    for seed in range(games):
        game, bot = daytrip.new(name, 3, seed), daytrip.bot(level, seed)
        while game.waiting:
            yield (view := game.view(game.waiting[0]))
            game.play(view.seat, bot.choose(view))


def outcomes(view, move, count=3):
    """The move made in some games that fit the view, stopping at the next chance step."""
    for seed in range(count):
        game = Game.at(view.edition, view.setup, view.imagine(seed).state, None, manual=True)
        game.play(view.seat, move)
        yield game


def told(game, kind):
    return [event for event in game.events if event["type"] == kind]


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


def goofy_claim_holds(view, move, code, params, game):
    seat, before, after = view.seat, view.as_dict(), game.reveal()
    held, others = after["players"][seat], after["players"][:seat] + after["players"][seat + 1 :]
    kind = params.get("kind")
    match code:
        case "sure_win":
            for rival in game.waiting:  # each does its best to beat the card
                game.play(
                    rival,
                    max(
                        game.legal(rival),
                        key=lambda card: (params["colour"] in card, int(card.split()[1])),
                    ),
                )
            takes = told(game, "take")
            return view.seat != 0 or any(
                (take["seat"], take["kind"]) == (seat, kind) for take in takes
            )
        case "take":
            return held["scrapbook"][kind] == before["players"][seat]["scrapbook"][kind] + 1
        case "completes_set":
            return held["scrapbook"][kind] % {"rod": 2, "car": 3}[kind] == 0
        case "takes_lead":
            return all(held["scrapbook"][kind] > other["scrapbook"][kind] for other in others)
        case "bonus":
            return after["prompt"] == "choose_token"
        case "roll":
            return game.chance.name == "roll"
        case "concert":
            return view.edition.form.seats[held["concert_seat"]] == params["points"]
        case "token_matches":
            return params["token"] in move and held["scrapbook"][params["token"]] == params["count"]
        case "joker":
            return after["prompt"] == "use_joker"
        case "only_move":
            return view.legal == (move,)
    return None


def park_claim_holds(view, move, code, params, game):
    seat, before, after = view.seat, view.as_dict(), game.reveal()
    advance = (after["pawns"][seat] - before["pawns"][seat]) % before["loop"]
    match code:
        case "challenge":
            corner = view.edition.box.corners[SOUVENIRS.index(params["souvenir"])]
            return after["pawns"][seat] == corner and (
                after["prompt"] == "challenge" or move == "try"
            )
        case "tinker_bell":
            return after["prompt"] == "ramp" and after["turn"] == seat
        case "castle":
            return after["prompt"] == "castle"
        case "summon_space":
            return after["prompt"] == "summon"
        case "put_down":
            return before["rider"] == params["seat"] != after["rider"]
        case "carry":
            return after["rider"] == params["seat"] and after["train"] != before["train"]
        case "ride":
            return advance > before["roll"]
        case "stay_aboard":
            return after["rider"] == seat
        case "closer":
            ways = [
                (goal - before["pawns"][seat] - 1) % before["loop"]
                for goal in before["goals"][seat]
            ]
            return 0 < advance <= min(ways)
        case "centre":
            return "balloons" in after["souvenirs"][seat]
        case "sure_bottle":
            return after["prompt"] == "labyrinth"
    return None


@pytest.mark.parametrize(
    ("name", "holds", "claims"),
    [("goofy", goofy_claim_holds, 10), ("disneyland", park_claim_holds, 11)],
)
def test_what_the_coach_says_of_any_move_comes_true(name, holds, claims):
    checked = Counter()
    for view in positions(name, 6):
        for move in view.legal[:12]:
            code, params = coach.reason_for(view, move).values()
            for game in outcomes(view, move, 3 if code.startswith("sure") else 1):
                if (true := holds(view, move, code, params, game)) is not None:
                    assert true, (move, code, params, str(view))
                    checked[code] += 1
    assert len(checked) == claims


def test_putting_down_the_only_rival_where_one_lands_leaves_nobody_to_summon():
    game = park.Scene(11, 12, train=12, where={1: "train"}).then("roll 1").game
    assert coach.reason_for(game.view(0), "go 1, train 0")["code"] == "summon_space"
    assert coach.reason_for(game.view(0), "go 1, train 0, swap after 0")["code"] == "put_down"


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
