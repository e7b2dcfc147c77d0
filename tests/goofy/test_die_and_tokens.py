from tests.goofy.scene import NAMES, Scene


def on_the_die_space(**arrangement):
    """Seat 0 is about to roll. Blue and green have been won and refilled with rods."""
    return Scene("Start", "Start", **arrangement).cards(4, 9).move("A")


def test_landing_on_a_die_space_rolls_the_die():
    scene = on_the_die_space()
    assert scene.roller == 0
    assert list(scene.game.chance.odds.values()) == [1] * 5


def test_a_powerline_symbol_advances_him_one_space():
    assert on_the_die_space().roll("powerline").view()["powerline"] == 1


def test_powerline_symbols_do_nothing_once_he_is_in_los_angeles():
    scene = on_the_die_space(powerline=3).roll("powerline")
    assert (scene.view()["powerline"], scene.view()["last_round"]) == (3, None)


def test_a_goofy_symbol_takes_his_card_refills_it_and_moves_him_right():
    scene = on_the_die_space().roll("goofy")
    assert scene.taken("goofy") == [(0, "rod")]
    assert scene.view()["goofy"] == "pink"
    assert None not in scene.view()["slots"]


def test_each_symbol_on_a_face_is_resolved():
    scene = on_the_die_space().roll("powerline", "goofy")
    assert (scene.view()["powerline"], len(scene.taken("goofy"))) == (1, 1)
    assert on_the_die_space().roll("goofy", "goofy").taken("goofy") == [(0, "rod"), (0, "camera")]


def test_goofy_goes_from_green_round_to_blue():
    scene = on_the_die_space()
    scene.game._state.board.goofy = 3
    assert scene.roll("goofy").view()["goofy"] == "blue"


def test_goofy_moves_even_if_his_slot_was_empty():
    scene = on_the_die_space(deck=0).roll("goofy")
    assert scene.taken("goofy") == [(0, None)]
    assert scene.view()["goofy"] == "pink"


def test_on_a_bonus_space_a_player_alone_sees_the_tokens_and_must_take_one():
    scene = Scene("C", "Start").cards(9, 12).move("D")
    assert scene.game.legal(0) == ("take cactus token", "take camera token")
    assert scene.view(1)["piles"][0]["tokens"] == [None, None]
    scene.play("take camera token")
    assert scene.view(0)["players"][0]["tokens"] == ["camera"]
    assert scene.view(0)["piles"][0]["tokens"] == ["cactus"]
    assert scene.view(1)["players"][0]["tokens"] == [None]


def test_which_token_was_taken_makes_no_difference_to_anybody_elses_view():
    scenes = [Scene("C", "Start").cards(9, 12).move("D") for _ in range(2)]
    for scene, token in zip(scenes, ("cactus", "camera"), strict=True):
        scene.play(f"take {token} token")
    assert bytes(scenes[0].game.view(1)._seen) == bytes(scenes[1].game.view(1)._seen)
    assert scenes[0].events == scenes[1].events


def second_visit():
    scene = Scene("C", "Los Angeles").cards(9, 12).move("D").play("take camera token").roll()
    return scene.cards(10, 11).move("C").roll().cards(11, 12).move("D")


def test_a_player_may_come_back_for_the_last_token_which_gives_no_roll():
    scene = second_visit()
    assert scene.game.legal(0) == ("take cactus token",)
    assert scene.play("take cactus token").roller == 1
    assert scene.view(0)["players"][0]["tokens"] == ["camera", "cactus"]


def test_an_emptied_bonus_space_is_a_die_space():
    scene = second_visit().play("take cactus token").roll()
    scene.game._state.board.players[0].space = NAMES.index("C")
    assert scene.cards(1, 10).move("D").roller == 0


def test_a_player_remembers_the_token_they_left_when_somebody_else_takes_it():
    scene = Scene("C", "B", "Start").cards(9, 10, 12).move("D").play("take camera token")
    scene.move("C", "A").roll()
    scene.cards(1, 9, 10).move("E").roll().move("D").play("take cactus token")
    assert [scene.view(seat)["players"][1]["tokens"] for seat in range(3)] == [
        ["cactus"],
        ["cactus"],
        [None],
    ]
    assert scene.view(1)["players"][0]["tokens"] == [None]


def test_the_joker_is_shown_and_used_at_once_on_any_filled_slot():
    scene = Scene("G", "Start", deck=0).cards(9, 12).move("H").play("take joker token")
    assert scene.told("joker", "seat", "lost") == [(0, False)]
    assert scene.game.legal(0) == ("use joker on blue", "use joker on green")
    assert scene.play("use joker on green").taken("joker") == [(0, "car")]
    assert scene.view(0)["players"][0]["tokens"] == []


def test_the_jokers_slot_is_refilled():
    scene = Scene("G", "Start").cards(9, 12).move("H").play("take joker token")
    assert scene.play("use joker on green").view()["slots"][3] == "rod"


def test_the_joker_is_lost_if_every_slot_is_empty():
    scene = Scene("G", "Start", deck=0).empty("blue", "green").cards(9, 12).move("H")
    assert scene.play("take joker token").told("joker", "lost") == [(True,)]
    assert scene.mover == 1


def test_nobody_is_imagined_to_hold_a_joker_since_it_would_have_been_shown():
    scene = Scene("G", "Start").cards(9, 12).move("H").play("take car token")
    imagined = [scene.game.view(1).imagine(seed).reveal() for seed in range(60)]
    assert {game["players"][0]["tokens"][0] for game in imagined} == {"cactus", "camera", "car"}
