import pytest

from daytrip.games.disneyland.rules.box import SOUVENIRS
from tests.disneyland.scene import (
    ADVENTURELAND,
    CASTLE,
    FRONTIERLAND,
    LOOP,
    MICKEY,
    MINNIE,
    OTHER_CASTLE,
    TINKER_BELL,
    Scene,
    arriving,
)

ALL = SOUVENIRS


@pytest.mark.parametrize("space", [TINKER_BELL, MICKEY, MINNIE])
def test_on_tinker_bell_mickey_or_minnie_one_opponent_must_be_brought_over(space):
    scene = arriving(space, 3, 5)
    assert scene.legal == {"summon seat 1", "summon seat 2"}
    scene.then("summon seat 2")
    assert (scene["pawns"], scene.next) == ([space, 3, space], (1, "roll"))


def test_a_rider_is_summoned_off_the_train_which_stays():
    scene = arriving(MICKEY, 4, train=4, where={1: "train"}).then("summon seat 1")
    assert (scene["pawns"], scene["train"], scene["rider"]) == ([MICKEY, MICKEY], 4, None)


def test_a_rider_level_with_the_space_can_be_summoned_but_a_pawn_already_on_it_cannot():
    assert arriving(MICKEY, MICKEY, MICKEY, train=MICKEY, where={2: "train"}).legal == {
        "summon seat 2"
    }


AT_THE_CASTLE = {"where": {1: "beside_castle", 2: "ramp"}, "has": [(), ALL, ALL]}


def test_pawns_at_the_castle_cannot_be_summoned_and_with_nobody_to_bring_nothing_happens():
    scene = arriving(MICKEY, TINKER_BELL, TINKER_BELL, **AT_THE_CASTLE)
    assert (scene["turn"], scene["pawns"]) == (1, [MICKEY, TINKER_BELL, TINKER_BELL])


def test_house_rule_pawns_at_the_castle_can_be_summoned():
    scene = arriving(
        MICKEY, TINKER_BELL, TINKER_BELL, house_rules=("summon_anyone",), **AT_THE_CASTLE
    )
    assert scene.legal == {"summon seat 1", "summon seat 2"}
    assert scene.then("summon seat 1").next == (1, "roll")
    assert scene["where"] == ["footpath", "footpath", "ramp"]


def test_on_a_castle_space_the_marble_must_be_dropped_and_the_dragon_ends_the_turn():
    scene = arriving(CASTLE)
    assert scene.game.chance == ("castle", 0, "castle", 0, {"door": 400, "dragon": 600})
    assert scene.then("dragon").next == (1, "roll")


def test_if_the_door_swings_the_player_may_go_to_any_space_but_a_castle():
    scene = arriving(CASTLE).then("door")
    spaces = set(range(LOOP)) - {CASTLE, OTHER_CASTLE}
    assert scene.legal == {"stay"} | {f"fly to {space}" for space in spaces}
    assert (scene.then("stay")["pawns"][0], scene.next) == (CASTLE, (1, "roll"))


@pytest.mark.parametrize(
    ("space", "has", "prompt"),
    [(FRONTIERLAND, (), "challenge"), (MINNIE, (), "summon"), (TINKER_BELL, ALL, "ramp")],
)
def test_a_flight_from_the_castle_lands_with_full_effect(space, has, prompt):
    assert arriving(CASTLE, has=[has]).then("door", f"fly to {space}").next == (0, prompt)


# Reaching the finish


def test_with_four_souvenirs_reaching_tinker_bell_ends_the_move_and_summons_nobody():
    scene = Scene(TINKER_BELL - 1, 3, train=10, has=[ALL]).then("roll 3")
    assert scene.legal == {"go 1, train 0", "go 1, train 2", "go 1, train 4", "go 0, train 6"}
    scene.then("go 1, train 0")
    assert (scene["where"], scene.next) == (["ramp", "footpath"], (0, "ramp"))


def test_with_three_souvenirs_tinker_bell_can_be_walked_past():
    assert Scene(TINKER_BELL - 1, 3, train=10, has=[ALL[:3]]).walk(3)["pawns"][0] == 0


def test_stepping_off_onto_tinker_bell_goes_up_but_riding_level_with_her_does_not():
    scene = Scene(TINKER_BELL - 2, 3, train=TINKER_BELL - 2, has=[ALL])
    assert scene.then("roll 1", "go 2, train 2, aboard").next == (1, "roll")
    assert scene.walk(1).then("roll 4", "go 0, train 0").next == (0, "ramp")


def test_a_player_with_four_souvenirs_summoned_onto_her_goes_up_on_their_own_turn():
    scene = arriving(TINKER_BELL, 3, 5, has=[(), (), ALL]).then("summon seat 2")
    assert scene["where"][2] == "footpath"
    assert scene.walk(1).next == (2, "ramp")


def test_the_marble_is_dropped_on_arrival_then_once_each_turn_with_no_die():
    scene = arriving(TINKER_BELL, has=[ALL])
    assert scene.game.chance.toy == "castle"
    assert scene.then("dragon").walk(1).next == (0, "ramp")


def test_a_newcomer_takes_the_ramp_and_the_player_displaced_takes_it_back():
    scene = arriving(TINKER_BELL, TINKER_BELL, where={1: "ramp"}, has=[ALL, ALL])
    assert scene["where"] == ["ramp", "beside_castle"]
    assert scene.then("dragon")["where"] == ["beside_castle", "ramp"]


def test_a_swing_from_the_ramp_wins_at_once():
    game = arriving(TINKER_BELL, has=[ALL, ["bag"]]).then("door").game
    assert (game.result, game.waiting, game.chance) == (((0,), (4, 1), "parade"), (), None)


def landings(scene):
    return {choice["move"]: choice.get("landing") for choice in scene.view(0)["choices"]}


@pytest.mark.parametrize(
    ("space", "rival", "souvenirs", "landing"),
    [
        (2, 0, [], None),
        (CASTLE, 0, [], "castle"),
        (MICKEY, 0, [], "summon"),
        (MICKEY, MICKEY, [], "nobody"),
        (FRONTIERLAND, 0, [], "challenge"),
        (ADVENTURELAND, 0, [], "needs_bag"),
        (FRONTIERLAND, 0, ["bag"], "already_won"),
        (TINKER_BELL, 0, SOUVENIRS, "ramp"),
    ],
)
def test_a_journey_or_a_flight_says_what_its_landing_sets_off(space, rival, souvenirs, landing):
    walking = Scene(space - 1, rival, has=[souvenirs]).then("roll 1")
    assert landings(walking)["go 1, train 0"] == landing
    assert landings(walking)["go 0, train 2"] is None
    if space != CASTLE:
        flying = arriving(CASTLE, rival, has=[souvenirs]).then("door")
        assert landings(flying)[f"fly to {space}"] == landing
