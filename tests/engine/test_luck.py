"""One seed may be given to a game, its bots and its imagined games: their luck is still apart."""

from statistics import correlation

import pytest

import daytrip

SEEDS = range(1500)


def first_roll(game):
    return next(int(words[-1]) for _, words in game.steps if words.startswith("roll"))


def test_a_bot_does_not_share_the_dice_of_a_game_with_its_seed():
    rolls, picks = [], []
    for seed in SEEDS:
        game = daytrip.new("disneyland", seed=seed)
        view = game.view(0)
        rolls.append(first_roll(game))
        pick = view.legal.index(daytrip.bot("random", seed).choose(view))
        picks.append((pick + 0.5) / len(view.legal))
    assert abs(correlation(rolls, picks)) < 0.1


def test_an_imagined_game_does_not_share_them_either():
    before_rolling = daytrip.new("disneyland", manual=True).view(0)
    rolls = [first_roll(daytrip.new("disneyland", seed=seed)) for seed in SEEDS]
    imagined = [before_rolling.imagine(seed)._state.board.roll for seed in SEEDS]
    assert abs(correlation(rolls, imagined)) < 0.1


def test_a_seed_deals_what_it_always_has():
    hand = daytrip.new("goofy", 4, 7).view(0).as_dict()["players"][0]["hand"]
    assert [card["number"] for card in hand] == [2, 9, 11, 12]


def test_a_fair_search_does_not_gain_from_the_others_having_laid_their_cards():
    def chance(laid, fair=True):
        total = 0
        for seed in SEEDS:
            game = daytrip.new("goofy", seed=seed)
            for seat in range(laid):
                game.play(seat, game.legal(seat)[0])
            imagined = game.view(3).imagine(seed)
            for rival in imagined.face_down if fair else ():
                imagined.take_back(rival)
            total += imagined.playouts(20, seed=seed)[3]
        return total / len(SEEDS)

    before = chance(0)
    assert chance(3) == pytest.approx(before, abs=0.01)
    assert chance(3, fair=False) > before + 0.015
