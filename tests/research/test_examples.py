"""What the examples, the manual and the benchmark's large editions promise."""

import re
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from pettingzoo.test import api_test

import daytrip
from benchmarks.large_editions import large_edition
from daytrip import registry, research
from daytrip.arena.match import Match
from daytrip.arena.workers import run

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/researchers/research.md").read_text("utf-8")


def share_against_random(bot):
    match = Match.between(registry.find_edition("goofy"), [bot, "random", "random", "random"], 100)
    return run(match).shares[0].win_share


def test_a_bot_of_ones_own_fits_in_thirty_lines_and_beats_its_fair_share():
    path = ROOT / "examples" / "my_bot.py"
    assert len(path.read_text(encoding="utf-8").splitlines()) < 30
    assert share_against_random(f"{path}:Collector") > 0.35


def test_a_little_self_play_gives_a_bot_for_a_board_it_never_saw(tmp_path, monkeypatch, capsys):
    script = shutil.copy(ROOT / "examples" / "train.py", tmp_path)
    with pytest.raises(daytrip.DaytripError, match="Nothing is learnt yet"):
        share_against_random(f"{script}:Learner")
    options = ["--updates", "6", "--boards", "2", "--plot", str(tmp_path / "a.svg")]
    monkeypatch.setattr(sys, "argv", [script, *options])
    runpy.run_path(script, run_name="__main__")
    assert re.search(r"on train boards and \d+\.\d% ± .* on test boards", capsys.readouterr().out)
    assert share_against_random(f"{script}:Learner") >= 0.5
    assert "% won against three steady" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_nash_conv_is_printed_for_each_level_and_steady_is_nearer_than_random(monkeypatch, capsys):
    script = str(ROOT / "examples" / "nash_conv.py")
    monkeypatch.setattr(sys, "argv", [script, "--levels", "random", "steady", "--seeds", "20"])
    runpy.run_path(script, run_name="__main__")
    found = dict(re.findall(r"(\w+) +NashConv (\S+)", capsys.readouterr().out))
    assert 0 <= float(found["steady"]) < float(found["random"]) <= 1


@pytest.mark.parametrize("name", registry.GAMES)
def test_the_manual_names_every_part_of_an_observation_and_counts_the_actions(name):
    parts = research.features(name)
    for part in (*parts.names, *parts["players"].base.names):
        assert re.search(rf"[`.]{part}`", MANUAL), part
    assert f" {len(registry.find_edition(name).moves)}" in MANUAL


@pytest.mark.filterwarnings("ignore:Observation", "ignore:reset ignores")
@pytest.mark.parametrize("name", registry.GAMES)
def test_the_largest_editions_work_in_environments_and_batches(name):
    edition = large_edition(name)
    api_test(research.env(name, edition=edition, max_rounds=40))
    batch = research.batch(name, 64, seed=1, edition=edition, max_rounds=60)
    steps = [batch.step(batch.random_actions()) for _ in range(600)]
    assert all(step.masks.any(axis=1).all() and step.observations.min() == 0 for step in steps)
    assert sum((step.terminated | step.truncated).sum() for step in steps) >= 64


@pytest.mark.long
def test_a_policy_that_openspiel_solves_beats_random_in_a_match(tmp_path, monkeypatch):
    script, policy = str(ROOT / "examples" / "mccfr.py"), str(tmp_path / "policy.pickle")
    monkeypatch.setattr(sys, "argv", [script, policy, "--iterations", "300"])
    runpy.run_path(script, run_name="__main__")
    bots, tiny = [f"{script}:Solved:{policy}", "random"], ROOT / "examples" / "tiny.toml"
    assert daytrip.match("goofy", bots, 1000, 1, edition=tiny, jobs=1).standings[0]["low"] > 0.55
    with pytest.raises(daytrip.DaytripError, match="another edition"):
        daytrip.match("goofy", bots, 1)
