import subprocess
import sys
import time

import pytest

from daytrip.cli import main

# A suite that was started in the background ignores Ctrl-C, and so would its children.
HEARING_CTRL_C = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
from daytrip.cli import main
main()
"""


@pytest.fixture
def start():
    """Runs the command in a process of its own, which does not outlive the test."""
    started = []

    def start(*arguments, stderr=None):
        command = [sys.executable, "-c", HEARING_CTRL_C, *map(str, arguments)]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait(60)
        for pipe in filter(None, (process.stdout, process.stderr)):
            pipe.close()


@pytest.fixture
def wait_until():
    def wait_until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return wait_until


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["daytrip", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        said, run.errors = capsys.readouterr()
        return stop.value.code, said

    return run


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder. Whatever bots import from it is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]
