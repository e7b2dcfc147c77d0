from itertools import permutations

import pytest

import daytrip
from tests.goofy.scene import BOBBY, MAX, ROXANNE, Scene


def test_a_face_down_card_can_be_picked_up_until_the_last_is_down():
    game = daytrip.new("goofy", players=2, seed=1)
    hand = game.legal(0)
    game.play(0, hand[0])
    imagined = game.view(0).imagine(1)
    imagined.take_back(0)
    assert (imagined.waiting, imagined.legal(0)) == ((0, 1), hand)


def test_setup_lays_out_the_tokens_four_cards_goofy_powerline_and_the_pawns():
    view = Scene("Start", "Start", "Start").view(0)
    assert [len(pile["tokens"]) for pile in view["piles"]] == [2, 2]
    assert view["slots"] == ["cactus", "camera", "microphone", "car"]
    assert (view["goofy"], view["powerline"], view["deck"]) == ("blue", 0, 126)
    assert [player["cards"] for player in view["players"]] == [4, 4, 4]


def test_the_stand_in_has_the_components_that_the_rulebook_lists():
    game = daytrip.new("goofy", seed=1)
    form, view = game.edition.form, game.view(None).as_dict()
    assert [character.name for character in form.characters] == ["Max", "Roxanne", "P.J.", "Bobby"]
    for character in form.characters:
        assert [card.number for card in character.cards] == list(range(1, 13))
    assert view["deck"] + 4 == 50
    assert [len(pile["tokens"]) for pile in view["piles"]] == [2, 2, 2]
    assert {form.map.spaces[player["space"]].kind for player in view["players"]} == {"start"}
    assert {"play 9 green", "play 3 green"} <= set(game.edition.moves)
    assert form.characters[BOBBY].cards[0].moves == [1, 2]


def test_everybody_plays_a_card_at_once_and_nobody_sees_it_until_the_last_is_down():
    scene = Scene("Start", "Start", "Start")
    assert scene.game.waiting == (0, 1, 2)
    scene.play("play 1 green", 1)
    assert scene.game.waiting == (0, 2)
    seen = scene.view(0)["players"][1]
    assert (seen["face_down"], seen["chosen"], seen["played"], seen["hand"]) == (
        True,
        None,
        None,
        None,
    )
    assert scene.view(1)["players"][1]["chosen"]["number"] == 1


def test_four_cards_in_any_order_give_the_same_reveal():
    start, positions = daytrip.new("goofy", seed=3), []
    for order in permutations(range(4)):
        game = start.copy()
        for seat in order:
            game.play(seat, start.legal(seat)[1])
        positions.append(game.reveal())
    assert all(position == positions[0] for position in positions)


def test_a_face_down_card_can_be_changed_until_the_last_is_down():
    game = daytrip.new("goofy", players=3, seed=3)
    unchanged = game.copy()
    game.play(0, game.legal(0)[0])
    game.play(1, game.legal(1)[0])
    assert game.view(0).as_dict()["can_take_back"]
    game.take_back(0)
    for played in (game, unchanged):
        for seat in (1, 0, 2):
            if seat in played.waiting:
                played.play(seat, played.legal(seat)[-1 if seat == 0 else 0])
    assert (game.steps, game.reveal()) == (unchanged.steps, unchanged.reveal())
    with pytest.raises(daytrip.IllegalMove, match="no face-down card"):
        game.take_back(0)


def test_the_rulebooks_example_of_collection():
    scene = Scene("Start", "Start", "Start", characters=(MAX, ROXANNE, BOBBY)).cards(3, 9, 1)
    assert [card["colour"] for card in scene.told("reveal", "cards")[0][0]] == [
        "green",
        "green",
        "pink",
    ]
    assert scene.taken("contest") == [(2, "camera"), (1, "car")]
    assert scene.told("take", "beat") == [([],), ([0],)]


def test_all_winners_take_their_card_before_the_slots_refill_in_board_order():
    scene = Scene("Start", "Start", "Start", "Start").cards(1, 1, 1, 1)
    steps = [(event["type"], event["colour"]) for event in scene.events if "colour" in event]
    colours = ["blue", "pink", "orange", "green"]
    assert steps == [(step, colour) for step in ("take", "turn_up") for colour in colours]


def test_a_short_deck_refills_the_first_slots_only():
    scene = Scene("Start", "Start", "Start", "Start", deck=2).cards(1, 1, 1, 1)
    assert scene.view()["slots"] == ["rod", "rod", None, None]


def test_an_empty_slot_gives_nothing():
    scene = Scene("Start", "Start", deck=0).empty("green").cards(3, 9)
    assert scene.taken("contest") == [(1, None)]
    assert sum(scene.view()["players"][1]["scrapbook"].values()) == 0


def test_played_cards_are_discarded_in_the_open_and_everyone_draws():
    players = Scene("Start", "Start").cards(3, 9).finish_round().view()["players"]
    assert [player["discards"] for player in players] == [["3 green"], ["9 green"]]
    assert [player["cards"] for player in players] == [4, 4]


def play_rounds(scene, count):
    for _ in range(count):
        for seat in scene.game.waiting:
            scene.play(scene.game.legal(seat)[0], seat)
        scene.finish_round()


def test_a_deck_is_reshuffled_only_when_a_draw_is_needed_so_it_has_the_card_just_played():
    scene = Scene("Los Angeles", "Los Angeles")
    play_rounds(scene, 8)
    assert len(scene.view()["players"][0]["discards"]) == 8
    assert scene.told("shuffle", "seat") == []
    game = scene.game
    just_played = game.legal(0)[0]
    for seat in (0, 1):
        scene.play(game.legal(seat)[0], seat)
    scene.roll()
    game.resolve("roll face 1")
    assert len(game.chance.odds) == 9
    assert just_played.replace("play", "draw") in game.chance.odds


def test_cards_that_were_not_in_the_shuffle_are_known_to_be_in_hand():
    scene = Scene("Los Angeles", "Los Angeles")
    play_rounds(scene, 9)
    kept = {f"play {card}" for card in scene.view(1)["players"][0]["kept"]}
    assert kept == {"play 10 pink", "play 11 green", "play 12 blue"}
    hands = {scene.game.view(1).imagine(seed).legal(0) for seed in range(60)}
    assert all(kept < set(hand) for hand in hands)
    assert len(hands) == 9
