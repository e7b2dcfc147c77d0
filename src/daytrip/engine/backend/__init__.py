"""How plain typed functions become machine code, and where that code is kept."""

import os
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

import numba
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from daytrip.engine.backend.cache import DiskCache
from daytrip.engine.layout import Layout, record_type

Function = TypeVar("Function", bound=Callable[..., Any])

# Bounds are checked because editions and records come from users. Nothing compiled allocates, so
# reference counting is off.
_OPTIONS = {"boundscheck": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
INNER = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": True}


def compiled(function: Function) -> Function:
    """Compile a function into whichever compiled code calls it. From Python it runs as written."""
    return cast(Function, register_jitable(**INNER)(function))


def entry(function: Function, *, nogil: bool = False) -> Function:
    """Compile a function that Python calls: on first use, for each game, cached on disk."""
    dispatcher = numba.njit(nogil=nogil, **_OPTIONS)(function)
    if function.__module__.startswith("daytrip."):
        dispatcher._cache = DiskCache(f"{function.__module__}.{function.__name__}")
    return cast(Function, dispatcher)


def long_entry(function: Function) -> Function:
    """An entry that runs long enough to be worth letting other threads run meanwhile."""
    return entry(function, nogil=True)


def cores() -> int:
    """Those that this process may use, where the system can say."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def unchecked(function: Function, *examples: object) -> Function:
    """An entry without Numba's check of argument types, which costs more than a move does.

    The caller must pass records of exactly the examples' types.
    """
    signature = tuple(map(numba.typeof, examples))
    return cast(Function, cast(Any, function).compile(signature))


def implements(operation: Function, state: type[Layout]) -> Callable[[Function], Function]:
    """Give one game's version of an operation, chosen by the type of the first argument."""

    def register(function: Function) -> Function:
        def choose(game: Any, *_: Any) -> Function | None:
            return function if game == record_type(state) else None

        overload(operation, jit_options=INNER, strict=False)(choose)
        return compiled(function)

    return register


def lookup(work_out: Callable[[], NDArray[Any]]) -> Callable[[int], int]:
    """Make a table in plain Python while compiling, and keep it in the machine code."""
    board = lru_cache(work_out)

    def look_up(index: int) -> int:
        return int(board()[index])

    def freeze(index: Any) -> Callable[[int], Any]:
        frozen = board()
        return lambda index: frozen[index]

    overload(look_up, jit_options=INNER, strict=False)(freeze)
    return look_up
