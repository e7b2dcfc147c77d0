import pytest
from hypothesis import given
from hypothesis import strategies as st

import daytrip
from daytrip.goofy import score


def line(kind, *players):
    return [points[kind] for points in score(players).lines]


def decided(contest, *players):
    return next(tie["decided"] for tie in score(players).contests if tie["contest"] == contest)


def test_a_whole_score():
    result = daytrip.goofy.score(
        [{"cactus": 2, "camera": 3, "tokens": ["camera"], "seat": 5}, {"car": 4, "microphone": 1}]
    )
    assert (result.points, result.winners) == ((19, 11), (0,))


def test_each_cactus_is_worth_one():
    assert line("cactus", {"cactus": 4}, {}) == [4, 0]


def test_the_most_cameras_score_two_each_and_all_others_one():
    assert line("camera", {"camera": 3}, {"camera": 2}, {}) == [6, 2, 0]


def test_microphones_score_five_for_the_most_and_three_for_second():
    assert line("microphone", *({"microphone": count} for count in (1, 3, 2))) == [0, 5, 3]


def test_a_microphone_place_needs_a_microphone():
    assert line("microphone", {"microphone": 1}, {"cactus": 3}) == [5, 0]
    assert line("microphone", {"cactus": 1}, {}) == [0, 0]


def test_each_pair_of_rods_scores_three():
    assert line("rod", {"rod": 1}, {"rod": 2}, {"rod": 5}) == [0, 3, 6]


def test_each_set_of_three_cars_scores_six():
    assert line("car", {"car": 2}, {"car": 3}, {"car": 7}) == [0, 6, 12]


def test_a_token_adds_two_for_each_matching_card_even_outside_a_set():
    assert score(
        [{"car": 2, "tokens": ["car"]}, {"rod": 1, "tokens": ["car", "joker"]}]
    ).points == (4, 0)


def test_tokens_never_count_towards_sets_or_majorities():
    players = {"camera": 1, "rod": 1, "tokens": ["camera", "rod"]}, {"camera": 2}
    assert (line("camera", *players), line("rod", *players)) == ([1, 4], [0, 0])


@pytest.mark.parametrize(
    ("one", "other", "how", "cameras", "microphones"),
    [
        ({"cactus": 2}, {"cactus": 1, "seat": 8}, "cactus", [4, 2], [5, 3]),
        ({"cactus": 1, "seat": 2}, {"cactus": 1, "seat": 4}, "seat", [2, 4], [3, 5]),
        ({"seat": 2}, {}, "seat", [4, 2], [5, 3]),
        ({"cactus": 1}, {"cactus": 1}, "shared", [4, 4], [5, 5]),
    ],
)
def test_ties_go_to_more_cacti_then_the_better_seat_then_are_shared(
    one, other, how, cameras, microphones
):
    players = [{"camera": 2, "microphone": 2} | extra for extra in (one, other)]
    assert (line("camera", *players), line("microphone", *players)) == (cameras, microphones)
    assert decided("cameras", *players) == decided("first_microphone", *players) == how


def test_only_the_tied_players_cacti_matter():
    players = {"camera": 2, "cactus": 1}, {"camera": 2}, {"camera": 1, "cactus": 9}
    assert line("camera", *players) == [4, 2, 1]


def test_whoever_loses_a_tie_for_first_microphone_is_second():
    players = {"microphone": 2, "cactus": 2}, {"microphone": 2}, {"microphone": 1, "cactus": 9}
    assert line("microphone", *players) == [5, 3, 0]


def test_a_shared_first_microphone_leaves_no_second():
    assert line("microphone", *({"microphone": count} for count in (2, 2, 1))) == [5, 5, 0]


def test_a_shared_second_microphone_gives_three_each():
    assert line("microphone", *({"microphone": count} for count in (2, 1, 1))) == [5, 3, 3]


def test_a_tie_for_victory_goes_to_cacti_then_the_seat_then_is_shared():
    assert score([{"seat": 3}, {"cactus": 3}]).winners == (1,)
    assert score([{"seat": 6}, {"car": 3}]).winners == (0,)
    assert score([{"rod": 4}, {"car": 3}, {}]).winners == (0, 1)


counts = st.integers(0, 4)
tallies = st.fixed_dictionaries(
    dict.fromkeys(("cactus", "camera", "microphone", "rod", "car"), counts)
)


@given(st.lists(tallies, min_size=2, max_size=4), st.permutations([0, 0, 0, 0, 1, 2, 3, 4]))
def test_where_a_player_sits_makes_no_difference(cards, seats):
    players = [tally | {"seat": seat} for tally, seat in zip(cards, seats, strict=False)]
    forwards, backwards = score(players), score(players[::-1])
    assert forwards.points == backwards.points[::-1]
    assert {len(players) - 1 - seat for seat in backwards.winners} == set(forwards.winners)
    assert {forwards.points[seat] for seat in forwards.winners} == {max(forwards.points)}


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([{}], "from 2 to 4"),
        ([{"cameras": 1}, {}], "Did you mean `camera`"),
        ([{"car": -1}, {}], "from 0 to 99"),
        ([{"car": 1.5}, {}], "whole number"),
        ([{"tokens": "car"}, {}], "a list"),
        ([{"tokens": ["zzz"]}, {}], "Choose from"),
        ([{3: 1}, {}], "no key"),
        ([{"seat": 6}, {}, {"seat": 6}], "Two players have the seat worth 6"),
    ],
)
def test_a_mistake_on_the_score_pad_is_named(players, cause):
    with pytest.raises(daytrip.DaytripError, match=cause):
        score(players)
