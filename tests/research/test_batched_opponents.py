"""A bot with `choose_batch` as an opponent in a batch and in `gym_env`."""

import pickle

import numpy as np
import pytest

import daytrip
from daytrip import research
from tests.engine.transcript import Batched
from tests.research.test_batches import run, same

each_game = pytest.mark.parametrize("name", ["goofy", "disneyland"])


class Counted:
    made = 0

    def __init__(self, seed=None):
        Counted.made += 1
        self.luck = np.random.default_rng(seed)

    def choose_batch(self, observations, masks):
        return (self.luck.random(masks.shape) * masks).argmax(axis=1)


class Failing(Batched):
    answer = None

    def choose_batch(self, observations, masks):
        return self.answer(masks) if self.answer else super().choose_batch(observations, masks)


def chosen(game, seat):
    view = game.view(seat)
    arrays = research.observe(view)[None], research.action_mask(view)[None]
    return game.edition.moves[Batched().choose_batch(*arrays)[0]]


@each_game
@pytest.mark.parametrize(("seat", "max_rounds"), [(None, 40), (2, 3)])
def test_each_step_is_what_its_game_gives_once_the_opponents_have_moved(name, seat, max_rounds):
    options = {"edition": "short", "reward": "score", "max_rounds": max_rounds}
    batch = research.batch(name, 4, opponents=[Batched(), Batched], seat=seat, seed=1, **options)
    step, endings = batch.latest, 0
    assert not any(map(np.any, (step.rewards, step.terminated, step.truncated)))
    while endings < 6:
        games, learners = [batch.game(index) for index in range(4)], step.seats.tolist()
        step = batch.step(actions := batch.bot_actions("steady"))
        for index, (game, learner) in enumerate(zip(games, learners, strict=True)):
            board = game._state.board
            before = np.array(board.points[:3])
            game.play(learner, batch.moves[actions[index]])
            while game.waiting and learner not in game.waiting and board.round <= max_rounds:
                game.play(game.waiting[0], chosen(game, game.waiting[0]))
            ended = bool(game.result), not game.result and board.round > max_rounds
            assert (step.terminated[index], step.truncated[index]) == ended
            assert np.array_equal(step.rewards[index], board.points[:3] - before)
            seen = step.final_observations if any(ended) else step.observations
            assert np.array_equal(seen[index], research.observe(game.view(learner)))
            assert step.seats[index] == learner or (any(ended) and seat is None)
            endings += any(ended)


@each_game
def test_one_seed_gives_one_result_whatever_the_threads_and_a_bot_is_made_once(name):
    Counted.made, opponents = 0, [Counted, "steady", Counted]
    one, three = (research.batch(name, 9, opponents=opponents, seed=3, threads=n) for n in (1, 3))
    assert same(steps := run(one, 40), run(three, 40))
    assert same(run(pickle.loads(pickle.dumps(one)), 5), run(one, 5))
    one.reset()
    assert Counted.made == 2
    one.reset(seed=3)
    assert same(run(one, 40), steps)


def test_a_loaded_games_learner_is_the_seat_that_it_waits_for():
    batch, game = research.batch("goofy", 8, opponents=Batched, seed=1), daytrip.new("goofy", 2, 1)
    assert batch.latest.seats.any()
    batch.load(slice(None), game)
    assert not batch.step(batch.random_actions()).seats.any()


@pytest.mark.parametrize(
    ("answer", "error", "why"),
    [
        (lambda masks: masks.argmin(axis=1), daytrip.IllegalMove, "Failing chose the illegal"),
        (lambda masks: masks, daytrip.IllegalMove, "Failing gave bool of shape"),
        (lambda masks: 1 / 0, ZeroDivisionError, "by zero"),
    ],
)
def test_an_opponent_that_fails_changes_no_game_of_a_batch_and_ends_an_episode(answer, error, why):
    bot = Failing()
    batch, twin = (research.batch("goofy", 8, opponents=[bot, "random"], seed=1) for _ in range(2))
    env = research.gym_env("goofy", bot)
    mask = env.reset(seed=1)[0]["action_mask"]
    actions, bot.answer = batch.latest.masks.argmax(axis=1), answer
    with pytest.raises(error, match=why):
        batch.step(actions)
    with pytest.raises(error, match=why):
        env.step(mask.argmax())
    bot.answer = None
    assert same([batch.step(actions), *run(batch, 9)], [twin.step(actions), *run(twin, 9)])
    with pytest.raises(daytrip.IllegalMove, match="Call reset"):
        env.step(0)


def test_a_batch_refuses_a_bot_that_needs_views():
    for bot in ("expert", daytrip.bot("steady")):
        with pytest.raises(daytrip.InvalidSetup, match="or a bot with choose_batch"):
            research.batch("goofy", 2, opponents=[bot])


def episode(env, seed):
    mask, over = env.reset(seed=seed)[0]["action_mask"], False
    while not over:
        observation, _, terminated, truncated, _ = env.step(mask.argmax())
        mask, over = observation["action_mask"], terminated or truncated
    return env.game.steps


@each_game
def test_in_gym_it_plays_as_it_would_from_views_and_lasts_until_the_next_seed(name):
    class Singly:
        def choose(self, view):
            return chosen(view.imagine(0), view.seat)

    envs = [research.gym_env(name, [bot, "steady"], max_rounds=9) for bot in (Batched, Singly)]
    assert episode(envs[0], 1) == episode(envs[1], 1)
    Counted.made, env = 0, research.gym_env(name, [Counted], max_rounds=3)
    games = [episode(env, seed) for seed in (1, None, None, 1)]
    assert (games[0], Counted.made) == (games[3], 2)
