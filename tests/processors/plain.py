"""What plain Python makes of games that reach every compiled entry: the truth for each backend."""

import json
import os
import subprocess
import sys

from benchmarks.large_editions import large_edition
from daytrip import registry
from tests.engine import transcript


def asked_of(*parts):
    """Searching in Disneyland first solves the race, which plain Python can do on a short loop."""
    short = [definition.edition("short").data for definition in registry.GAMES.values()]
    others = [
        edition.data
        for name, definition in registry.GAMES.items()
        for edition in (definition.edition(), large_edition(name))
    ]
    cases = {"search": [(data, 1) for data in short], "openspiel": [(data, 0) for data in short]}
    usual = [(data, seed) for seed, data in enumerate([*short, *others])]
    return [[part, data, seed] for part in parts for data, seed in cases.get(part, usual)]


def transcribed(asked, afterwards="", **environment):
    """In a process of its own, since Numba reads its settings as it starts."""
    code = f"import runpy; runpy.run_path({transcript.__file__!r}, run_name='__main__')"
    done = subprocess.run(
        [sys.executable, "-c", f"{code}\n{afterwards}"],
        input=json.dumps(asked),
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def in_plain_python(asked):
    return transcribed(asked, NUMBA_DISABLE_JIT="1")
