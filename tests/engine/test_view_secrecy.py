"""A view holds nothing that its seat cannot know, in any field, public or not."""

import gc
from random import Random
from types import FunctionType, ModuleType

import pytest

import daytrip
from daytrip import registry
from daytrip.engine.game import Game
from daytrip.engine.layout import Layout
from tests.engine.test_history import replayed, shown_to, up_to_a_secret, with_one_secret_changed

CODE = type, ModuleType, FunctionType
each_game = pytest.mark.parametrize("name", registry.GAMES)


def all_within(view):
    """Every value that can be reached from a view, in the order met. Code is not followed."""
    found, met, ahead = [], set(), [view]
    while ahead:
        each = ahead.pop()
        if isinstance(each, Layout):
            owner = each._b_base_ or each
            found.append(bytes(owner))
        elif isinstance(each, bytes | bytearray | str | int | float | None):
            found.append(repr(each))
        elif id(each) not in met and not isinstance(each, CODE):
            met.add(id(each))
            found.append(type(each))
            ahead += gc.get_referents(each)
    return found


@each_game
def test_views_of_games_that_differ_only_in_others_secrets_hold_the_very_same(name):
    compared = 0
    for seed in range(6):
        game = up_to_a_secret(name, seed, 5 * seed)
        for other in with_one_secret_changed(game, Random(seed)):
            for seat in (0, 1, 2, None):
                if shown_to(seat, game) == shown_to(seat, other):
                    one, two = (replayed(game, each.steps) for each in (game, other))
                    one.let_chance_run(1), two.let_chance_run(2)
                    if one.step_count == game.step_count:
                        views = one.view(seat), two.view(seat)
                        assert all_within(views[0]) == all_within(views[1])
                        compared += 1
    assert compared > 10


@each_game
def test_a_view_learns_nothing_from_the_play_that_follows(name):
    game, bot = daytrip.new(name, 3, 1), daytrip.bot("steady", 1)
    view = game.view(0)
    view.edition = None  # It is everybody's, and the test above walks it.
    held = all_within(view)
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    assert all_within(view) == held
    assert Game not in held


def test_a_rival_in_an_imagined_game_holds_nothing_of_whoever_imagined_it():
    games = [daytrip.new("goofy", 3, 1) for _ in range(2)]
    for game, card in zip(games, games[0].legal(0), strict=False):
        game.play(0, card)
    views = [game.view(0).imagine(1).view(1) for game in games]
    assert all_within(views[0]) == all_within(views[1])
