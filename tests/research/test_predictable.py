"""NumPy's integers, copies and forks do what a Python programmer expects."""

import copy
import json
import multiprocessing
import pickle

import numpy as np
import pytest

import daytrip
from daytrip import research
from daytrip.engine.record import MAX_STEPS


@pytest.mark.parametrize("number", [np.int8, np.uint8, np.int64, np.uint64])
def test_any_kind_of_integer_gives_the_same_game_view_and_record(number, tmp_path):
    def played(n):
        game = daytrip.new(
            "goofy", n(3), n(5), characters=[n(3), n(0), n(2)], first=n(1),
            house_rules=np.array(["extra_round"]),
        )  # fmt: skip
        game.play(n(1), daytrip.bot("expert", n(2), effort=n(1) / 100).choose(game.view(n(1))))
        game.take_back(n(1))
        game.play(n(2), game.legal(n(2))[0])
        game.save(tmp_path / "game.json")
        shown = [game.view(n(0)).as_dict(), game.view(n(0)).imagine(n(4)).reveal()]
        return json.dumps(shown), daytrip.load(tmp_path / "game.json", n(1)).record().encode()

    assert played(number) == played(int)


def test_any_kind_of_integer_works_in_the_environments_and_the_score_pad():
    def seen(n):
        solo, turns = (
            research.gym_env("goofy", seat=n(2), max_rounds=n(9)),
            research.env("goofy", n(2)),
        )
        observation, info = solo.reset(seed=n(3))
        turns.reset(seed=n(3))
        batch = research.batch("goofy", n(100), n(2), seed=n(3), threads=n(2))
        score = daytrip.goofy.score([{"cactus": n(99), "seat": n(99)}, {"car": n(3)}])
        games = [str(game) for game in (turns.game, batch.game(n(99)))]
        return json.dumps([observation["observation"].tolist(), info, games, score])

    assert seen(np.int8) == seen(int)


def test_a_truth_value_for_a_seat_is_saved_as_its_number(tmp_path):
    daytrip.new("disneyland", 2, first=True).save(tmp_path / "game.json")
    assert daytrip.load(tmp_path / "game.json").waiting == (1,)


@pytest.mark.parametrize(
    "call",
    [
        lambda: daytrip.new("goofy", 2.0),
        lambda: daytrip.new("goofy", 2, first=1.0),
        lambda: daytrip.new("goofy", 2, characters=[0.0, 1]),
        lambda: daytrip.new("goofy", 2).legal(0.0),
        lambda: daytrip.new("goofy", 2).view(0.0),
        lambda: (game := daytrip.new("goofy", 2)).play(0.0, game.legal(0)[0]),
        lambda: daytrip.bot("expert", effort="1"),
        lambda: research.batch("goofy", 8.0),
        lambda: research.batch("goofy", 8).game(8),
        lambda: research.env("goofy").reset(seed=1.5),
    ],
)
def test_what_is_no_whole_number_is_refused_even_after_an_equal_one(call):
    daytrip.new("goofy", 2, first=1), daytrip.new("goofy", 2, characters=[0, 1])
    daytrip.new("goofy", 2)
    with pytest.raises(daytrip.DaytripError):
        call()


def test_a_record_that_would_not_open_is_not_written(tmp_path):
    record = daytrip.new("disneyland").record()
    record.steps *= MAX_STEPS + 1
    with pytest.raises(daytrip.InvalidRecord, match=r"Nothing is saved.*200,?000"):
        record.write(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


def test_masks_from_a_view_and_a_batch_are_alike_and_an_action_space_takes_them():
    batch, env = research.batch("goofy", 4, seed=1), research.env("goofy")
    mask = research.action_mask(batch.game(0).view(0))
    assert np.array_equal(~mask, ~batch.latest.masks[0])
    assert mask[env.action_space("player_0").sample(mask)]


def a_batch(seed):
    batch = research.batch("goofy", 8, seed=seed, threads=2)
    return batch, lambda it: [it.step(it.random_actions()).observations.tobytes() for _ in range(9)]


def a_bot(seed):
    view = daytrip.new("goofy", seed=1).view(0)
    return daytrip.bot("random", seed), lambda it: [it.choose(view) for _ in range(30)]


def an_environment(make):
    def made(seed):
        env = make("goofy")
        env.reset(seed=seed)
        return env, lambda it: (it.reset(), it.game.steps)[1]

    return made


def in_a_forked_child(thing, go_on):
    ours, theirs = multiprocessing.Pipe()
    child = multiprocessing.get_context("fork").Process(target=lambda: theirs.send(go_on(thing)))
    child.start()
    try:
        assert ours.poll(60), "The child hangs."
        return ours.recv()
    finally:
        child.kill()
        child.join()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("seed", [7, None])
@pytest.mark.parametrize(
    "make",
    [a_batch, a_bot, *map(an_environment, (research.env, research.parallel_env, research.gym_env))],
)
def test_copies_and_children_go_their_own_way_and_only_a_seed_repeats(make, seed):
    thing, go_on = make(seed)
    go_on(thing)
    copies = [copy.copy(thing), copy.deepcopy(thing), pickle.loads(pickle.dumps(thing))]
    futures = [go_on(each) for each in copies]
    if "fork" in multiprocessing.get_all_start_methods():
        futures += [in_a_forked_child(thing, go_on) for _ in range(2)]
    futures.append(go_on(thing))
    assert len(set(map(str, futures))) == (len(futures) if seed is None else 1)
