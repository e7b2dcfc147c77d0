"""Teaching Numba to read a Layout: compiled code gets a pointer to the record's own bytes."""

import ctypes
import operator
from functools import cache
from typing import Any, get_type_hints

import numpy as np
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.datamodel.models import NestedArrayModel
from numba.extending import (
    NativeValue,
    intrinsic,
    lower_builtin,
    models,
    overload,
    register_model,
    type_callable,
    typeof_impl,
    unbox,
)

from daytrip.engine.layout import Layout, LayoutClass, c_type_of, overwrite, row, scratch


class RecordType(types.Record):  # type: ignore[misc]
    """What Numba calls a Layout."""

    def __init__(self, layout: Any) -> None:
        fields = [
            (name, {"type": _numba_type(c_type_of(hint)), "offset": getattr(layout, name).offset})
            for name, hint in get_type_hints(layout, include_extras=True).items()
        ]
        super().__init__(fields, ctypes.sizeof(layout), aligned=True)
        self.name = f"{layout.__module__}.{layout.__qualname__}"

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        # Numba's own records go by a serial number. Two processes can give one number to different
        # games, and the symbols of their cached code would then collide.
        return self.name, ()


class ListType(types.NestedArray):  # type: ignore[misc]
    """What Numba calls a list in a Layout."""


register_model(RecordType)(models.RecordModel)
register_model(ListType)(NestedArrayModel)


def _item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """An item's address. One unsigned comparison refuses both NONE and an index past the end."""
    items, index_type = signature.args[:2]
    index = context.cast(builder, arguments[1], index_type, types.intp)
    with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, index.type(*items.shape))):
        context.call_conv.return_user_exc(builder, IndexError, ("index is out of bounds",))
    first_item = context.make_helper(builder, items, arguments[0]).data
    return builder.gep(first_item, [index], inbounds=True)


def _get_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    address = _item(context, builder, signature, arguments)
    return context.unpack_value(builder, signature.return_type, address)


def _set_item(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    item = signature.args[0].dtype
    value = context.cast(builder, arguments[2], signature.args[2], item)
    context.pack_value(builder, item, value, _item(context, builder, signature, arguments))


lower_builtin(operator.getitem, ListType, types.Integer)(_get_item)
lower_builtin(operator.setitem, ListType, types.Integer, types.Any)(_set_item)


@cache
def _numba_type(c_type: Any) -> Any:
    if issubclass(c_type, ctypes.Array):
        kind = types.NestedArray if issubclass(c_type._type_, ctypes.Array) else ListType
        return kind(_numba_type(c_type._type_), (c_type._length_,))
    return RecordType(c_type) if issubclass(c_type, Layout) else from_dtype(np.dtype(c_type))


def record_type(layout: type) -> Any:
    return _numba_type(layout)


typeof_impl.register(Layout, lambda record, _: record_type(type(record)))
typeof_impl.register(LayoutClass, lambda layout, _: types.TypeRef(record_type(layout)))


def _unbox(record: RecordType, value: Any, c: Any) -> Any:
    # A ctypes object begins with the address of its bytes. Asking it for a buffer costs far more.
    pointer = c.context.get_value_type(record).as_pointer()
    field = cgutils.pointer_add(c.builder, value, object.__basicsize__, pointer)
    return NativeValue(c.builder.load(field))


unbox(RecordType)(_unbox)


# Not an inlined overload: after inlining one, Numba drops the caller's writes to arrays in records
# as if they were dead code.
type_callable(scratch)(lambda _: lambda like: getattr(like, "instance_type", like))


def _on_the_stack(context: Any, builder: Any, signature: Any, _: Any) -> Any:
    record = signature.return_type
    words = cgutils.alloca_once(builder, context.get_value_type(types.int64), record.size // 8 + 1)
    return builder.bitcast(words, context.get_value_type(record))


lower_builtin(scratch, types.Any)(_on_the_stack)


def _copy_bytes(typing: Any, target: Any, source: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, records: Any) -> None:
        cgutils.raw_memmove(builder, *records, context.get_constant(types.intp, target.size), 1)

    return (types.none(target, source), build) if target == source else None


def _at_address(typing: Any, like: Any, address: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[1], context.get_value_type(like))

    return like(like, address), build


_copy, _at = intrinsic(_copy_bytes), intrinsic(_at_address)
overload(overwrite, strict=False)(lambda *_: lambda to, source: _copy(to, source))
overload(row, strict=False, jit_options={"boundscheck": True, "_nrt": False})(
    lambda *_: lambda like, rows, index: _at(like, rows[index].ctypes.data)
)
