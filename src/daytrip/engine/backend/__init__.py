"""How the rules are run: compiled by Numba, as WebAssembly built from that, or as plain Python.

The rules are plain typed functions, marked with the decorators here. They give the same results on
every backend, and nothing outside this package knows which one it has.
"""

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache, singledispatch
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
Row = TypeVar("Row")

if os.environ.get("NUMBA_DISABLE_JIT", "") not in ("", "0"):
    NAME = "plain"
elif sys.platform == "emscripten":
    NAME = "wasm"
else:
    NAME = "numba" if find_spec("numba") else "plain"
_backend = import_module(f"{__name__}.{NAME}")

bit_count: Callable[[int], int] = _backend.bit_count


def compiled(function: Function) -> Function:
    """Compile a function into whichever compiled code calls it. From Python it runs as written."""
    _backend.inline(function)
    return function


def out_of_line(function: Function) -> Function:
    """The same for a large function, whose callers share one copy: that compiles far sooner."""
    _backend.out_of_line(function)
    return function


def recursive(function: Function) -> Function:
    """The same for a function that calls itself. All else that it uses must be defined above it."""
    _backend.recursive(function)
    return function


def entry(function: Function) -> Function:
    """Compile a function that Python calls. Outside research, it takes only records and ints."""
    return cast(Function, _backend.entry(function, long=False))


def long_entry(function: Function) -> Function:
    """An entry that runs long enough to be worth letting other threads run meanwhile."""
    return cast(Function, _backend.entry(function, long=True))


def unchecked(function: Function, *examples: object) -> Function:
    """An entry without the check of its arguments' types, which costs more than a move does.

    The caller must pass exactly the examples' types, so none may come from a public name.
    """
    return cast(Function, _backend.unchecked(function, examples))


def operation(declaration: Function) -> Function:
    """A function of which each game has its own version, chosen by the state that comes first."""
    return cast(Function, singledispatch(declaration))


def implements(declared: Function, state: type) -> Callable[[Function], Function]:
    """Give one game's version of an operation."""

    def register(function: Function) -> Function:
        cast(Any, declared).register(state, function)
        _backend.implement(declared, state, function)
        return compiled(function)

    return register


def lookup(work_out: Callable[[], Sequence[Row]]) -> Callable[[int], Row]:
    """Read by index a list of ints, or of named tuples of them, kept in the machine code."""
    rows = cache(work_out)

    def look_up(index: int) -> Row:
        return rows()[index]

    _backend.freeze(look_up, rows)
    return look_up


def cores() -> int:
    """Those that this process may use, where the system can say."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
