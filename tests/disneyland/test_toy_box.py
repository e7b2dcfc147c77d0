"""The stars that a try earns, and the ways that a view gives through the maze."""

from types import SimpleNamespace

import pytest

from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.engine.toy_box import Finish, Walk
from daytrip.games.disneyland import toy_box
from tests.disneyland.scene import EDITION


def award(toy, walk=None, scene=None, *, won=True, easy=False, guided=False, streak=0):
    given = toy_box.award(Finish(toy, won, scene, walk or Walk(), easy, guided, streak))
    return given.stars, given.kept, given.score


@pytest.mark.parametrize(("doors", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (9, 1)])
def test_wrong_doors_cost_stars_and_so_does_being_led(doors, stars):
    bumps = set(map(str, range(doors)))
    assert award("labyrinth", Walk(steps=20, bumps=bumps)) == (stars, stars, 20)
    led = max(1, stars - 1)
    assert award("labyrinth", Walk(bumps=bumps, led=True)) == (led, led, None)
    assert award("labyrinth", Walk(bumps=bumps), won=False) == (0, 0, None)


def test_easier_toys_count_in_full_in_a_contest_but_the_helping_hand_does_not():
    perfect = SimpleNamespace(ending=SimpleNamespace(stars=3, score=4.5))
    assert award("galleon", scene=perfect) == (3, 3, 4.5)
    assert award("galleon", scene=perfect, easy=True) == (3, 2, None)
    assert award("galleon", scene=perfect, easy=True, guided=True) == (2, 2, None)


def test_a_toy_of_luck_scores_its_wins_in_a_row():
    assert [award("castle", streak=streak) for streak in (0, 2)] == [(1, 1, None), (1, 1, 3)]


@pytest.mark.parametrize("moves", [[], ["go to bottle 4"]])
def test_from_every_open_square_a_way_leads_to_each_stop_and_over_no_other(moves):
    game = Game(EDITION, Setup(2, practice="labyrinth"))
    game.play(1, "lay small small normal normal big big")
    for move in moves:
        game.play(0, move)
    view = game.view(0).data()
    squares, stops = view.labyrinth.open, [way.to for way in view.labyrinth.ways]
    routes = {tuple(walk.route[-1]): walk.route for walk in view.choices if hasattr(walk, "route")}
    assert set(map(tuple, stops)) == set(routes)
    for way in view.labyrinth.ways:
        for start in (n for n, square in enumerate(squares) if square not in stops):
            walked, n = [], start
            while n is not None:
                walked, n = [*walked, squares[n]], way.next[n]
            assert [square for square in walked if square in stops] == [way.to] == walked[-1:]
            if walked[0] == view.labyrinth.alice.at:
                assert len(walked) == len(routes[tuple(way.to)])
