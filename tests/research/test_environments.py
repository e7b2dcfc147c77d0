"""PettingZoo and Gymnasium: their own checks, and what those leave out."""

import subprocess
import sys
from functools import partial

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test, seed_test

import daytrip
from daytrip import research
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.research.solo import MAX_REFUSALS

each_game = pytest.mark.parametrize("name", ["goofy", "disneyland"])
each_count = pytest.mark.parametrize("players", [2, 3, 4])

# PettingZoo warns of any dict observation but those of its own games, which it lists by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation (is not a NumPy array|space for each agent probably)",
    "ignore:reset ignores 'options'",
)


def play_out(env, seed):
    """Play an AEC episode as `steady` would: each agent's rewards, and how it ended for them."""
    env.reset(seed=seed)
    bot, totals, endings = daytrip.bot("steady", seed), dict.fromkeys(env.agents, 0), set()
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        if terminated or truncated:
            assert not observation["action_mask"].any()
            endings.add((terminated, truncated))
            env.step(None)
        else:
            env.step(env.moves.index(bot.choose(env.game.view(env.possible_agents.index(agent)))))
    return list(totals.values()), endings


@each_game
@each_count
def test_pettingzoo_accepts_the_aec_environment(name, players):
    api_test(research.env(name, players, max_rounds=30))
    seed_test(partial(research.env, name, players), num_cycles=30)


@each_game
@each_count
def test_pettingzoo_accepts_the_parallel_environment(name, players):
    parallel_api_test(research.parallel_env(name, players, max_rounds=30))
    parallel_seed_test(partial(research.parallel_env, name, players), num_cycles=20)


@each_game
def test_a_game_renders_as_text(name):
    render_test(partial(research.env, name, max_rounds=2))
    assert "Waiting for seat 0" in research.env(name, render_mode="ansi").render()


@each_game
@pytest.mark.filterwarnings("ignore:An illegal action changed nothing")
def test_gymnasium_accepts_the_environment_under_its_versioned_name(name):
    research.register_gymnasium()
    check_env(gymnasium.make(f"daytrip_{name}-v0", opponents=["random", "steady"]).unwrapped)


def test_pettingzoo_makes_both_kinds_under_their_versioned_names():
    research.register_pettingzoo()
    assert str(pettingzoo.make("aec", "daytrip_disneyland-v0")) == "daytrip_disneyland_v0"
    assert pettingzoo.make("parallel", "daytrip_goofy-v0", players=3).num_agents == 3


@each_game
def test_a_seed_deals_the_same_game_as_in_the_library_and_decides_the_games_after_it(name):
    env, twin = research.env(name), research.env(name)
    env.reset(seed=7)
    assert env.game.steps == daytrip.new(name, seed=7).steps
    twin.reset(seed=7)
    assert play_out(env, None)[1] == {(True, False)}
    twin.reset()
    assert env.game.steps[: twin.game.step_count] == twin.game.steps


@each_game
def test_the_winners_share_a_reward_of_one(name):
    env = research.env(name, 3, edition="short")
    totals, endings = play_out(env, 1)
    winners = env.game.result.winners
    assert totals == [(seat in winners) / len(winners) for seat in range(3)]
    assert endings == {(True, False)}


@each_game
def test_score_rewards_add_up_to_the_points(name):
    env = research.env(name, reward="score")
    assert play_out(env, 2)[0] == list(env.game.result.points) != [0] * 4


@each_game
def test_at_the_cap_a_game_is_truncated_and_nobody_wins(name):
    env = research.env(name, max_rounds=2)
    assert play_out(env, 3) == ([0] * 4, {(False, True)})
    assert env.game._state.board.round == 3


@each_game
def test_the_mask_is_exactly_the_set_of_actions_accepted_from_reset_to_the_end(name):
    rules = daytrip.registry.GAMES[name].house_rules
    env, bot = research.env(name, 2, edition="short", house_rules=rules), daytrip.bot("steady", 4)
    env.reset(seed=4)
    while not any(env.terminations.values()):
        mask, before = env.last()[0]["action_mask"], env.game.copy()
        for action in (-1, len(mask), None, "try", 0.0, *np.flatnonzero(mask == 0)[::7]):
            with pytest.raises(daytrip.IllegalMove, match="It can take"):
                env.step(action)
        seat = before.waiting[0]
        assert env.game.steps == before.steps
        assert sorted(env.moves[action] for action in mask.nonzero()[0]) == sorted(
            before.legal(seat)
        )
        env.step(env.moves.index(bot.choose(before.view(seat))))


def test_a_later_seat_observes_nothing_of_an_earlier_face_down_card():
    seen = set()
    for choice in range(4):
        env = research.env("goofy")
        env.reset(seed=5)
        for _ in range(3):
            env.step(env.last()[0]["action_mask"].nonzero()[0][choice])
        seen.add(b"".join(part.tobytes() for part in env.last()[0].values()))
    assert len(seen) == 1


def test_in_parallel_one_illegal_card_stops_all_four_and_the_idle_may_only_wait():
    env = research.parallel_env("goofy")
    observations, _ = env.reset(seed=6)
    cards = {agent: seen["action_mask"].argmax() for agent, seen in observations.items()}
    with pytest.raises(daytrip.IllegalMove, match="Seat 3"):
        env.step(cards | {"player_3": env.wait})
    assert env.game.waiting == (0, 1, 2, 3)

    observations, *_ = env.step(cards)
    (mover,) = env.game.waiting
    idle, mover = f"player_{(mover + 1) % 4}", f"player_{mover}"
    assert observations[idle]["action_mask"].nonzero()[0].tolist() == [env.wait]
    move = {mover: observations[mover]["action_mask"].argmax()}
    with pytest.raises(daytrip.IllegalMove, match="not waited for"):
        env.step(move | {idle: cards[idle]})
    env.step(move)


@each_game
def test_a_learner_meets_its_chosen_bots_from_every_seat_and_is_paid_its_own_points(name):
    own = daytrip.bot("steady", 1)
    env, seats = research.gym_env(name, ["gentle", own], edition="short", reward="score"), set()
    for seed in range(8):
        _, info = env.reset(seed=seed)
        total, terminated = 0, False
        while not terminated:
            _, reward, terminated, _, _ = env.step(env.action_space.sample())
            total += reward
        assert total == env.game.result.points[info["seat"]]
        seats.add(info["seat"])
    assert seats == {0, 1, 2}


def test_a_learners_illegal_action_changes_nothing_and_cannot_stall_an_episode_for_ever():
    env = research.gym_env("goofy", seat=2)
    before, _ = env.reset(seed=1)
    illegal = env.action_masks().argmin()
    with pytest.warns(UserWarning, match="illegal action"):
        steps = [env.step(illegal) for _ in range(MAX_REFUSALS)]
    after, *_, info = steps[-1]
    assert np.array_equal(after["observation"], before["observation"])
    assert info["illegal_action"].startswith("Seat 2 cannot take action")
    assert [truncated for *_, truncated, _ in steps[-2:]] == [False, True]

    strict = research.gym_env("goofy", seat=2, strict=True)
    strict.reset(seed=1)
    with pytest.raises(daytrip.IllegalMove):
        strict.step(illegal)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (partial(research.env, "chess"), "no game 'chess'"),
        (partial(research.env, "goofy", 5), "2 to 4 players"),
        (partial(research.env, "goofy", reward="fun"), "'win' or 'score'"),
        (partial(research.env, "goofy", max_rounds=0), "max_rounds"),
        (partial(research.env, "goofy", house_rules=["safe_ride"]), "no house rule"),
        (partial(research.env, "goofy", render_mode="film"), "render modes"),
        (partial(research.gym_env, "goofy", ["wizard"]), "no bot 'wizard'"),
        (partial(research.gym_env, "goofy", [3]), "choose"),
        (partial(research.gym_env, "goofy", seat=4), "no seat 4"),
        (partial(research.batch, "goofy", 0), "1 to 1,048,576 games"),
        (partial(research.batch, "goofy", threads=0), "threads"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(make, cause):
    with pytest.raises(daytrip.InvalidSetup, match=cause):
        make()


def test_without_the_extra_each_library_says_what_to_install():
    script = """
import sys
sys.modules.update(gymnasium=None, pettingzoo=None, pyspiel=None)
from daytrip import research
for use in (lambda: research.env("goofy"), lambda: research.gym_env("goofy"), research.register_openspiel):
    try:
        use()
    except ImportError as error:
        print(error)
"""  # noqa: E501
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.count('pip install ".[research]"') == 3


def test_the_state_is_seat_0s_observation_with_every_secret():
    env, batch = research.env("goofy"), research.batch("goofy", 2)
    env.reset(seed=1)
    env.step(card := env.last()[0]["action_mask"].argmax())
    env.step(other := env.last()[0]["action_mask"].argmax())
    batch.load(1, env.game)
    assert env.state_space.contains(env.state())
    assert np.array_equal(batch.state()[1], env.state())
    parts = env.state().view(research.features("goofy"))[0]
    assert (parts["hand"].sum(), parts["face_down"].nonzero()[0].tolist()) == (14, [card, other])
    assert parts["piles"].sum() == len(env.game.edition.form.tokens)

    maze = Game(daytrip.registry.find_edition("disneyland"), Setup(2, practice="labyrinth"), 1)
    maze.play(1, maze.legal(1)[7])
    own, setters, full = (
        each.view(research.features("disneyland"))[0]["bottle_sizes"].tolist()
        for each in (
            *(research.observe(maze.view(seat)) for seat in (0, 1)),
            research.full_state(maze),
        )
    )
    assert full == setters != own
