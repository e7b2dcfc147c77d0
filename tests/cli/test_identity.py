import json
import os
import shutil
import sys
import time
from pathlib import Path

import pytest

from daytrip import DaytripError, registry
from daytrip.arena import identity
from daytrip.arena.identity import Identities
from daytrip.arena.referee import Referee
from daytrip.engine.definition import Setup

FROM_1_1 = Path(__file__).parents[1] / "release" / "format-1" / "league.jsonl"
BOT = """
class First:
    def __init__(self, *given, **named):
        pass
    def choose(self, view):
        return view.legal[0]
"""
FILES = {
    "mine.py": "import json, numpy, daytrip, near\n" + BOT,
    "near.py": "def later():\n    from kit.deep import far",
    "kit/deep/far.py": "from .. import farthest",
    "kit/farthest.py": "",
    "kit/unused.py": "",
    "site-packages/lab/__init__.py": "",
    "site-packages/lab/agents.py": "import library\nfrom . import nets\n" + BOT,
    "site-packages/lab/nets.py": "",
    "site-packages/library.py": "",
    "weights.npz": "",
    "runs/7/weights.npz": "",
    "runs/train.log": "",
    "runs/.DS_Store": "",
}


@pytest.fixture(autouse=True)
def files(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    sys.path.append(str(folder / "site-packages"))


def identities(*names, game="goofy"):
    return Identities(Referee.of(registry.find_edition(game), names, Setup(2)))


def digest(name):
    return identities(name).of[name].digest


def change(name):
    with Path(name).open("a") as file:
        file.write("\nchanged = True")


@pytest.mark.parametrize(
    ("bot", "its_files"),
    [
        ("mine.py:First", ""),
        ("mine.py:First:weights.npz,''," + "long" * 2000, "weights.npz"),
        ("mine.py:First:from_folder='runs'", "runs/7/weights.npz"),
        ("lab.agents:First", None),
    ],
    ids=["source", "file", "folder", "installed"],
)
def test_a_bot_is_its_code_and_the_files_that_it_is_given_and_nothing_else(bot, its_files):
    its_own = {name for name in FILES if "/lab/" in name}
    if its_files is not None:
        its_own = {"mine.py", "near.py", "kit/deep/far.py", "kit/farthest.py", *its_files.split()}
    matter = set()
    for name in FILES:
        before = digest(bot)
        change(name)
        if digest(bot) != before:
            matter.add(name)
    assert matter == its_own


def test_line_endings_and_the_time_of_saving_do_not_change_a_bot():
    before = digest("mine.py:First:weights.npz")
    Path("weights.npz").touch()
    Path("mine.py").write_text(FILES["mine.py"], "utf-8-sig", newline="\r\n")
    Path("near.py").write_text(FILES["near.py"], "utf-8-sig", newline="\r\n")
    assert digest("mine.py:First:weights.npz") == before


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_level_is_known_by_how_it_plays(game):
    levels = "random", "gentle", "steady", "sharp", "expert"
    once, again = (
        [each.digest for each in identities(*levels, game=game).of.values()] for _ in "12"
    )
    assert once == again
    assert len(set(once)) == 5


@pytest.mark.parametrize(("game", "counted"), [("goofy", False), ("disneyland", True)])
def test_games_from_1_1_count_only_for_an_expert_that_still_plays_as_it_did(game, counted):
    assert identities("expert", "steady", game=game).of["expert"].is_unchanged_since(0) == counted


@pytest.mark.parametrize("file", ["weights.npz", "runs/7/weights.npz", "runs/8.npz", "near.py"])
def test_a_change_during_play_is_noticed(file):
    known = identities(name := "mine.py:First:weights.npz,runs")
    Path("weights.npz").touch()
    change("runs/train.log")
    known.check([name], code_too=True)
    change(file)
    with pytest.raises(DaytripError, match=f"{Path(file).name} changed during play"):
        known.check([name], code_too=file.endswith(".py"))


def test_a_game_played_after_a_checkpoint_changed_is_not_kept(run):
    learns = BOT.replace("pass", "open(given[0], 'a').write('more')")
    Path("learner.py").write_text(learns, "utf-8")
    bots = "learner.py:First:weights.npz", "steady"
    assert "changed during play" in run("tournament", "goofy", *bots, "--results", "league")[0]
    assert not Path("league").read_bytes()


def test_a_folder_of_too_many_files_is_refused(monkeypatch):
    monkeypatch.setattr(identity, "MAX_FILES", 3)
    with pytest.raises(DaytripError, match="has over 3"):
        digest("mine.py:First:.")


def test_two_bots_never_share_a_module_that_each_has_its_own_of(folder):
    (folder / "old").mkdir()
    for name in ("mine.py", "near.py"):
        shutil.copy(name, "old")
    identities("mine.py:First", "old/mine.py:First")
    change("old/near.py")
    with pytest.raises(DaytripError, match="each import a different near"):
        identities("mine.py:First", "old/mine.py:First")


@pytest.fixture
def resume(run):
    def resume(*bots, games):
        options = "--games", games, "--jobs", 1, "--results", "league", "--json"
        code, said = run("tournament", "goofy", *bots, *options)
        assert code == 0
        return {each["bot"]: each["games"] for each in json.loads(said)["players"]}

    return resume


@pytest.mark.long
def test_a_changed_bot_starts_again_and_the_others_keep_their_games(resume, run):
    bots = "mine.py:First:weights.npz", "random", "steady"
    resume(*bots, games=12)
    before = Path("league").read_bytes()
    change("weights.npz")
    assert resume(*bots, games=1) == dict(zip(bots, (0, 4, 4), strict=True))
    assert f"Games of {bots[0]} that do not count, since it has changed: 8." in run.errors
    assert resume(*bots, games=12) == dict.fromkeys(bots, 8)
    after = Path("league").read_bytes()
    assert (after.startswith(before), after.count(b"\n")) == (True, 20)
    Path("weights.npz").write_bytes(b"")
    assert resume(*bots, games=12) == dict.fromkeys(bots, 8)
    assert Path("league").read_bytes() == after


def test_a_file_from_1_1_resumes_but_not_for_a_bot_that_was_saved_since(resume, run, wait_until):
    bots = "mine.py:First", "random", "steady"
    shutil.copyfile(FROM_1_1, "league")
    written = time.time()
    os.utime("league", (written, written))
    assert resume(*bots, games=18) == dict.fromkeys(bots, 12)
    assert "which kept only the bots' names: 12." in run.errors
    kept = Path("league").read_bytes()
    assert (kept.startswith(FROM_1_1.read_bytes()), kept.count(b"\n")) == (True, 18)
    wait_until(lambda: change("near.py") or Path("near.py").stat().st_mtime > written)
    # The file is then newer than the change, but its old games are not.
    assert resume(*bots[1:], games=8) == dict.fromkeys(bots[1:], 8)
    assert resume(*bots, games=1) == dict(zip(bots, (0, 8, 8), strict=True))


@pytest.mark.parametrize(
    ("bot", "other"),
    [
        ("mine.py:First", "mine.py:Last"),
        ("mine.py:First:heat=0.5", "mine.py:First:heat=0.9"),
        ("lab.agents:First", "lab.nets:First"),
        ("expert:0.1", "expert:0.2"),
    ],
)
def test_a_name_from_a_dict_does_not_pass_one_bots_games_to_another(bot, other):
    Path("mine.py").write_text(BOT + BOT.replace("First", "Last"), "utf-8")
    Path("site-packages/lab/nets.py").write_text("from . import agents\n" + BOT, "utf-8")
    edition, entrants = registry.find_edition("goofy"), {"a": bot, "b": other, "c": bot}
    a, b, c = Identities(Referee.of(edition, entrants, Setup(2))).of.values()
    assert a.digest == c.digest != b.digest
