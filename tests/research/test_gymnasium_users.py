"""What Stable-Baselines3 and Gymnasium's vector environments ask of an environment."""

import subprocess
import sys

import gymnasium
import numpy as np
import pytest

import daytrip
from daytrip import research

NAME = "daytrip.research.gym:daytrip_goofy-v0"


def test_a_new_process_makes_the_environment_by_name_as_stable_baselines_does():
    script = f"""
import gymnasium
assert gymnasium.make({NAME!r}, render_mode="rgb_array").unwrapped.render_mode == "rgb_array"
"""
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True, timeout=200)


def test_frames_are_pictures_of_one_size_and_can_be_collected():
    pictures, texts = (gymnasium.make(NAME, render_mode=f"{m}_list") for m in ("rgb_array", "ansi"))
    for env in (pictures, texts):
        env.reset(seed=1)
        env.step(env.action_space.sample())
    first, second = pictures.render()
    assert (first.shape, first.dtype) == (second.shape, np.uint8)
    assert (first != second).any()
    assert [text.startswith("Round") for text in texts.render()] == [True, True]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    ("mode", "keywords"), [("sync", {}), ("async", {}), ("async", {"shared_memory": False})]
)
def test_a_vector_samples_legal_actions_and_no_mask_is_empty(mode, keywords):
    research.gym_env("goofy").reset()  # so that the workers find it compiled
    envs = gymnasium.make_vec(NAME, 2, mode, keywords, strict=True, edition="short")
    try:
        envs.reset(seed=1)
        steps = [envs.step(envs.action_space.sample()) for _ in range(60)]
    finally:
        envs.close()
    assert sum(terminated.sum() for _, _, terminated, _, _ in steps) >= 4
    for observation, _, terminated, _, _ in steps:
        assert observation["action_mask"].any(axis=1).all()
        assert np.array_equal(observation["action_mask"].all(axis=1), terminated)


@pytest.mark.parametrize("name", ["goofy", "disneyland"])
def test_a_truncated_episode_ends_on_the_learners_true_mask_in_a_vector_too(name):
    envs = gymnasium.make_vec(
        f"daytrip.research.gym:daytrip_{name}-v0", 4, "sync", strict=True, max_rounds=2
    )
    envs.reset(seed=1)
    seen = 0
    for _ in range(30):
        observation, _, _, truncated, info = envs.step(envs.action_space.sample())
        for index in truncated.nonzero()[0]:
            view = envs.envs[index].unwrapped.game.view(info["seat"][index])
            assert view.legal
            assert np.array_equal(observation["action_mask"][index], research.action_mask(view))
            seen += 1
    assert seen >= 8


@pytest.mark.parametrize("make", [research.batch, research.env, research.gym_env])
def test_an_unknown_option_is_named_with_those_that_there_are(make):
    with pytest.raises(daytrip.InvalidSetup, match=r"no option 'characters'.*house_rules"):
        make("goofy", characters=[0, 1, 2, 3])


def test_gymnasium_counts_its_players_by_the_opponents():
    with pytest.raises(daytrip.InvalidSetup, match="no option 'players'"):
        research.gym_env("goofy", players=2)


def test_reset_takes_a_seat_and_a_position_and_names_any_other_option():
    env, game = research.gym_env("goofy"), daytrip.new("goofy", seed=3)
    observation, info = env.reset(options={"seat": 2, "game": game})
    assert info == {"seat": 2}
    assert np.array_equal(observation["observation"], research.observe(game.view(2)))
    env.step(env.action_space.sample())
    assert game.waiting == (0, 1, 2, 3)
    with pytest.raises(daytrip.InvalidSetup, match="not 'level'"):
        env.reset(options={"level": 1})
    turns = research.env("goofy")
    with pytest.warns(UserWarning, match="ignores 'level'"):
        turns.reset(options={"game": game, "level": 1})
    assert turns.game.reveal() == game.reveal()


@pytest.mark.parametrize("name", ["goofy", "disneyland"])
def test_a_level_by_name_plays_as_it_does_from_its_view(name):
    class Steady:
        def __init__(self, seed):
            self.choose = daytrip.bot("steady", seed).choose

        def choose(self, view): ...

    games = []
    for opponents in (["steady"] * 3, [Steady] * 3, ["steady", Steady, "steady"]):
        env, over = research.gym_env(name, opponents), False
        env.reset(seed=5)
        while not over:
            over = env.step(env.action_masks().argmax())[2]
        games.append(env.game.steps)
    assert games[0] == games[1] == games[2]
