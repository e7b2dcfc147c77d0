"""What the engine's shortcuts must not change."""

import pickle
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from daytrip import registry, research
from daytrip.engine.backend import entry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.engine.sets import listed, nth, size
from daytrip.engine.state import MAX_LEGAL, Moves, offer, offer_each
from daytrip.engine.stepping import turn_key

sets = st.integers(1, 2**63 - 1)


@entry
def size_of(members):
    return size(members)


@entry
def code_at(moves, index):
    return moves.codes[index]


@pytest.mark.parametrize("index", [-MAX_LEGAL - 1, MAX_LEGAL])
def test_compiled_code_indexes_a_list_as_python_does(index):
    moves = Moves()
    moves.codes[MAX_LEGAL - 1] = 7
    assert code_at(moves, MAX_LEGAL - 1) == code_at(moves, -1) == 7
    with pytest.raises(IndexError):
        code_at(moves, index)


@given(st.integers(0, 2**63 - 1))
def test_compiled_code_counts_a_set_as_python_does(members):
    assert size_of(members) == members.bit_count()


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


turns = st.tuples(st.integers(1, 15), st.lists(st.integers(0, 70), min_size=1, max_size=3))


@settings(max_examples=10)
@given(st.lists(turns, min_size=200, max_size=200))
def test_a_turns_key_is_never_anothers(some):
    meanings = {}
    for waiting, codes in some:
        moves = Moves()
        for code in codes:
            offer(moves, code)
        key = turn_key(waiting, moves)
        meaning = (waiting, None if key == waiting else codes)
        assert key > 0
        assert meanings.setdefault(key, meaning) == meaning


def test_moves_are_still_listed_when_the_kept_menus_are_thrown_away(monkeypatch):
    def listing(name):
        game, menus = daytrip.new(name, seed=5, edition="short"), []
        while game.waiting and len(menus) < 200:
            menus += [game.legal(seat) for seat in game.waiting]
            game.play(game.waiting[-1], menus[-1][-1])
        return menus

    monkeypatch.setattr("daytrip.engine.menus.MOST_KEPT", 2)
    forgetful = [listing(name) for name in registry.GAMES]
    monkeypatch.undo()
    assert forgetful == [listing(name) for name in registry.GAMES]


JUNK = {}, bytearray(3), None, Moves()


@pytest.mark.parametrize("name", registry.GAMES)
def test_nothing_put_in_a_public_name_reaches_compiled_code_unchecked(name):
    """A fault here ends the process."""
    (other,) = (daytrip.new(each, seed=1) for each in registry.GAMES if each != name)
    with pytest.raises(AttributeError):
        other.state = {}
    uses = [
        lambda game, _: game.play(0, move),
        lambda game, _: game.copy().play(0, move),
        lambda game, _: game.view(0).history,
        lambda _, view: Game._at(view.edition, view.setup, view._seen, 1),
        lambda _, view: research.observe(view),
    ]
    move = daytrip.new(name, seed=1).legal(0)[0]
    for junk, field in product(
        (*JUNK, other._state, other.edition), ("edition", "setup", "waiting")
    ):
        for use in uses:
            game = daytrip.new(name, seed=1)
            view = game.view(0)
            for holder in (game, view):
                with suppress(AttributeError):
                    setattr(holder, field, junk)
            with suppress(Exception):
                use(game, view)
    with pytest.raises(daytrip.InvalidSetup):
        Game._at(registry.find_edition(name), other.setup, other._state, 1)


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
