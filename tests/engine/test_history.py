"""A view's history is all that its seat has seen, and nothing more."""

import json
import pickle
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from daytrip import registry
from daytrip.engine.game import Game
from daytrip.engine.stepping import PAGE

each_game = pytest.mark.parametrize("name", registry.GAMES)
SECRET = "draw ", "lay ", "play ", "take "


def played(name, seed, moves, players=3):
    game, bot = daytrip.new(name, players, seed, "short"), daytrip.bot("gentle", seed)
    luck = Random(seed)
    while game.waiting and moves:
        seat, moves = luck.choice(game.waiting), moves - 1
        game.play(seat, bot.choose(game.view(seat)))
    return game


def replayed(game, steps):
    again = Game(game.edition, game.setup, manual=True)
    for seat, words in steps:
        again.resolve(words) if seat is None else again.play(seat, words)
    return again


def shown_to(watcher, game):
    """Step by step, all that a device at a table is sent, and the seat's own moves."""
    return [
        (again.view(watcher).data(), again.event_data, seat == watcher is not None and words)
        for again, (seat, words) in zip(
            registry.replaying(game.record()), [(None, ""), *game.steps], strict=True
        )
    ]


def with_one_secret_changed(game, luck):
    steps = game.steps
    secrets = [index for index, (_, words) in enumerate(steps) if words.startswith(SECRET)]
    for index in secrets[-1:] + luck.sample(secrets, min(6, len(secrets))):
        before, (seat, words) = replayed(game, steps[:index]), steps[index]
        others = sorted({*(before.chance.odds if seat is None else before.legal(seat))} - {words})
        for other in luck.sample(others, min(1, len(others))):
            with suppress(daytrip.IllegalMove):
                yield replayed(game, [*steps[:index], (seat, other), *steps[index + 1 :]])


def up_to_a_secret(name, seed, moves):
    if name == "goofy":
        return played(name, seed, moves)
    game = played(name, seed, 200)
    laid = [index for index, (_, words) in enumerate(game.steps) if words.startswith("lay ")]
    return replayed(game, game.steps[: laid[0] + 1 + moves % 2] if laid else [])


@each_game
def test_two_games_give_a_seat_equal_histories_exactly_when_it_was_shown_the_same(name):
    verdicts = set()

    @settings(max_examples=10)
    @given(st.integers(0, 2**32), st.integers(0, 30))
    def check(seed, moves):
        game = up_to_a_secret(name, seed, moves)
        shown = {seat: shown_to(seat, game) for seat in (0, 1, 2, None)}
        for other in with_one_secret_changed(game, Random(seed)):
            for seat in shown:
                one, two, alike = game.view(seat), other.view(seat), shown_to(seat, other)
                assert (one.history == two.history) == (alike == shown[seat])
                if alike == shown[seat] and bytes(one._seen) == bytes(two._seen):
                    assert pickle.dumps(one) == pickle.dumps(two)
                verdicts.add((seat is None, alike == shown[seat]))

    check()
    assert verdicts >= {(False, True), (False, False), (True, True)}


@each_game
def test_a_history_holds_every_event_and_own_move_and_only_grows(name):
    game, bot, views = daytrip.new(name, 2, 1), daytrip.bot("gentle", 1), []
    while game.waiting:
        views.append(game.view(0))
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    *history, final = game.view(0).history
    assert final == {"type": "final", "view": game.view(None).as_dict()}
    assert json.loads(json.dumps(history)) == history
    events = [event for each in registry.replaying(game.record()) for event in each.events]
    assert game.view(None).history[:-1] == events
    assert [seen for seen in history if seen in events] == events
    moves = [seen["move"] for seen in history if seen["type"] == "chose"]
    assert moves == [words for seat, words in game.steps if seat == 0]
    earlier = [
        view.history for view in (views[-1], views[20], pickle.loads(pickle.dumps(views[3])))
    ]
    assert all(each == history[: len(each)] for each in earlier)
    assert len(history) > len(earlier[0]) > len(earlier[1]) > len(earlier[2]) > 0


def test_a_view_keeps_its_own_past_however_long_the_game_goes_on():
    game, bot = daytrip.new("disneyland", 2, 1), daytrip.bot("random", 1)
    pairs = []
    while game.step_count < 3 * PAGE:
        pairs.append((game.view(0), game.copy().view(0)))
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    assert all(kept.history == of_a_copy.history for kept, of_a_copy in pairs[::50])


@each_game
def test_a_history_read_at_every_move_is_the_same_and_its_reader_can_spoil_no_other_seats(name):
    game, bot = daytrip.new(name, 3, 2, "short"), daytrip.bot("gentle", 2)
    while game.waiting:
        for seen in game.view(0).history:
            seen.clear()
        game.view(1).history.clear()
        game.copy().view(1).history.clear()
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    again = replayed(game, game.steps)
    assert all(game.view(seat).history == again.view(seat).history for seat in (1, 2, None))


def test_copies_and_cards_taken_back_have_histories_of_their_own():
    game = daytrip.new("goofy", 2, 1)
    dealt, (one, other, *_) = game.view(0).history, game.legal(0)
    twin = game.copy()
    game.play(0, one), twin.play(0, other)
    assert [each.view(0).history[len(dealt)]["move"] for each in (game, twin)] == [one, other]
    game.take_back(0)
    assert game.view(0).history == dealt
    game.play(0, other)
    assert game.view(0).history == twin.view(0).history


@pytest.mark.parametrize("watcher", [0, 1, None])
def test_a_card_laid_before_a_game_was_imagined_can_be_taken_back(watcher):
    game = daytrip.new("goofy", 3, 1)
    dealt = game.view(watcher)
    game.play(0, game.legal(0)[0])
    imagined = game.view(watcher).imagine(1)
    imagined.play(2, imagined.legal(2)[0])
    assert imagined.face_down == (0, 2)
    imagined.take_back(0), imagined.take_back(2)
    assert (imagined.face_down, len(imagined.legal(0))) == ((), 4)
    assert imagined.view(watcher).as_dict() == dealt.as_dict()
    assert imagined.view(watcher).history == dealt.history


def test_an_imagined_game_goes_on_from_its_views_history_and_tells_others_none_of_it():
    view = played("goofy", 2, 12).view(0)
    imagined = pickle.loads(pickle.dumps(view.imagine(1)))
    assert imagined.view(0).history == view.history
    own = [seen for seen in imagined.view(1).history if seen["type"] in ("chose", "drew")]
    assert [seen["card"] for seen in own] == imagined.view(1).as_dict()["players"][1]["hand"]


@each_game
def test_playouts_give_each_seats_win_share_and_leave_the_game_alone(name):
    game = daytrip.new(name, 2, 1, "short")
    before, shares = game.reveal(), game.playouts(1500, ["random", "steady"], seed=1)
    assert shares == game.playouts(1500, ["random", "steady"], seed=1)
    assert game.playouts(200, seed=2) != game.playouts(200, seed=3)
    assert (sum(shares), shares[1] > 0.8, game.reveal()) == (pytest.approx(1), True, before)
    over = played(name, 1, 1000)
    assert [share > 0 for share in over.playouts(1)] == [s in over.result.winners for s in range(3)]
    for count, bot in ((0, "steady"), (1.0, "steady"), (1, "expert"), (1, ["steady"])):
        with pytest.raises(daytrip.InvalidSetup):
            game.playouts(count, bot)


@each_game
def test_seats_can_share_a_spectators_data(name):
    game = daytrip.new(name, 3, seed=1)
    public = game.view(None).data()
    for view in map(game.view, range(3)):
        assert view.data(public) == view.data() != public
