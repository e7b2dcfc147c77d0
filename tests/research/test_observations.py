"""An observation says what the view says, and nothing that the view does not."""

from random import Random

import numpy as np
import pytest

import daytrip
from daytrip import research
from daytrip.games.disneyland.rules.box import SIZES, SOUVENIRS
from daytrip.games.goofy.rules.box import KINDS, TOKENS


def views(name, players):
    """Every seat's view before each move of a few games, with their observations by name."""
    for seed in range(3):
        game, bot = daytrip.new(name, players, seed), daytrip.bot("gentle", seed)
        while game.waiting:
            for view in map(game.view, range(players)):
                yield game, view, research.observe(view).view(research.features(name))[0]
            seat = Random(game.step_count).choice(game.waiting)
            game.play(seat, bot.choose(game.view(seat)))


def flagged(flags):
    return flags.nonzero()[0].tolist()


def test_a_goofy_observation_agrees_with_the_view_and_puts_the_observer_first():
    for _, view, seen in views("goofy", 3):
        data, moves = view.as_dict(), view.edition.moves
        hand = data["players"][view.seat]["hand"]
        assert [moves[card] for card in flagged(seen["hand"])] == [
            f"play {card['number']} {card['colour']}" for card in hand
        ]
        slots = [
            KINDS[slot.argmax()] if slot.any() else None for slot in seen["slots"].reshape(4, 5)
        ]
        assert slots == data["slots"]
        assert (seen["deck"].sum(), seen["powerline"]) == (data["deck"], data["powerline"])
        assert seen["players"]["present"].tolist() == [1, 1, 1, 0]
        for places, observed in enumerate(seen["players"][:3]):
            player = data["players"][(view.seat + places) % 3]
            assert flagged(observed["space"]) == [player["space"]]
            assert observed["scrapbook"].tolist() == list(player["scrapbook"].values())
            assert observed["tokens"][:5].tolist() == [*map(player["tokens"].count, KINDS)]
        for pile, faces in zip(data["piles"], seen["piles"].reshape(6, 6), strict=False):
            assert faces.tolist() == [*map(pile["tokens"].count, TOKENS)]


def test_a_disneyland_observation_agrees_with_the_view_and_puts_the_observer_first():
    mazes = 0
    for _, view, seen in views("disneyland", 3):
        data = view.as_dict()
        assert flagged(seen["train"]) == [data["train"]]
        assert seen["to_train"] == (data["train"] - data["pawns"][view.seat]) % data["loop"]
        assert flagged(seen["roll"]) == ([data["roll"] - 1] if data["roll"] else [])
        for places, observed in enumerate(seen["players"][:3]):
            seat = (view.seat + places) % 3
            assert flagged(observed["space"]) == [data["pawns"][seat]]
            assert [SOUVENIRS[won] for won in flagged(observed["souvenirs"])] == data["souvenirs"][
                seat
            ]
        if data["prompt"] == "labyrinth":
            mazes += 1
            known = seen["bottle_sizes"].reshape(6, 3)
            assert [SIZES[size.argmax()] if size.any() else None for size in known] == [
                bottle["size"] for bottle in data["labyrinth"]["bottles"]
            ]
    assert mazes


@pytest.mark.parametrize("name", ["goofy", "disneyland"])
def test_observations_and_masks_do_not_change_with_other_seats_secrets(name):
    differing = 0
    for game, view, _ in views(name, 4):
        other = view.imagine(game.step_count)
        differing += bytes(other._state.secrets) != bytes(game._state.secrets)
        for array in (research.observe, research.action_mask):
            assert np.array_equal(array(other.view(view.seat)), array(view))
    assert differing


def test_a_spectator_has_no_observation():
    with pytest.raises(daytrip.InvalidSetup, match="spectator"):
        research.observe(daytrip.new("goofy").view(None))


@pytest.mark.parametrize(
    "of_a_view", [research.observe, research.action_mask, research.information_state]
)
def test_a_game_in_place_of_a_view_is_named(of_a_view):
    with pytest.raises(daytrip.InvalidSetup, match=r"game.view\(seat\), not Game"):
        of_a_view(daytrip.new("goofy"))


def test_a_view_in_place_of_a_game_is_named():
    with pytest.raises(daytrip.InvalidSetup, match="a Game, not View"):
        research.full_state(daytrip.new("goofy").view(0))
