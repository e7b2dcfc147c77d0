"""What the engine's shortcuts must not change."""

import gc
import pickle
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import daytrip
from daytrip import registry
from daytrip.engine.backend import entry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.engine.sets import listed, nth
from daytrip.engine.state import MAX_LEGAL, NONE, Moves, offer_each

sets = st.integers(1, 2**63 - 1)


@entry
def code_at(moves, index):
    return moves.codes[index]


@pytest.mark.parametrize("index", [NONE, MAX_LEGAL])
def test_compiled_code_refuses_an_index_outside_a_list_at_either_end(index):
    moves = Moves()
    moves.codes[MAX_LEGAL - 1] = 7
    assert code_at(moves, MAX_LEGAL - 1) == 7
    with pytest.raises(IndexError):
        code_at(moves, index)


@given(sets)
def test_nth_counts_through_a_set_in_order(members):
    assert tuple(nth(members, index) for index in range(members.bit_count())) == listed(members)


@given(sets, sets)
def test_offering_sets_lists_each_member_once(members, more):
    moves = Moves()
    offer_each(moves, 100, members >> 8)
    offer_each(moves, 200, more >> 8)
    assert moves.codes[: moves.count] == [
        *(100 + member for member in listed(members >> 8)),
        *(200 + member for member in listed(more >> 8)),
    ]


def test_listing_legal_moves_neither_keeps_nor_drops_a_reference():
    words = registry.find_edition("goofy").moves

    def counts_after_a_game(seed):
        game = daytrip.new("goofy", seed=seed)
        while game.waiting:
            game.play(game.waiting[0], game.legal(game.waiting[0])[0])
        del game
        gc.collect()
        return [sys.getrefcount(word) for word in words if word]

    assert counts_after_a_game(1) == counts_after_a_game(2)


def test_a_copy_lists_its_own_moves_after_the_original_is_gone():
    game = daytrip.new("goofy", players=2, seed=1)
    twins, hands = [game.copy(), pickle.loads(pickle.dumps(game))], [game.legal(0), game.legal(1)]
    del game
    for twin in twins:
        assert [twin.legal(0), twin.legal(1)] == hands
        for seat, hand in enumerate(hands):
            twin.play(seat, hand[0])
        assert all(move.startswith("move to") for move in twin.legal(twin.waiting[0]))


def test_a_step_that_leaves_the_state_as_it_was_still_has_its_events():
    game, bot = (
        Game(registry.find_edition("disneyland"), Setup(2), manual=True),
        daytrip.bot("steady", 1),
    )
    assert game.events == []
    while not game.chance or game.chance.name != "mountain":
        if game.chance:
            game.resolve(next(iter(game.chance.odds)))
        else:
            game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    for _ in range(3):
        game.resolve("shovel")
        assert [event["chute"] for event in game.copy().events] == ["shovel"]
