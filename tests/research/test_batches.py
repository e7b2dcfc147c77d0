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
                assert batch.game(index).state.board.round == 1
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
