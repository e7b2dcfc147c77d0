import json
import random
import re
import signal
import socket
import sys

import pytest
from distributed import LocalCluster
from tornado.ioloop import PeriodicCallback

import daytrip
from daytrip import registry
from daytrip.arena import cluster as dask_cluster
from daytrip.bots.own import load
from daytrip.bots.shares import share_of
from tests.cli.faulty import FAULTY

OWN = """
from __future__ import annotations
import dataclasses, os, random
print("loading")

@dataclasses.dataclass
class Chatty:
    moves: int = 0
    def choose(self, view):
        print("thinking")
        return random.choice(view.legal)

class Seeded:
    def __init__(self, seed=None):
        self.seed = seed
    def choose(self, view):
        return view.legal[0]

class Cheat:
    def choose(self, view):
        return "play 99 gold" if random.random() < 0.01 else view.legal[0]

class Clumsy:
    def choose(self, view):
        return view.legal[9]

class Mute:
    pass

class Tuned(Seeded):
    plays = "goofy"
    def __init__(self, file, heat=1, seed=None, greedy=False):
        self.given = file, heat, seed, greedy
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "mine.py").write_text(OWN, "utf-8")
    return lambda name: f"{tmp_path / 'mine.py'}:{name}"


@pytest.fixture
def match(run):
    def match(*arguments):
        code, said = run("match", *arguments, "--json")
        return code or json.loads(said)

    return match


def test_json_lists_the_bots_in_the_order_given_with_shares_that_add_up(match):
    result = match("goofy", "random", "steady", "random", "--games", 300, "--seed", 1)
    assert (result["games"], result["unfinished"], result["seed"]) == (300, 0, 1)
    assert [player["bot"] for player in result["players"]] == ["random", "steady", "random"]
    assert sum(player["win_share"] for player in result["players"]) == pytest.approx(1)
    assert all(got["low"] <= got["win_share"] <= got["high"] for got in result["players"])
    assert result["players"][1]["low"] > 0.7


def test_the_interval_is_wilsons():
    assert share_of(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share_of(0, 20)[:2] == (0, 0)


def test_the_table_shows_names_as_text_and_the_seed(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "[bold]a.py").write_text(OWN, "utf-8")
    _, said = run("match", "goofy", "[bold]a.py:Seeded", "random", "--games", 2, "--jobs", 1)
    assert "[bold]a.py:Seeded" in said
    assert re.search(r"Games: 2\. Moves: \d+\. Seed: \d+", said)


@pytest.mark.parametrize("name", registry.GAMES)
def test_compiled_games_are_the_ones_that_the_records_hold(match, name, tmp_path):
    arguments = name, "steady", "gentle", "random", "--games", 12, "--seed", 5, "--jobs", 1
    result = match(*arguments)
    assert match(*arguments, "--records", tmp_path / "games") == result
    records = [registry.open_record(file) for file in (tmp_path / "games").iterdir()]
    assert sum(seat is not None for got in records for seat, _ in got.steps) == result["moves"]
    assert sorted(got.names.index("steady") for got in records) == [0] * 4 + [1] * 4 + [2] * 4
    winners = [[got.names[seat] for seat in registry.replay(got).result.winners] for got in records]
    steadys = sum(names.count("steady") / len(names) for names in winners)
    assert steadys / 12 == pytest.approx(result["players"][0]["win_share"])


@pytest.mark.long
def test_records_never_replace_those_of_another_match(match, tmp_path):
    options = "--games", 1, "--seed", 5, "--records", tmp_path
    for _ in range(2):
        assert match("goofy", "steady", "steady", *options)["games"] == 1
    assert "holds another game" in match("goofy", "steady", "random", *options)


@pytest.mark.long
def test_one_seed_gives_one_result_whatever_the_jobs(match, own):
    for bots in (("steady", "random"), ("expert", "gentle"), (own("Chatty"), "random")):
        arguments = "goofy", *bots, "--games", 25, "--effort", 0.001, "--seed"
        alone = match(*arguments, 7, "--jobs", 1)
        assert alone["games"] == 25
        assert match(*arguments, 7, "--jobs", 2) == alone
        assert match(*arguments, 8, "--jobs", 1) | {"seed": 7} != alone


def test_a_game_past_the_cap_is_unfinished_and_not_a_draw(match):
    result = match(
        "disneyland", "steady", "steady", "--games", 200, "--seed", 1, "--max-rounds", 15
    )
    assert 0 < result["unfinished"] < 200
    assert sum(player["win_share"] for player in result["players"]) == pytest.approx(1)
    none = match("disneyland", "steady", "gentle", "--games", 5, "--max-rounds", 1)
    assert none["players"][0] == {"bot": "steady", "win_share": 0, "low": 0, "high": 1}


@pytest.mark.long
def test_an_illegal_move_names_the_bot_the_move_and_a_seed_that_repeats_it(match, own):
    arguments = "goofy", "steady", own("Cheat"), "--jobs", 1
    error = match(*arguments, "--seed", 3)
    assert "mine.py:Cheat" in error
    assert "'play 99 gold'" in error
    assert match(*arguments, *error.split()[-4:]) == error


def test_a_bot_that_raises_is_named_with_its_line(match, own):
    error = match("goofy", own("Clumsy"), "steady", "--seed", 0)
    assert re.search(r"move 1, .*:Clumsy in seat 0 raised IndexError.*mine.py, line 25", error)


def test_a_bot_is_given_a_seed_if_it_takes_one(own):
    assert (load(own("Seeded"))(4).seed, load(own("Chatty"))(4).moves) == (4, 0)


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        ("a.npz", ("a.npz", 1, 4, False)),
        (r"C:\runs\a b.py, heat=1e-3,greedy=true", (r"C:\runs\a b.py", 0.001, 4, True)),
        ("file='1,2',seed=9", ("1,2", 1, 9, False)),
        ('"7",-2,None', ("7", -2, None, False)),
        ("__import__('os')", ("__import__('os')", 1, 4, False)),
    ],
)
def test_a_bot_takes_arguments(own, typed, given):
    assert load(own(f"Tuned:{typed}"))(4).given == given


def test_a_bot_from_a_module_keeps_its_full_name_in_results_and_records(
    match, own, tmp_path, monkeypatch
):
    (tmp_path / "works").mkdir()
    (tmp_path / "works" / "agents.py").write_text(OWN, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    names = [f"works.agents:Tuned:{'long/' * 30}{run}.npz" for run in "ab"] + ["expert:0.001"]
    result = match("goofy", *names, "--games", 1, "--seed", 1, "--records", tmp_path / "games")
    assert [player["bot"] for player in result["players"]] == names
    assert registry.open_record(tmp_path / "games" / "goofy-1.json").names == names
    assert "plays goofy, not disneyland" in match("disneyland", *names)


@pytest.mark.long
def test_a_match_that_cannot_be_played_says_why(match, own, tmp_path):
    (tmp_path / "broken.py").write_text("import nothing_of_the_kind", "utf-8")
    for arguments, why in {
        ("steady",): "2 to 4 players",
        ("steady", "genius"): "no bot 'genius'",
        ("steady", "mine.py"): "as file.py:Class",
        ("steady", "absent.py:Bot"): "Cannot read the bot in absent.py",
        ("steady", f"{tmp_path / 'broken.py'}:Bot"): "ModuleNotFoundError",
        ("steady", own("Absent")): "has no class Absent",
        ("steady", "absent.module:Bot"): "No module named 'absent'",
        ("steady", own("Tuned:a,colour=1")): "unexpected keyword argument 'colour'",
        ("steady", own("Tuned")): "missing 1 required positional argument: 'file'",
        ("steady", "steady:1"): "takes no arguments",
        ("steady", "expert:hard"): "as expert:0.1",
        ("steady", "steady", "--jobs", 0): "1 to 256 jobs",
        ("steady", "steady", "--move-seconds", 0): "seconds above 0",
        ("steady", "steady", "--move-seconds", "nan"): "seconds above 0",
        ("steady", own("Mute")): "needs a method choose",
        ("steady", "steady", "--games", 0): "1 to 1,000,000,000 games",
        ("steady", "steady", "--seed", -1): "is from 0 to",
        ("steady", "steady", "--house-rule", "safe_ride"): "no house rule",
    }.items():
        assert why in match("goofy", *arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.long
def test_ctrl_c_prints_what_is_known_so_far(start, wait_until, tmp_path):
    arguments = "match", "goofy", "steady", "random", "--games", 1000000, "--jobs", 2, "--json"
    process = start(*arguments, "--records", tmp_path)
    wait_until(lambda: len(list(tmp_path.iterdir())) >= 5)
    process.send_signal(signal.SIGINT)
    result = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130
    assert 0 < result["games"] < 1_000_000


def keep_drawing():
    """Dask draws on the global generator now and then. This makes it certain to."""
    PeriodicCallback(random.random, 1).start()


@pytest.mark.long
def test_a_dask_cluster_gives_the_same_result_and_the_same_errors(
    match, run, own, folder, monkeypatch
):
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster:
        there = "--cluster", cluster.scheduler_address
        with cluster.get_client() as client:
            client.run(keep_drawing)
        for rival in ("random", own("Chatty"), own("Cheat")):
            arguments = "goofy", "steady", rival, "--games", 40, "--seed", 2
            here = match(*arguments, "--jobs", 1)
            assert match(*arguments, *there) == here
            assert ("illegal move" if "Cheat" in rival else "players") in here
        arguments = "tournament", "goofy", "steady", "gentle", own("Chatty"), "--games", 12
        here = run(*arguments, "--seed", 2, "--jobs", 1)
        assert run(*arguments, "--seed", 2, *there) == here == (0, here[1])
        (folder / "bad.py").write_text(FAULTY, "utf-8")
        faulty = "bad.py:Faulty:sleep", "bad.py:Faulty:exit"
        arguments = "tournament", "goofy", *faulty, "--games", 2, "--seed", 2, "--move-seconds", 1
        here = run(*arguments, "--jobs", 1)
        assert run(*arguments, *there) == here
        assert (here[0], "took more than 1 s" in here[1], "status 0" in here[1]) == (3, True, True)

        class Last:
            def choose(self, view):
                return view.legal[-1]

        arguments = "goofy", [Last(), "random"], 4, 1
        assert daytrip.match(*arguments, cluster=there[1]).rows == daytrip.match(*arguments).rows
    monkeypatch.setattr(dask_cluster, "CLUSTER_SECONDS", 0.3)
    with LocalCluster(n_workers=0, **local) as cluster:
        there = "--cluster", cluster.scheduler_address
        assert "has no workers" in match("goofy", "steady", "steady", *there)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        there = "--cluster", f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "Cannot reach a Dask scheduler" in match("goofy", "steady", "steady", *there)


def test_a_cluster_without_dask_says_what_to_install(match, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[cluster]" in match("goofy", "steady", "steady", "--cluster", "unused://")
