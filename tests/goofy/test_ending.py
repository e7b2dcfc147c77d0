from tests.goofy.scene import Scene


def test_when_powerline_arrives_the_round_is_finished_and_one_more_is_played():
    scene = Scene("Start", "Start", powerline=2).cards(4, 9).move("A").roll("powerline")
    assert scene.mover == 1
    assert scene.finish_round().game.result is None
    assert scene.cards(1, 2).finish_round().game.result.ending == "powerline"
    assert scene.view()["round"] == 2


def test_the_deck_is_empty_as_soon_as_its_last_card_is_drawn_and_only_this_round_is_finished():
    scene = Scene("Start", "Start", deck=2).cards(4, 9)
    assert (scene.view()["deck"], scene.view()["powerline"]) == (0, 3)
    assert None not in scene.view()["slots"]
    assert scene.finish_round().game.result.ending == "deck"
    assert len(scene.told("move", "seat")) == 2


def test_if_both_endings_apply_the_earlier_finish_stands():
    scene = Scene("Start", "Start", deck=3, powerline=2).cards(4, 9).move("A")
    assert scene.roll("powerline", "goofy").finish_round().game.result.ending == "deck"
    assert scene.view()["round"] == 1


def test_an_empty_deck_in_the_last_round_adds_nothing_even_with_the_house_rule():
    scene = Scene("Start", "Los Angeles", deck=3, powerline=2, house_rules=("extra_round",))
    scene.cards(4, 9).move("A").roll("powerline").finish_round()
    assert scene.cards(1, 2).finish_round().game.result.ending == "powerline"
    assert (scene.view()["deck"], scene.view()["round"]) == (0, 2)


def test_house_rule_an_empty_deck_also_gives_one_more_round():
    scene = Scene("Start", "Start", deck=2, house_rules=("extra_round",)).cards(4, 9)
    assert scene.finish_round().game.result is None
    assert scene.cards(1, 2).finish_round().game.result.ending == "deck"


def test_the_score_counts_seats_and_tokens_and_a_player_with_no_seat_gets_nothing_for_one():
    scene = Scene("C", "Los Angeles", deck=1).cards(10, 11).move("D").play("take camera token")
    assert scene.taken("contest") == [(0, "camera"), (1, "microphone")]
    assert [player["score"] for player in scene.view(0)["players"]] == [2 + 2, 5 + 8]
    assert [player["score"] for player in scene.view(1)["players"]] == [2, 5 + 8]
    assert scene.roll().game.result[:2] == ((1,), (4, 13))
    assert scene.view(1)["players"][0]["tokens"] == ["camera"]
    assert [line["seat"] for line in scene.view()["sheet"]["lines"]] == [0, 8]
