from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from daytrip.games.disneyland.rules.box import SOUVENIRS
from tests.disneyland.scene import CASTLE, LOOP, MICKEY, TINKER_BELL, Scene


def test_pawns_and_the_footplate_start_level_with_main_street():
    view = daytrip.new("disneyland", players=3, seed=1).view(None).as_dict()
    assert (view["pawns"], view["train"], view["rider"]) == ([0, 0, 0], 0, None)
    assert view["souvenirs"] == [[], [], []]


def test_the_table_chooses_who_starts_and_play_goes_round():
    game, turns = daytrip.new("disneyland", players=3, seed=1, first=2), []
    for _ in range(4):
        turns += game.waiting
        game.play(
            turns[-1], next(move for move in game.legal(turns[-1]) if move.startswith("go 0,"))
        )
    assert turns == [2, 0, 1, 2]


def test_the_die_has_six_fair_faces():
    assert Scene(0, 0).game.chance.odds == {f"roll {pips}": 1 for pips in range(1, 7)}


def test_every_pip_is_spent_on_walking_one_space_or_moving_the_train_two():
    scene = Scene(1, 0, train=16).then("roll 2")
    assert scene["roll"] == 2
    assert scene.legal == {"go 2, train 0", "go 1, train 2", "go 0, train 4"}
    scene.then("go 1, train 2")
    assert (scene["pawns"], scene["train"], scene["roll"]) == ([2, 0], 18, None)


def test_the_rulebooks_five_spent_as_walk_1_ride_2_walk_2_advances_seven_spaces():
    scene = Scene(1, 0, train=2).then("roll 5", "go 7, train 4")
    assert (scene["pawns"][0], scene["train"], scene["rider"]) == (8, 6, None)


def test_boarding_and_stepping_off_are_free_and_optional_and_a_turn_may_end_aboard():
    assert Scene(0, 0).then("roll 1").legal == {
        "go 1, train 0", "go 0, train 2", "go 2, train 2", "go 2, train 2, aboard",
    }  # fmt: skip
    assert Scene(1, 0, train=2).then("roll 1", "go 1, train 0, aboard")["rider"] == 0
    assert Scene(2, 0, train=2, where={0: "train"}).walk(1)["rider"] is None


def test_the_train_can_be_fetched_from_behind_and_then_ridden():
    assert "go 2, train 4, aboard" in Scene(0, 0, train=LOOP - 2).then("roll 2").legal


def test_boarding_puts_the_rider_down_on_that_space():
    scene = Scene(1, 2, train=2, where={1: "train"}).then(
        "roll 3", "go 5, train 4, swap after 0, aboard"
    )
    assert (scene["pawns"], scene["rider"]) == ([6, 2], 0)


def test_boarding_only_to_put_the_rider_down_is_legal():
    scene = Scene(1, 2, train=2, where={1: "train"}).then("roll 2", "go 2, train 0, swap after 0")
    assert (scene["pawns"], scene["rider"]) == ([3, 2], None)


def test_moving_the_train_carries_an_opponent_who_triggers_nothing():
    scene = Scene(1, MICKEY - 2, train=MICKEY - 2, where={1: "train"}).then(
        "roll 1", "go 0, train 2"
    )
    assert (scene["pawns"], scene["rider"], scene.next) == ([1, MICKEY], 1, (1, "roll"))


def test_house_rule_an_opponents_ride_cannot_be_moved_until_they_are_put_down():
    scene = Scene(1, 2, train=2, where={1: "train"}, house_rules=("safe_ride",)).then("roll 2")
    assert {move for move in scene.legal if "swap after 0" not in move} == {"go 2, train 0"}
    assert "go 3, train 2, swap after 0" in scene.legal


def test_passing_staying_put_riding_and_being_put_down_trigger_nothing():
    nothing = (1, "roll")
    assert Scene(CASTLE - 2, 0).walk(4).next == nothing
    assert Scene(CASTLE, 0).then("roll 1", "go 0, train 2").next == nothing
    riding = {"train": CASTLE - 2, "where": {0: "train"}}
    assert Scene(CASTLE - 2, 0, **riding).then("roll 1", "go 2, train 2, aboard").next == nothing
    assert Scene(CASTLE - 2, 0, **riding).then("roll 1", "go 0, train 2").next == nothing
    swap = Scene(CASTLE - 1, CASTLE, train=CASTLE, where={1: "train"})
    assert swap.then("roll 1", "go 1, train 0, swap after 0, aboard").next == nothing


def test_stepping_off_after_a_ride_is_a_landing():
    scene = Scene(CASTLE - 2, 0, train=CASTLE - 2).then("roll 1", "go 2, train 2")
    assert scene.next == (0, "castle")


def test_pawns_share_spaces_and_go_round_past_main_street():
    assert Scene(LOOP - 1, 2, train=16).walk(3)["pawns"] == [2, 2]


def by_the_book(pawns, train, rider, pips, finishing, safe_ride):
    """Every end of seat 0's move, found on the board itself, one pip at a time."""
    ends, seen, stack = set(), set(), [(*pawns, train, rider, pips)]
    while stack:
        if (now := stack.pop()) in seen:
            continue
        seen.add(now)
        me, other, train, rider, pips = now
        arrived = finishing and me == TINKER_BELL and rider != 0
        if arrived or not pips:
            ends.add((me, other, train, rider))
        if arrived:
            continue
        if me == train:
            stack.append((me, other, train, None if rider == 0 else 0, pips))
        if pips and rider != 0:
            stack.append(((me + 1) % LOOP, other, train, rider, pips - 1))
        if pips and not (safe_ride and rider == 1):
            on = (train + 2) % LOOP
            stack.append(
                (on if rider == 0 else me, on if rider == 1 else other, on, rider, pips - 1)
            )
    return ends


@settings(max_examples=300)
@given(
    st.integers(0, LOOP - 1), st.integers(-7, 4), st.sampled_from([None, 0, 1]),
    st.integers(1, 6), st.booleans(), st.booleans(),
)  # fmt: skip
def test_each_distinct_end_is_offered_once_with_a_real_route(
    space, rails, rider, pips, finishing, safe
):
    train = (space - space % 2 + 2 * rails) % LOOP
    pawns = (train if rider == 0 else space, train if rider == 1 else 3)
    finishing = finishing and (pawns[0] != TINKER_BELL or rider == 0)
    scene = Scene(
        *pawns, train=train, where={} if rider is None else {rider: "train"},
        has=[SOUVENIRS * finishing], house_rules=("safe_ride",) * safe,
    ).then(f"roll {pips}")  # fmt: skip
    ends = []
    for choice in scene.view(0)["choices"]:
        game = scene.game.copy()
        game.play(0, choice["move"])
        view, legs = game.view(None).as_dict(), choice["legs"]
        ends.append((*view["pawns"], view["train"], view["rider"]))
        assert (legs[0]["pawn"][0], legs[0]["train"][0]) == (pawns[0], train)
        assert (legs[-1]["pawn"][-1], legs[-1]["train"][-1]) == (view["pawns"][0], view["train"])
        spent = sum(len(leg["pawn" if leg["leg"] == "walk" else "train"]) - 1 for leg in legs)
        assert spent == pips or (view["prompt"] == "ramp" and spent < pips)
    assert len(ends) == len(set(ends))
    assert set(ends) == by_the_book(pawns, train, rider, pips, finishing, safe)
