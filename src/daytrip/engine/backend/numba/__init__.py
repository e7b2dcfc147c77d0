"""The rules as machine code: each entry is compiled on first use, for each game, and kept."""

from typing import Any

import numba
import numpy as np
from numba import types
from numba.extending import intrinsic, overload, register_jitable
from numba.np.unsafe.ndarray import to_fixed_tuple

from daytrip.engine.backend.numba.cache import DiskCache
from daytrip.engine.backend.numba.records import record_type
from daytrip.engine.backend.plain import bit_count

# Bounds are checked because editions and records come from users. Nothing compiled allocates, so
# reference counting is off.
OPTIONS = {"boundscheck": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER = {**OPTIONS, "no_cpython_wrapper": True, "forceinline": True}

inline = register_jitable(**_INNER)


def entry(function: Any, long: bool) -> Any:
    dispatcher = numba.njit(nogil=long, **OPTIONS)(function)
    if function.__module__.startswith("daytrip."):
        dispatcher._cache = DiskCache(function)
    return dispatcher


def unchecked(function: Any, examples: tuple[object, ...]) -> Any:
    return function.compile(tuple(map(numba.typeof, examples)))


def _replace(function: Any, choose: Any) -> None:
    """In compiled code, call in a function's place what `choose` gives for the arguments' types."""
    overload(function, jit_options=_INNER, strict=False)(choose)


def implement(operation: Any, state: type, function: Any) -> None:
    _replace(operation, lambda game, *_: function if game == record_type(state) else None)


def freeze(look_up: Any, rows: Any) -> None:
    def choose(_: Any) -> Any:
        row, table = type(rows()[0]), np.array(rows(), np.int64)
        narrowest = (kind for kind in "bhiq" if np.array_equal(table, table.astype(kind)))
        table, width = table.astype(next(narrowest)), table.shape[-1]
        if table.ndim == 1:
            return lambda index: table[index]
        if row is tuple:
            return lambda index: to_fixed_tuple(table[index], width)
        return lambda index: row(*to_fixed_tuple(table[index], width))

    _replace(look_up, choose)


def _count_bits(typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, _, values: builder.ctpop(*values)


_popcount = intrinsic(_count_bits)
_replace(bit_count, lambda _: lambda bits: _popcount(bits))
