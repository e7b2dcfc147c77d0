import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from daytrip.arena.worker import Worker, WorkerLost
from tests.cli.faulty import FAULTY

CAUSES = {
    "spin": "took more than 1 s.",
    "exit": "ended its process, with status 0.",
    "die": "ended its process, with s",
    "quit": "raised SystemExit",
    "fail": r"raised RuntimeError: \x1b[2J\udcff (bad.py, line",
    "cheat": "chose an illegal move",
}


@pytest.fixture(autouse=True)
def bad(folder):
    (folder / "bad.py").write_text(FAULTY, "utf-8")


@pytest.mark.parametrize(("hows", "players"), [("spin exit fail", 4), ("die quit cheat", 2)])
@pytest.mark.long
def test_a_bot_that_fails_forfeits_that_game_whatever_the_jobs(run, folder, hows, players):
    causes = {f"bad.py:Faulty:{how}": CAUSES[how] for how in hows.split()}
    options = "--players", players, "--games", 4 if players == 4 else 12, "--move-seconds", 1
    command = "tournament", "goofy", *causes, "steady", *options, "--seed", 1, "--json"
    code, said = run(*command, "--jobs", 2, "--results", "league")
    assert code == 3
    assert all(f"the bot {bot} in seat 1 {cause}" in run.errors for bot, cause in causes.items())
    result, kept = json.loads(said), (folder / "league").read_text("utf-8")
    for game in map(json.loads, kept.splitlines()):
        if game["bots"][1] in causes:
            assert game["winners"] == [0, 2, 3][: players - 1]
        assert ("forfeit" in game) == (game["bots"][1] in causes)
    assert all(each["cause"].startswith(causes[each["bot"]]) for each in result["forfeits"])
    forfeits = {each["bot"]: each["forfeits"] for each in result["players"]}
    assert forfeits == dict.fromkeys(causes, 1 if players == 4 else 3) | {"steady": 0}
    assert None not in [each["rating"] for each in result["players"]]
    assert run(*command, "--jobs", 1) == (code, said)
    assert run(*command, "--results", "league") == (code, said)
    assert (folder / "league").read_text("utf-8") == kept


def test_the_table_shows_forfeits_and_the_match_that_repeats_one(run):
    code, said = run("tournament", "goofy", "bad.py:Faulty:exit", "steady", "--games", 2)
    headings, *rows = (line.split() for line in said.splitlines()[:3])
    assert (code, headings[-1]) == (3, "Forfeits")
    assert {row[0]: row[-1] for row in rows} == {"steady": "0", "bad.py:Faulty:exit": "1"}
    again = shlex.split(said.split("a match of ")[1].replace(" with ", " "))
    assert run("match", "goofy", *again, "--jobs", 1)[0] == said.split("A forfeit. ")[1].strip()


def test_the_others_do_not_wait_for_a_bot_that_has_forfeited(run, folder):
    bots = "bad.py:Faulty:fail", "random", "steady"
    run("tournament", "goofy", *bots, "--games", 60, "--jobs", 1, "--results", "league")
    lines = (folder / "league").read_text("utf-8").splitlines()
    assert len(set(lines)) == 60
    assert [bots[0] in line for line in lines[10:]] == sorted(
        bots[0] in line for line in lines[10:]
    )


def test_a_bot_that_ends_the_process_as_it_is_imported_is_refused(run, folder):
    (folder / "gone.py").write_text("import os\nos._exit(0)", "utf-8")
    refusal = run("tournament", "goofy", "gone.py:Bot", "steady")[0]
    assert refusal == "Cannot load gone.py:Bot. It ended its process, with status 0."


@pytest.mark.long
def test_a_constructor_has_longer_than_a_move_but_not_for_ever(run, folder):
    slow = "class Slow(Faulty):\n def __init__(self, wait): time.sleep(wait)\n"
    slow += " def choose(self, view): return view.legal[0]"
    (folder / "slow.py").write_text(FAULTY + slow, "utf-8")
    options = "steady", "--games", 1, "--move-seconds"
    assert run("match", "goofy", "slow.py:Slow:1.2", *options, 1)[0] == 0
    assert "took more than 0.5 s" in run("match", "goofy", "slow.py:Slow:999", *options, 0.05)[0]


def test_the_clock_stops_while_code_is_compiled():
    def think(clock, compiles):
        import time

        from numba.core.compiler_lock import global_compiler_lock

        with global_compiler_lock if compiles else memoryview(b""):
            clock.seconds = 0.1
            time.sleep(0.5 if compiles else 1000)
            clock.seconds = 0
        return "moved"

    with closing(Worker()) as worker:
        assert worker.call(think, True) == "moved"
        with pytest.raises(WorkerLost, match="took more"):
            worker.call(think, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("command", ["match", "tournament"])
def test_ctrl_c_names_the_bot_that_was_thinking(command, start, wait_until, folder):
    bots = "bad.py:Faulty:sleep", "steady"
    process = start(command, "goofy", *bots, "--jobs", 1, "--json", stderr=subprocess.PIPE)
    wait_until((folder / "asleep").exists)
    process.send_signal(signal.SIGINT)
    said, errors = process.communicate(timeout=60)
    assert (process.returncode, json.loads(said)["games"] < 2) == (130, True)
    assert b"The bot bad.py:Faulty:sleep was thinking, at move" in errors


def test_a_name_reaches_the_terminal_as_text_and_the_file_as_utf_8(run, folder):
    (folder / "mine.py").write_text(
        "class Bot:\n def __init__(self, name): pass\n def choose(self, view): 1 / 0", "utf-8"
    )
    name = "mine.py:Bot:\x1b[2J" + os.fsdecode(b"\xff")
    for _ in range(2):
        code, said = run("tournament", "goofy", name, "steady", "--games", 2, "--results", "league")
        assert (code, r"mine.py:Bot:\x1b[2J\udcff" in said) == (3, True)
        assert "\x1b" not in said + run.errors
    assert (folder / "league").read_text("utf-8").count("\n") == 2
    assert r"Cannot read the bot in \x1b.py" in run("match", "goofy", "\x1b.py:Bot", "steady")[0]
