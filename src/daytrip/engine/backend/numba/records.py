"""Teaching Numba to read a Layout, as one of its own records over the same bytes."""

import ctypes
from functools import cache
from typing import Any, get_type_hints

import numpy as np
from numba import from_dtype, types
from numba.extending import models, register_model, typeof_impl

from daytrip.engine.layout import Layout, LayoutClass, c_type_of

WORDS = "__words__"
"""A field that lies over all the others, through which a record is copied."""


class RecordType(types.Record):  # type: ignore[misc]
    """What Numba calls a Layout."""

    def __init__(self, layout: Any) -> None:
        fields = [
            (name, {"type": _numba_type(c_type_of(hint)), "offset": getattr(layout, name).offset})
            for name, hint in get_type_hints(layout, include_extras=True).items()
        ]
        size, word = ctypes.sizeof(layout), ctypes.alignment(layout)
        words = types.NestedArray(from_dtype(np.dtype(f"u{word}")), (size // word,))
        super().__init__([*fields, (WORDS, {"type": words, "offset": 0})], size, aligned=True)
        self.layout, self.name = layout, f"{layout.__module__}.{layout.__qualname__}"

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        # Numba's own records go by a serial number. Two processes can give one number to different
        # games, and the symbols of their cached code would then collide.
        return self.name, ()


register_model(RecordType)(models.RecordModel)


@cache
def _numba_type(c_type: Any) -> Any:
    if issubclass(c_type, ctypes.Array):
        return types.NestedArray(_numba_type(c_type._type_), (c_type._length_,))
    return RecordType(c_type) if issubclass(c_type, Layout) else from_dtype(np.dtype(c_type))


def record_type(layout: type) -> Any:
    return _numba_type(layout)


# By the buffer protocol, a ctypes structure is an array of no dimensions that holds one record.
typeof_impl.register(Layout, lambda record, _: types.MemoryView(record_type(type(record)), 0, "C"))
typeof_impl.register(LayoutClass, lambda layout, _: types.DType(record_type(layout)))
