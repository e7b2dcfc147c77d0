"""Every entry gives what plain Python gives, whichever processor it was compiled for."""

import platform
from concurrent.futures import ThreadPoolExecutor

import llvmlite.binding as llvm
import pytest

from tests.processors.plain import asked_of, in_plain_python, transcribed

# Each level of x86-64, with the newest instructions that it needs of this machine.
LEVELS = {"x86-64": "sse2", "x86-64-v2": "sse4.2", "x86-64-v3": "avx2"}
EVERY_ENTRY_RAN = """
from daytrip.engine.backend.numba import entries
from daytrip.engine.backend.sources import using
unused = [each for each in entries(using("entry", "long_entry")) if not each.dispatcher.signatures]
assert not unused, f"No comparison reaches {[each.__name__ for each in unused]}"
"""


def can_run(level):
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return is_x86 and llvm.get_host_cpu_features()[LEVELS[level]]


@pytest.fixture(scope="module")
def transcripts():
    asked = asked_of("rules", "search", "environments", "openspiel")
    with ThreadPoolExecutor() as pool:  # all at once, or the last would leave a core idle
        yield {
            "plain": pool.submit(in_plain_python, asked),
            "host": pool.submit(transcribed, asked, EVERY_ENTRY_RAN),
            **{
                level: pool.submit(transcribed, asked, NUMBA_CPU_NAME=level, NUMBA_CPU_FEATURES="")
                for level in filter(can_run, LEVELS)
            },
        }


@pytest.mark.timeout(5400)  # everything is compiled for each
@pytest.mark.parametrize("processor", ["host", *LEVELS])
def test_compiled_code_gives_what_plain_python_gives(transcripts, processor):
    if processor not in transcripts:
        pytest.skip("This machine cannot run code for that processor.")
    assert transcripts[processor].result() == transcripts["plain"].result()
