"""The page's modules that need no browser, under Node's own test runner."""

import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.js")), ids=Path.name.fget
)
def test_in_node(file):
    ran = subprocess.run(["node", "--test", file], capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr
