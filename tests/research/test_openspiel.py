"""OpenSpiel: its own checks, perfect recall, and resampling."""

import pickle
from itertools import combinations, groupby
from random import Random

import numpy as np
import pyspiel
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, outcome_sampling_mccfr

import daytrip
from daytrip import research
from tests.engine.test_history import replayed, shown_to, up_to_a_secret, with_one_secret_changed

each_game = pytest.mark.parametrize("name", ["goofy", "disneyland"])


def load(name, **parameters):
    research.register_openspiel()
    return pyspiel.load_game(f"daytrip_{name}", parameters)


def playthrough(game, seed):
    """One state, yielded before each of `steady`'s moves and at the end."""
    state, luck, bot = game.new_initial_state(), Random(seed), daytrip.bot("steady", seed)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(luck.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            yield state
            move = bot.choose(state.game.view(state.current_player()))
            state.apply_action(state.string_to_action(move))
    yield state


@each_game
@pytest.mark.parametrize("players", [2, 3, 4])
def test_openspiel_accepts_the_game(name, players):
    game = load(name, players=players, edition="short", max_rounds=12)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@each_game
def test_a_history_replays_in_the_library_to_the_same_winners(name):
    game = load(name, players=3, house_rules="+".join(daytrip.registry.GAMES[name].house_rules))
    *_, state = playthrough(game, 1)
    again = daytrip.registry.replay(state.game.record())
    assert again.setup.house_rules == again.edition.definition.house_rules
    assert [words for _, words in again.steps] == [
        state.action_to_string(step.player, step.action) for step in state.full_history()
    ]
    assert tuple(np.flatnonzero(state.returns())) == again.result.winners
    assert sum(state.returns()) == pytest.approx(1)
    assert state.observation_tensor(1) == research.observe(again.view(1)).tolist()


@each_game
def test_games_and_states_can_be_pickled(name):
    game = pickle.loads(pickle.dumps(load(name, players=2, edition="short")))
    state = next(playthrough(game, 2))
    again = pickle.loads(pickle.dumps(state))
    assert (again.history(), again.legal_actions()) == (state.history(), state.legal_actions())
    assert again.information_state_string(1) == state.information_state_string(1)


@each_game
def test_a_resampled_state_fits_all_that_the_player_saw_and_varies_in_the_rest(name):
    sampler, most = pyspiel.UniformProbabilitySampler(3, 0.0, 1.0), 0
    for state in playthrough(load(name, players=2), 3):
        for player in range(2):
            others = [state.resample_from_infostate(player, sampler) for _ in range(4)]
            for other in others:
                assert other.information_state_string(player) == state.information_state_string(
                    player
                )
                assert other.current_player() == state.current_player()
            most = max(most, len({other.information_state_string(1 - player) for other in others}))
    assert most == 4


def test_a_face_down_card_is_recalled_by_its_player_and_unknown_to_the_next():
    state = next(playthrough(load("goofy"), 4))
    children = [state.child(action) for action in state.legal_actions()]
    assert len({child.information_state_string(0) for child in children}) == 4
    assert len({child.information_state_string(1) for child in children}) == 1


def test_a_player_recalls_the_order_of_a_deal_that_the_observation_has_forgotten():
    game = load("goofy", players=2)
    history = next(playthrough(game, 5)).history()
    swapped = [*history[:-2], history[-1], history[-2]]  # seat 1's last two cards
    one, other = game.new_initial_state(), game.new_initial_state()
    for state, actions in ((one, history), (other, swapped)):
        for action in actions:
            state.apply_action(action)
    assert one.observation_tensor(1) == other.observation_tensor(1)
    assert one.information_state_string(1) != other.information_state_string(1)
    assert one.information_state_string(0) == other.information_state_string(0)


def seen_and_done(game, seat):
    """All that a device at a table is sent, and the seat's moves. Hidden steps send nothing new."""
    return [shown for shown, _ in groupby(shown_to(seat, game))]


def in_openspiel(game, steps, asked_from):
    """With a key asked for on the way, so that the rest is followed step by step."""
    state = game.new_initial_state()
    for number, (_, words) in enumerate(steps):
        if number == asked_from:
            state.information_state_string(0)
            state = state.clone()
        edition = state.game.edition
        state.apply_action((edition.move_codes | edition.outcome_codes)[words])
    return state


def in_seat_order(game):
    """OpenSpiel has the cards laid by seat."""
    runs = groupby(game.steps, lambda step: step[1].startswith("play "))
    return [step for cards, run in runs for step in (sorted(run) if cards else run)]


def with_the_last_step_changed(game):
    *steps, (seat, _) = game.steps
    before = replayed(game, steps)
    for words in list(before.chance.odds if seat is None else before.legal(seat))[:8]:
        yield replayed(game, [*steps, (seat, words)])


@each_game
def test_keys_are_equal_exactly_when_the_seat_has_seen_and_done_the_same(name):
    spiel, verdicts = load(name, players=3, edition="short"), set()

    @settings(max_examples=8)
    @given(st.integers(0, 2**32), st.integers(1, 60))
    def check(seed, moves):
        game = up_to_a_secret(name, seed, moves)
        steps = in_seat_order(game)
        while steps and steps[-1][1].startswith("play "):  # Some seats may have been skipped.
            steps.pop()
        game = replayed(game, steps) if steps else daytrip.new(name, 3, seed, "short")
        games = [game, *with_one_secret_changed(game, Random(seed))]
        games += with_the_last_step_changed(game)
        states = [in_openspiel(spiel, each.steps, seed % each.step_count) for each in games]
        for seat in range(3):
            keys = [state.information_state_string(seat) for state in states]
            assert keys == [research.information_state(each.view(seat)) for each in games]
            shown = [seen_and_done(each, seat) for each in games]
            for one, other in combinations(range(len(games)), 2):
                assert (keys[one] == keys[other]) == (shown[one] == shown[other])
                if games[one].steps != games[other].steps:
                    verdicts.add(keys[one] == keys[other])

    check()
    assert verdicts == {True, False}


@each_game
def test_a_seats_key_is_short_and_never_comes_back(name):
    keys = []
    for state in playthrough(load(name), 1):
        seat = max(state.current_player(), 0)
        keys.append(state.information_state_string(seat))
        assert keys[-1] == research.information_state(
            pickle.loads(pickle.dumps(state.game.view(seat)))
        )
        assert keys[-1] == pyspiel.State.information_state_string(state, seat)  # as C++ asks
    assert len(set(keys)) == len(keys)
    assert max(map(len, keys)) < 100


def test_which_of_two_tokens_lay_on_top_is_no_part_of_a_key():
    game = load("goofy", players=2, edition="short")
    states = (state for seed in range(20) for state in playthrough(game, seed))
    state = next(each for each in states if each.game.view_data(None).prompt == "choose_token")
    first, second, *rest = state.game.steps
    swapped = in_openspiel(game, [second, first, *rest], 2)
    assert first != second
    assert swapped.information_state_string() == state.information_state_string()


def test_an_illegal_action_raises_and_changes_nothing():
    state = next(playthrough(load("goofy"), 6))
    before = state.history(), state.information_state_string(0)
    with pytest.raises(daytrip.IllegalMove):
        state.apply_action(state.legal_actions_mask().index(0))
    assert (state.history(), state.information_state_string(0)) == before


@each_game
def test_openspiels_ismcts_plays_to_the_end(name):
    game, luck = load(name, players=2, edition="short", max_rounds=4), np.random.RandomState(7)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 1.0, 12, random_state=luck)
    state = game.new_initial_state()
    pyspiel.evaluate_bots(state, [bot, pyspiel.make_uniform_random_bot(1, 7)], 7)
    assert state.is_terminal()


@each_game
def test_openspiel_writes_a_playthrough_with_public_and_private_observations(name):
    research.register_openspiel()
    text = generate_playthrough.playthrough(f"daytrip_{name}(players=2,max_rounds=1)", [], seed=1)
    public = [line for line in text.splitlines() if line.startswith("PublicObservationString")]
    assert public
    assert not any("hand:" in line for line in public)
    assert ('PrivateObservationString(0) = "[{' in text) == (name == "goofy")


@each_game
def test_networks_are_given_the_observation_and_outcome_sampling_runs_under_a_cap(name):
    game = load(name, players=2, edition="short", max_rounds=12)
    state = next(playthrough(game, 1))
    assert state.observation_tensor(0) == research.observe(state.game.view(0)).tolist()
    outcome_sampling_mccfr.OutcomeSamplingSolver(game).iteration()


def test_a_view_gives_openspiels_information_state_in_whatever_order_cards_are_laid():
    game, luck = load("goofy", players=3, edition="short"), Random(1)
    for state in playthrough(game, 2):
        steps = state.game.steps
        firsts = [seat == 0 and words.startswith("play ") for seat, words in steps]
        for start in np.flatnonzero(firsts):
            steps[start : start + 3] = luck.sample(laid := steps[start : start + 3], len(laid))
        record = state.game.record()
        record.steps = steps
        view = daytrip.registry.replay(record).view(1)
        assert research.information_state(view) == state.information_state_string(1)


@pytest.mark.parametrize("seat", range(3))
def test_the_state_from_a_view_asks_that_seat_though_others_have_yet_to_lay_a_card(seat):
    game = daytrip.new("goofy", 3, 1)
    view = game.view(seat)
    state = load("goofy", players=3).state_from(view, 1)
    for each in (state, state.clone(), state.resample_from_infostate(seat, Random(1).random)):
        assert each.current_player() == seat
        assert set(map(each.action_to_string, each.legal_actions())) == set(view.legal)
        assert each.information_state_string() == research.information_state(view)
    state.apply_action(state.string_to_action(view.legal[0]))
    game.play(seat, view.legal[0])
    assert state.current_player() == game.waiting[0]
    assert state.information_state_string(seat) == research.information_state(game.view(seat))


def test_no_information_state_tensor_is_promised_since_it_would_forget_the_past():
    research.register_openspiel()
    game = pyspiel.load_game("daytrip_goofy(players=2)")
    assert not game.get_type().provides_information_state_tensor
    with pytest.raises(daytrip.InvalidSetup, match="observation_tensor"):
        game.new_initial_state().information_state_tensor(0)
    with pytest.raises(ValueError, match="not supported"):
        rl_environment.Environment(
            game, observation_type=rl_environment.ObservationType.INFORMATION_STATE
        )
    steps = rl_environment.Environment(game).reset()
    assert len(steps.observations["info_state"][0]) == research.features("goofy").itemsize
