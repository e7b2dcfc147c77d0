"""What Goofy's expert assumes, and when it stops thinking."""

from collections import Counter

import daytrip
from daytrip.bots.levels import Expert
from daytrip.engine.dice import seeded
from daytrip.engine.layout import copy_of
from daytrip.engine.operations import chance_is_next, take_chance, take_move
from daytrip.engine.quick_levels import analysis_of
from daytrip.engine.sets import size
from daytrip.games.goofy.ai.inference import read_rivals
from daytrip.games.goofy.ai.simulation import cue_dice
from daytrip.games.goofy.rules.box import JOKER
from tests.goofy.scene import Scene


def positions(seeds):
    """Of seat 0, in games between four `steady`."""
    for seed in seeds:
        game, steady = daytrip.new("goofy", 4, seed), daytrip.bot("steady", seed)
        while game.waiting:
            if game.waiting[0] == 0:
                yield game
            game.play(game.waiting[0], steady.choose(game.view(game.waiting[0])))


def guesses(game, seed):
    """A game imagined evenly, and the same once the rivals have been read."""
    even = game.view(0).imagine(seed)._state
    read = copy_of(even)
    read_rivals(read, analysis_of(game.edition, 4), 0, seeded(seed))
    return even, read


def test_reading_the_rivals_contradicts_nothing_that_was_seen():
    for seed, game in enumerate(positions(range(15))):
        even, read = guesses(game, seed)
        assert (bytes(read.board), bytes(read.secrets[0])) == (
            bytes(game._state.board),
            bytes(game._state.secrets[0]),
        )
        assert Counter(read.tokens) == Counter(even.tokens)
        for place, seen in enumerate(read.secrets[0].tokens_seen):
            if seen >= 0 or even.tokens[place] == JOKER:
                assert read.tokens[place] == even.tokens[place]
        for player, secrets in zip(read.board.players, read.secrets, strict=True):
            assert size(secrets.hand) == player.cards_held
            assert secrets.hand & player.kept == player.kept
            assert not secrets.hand & player.discards
            assert player.played < 0 or not secrets.hand >> player.played & 1


def test_reading_the_rivals_guesses_their_cards_and_tokens_better():
    cards, tokens = [0, 0], [0, 0]
    for seed, game in enumerate(positions(range(100))):
        truth = game._state
        for which, guess in enumerate(guesses(game, seed)):
            for rival in (1, 2, 3):
                cards[which] += size(guess.secrets[rival].hand & truth.secrets[rival].hand)
            for place in range(truth.board.tokens_laid):
                if truth.board.token_holder[place] > 0:
                    tokens[which] += guess.tokens[place] == truth.tokens[place]
    assert cards[1] > 1.02 * cards[0]
    assert tokens[1] > 1.05 * tokens[0]


def test_a_slot_is_refilled_with_the_same_luck_whatever_was_drawn_before():
    game = daytrip.new("goofy", 2, seed=0)
    box, cues = game.edition.box, []
    game.play(1, game.legal(1)[0])
    for move in game.legal(0):
        state, dice, used = copy_of(game._state), seeded(0), {}
        take_move(state, box, 0, game.edition.move_codes[move])
        while chance_is_next(state):
            cue_dice(state, box, 7, dice)
            used[state.board.slots[:].index(-1)] = dice.position
            take_chance(state, box, dice)
        cues += used.items()
    assert len(cues) > len(set(cues)) == len(dict(cues)) == len({cue for _, cue in cues}) > 1


def test_the_expert_stops_early_when_one_move_is_clearly_best():
    scene = Scene("E", "B", powerline=3).cards(1, 9)
    scene.game._state.board.last_round = scene.game._state.board.round
    expert = Expert(0, effort=10)
    assert expert.choose(scene.game.view(0)) == "move to Los Angeles"
    assert 0 < expert.simulations < analysis_of(scene.game.edition, 2).simulations
