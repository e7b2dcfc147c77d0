"""Every backend plays the same games, and the compile cache can neither mislead nor stop play."""

import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from numba.core.compiler_lock import global_compiler_lock

import daytrip
from benchmarks.large_editions import large_edition
from daytrip import registry
from daytrip.engine import backend
from daytrip.engine.backend import sources
from daytrip.engine.sets import only
from tests.engine import transcript

pytestmark = pytest.mark.skipif(backend.NAME != "numba", reason="These compare with compiled code.")


def python(code, given=None, **environment):
    done = subprocess.run(
        [sys.executable, "-B", "-c", code],
        input=given,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize(
    ("absent", "environment"),
    [((), {"NUMBA_DISABLE_JIT": "1"}), (("numba", "llvmlite", "numpy", "platformdirs"), {})],
    ids=["switched off", "absent"],
)
def test_plain_python_plays_the_same_games_as_compiled_code(absent, environment):
    editions = [
        (large_edition(name) if absent else definition.edition()).data
        for name, definition in registry.GAMES.items()
    ]
    asked = [["rules", data, seed] for data in editions for seed in range(3)]
    code = (
        f"import runpy, sys; sys.modules.update(dict.fromkeys({absent}));"
        f"runpy.run_path({transcript.__file__!r}, run_name='__main__');"
        "assert not sys.modules.get('numba')"
    )
    plain = python(code, json.dumps(asked), **environment)
    assert json.loads(plain) == json.loads(transcript.transcript(asked))


def test_a_game_on_another_edition_does_not_wait_for_a_thread_that_is_compiling():
    daytrip.new("goofy")
    data = registry.find_edition("goofy").data | {"name": "Not met before"}
    with ThreadPoolExecutor(1) as thread, global_compiler_lock:
        game = thread.submit(lambda: daytrip.new("goofy", edition=registry.edition_from(data)))
        assert game.result(timeout=60).waiting


def test_all_that_a_table_runs_imports_without_numpy():
    python(
        "import sys, pkgutil, daytrip; sys.modules.update(numpy=None, platformdirs=None)\n"
        "for found in pkgutil.walk_packages(daytrip.__path__, 'daytrip.', lambda name: None):\n"
        "    if found.name.split('.')[1] in ('games', 'bots', 'tables'): __import__(found.name)",
        NUMBA_DISABLE_JIT="1",
    )


def test_the_cache_is_keyed_by_the_rules_but_not_by_what_only_python_runs():
    reached = sources.shared() | sources.reached_from("daytrip.bots.search")
    marked = sources.using("compiled", "implements", "lookup")
    assert {name for name in marked if ".games." in name} <= reached
    assert not [name for name in reached if name.endswith(("view", "coach", "form", "forms"))]


def test_a_changed_constant_is_compiled_again_and_a_moved_copy_is_not(tmp_path):
    def run(copy):
        code = "from daytrip.bots.trial import f; print(f(), len(f.dispatcher.stats.cache_hits))"
        return python(code, PYTHONPATH=str(copy), XDG_CACHE_HOME=str(tmp_path / "cache"))

    bots = tmp_path / "a" / "daytrip" / "bots"
    ignored = shutil.ignore_patterns("web", "__pycache__")
    shutil.copytree(Path(daytrip.__file__).parent, bots.parent, ignore=ignored)
    (bots / "trial.py").write_text(
        "from daytrip.bots.constant import N\nfrom daytrip.engine.backend import entry\n"
        "f = entry(lambda: N)\n"
    )
    (bots / "constant.py").write_text("N = 1")
    run(tmp_path / "a")
    moved = (tmp_path / "a").rename(tmp_path / "b")
    assert run(moved) == "1 1"
    (moved / "daytrip" / "bots" / "constant.py").write_text("N = 2")
    assert run(moved).startswith("2")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("daytrip.engine.backend.numba.cache.FOLDER", tmp_path / ("0" * 16))
    return tmp_path / ("0" * 16)


def came_from_the_cache():
    fresh = backend.entry(only)
    assert fresh(3) == 8
    return bool(fresh.dispatcher.stats.cache_hits)


@pytest.mark.parametrize(
    "damage",
    [
        lambda code: b"",
        lambda code: code[: len(code) // 2],
        lambda code: code[:1000] + bytes(1000) + code[2000:],
    ],
    ids=["empty", "cut short", "zeroed"],
)
def test_a_damaged_file_is_made_again(folder, damage):
    assert not came_from_the_cache()
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [came_from_the_cache(), came_from_the_cache()] == [False, True]


def test_a_cache_that_cannot_be_written_only_costs_compiling(folder):
    folder.touch()
    assert [came_from_the_cache(), came_from_the_cache()] == [False, False]


def test_only_code_unused_for_a_month_is_removed(folder):
    ages = {"a" * 16: 31, "b" * 16: 29, "notes": 99}
    for name, days in ages.items():
        (folder.parent / name).mkdir()
        os.utime(folder.parent / name, (time.time() - days * 24 * 3600,) * 2)
    came_from_the_cache()
    assert {path.name for path in folder.parent.iterdir()} == {folder.name, "b" * 16, "notes"}
