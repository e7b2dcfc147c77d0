import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from benchmarks import solo_race
from daytrip import registry
from daytrip.arena.match import Match
from daytrip.arena.workers import run
from daytrip.bots import LEVELS, coach
from daytrip.engine.quick_levels import analysis_of
from daytrip.games.disneyland.rules.box import SOUVENIRS
from tests.disneyland import scene as park
from tests.engine.generated_editions import disneyland_editions, goofy_editions
from tests.goofy import scene as road

GAMES = pytest.mark.parametrize("name", registry.GAMES)
HASTY = 0.002


def choice(level, game, seed=0, seat=None, effort=HASTY):
    view = game.view(game.waiting[0] if seat is None else seat)
    return daytrip.bot(level, seed, effort=effort).choose(view)


def choices(level, game):
    return {choice(level, game, seed) for seed in range(30)}


def share(edition, names, games, effort=HASTY):
    return run(Match.between(edition, names, games, effort=effort)).shares[0]


@GAMES
@pytest.mark.parametrize("level", LEVELS)
def test_the_same_view_and_seed_give_the_same_move_whatever_the_secrets(name, level):
    game, differed = daytrip.new(name, 3, seed=2), 0
    while game.waiting:
        seat = game.waiting[0]
        other = game.view(seat).imagine(game.step_count)
        differed += bytes(other._state.secrets) != bytes(game._state.secrets)
        assert choice(level, other, 5, seat) == choice(level, game, 5, seat)
        game.play(seat, choice("steady", game, game.step_count))
    assert differed


def test_the_expert_chooses_its_card_alike_whoever_has_played_already():
    for seed in range(10):
        game = daytrip.new("goofy", 4, seed)
        before = choice("expert", game, seed, seat=3)
        for seat in range(3):
            game.play(seat, game.legal(seat)[0])
        assert choice("expert", game, seed, seat=3) == before


@GAMES
def test_thinking_leaves_the_game_and_its_dice_alone(name):
    game = daytrip.new(name, 2, seed=1)
    twin = game.copy()
    for _ in range(20):
        seat, move = game.waiting[0], choice("expert", game)
        game.play(seat, move)
        twin.play(seat, move)
    assert game.steps == twin.steps


@GAMES
@pytest.mark.parametrize("edition", ["standin", "short"])
@pytest.mark.parametrize(("better", "worse"), [("gentle", "random"), ("steady", "gentle")])
def test_each_quick_level_beats_the_one_below(name, edition, better, worse):
    assert share(registry.find_edition(name, edition), [better, worse], 400).low > 0.6


@GAMES
def test_sharp_beats_steady(name):
    assert share(registry.find_edition(name), ["sharp", "steady"], 2000).low > 0.52


@pytest.mark.parametrize(("edition", "games"), [(road.EDITION, 60), (park.EDITION, 300)])
def test_the_expert_beats_steady_on_boards_that_it_was_not_tuned_for(edition, games):
    assert share(edition, ["expert", "steady"], games).low > 0.5


@settings(max_examples=12)
@given(goofy_editions() | disneyland_editions(), st.integers(2, 4))
def test_every_level_and_the_coach_can_play_any_valid_edition(data, players):
    edition = registry.edition_from(data)
    game = daytrip.new(edition.definition.name, players, 1, edition)
    for turn in range(120):
        if game.waiting:
            seat, move = (
                game.waiting[0],
                choice(LEVELS[turn % len(LEVELS)], game, turn, effort=1e-4),
            )
            assert coach.reason_for(game.view(seat), move).keys() == {"code", "params"}
            game.play(seat, move)
    assert share(edition, ["steady", "random"], 100).win_share > 0.6


def test_the_expert_still_races_when_the_toys_are_nearly_impossible():
    data = park.edition_data()
    data["odds"] |= {"castle": 0.02, "galleon": 0.02, "orbitron": [0.02] * 6}
    standings = run(
        Match.between(registry.edition_from(data), ["expert", "steady"], 20, effort=1e-5)
    )
    assert standings.unfinished == 0
    assert standings.shares[0].win_share >= 0.3


def test_the_guide_to_a_lone_race_agrees_with_value_iteration_over_the_rules():
    edition = registry.find_edition("disneyland", "short")
    race = solo_race.Race(edition)
    assert analysis_of(edition, 1).resting[0] == pytest.approx(race.fewest_turns, abs=0.01)
    wasted, _ = race.turns_wasted(daytrip.bot("expert", 0, effort=0.01), 10)
    assert wasted < 0.03 * race.fewest_turns


@pytest.mark.parametrize("edition", [registry.find_edition("disneyland"), park.EDITION])
@pytest.mark.parametrize("level", ["sharp", "expert"])
def test_the_best_bots_win_as_many_labyrinths_as_anybody_could(edition, level):
    best = solo_race.labyrinth_wins(solo_race.labyrinths(edition))
    assert solo_race.labyrinth_share(edition, level) == pytest.approx(best / 90)


def test_a_bot_shuffles_the_bottles():
    game = park.arriving(park.FANTASYLAND, has=[["bag"]]).then("try").game
    assert all(len(choices(level, game)) > 15 for level in LEVELS)


def test_steady_and_expert_summon_the_leader_but_gentle_summons_whoever_it_helps():
    game = park.arriving(park.MINNIE, park.TINKER_BELL - 1, 10, has=[[], SOUVENIRS, []]).game
    assert choices("steady", game) == choices("expert", game) == {"summon seat 1"}
    assert choices("gentle", game) == {"summon seat 2"}


def test_gentle_leaves_a_rider_alone():
    game = park.Scene(3, 4, train=4, where={1: "train"}).then("roll 4").game
    assert len(game.legal(0)) > 10
    assert choices("gentle", game) == {"go 4, train 0"}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_sensible_bot_takes_up_a_challenge_and_flies_to_one(level):
    assert choices(level, park.arriving(park.FRONTIERLAND).game) == {"try"}
    assert choices(level, park.arriving(park.CASTLE).then("door").game) == {"fly to 9"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_refuses_a_view_with_no_move(level):
    game = daytrip.new("disneyland", 2)
    for seat in (1, None):
        with pytest.raises(daytrip.IllegalMove, match="no move to choose"):
            daytrip.bot(level).choose(game.view(seat))


def test_an_unknown_level_or_an_impossible_effort_is_refused():
    with pytest.raises(daytrip.InvalidSetup, match="random, gentle, steady, sharp, expert"):
        daytrip.bot("genius")
    with pytest.raises(daytrip.InvalidSetup, match="Effort"):
        daytrip.bot("expert", effort=float("nan"))
