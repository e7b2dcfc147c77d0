"""The rules as machine code: each entry is compiled on first use, for each game, and kept."""

import inspect
from collections.abc import Iterable
from functools import wraps
from importlib import import_module
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.extending import overload, register_jitable

from daytrip.engine.backend.numba.cache import DiskCache
from daytrip.engine.backend.numba.records import WORDS, record_type
from daytrip.engine.backend.plain import bit_count
from daytrip.engine.layout import Layout, overwrite, record_in

# Bounds are checked because editions and records come from users.
OPTIONS = {"boundscheck": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER = {**OPTIONS, "forceinline": True}

inline = register_jitable(**_INNER)
out_of_line = register_jitable(**OPTIONS, forceinline=False)  # or it takes its caller's setting


def recursive(function: Any) -> None:
    """Numba follows a call to itself only by a name that stands for its own compiled function."""
    names = dict(function.__globals__)
    twin = FunctionType(function.__code__, names)
    calling_itself = names[function.__name__] = numba.njit(**OPTIONS)(twin)
    _replace(function, lambda *_: lambda *arguments: calling_itself(*arguments))


def entry(function: Any, long: bool) -> Any:
    dispatcher = numba.njit(nogil=long, **OPTIONS)(_taking_buffers(function))
    if function.__module__.startswith("daytrip."):
        dispatcher._cache = DiskCache(function)
    versions: dict[tuple[type, ...], Any] = {}

    # Numba tells one record from another by reading the names of all their fields, at each call.
    @wraps(function)
    def call(*arguments: Any) -> Any:
        kinds = tuple(map(type, arguments))
        if kinds not in versions:
            exact = all(kind is int or issubclass(kind, Layout) for kind in kinds)
            versions[kinds] = unchecked(call, arguments) if exact else dispatcher
        return versions[kinds](*arguments)

    vars(call)["dispatcher"] = dispatcher
    return call


def unchecked(function: Any, examples: tuple[object, ...]) -> Any:
    return function.dispatcher.compile(tuple(map(numba.typeof, examples)))


def entries(modules: Iterable[str]) -> set[Any]:
    values = (value for name in modules for value in vars(import_module(name)).values())
    return {value for value in values if inspect.isfunction(value) and "dispatcher" in vars(value)}


def _taking_buffers(function: Any) -> Any:
    """A function that takes each record in a buffer, as Python hands it over."""
    names = list(inspect.signature(function).parameters)
    source = f"lambda {', '.join(names)}: _run({', '.join(f'_opened({name})' for name in names)})"
    scope = {"__name__": __name__, "_run": inline(function), "_opened": _opened}
    wrapper = eval(source, scope)  # Numba takes *arguments as one tuple, which is slower.
    wrapper.__name__ = wrapper.__qualname__ = function.__name__
    return wrapper


def _replace(function: Any, choose: Any) -> None:
    """In compiled code, call in a function's place what `choose` gives for the arguments' types."""
    overload(function, jit_options=_INNER, strict=False)(choose)


def _opened(argument: Any) -> Any:
    """The record in a buffer, or any other argument as it is."""


_replace(
    _opened,
    lambda kind: (
        (lambda buffer: buffer[()])
        if isinstance(kind, types.MemoryView)
        else (lambda argument: argument)
    ),
)


def implement(operation: Any, state: type, function: Any) -> None:
    _replace(operation, lambda game, *_: function if game == record_type(state) else None)


def freeze(look_up: Any, rows: Any) -> None:
    def choose(_: Any) -> Any:
        table = np.array(rows(), np.int64)
        narrowest = next(kind for kind in "bhiq" if np.array_equal(table, table.astype(kind)))
        named = [(name, narrowest) for name in getattr(rows()[0], "_fields", ())]
        table = np.array(list(rows()), named or narrowest)
        return lambda index: table[index]

    _replace(look_up, choose)


def _copy_words(target: Any, source: Any) -> None:
    to, words = target[WORDS], source[WORDS]
    for index in range(len(words)):
        to[index] = words[index]


def _view_bytes(like: Any, _: Any) -> Any:
    record = like.dtype if isinstance(like, types.DType) else like
    size, layout = record.size, record.layout
    return lambda like, memory: memory[:size].view(layout)[0]


def _count_bits(bits: int) -> int:
    """In pairs, then fours, then bytes. The compiler knows this, and may use one instruction."""
    count: Any = np.uint64(bits)
    count -= count >> 1 & np.uint64(0x5555555555555555)
    count = (count & np.uint64(0x3333333333333333)) + (count >> 2 & np.uint64(0x3333333333333333))
    count = count + (count >> 4) & np.uint64(0x0F0F0F0F0F0F0F0F)
    return int(np.int64(count * np.uint64(0x0101010101010101) >> 56))


_replace(overwrite, lambda target, source: _copy_words if target == source else None)
_replace(record_in, _view_bytes)
_replace(bit_count, lambda _: _count_bits)
