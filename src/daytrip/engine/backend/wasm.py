"""Under Pyodide: entries are called in a WebAssembly module that `wasm_build` made beforehand.

Records hold no pointers and the module shares Python's memory, so it works on their own bytes.
All else runs as plain Python.
"""

import ctypes
from collections.abc import Iterable
from functools import cache, wraps
from pathlib import Path
from typing import Any, get_args, get_type_hints

from daytrip.engine.backend.plain import (
    bit_count,
    freeze,
    implement,
    inline,
    out_of_line,
    recursive,
    unchecked,
)
from daytrip.engine.layout import Layout

__all__ = [
    "bit_count",
    "entry",
    "freeze",
    "implement",
    "inline",
    "out_of_line",
    "recursive",
    "unchecked",
]

MODULE = Path(__file__).with_name("rules.wasm")


def symbol(function: Any, kinds: Iterable[type]) -> str:
    """What the module calls an entry's version for the records among these kinds of argument."""
    named = (function, *(kind for kind in kinds if issubclass(kind, Layout)))
    return ":".join(f"{each.__module__}.{each.__name__}" for each in named)


def answer_count(function: Any) -> int:
    """An entry returns None, an int or a tuple of ints. This is how many ints."""
    returned = get_type_hints(function)["return"]
    answers = () if returned is type(None) else get_args(returned) or (returned,)
    if set(answers) - {int}:
        raise TypeError(f"The entry {function.__name__} must return ints, not {returned}.")
    return len(answers)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(MODULE))


def entry(function: Any, long: bool) -> Any:
    @cache
    def bound(*kinds: type) -> tuple[Any, int]:
        # Numba's convention: room for the answer, room for an error, then the arguments.
        code = _library()[symbol(function, kinds)]
        code.argtypes = [
            *(ctypes.c_void_p, ctypes.c_void_p),
            *(
                ctypes.POINTER(k) if issubclass(k, ctypes.Structure) else ctypes.c_int64
                for k in kinds
            ),
        ]
        return code, answer_count(function)

    @wraps(function)
    def call(*arguments: Any) -> Any:
        code, count = bound(*map(type, arguments))
        answers = (ctypes.c_int64 * (count or 1))()
        if code(answers, ctypes.byref(ctypes.c_void_p()), *arguments) > 0:
            raise RuntimeError(f"The compiled {function.__name__} raised an error.")
        return tuple(answers) if count > 1 else answers[0] if count else None

    return call
