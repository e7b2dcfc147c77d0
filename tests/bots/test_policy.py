"""Goofy's learnt policy, and the program that trains it."""

import numpy as np
import pytest
from msgspec import json

import daytrip
from daytrip import registry
from daytrip.bots.search import Workspace
from daytrip.engine.dice import seeded
from daytrip.engine.operations import list_moves
from daytrip.engine.quick_levels import analysis_of
from daytrip.engine.strategy import Options
from daytrip.games.goofy.ai.features import Feature
from daytrip.games.goofy.ai.network import FEATURES
from daytrip.games.goofy.ai.policy import rate_sharply
from daytrip.games.goofy.ai.standing import Standing, swing, take_stock
from daytrip.games.goofy.ai.weights import FILE, learnt
from daytrip.games.goofy.rules.box import CACTUS, MICROPHONE
from daytrip.games.goofy.rules.scoring import score_board
from daytrip.goofy import TEST_SEEDS, generate
from tools.policy import learning, self_play, training
from tools.policy.self_play import Column

SHORT = registry.find_edition("goofy", "short")


def positions(seed):
    game, sharp = daytrip.new("goofy", 2, seed, SHORT), daytrip.bot("sharp", seed)
    while game.waiting:
        yield game._state, game.waiting[0]
        game.play(game.waiting[0], sharp.choose(game.view(game.waiting[0])))


def test_the_weights_were_learnt_for_these_features():
    tables = json.decode(FILE.read_bytes(), type=list[dict[int, list[float]]])
    met = {feature for table in tables for feature in table}
    assert met >= {feature for feature in Feature if feature >= Feature.PRICE}
    assert max(met) == max(Feature) < FEATURES


def test_training_and_play_get_the_same_ratings_from_the_same_weights(monkeypatch):
    monkeypatch.setattr(self_play, "SIMULATIONS", 1)
    monkeypatch.setattr(self_play, "try_candidates", lambda *_: 0)
    analysis, prompts = analysis_of(SHORT, 2), set()
    tables = np.frombuffer(learnt()).reshape(-1, FEATURES, len(learning.SIGNS))
    for state, seat in positions(1):
        work, options, rows = Workspace(), Options(), np.empty((40, max(Column) + 1))
        for listed in (work.candidates, options):
            list_moves(state, SHORT.box, seat, listed.moves)
        count = self_play.write_moves(state, analysis, seat, seeded(0), work, rows)
        rate_sharply(state, analysis, seat, options)
        neurons = rows[:count, :FEATURES] @ tables[state.board.prompt]
        assert np.maximum(neurons, 0) @ learning.SIGNS == pytest.approx(options.ratings[:count])
        prompts.add(state.board.prompt)
    assert len(prompts) >= 3


def test_a_learner_finds_the_best_of_each_group_whatever_is_added_to_all_of_it():
    luck = np.random.default_rng(0)
    rows = np.zeros((4000, max(Column) + 1), np.float32)
    rows[:, :2], rows[::4, Column.BEGINS_GROUP] = luck.normal(size=(4000, 2)), 1
    worth = abs(rows[:, 0]) - rows[:, 1]
    rows[:, Column.TARGET] = worth + np.repeat(luck.normal(0, 50, 1000), 4)
    learner = learning.Learner(luck, 4, chooses=True)
    for game in np.split(rows, 50):
        learner.remember(game)
    for _ in range(300):
        learner.step(0.01)
    answers = np.maximum(rows[:, :FEATURES] @ learner.weights, 0) @ learning.SIGNS
    assert np.mean(answers.reshape(-1, 4).argmax(1) == worth.reshape(-1, 4).argmax(1)) > 0.9


def test_one_seed_trains_the_same_weights(monkeypatch):
    monkeypatch.setattr(training, "play", self_play.play.__wrapped__)  # which spares compiling it
    monkeypatch.setattr(training, "generate", lambda _: SHORT)
    monkeypatch.setattr(self_play, "SIMULATIONS", 1)
    for name, least in {"TABLES": 1, "GAMES": 1, "HORIZON": -1}.items():
        monkeypatch.setattr(training, name, least)

    def trained(seed):
        run = training.Training(seed, boards=1)
        run.iterate(1)
        return run.file()

    assert trained(0) == trained(0) != trained(1)


def test_a_card_that_settles_a_tie_is_worth_both_players_points():
    game = daytrip.new("goofy", 2, 0)
    for player in game._state.board.players:
        player.scrapbook[MICROPHONE] = 1
    game._state.board.players[1].scrapbook[CACTUS] = 1
    standing = Standing()
    score_board(game._state.board, game.edition.box, standing.sheet)
    take_stock(game._state, 0, standing)
    assert standing.points[:2] == [3, 6]
    assert (swing(standing, 0, 1, MICROPHONE), swing(standing, 1, 0, MICROPHONE)) == (4, 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_sharp_beats_steady_on_boards_that_it_never_saw(players):
    for seed in TEST_SEEDS[:4]:
        bots = ["sharp", *["steady"] * (players - 1)]
        match = daytrip.match("goofy", bots, 480, seed=seed, edition=generate(seed), jobs=1)
        assert match.standings[0]["low"] > 1 / players
