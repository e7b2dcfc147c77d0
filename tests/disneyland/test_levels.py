"""The labyrinth's generated mazes, and the squares that a view says are open."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from daytrip.engine.definition import Setup
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.game import Game
from daytrip.games.disneyland.definition import DEFINITION
from daytrip.games.disneyland.edition import levels
from daytrip.games.disneyland.edition.levels import PLANS, Plan

STANDIN = DEFINITION.edition()
plans = st.builds(
    Plan,
    columns=st.integers(3, 6),
    rows=st.integers(4, 6),
    doors=st.integers(0, 1),
    short_cuts=st.integers(1, 3),
    careful=st.just(0),
    aimless=st.just((0, 1)),
    seed=st.integers(0, 10**6),
)


def tries(edition):
    """A try at the labyrinth for each way to lay the bottles."""
    start = Game(edition, Setup(2, practice="labyrinth"), manual=True)
    for layout in start.legal(1):
        game = start.copy()
        game.play(1, layout)
        yield game


def winnable(game):
    def after(move):
        following = game.copy()
        following.play(0, move)
        return following

    if game.result:
        return game.result.winners == (0,)
    return any(winnable(after(move)) for move in reversed(game.legal(0)))


def fair(edition):
    """It can be won however the bottles lie, but not without one."""
    return all("go to the centre" not in g.legal(0) and winnable(g) for g in tries(edition))


@pytest.mark.parametrize("level", PLANS)
def test_each_level_is_fair_by_the_engine_s_own_moves(level):
    assert fair(levels.edition_at(STANDIN, level))


@settings(max_examples=12, deadline=None, derandomize=True)
@given(plans)
def test_so_is_any_draft_that_suits_its_plan(plan):
    maze = levels.draft(plan, Random(plan.seed))
    assume(levels.suits(plan, maze))
    drawn = {"labyrinth": {"maze": "\n".join(maze.rows)}}
    assert fair(DEFINITION.edition_from(STANDIN.data | drawn))


def test_a_plan_that_no_maze_suits_is_given_up(monkeypatch):
    monkeypatch.setattr(levels, "MOST_DRAFTS", 5)
    with pytest.raises(ValueError, match="None of 5 drafts"):
        levels.generate(Plan(3, 4, 1, 1, careful=1.1))


def test_each_level_is_larger_than_the_last_and_forgives_less():
    mazes = [levels.edition_at(STANDIN, level).maze for level in PLANS]
    for easier, harder in pairwise(mazes):
        assert len(easier.squares) < len(harder.squares)
        assert levels.win_share(easier, fmean) > levels.win_share(harder, fmean) + 0.05
    for plan, maze in zip(PLANS.values(), mazes, strict=True):
        assert maze.rows == levels.draft(plan, Random(plan.seed)).rows


def test_the_share_of_aimless_wins_is_the_engine_s():
    edition, luck, wins = levels.edition_at(STANDIN, 6), Random(1), []
    for start in [*tries(edition)] * 20:
        game = start.copy()
        while moves := [move for move in game.legal(0) if move != "give up"]:
            game.play(0, "go to the centre" if "go to the centre" in moves else luck.choice(moves))
        wins.append(game.result.winners == (0,))
    assert fmean(wins) == pytest.approx(levels.win_share(edition.maze, fmean), abs=0.04)


@pytest.mark.parametrize("level", [-1, len(PLANS) + 1])
def test_there_are_no_other_levels(level):
    with pytest.raises(InvalidSetup, match=f"no level {level}"):
        levels.edition_at(STANDIN, level)


@pytest.mark.parametrize("level", [0, 3, 6])
def test_walking_the_open_squares_leads_to_the_legal_moves_and_no_others(level):
    edition, luck = levels.edition_at(STANDIN, level), Random(level)
    maze = edition.maze
    for game in luck.sample(list(tries(edition)), 10):
        while not game.result:
            view = game.view(0).as_dict()
            labyrinth, walks = view["labyrinth"], [c for c in view["choices"] if "route" in c]
            open_ = {tuple(square) for square in labyrinth["open"]}
            full = {tuple(bottle["at"]) for bottle in labyrinth["bottles"] if not bottle["gone"]}
            assert open_ & {*full, *maze.marked("R")} == {tuple(w["route"][-1]) for w in walks}
            assert all(tuple(square) in open_ for walk in walks for square in walk["route"])
            doors = {maze.squares[square] for square in open_} & {*"snb"}
            assert doors <= {labyrinth["alice"]["size"][0]}
            assert game.view(None).as_dict()["labyrinth"]["open"] == labyrinth["open"]
            game.play(0, luck.choice(walks)["move"])
