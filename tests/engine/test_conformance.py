"""What holds in both games, for every edition, number of players and set of house rules."""

import json
import pickle
from collections import Counter
from copy import deepcopy
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import daytrip
from daytrip import registry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game

TABLES = [
    pytest.param(
        definition, Setup(players, rules), id="-".join([definition.name, str(players), *rules])
    )
    for definition in registry.GAMES.values()
    for players in (2, 3, 4)
    for count in range(len(definition.house_rules) + 1)
    for rules in combinations(definition.house_rules, count)
]


def each_table(test):
    generated = given(seed=st.integers(0, 2**32), edition=st.sampled_from(["standin", "short"]))
    return pytest.mark.parametrize(("definition", "setup"), TABLES)(
        settings(max_examples=3)(generated(test))
    )


def playthrough(definition, setup, seed, edition, every=1):
    """A whole game, yielded before moves and at the end. Some moves are wild, to go everywhere."""
    game, luck = Game(definition.edition(edition), setup, seed), Random(seed)
    bot = daytrip.bot("steady", seed=seed)
    while game.waiting:
        if luck.randrange(every) == 0:
            yield game
        seat = luck.choice(game.waiting)
        wild = luck.random() < 0.25
        game.play(seat, luck.choice(game.legal(seat)) if wild else bot.choose(game.view(seat)))
    yield game


def check_goofy_components(game):
    form, view = game.edition.form, game.reveal()
    cards = Counter(filter(None, view["slots"]))
    cards.update(dict(zip(game.edition.data["scrapbook"], game._state.board.deck, strict=True)))
    tokens = Counter(token for pile in view["piles"] for token in pile["tokens"])
    for player in view["players"]:
        cards.update(player["scrapbook"])
        tokens.update(player["tokens"])
        held = [*player["hand"], *filter(None, (player["chosen"], player["played"]))]
        held = [f"{card['number']} {card['colour']}" for card in held]
        deck = {
            f"{card.number} {card.colour}" for card in form.characters[player["character"]].cards
        }
        assert len(held) == 4 - bool(view["result"])
        assert len(held + player["discards"]) == len({*held, *player["discards"]} & deck)
        assert set(player["kept"]) <= set(held)
    if view["result"]:
        pad = [
            player["scrapbook"] | {"tokens": player["tokens"], "seat": line["seat"]}
            for player, line in zip(view["players"], view["sheet"]["lines"], strict=True)
        ]
        assert daytrip.goofy.score(pad)[:2] == (game.result.points, game.result.winners)
    assert cards == Counter(game.edition.data["scrapbook"])
    assert set(Counter(form.tokens) - tokens) <= {"joker"}
    assert tokens <= Counter(form.tokens)
    spaces = [form.map.spaces[player["space"]] for player in view["players"]]
    on_the_road = [space.name for space in spaces if space.kind not in ("start", "concert")]
    assert len(on_the_road) == len(set(on_the_road))
    seats = sorted(
        player["concert_seat"] for player in view["players"] if player["concert_seat"] is not None
    )
    assert seats == list(range(sum(space.kind == "concert" for space in spaces)))


def check_disneyland_components(game):
    view = game.reveal()
    riders = [seat for seat, where in enumerate(view["where"]) if where == "train"]
    assert riders == ([] if view["rider"] is None else [view["rider"]])
    assert all(view["pawns"][seat] == view["train"] for seat in riders)
    assert view["train"] in range(0, view["loop"], 2)
    assert view["where"].count("ramp") <= 1
    for space, where, souvenirs in zip(
        view["pawns"], view["where"], view["souvenirs"], strict=True
    ):
        assert space in range(view["loop"])
        assert souvenirs[:1] in ([], ["bag"])
        assert len(souvenirs) == 4 or where in ("footpath", "train")
    if view["prompt"] == "labyrinth":
        sizes = Counter(bottle["size"] for bottle in view["labyrinth"]["bottles"])
        assert sizes == {"small": 2, "normal": 2, "big": 2}


CHECK_COMPONENTS = {"goofy": check_goofy_components, "disneyland": check_disneyland_components}


@each_table
def test_components_are_conserved_and_exactly_the_waiting_seats_have_moves(
    definition, setup, seed, edition
):
    for game in playthrough(definition, setup, seed, edition):
        CHECK_COMPONENTS[definition.name](game)
        assert game.waiting == tuple(seat for seat in range(setup.players) if game.legal(seat))
        assert bool(game.waiting) != bool(game.result)


@each_table
def test_every_legal_move_is_accepted_and_no_other(definition, setup, seed, edition):
    for game in playthrough(definition, setup, seed, edition, every=40):
        before = bytes(game._state), game.steps
        for seat in range(setup.players):
            legal, accepted, trial = game.legal(seat), [], game.copy()
            for move in (*game.edition.moves, "nonsense"):
                try:
                    trial.play(seat, move)
                except daytrip.IllegalMove:
                    assert bytes(trial._state) == before[0]
                else:
                    accepted.append(move)
                    trial = game.copy()
            assert sorted(accepted) == sorted(legal)
        assert (bytes(game._state), game.steps) == before


@each_table
def test_a_record_replays_to_the_same_end_with_no_generator(definition, setup, seed, edition):
    *_, game = playthrough(definition, setup, seed, edition)
    for again in registry.replaying(registry.read_record(game.record().encode())):
        assert json.loads(json.dumps(again.events)) == again.events
    assert (again.result, again.steps, again.reveal()) == (game.result, game.steps, game.reveal())


@each_table
def test_imagined_games_fit_their_view_so_views_ignore_others_secrets(
    definition, setup, seed, edition
):
    for game in playthrough(definition, setup, seed, edition, every=8):
        for seat in (None, *range(setup.players)):
            view = game.view(seat)
            imagined = view.imagine(seed)
            CHECK_COMPONENTS[definition.name](imagined)
            assert bytes(imagined.view(seat)._seen) == bytes(view._seen)
            assert imagined.view(seat).as_dict() == json.loads(json.dumps(view.as_dict()))
            assert str(imagined.view(seat)) == str(view)
            assert bytes(imagined.view(seat).imagine(1)._state) == bytes(view.imagine(1)._state)


@each_table
def test_one_seed_gives_one_game_and_copies_go_their_own_way(definition, setup, seed, edition):
    game, twin = (next(playthrough(definition, setup, seed, edition)) for _ in range(2))
    start = game.steps
    copies = [twin, game.copy(), deepcopy(game), pickle.loads(pickle.dumps(game))]
    for copy in copies:
        for _ in range(30):
            if copy.waiting:
                copy.play(copy.waiting[0], copy.legal(copy.waiting[0])[-1])
    assert all(copy.steps == twin.steps for copy in copies)
    assert game.steps == start != twin.steps


def test_imagined_hands_vary_and_are_not_the_true_ones():
    game = daytrip.new("goofy", seed=5)
    hands = Counter(game.view(0).imagine(seed).legal(1) for seed in range(200))
    assert len(hands) > 130  # of the 495 that there are
    assert hands[game.legal(1)] < 5


@pytest.mark.parametrize("name", registry.GAMES)
def test_chance_is_sampled_at_its_listed_odds(name):
    opening = Game(registry.find_edition(name), Setup(2), manual=True).chance.odds
    firsts = Counter(daytrip.new(name, 2, seed).steps[0][1] for seed in range(3000))
    for outcome, weight in opening.items():
        assert firsts[outcome] / 3000 == pytest.approx(weight / sum(opening.values()), abs=0.03)
