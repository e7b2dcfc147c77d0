"""A batch plays the very games that `Game` plays."""

import pickle

import numpy as np
import pytest

import daytrip
from daytrip import registry, research

each_game = pytest.mark.parametrize("name", ["goofy", "disneyland"])


def run(batch, steps):
    return [batch.step(batch.random_actions()) for _ in range(steps)]


def same(steps, others):
    return all(map(np.array_equal, sum(steps, ()), sum(others, ())))


@each_game
@pytest.mark.parametrize(("players", "reward"), [(2, "win"), (4, "score")])
def test_each_row_is_what_its_game_would_give_and_ended_games_begin_again(name, players, reward):
    rules, bot = registry.GAMES[name].house_rules, daytrip.bot("steady", 1)
    batch = research.batch(
        name, 5, players, seed=1, edition="short", house_rules=rules, reward=reward
    )
    step, totals, endings = batch.latest, np.zeros((5, players)), 0
    while endings < 10:
        games, actions = [batch.game(index) for index in range(5)], []
        for index, game in enumerate(games):
            view = game.view(game.waiting[0])
            assert step.seats[index] == view.seat
            assert np.array_equal(step.observations[index], research.observe(view))
            assert np.array_equal(step.masks[index], research.action_mask(view))
            game.play(view.seat, move := bot.choose(view))
            actions.append(batch.moves.index(move))
        step = batch.step(actions)
        totals += step.rewards
        for index, game in enumerate(games):
            assert step.terminated[index] == bool(game.result)
            if result := game.result:
                shares = [(seat in result.winners) / len(result.winners) for seat in range(players)]
                assert totals[index].tolist() == (shares if reward == "win" else [*result.points])
                assert batch.game(index)._state.board.round == 1
                totals[index], endings = 0, endings + 1
            else:
                assert batch.game(index).reveal() == game.reveal()


@each_game
def test_games_at_the_cap_are_truncated_unpaid_and_begin_again(name):
    steps = run(research.batch(name, 50, seed=2, max_rounds=1), 40)
    assert sum(step.truncated.astype(int) for step in steps).min() >= 2
    assert not any(step.terminated.any() or step.rewards.any() for step in steps)


@each_game
def test_one_seed_gives_one_result_whatever_the_number_of_threads(name):
    one, three, other = (
        run(research.batch(name, 101, seed=seed, threads=threads), 80)
        for seed, threads in ((3, 1), (3, 3), (4, 1))
    )
    assert same(one, three)
    assert not same(one, other)
    again = research.batch(name, 101, seed=9)
    again.reset(seed=3)
    assert same(run(again, 80), one)


@each_game
@pytest.mark.parametrize("wrong", [None, -1, 2**40])
def test_an_illegal_action_names_its_game_and_changes_nothing(name, wrong):
    batch, twin = (research.batch(name, 64, seed=5, threads=2) for _ in range(2))
    actions = twin.random_actions()
    spoilt = batch.random_actions()
    spoilt[50] = batch.latest.masks[50].argmin() if wrong is None else spoilt[50] + wrong * 2**16
    with pytest.raises(daytrip.IllegalMove, match=f"In game 50: Seat 0 .* action {spoilt[50]}"):
        batch.step(spoilt)
    assert same([batch.step(actions), *run(batch, 20)], [twin.step(actions), *run(twin, 20)])


@pytest.mark.parametrize("actions", [[0, 1], np.zeros(3), np.zeros((3, 1), int), None])
def test_actions_are_one_whole_number_for_each_game(actions):
    with pytest.raises(daytrip.IllegalMove, match="one whole number for each of the 3 games"):
        research.batch("goofy", 3).step(actions)


def test_a_steps_arrays_are_the_callers_to_keep_or_to_change():
    batch = research.batch("goofy", 8, seed=6)
    first = batch.latest
    kept = first.observations.copy()
    actions = first.masks.argmax(axis=1).astype(np.int16)
    first.masks[:] = False
    batch.step(actions)
    assert np.array_equal(first.observations, kept)


def test_a_pickled_batch_goes_on_as_the_original_does():
    batch = research.batch("goofy", 16, seed=-7, threads=2)
    run(batch, 30)
    again = pickle.loads(pickle.dumps(batch))
    assert same(run(again, 60), run(batch, 60))


@each_game
def test_a_batch_takes_each_seats_bots_moves(name):
    batch, wins = research.batch(name, 64, 2, seed=1, edition="short"), np.zeros(2)
    while wins.sum() < 200:
        wins += batch.step(batch.bot_actions(["random", "steady"])).rewards.sum(axis=0)
    assert wins[1] > 0.8 * wins.sum()
    with pytest.raises(daytrip.InvalidSetup, match="no bot 'wizard'"):
        batch.bot_actions("wizard")


def test_a_batch_takes_the_experts_moves_and_they_repeat():
    one, other = (research.batch("goofy", 4, seed=1).bot_actions("expert:0.001") for _ in range(2))
    assert np.array_equal(one, other)
    research.batch("goofy", 4, seed=1).step(one)


@each_game
@pytest.mark.parametrize("seat", [None, 1])
def test_against_opponents_every_action_is_the_learners(name, seat):
    batch = research.batch(name, 64, opponents=["random"] * 2, seat=seat, seed=2, edition="short")
    step, seats, won, games = batch.latest, set(), 0, 0
    while games < 200:
        acted, step = step.seats, batch.step(batch.bot_actions("steady"))
        assert np.array_equal(step.seats[~step.terminated], acted[~step.terminated])
        won, games = won + step.rewards[range(64), acted].sum(), games + step.terminated.sum()
        seats.update(acted.tolist())
    assert seats == ({0, 1, 2} if seat is None else {seat})
    assert won > 0.7 * games
    view = batch.game(5).view(step.seats[5])
    assert np.array_equal(step.observations[5], research.observe(view))


@each_game
@pytest.mark.parametrize("max_rounds", [2, 10_000])
def test_a_game_that_ends_gives_the_last_observation_of_the_seat_that_acted(name, max_rounds):
    batch, seen = research.batch(name, 3, 2, seed=3, edition="short", max_rounds=max_rounds), []
    for _ in range(120):
        actions, finals = batch.bot_actions("steady"), np.zeros_like(batch.latest.observations)
        for index, seat in enumerate(batch.latest.seats):
            (game := batch.game(index)).play(seat, batch.moves[actions[index]])
            if game.result or game._state.board.round > max_rounds:
                finals[index] = research.observe(game.view(seat))
        seen.append((batch.step(actions), finals))
    assert all(np.array_equal(step.final_observations, finals) for step, finals in seen)
    assert any(finals.any() for _, finals in seen)


@each_game
def test_a_loaded_position_is_cloned_with_each_rows_own_dice(name):
    batch, game = research.batch(name, 8, seed=4), daytrip.new(name, seed=9)
    untouched = batch.game(0).reveal()
    batch.load(1, game)
    batch.load(slice(2, 5), batch.game(1))
    step = batch.load(np.array([5, 6, -1]), game)
    assert [batch.game(index).reveal() for index in range(8)] == [untouched] + [game.reveal()] * 7
    assert (step.observations[1:] == research.observe(game.view(0))).all()
    for _ in range(20):
        step = batch.step(step.masks.argmax(axis=1))
    assert len({str(batch.game(index)) for index in range(1, 8)}) > 4
    for other in (daytrip.new(name, 2), daytrip.new(name, edition="short"), game.view(0)):
        with pytest.raises(daytrip.InvalidSetup):
            batch.load(0, other)
