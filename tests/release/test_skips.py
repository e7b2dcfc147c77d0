"""A test that CI skips by surprise fails the run."""

import os
import subprocess
import sys

import pytest

from tests.conftest import EXPECTED_SKIPS


@pytest.mark.parametrize(
    ("source", "passes"),
    [
        (f"def test_it(): pytest.skip({EXPECTED_SKIPS[0]!r})", True),
        ("def test_it(): pytest.skip('No root.')", False),
        ("pytest.importorskip('absent')", False),
    ],
)
def test_only_an_expected_skip_passes_in_ci(tmp_path, source, passes):
    (tmp_path / "test_skipping.py").write_text(f"import pytest\n{source}\ndef test_more(): pass")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", tmp_path],
        env=os.environ | {"CI": "true", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode == 0, "does not expect" in done.stdout) == (passes, not passes)
