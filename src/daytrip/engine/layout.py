"""Fixed-size records, declared once and read alike by Python, mypy and compiled code.

    class Player(Layout):
        space: Int8
        scrapbook: Annotated[list[Int8], 5]

In Python a record is a ctypes structure, which starts as zeros. Compiled code gets a pointer to the
same bytes. Assigning one record to a field that holds another copies it. Compiled code cannot index
a list from its end.
"""

import ctypes
import operator
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar, get_args, get_type_hints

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
from numpy.typing import NDArray

Flag = Annotated[bool, ctypes.c_bool]
Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]
Int64 = Annotated[int, ctypes.c_int64]
UInt64 = Annotated[int, ctypes.c_uint64]
Float32 = Annotated[float, ctypes.c_float]
Float64 = Annotated[float, ctypes.c_double]


def _c_type(hint: Any) -> Any:
    if isinstance(hint, type):
        return hint
    declared, detail = get_args(hint)
    return _c_type(get_args(declared)[0]) * detail if isinstance(detail, int) else detail


class _Declared(type(ctypes.Structure)):  # type: ignore[misc]
    def __init__(cls, *definition: Any) -> None:
        super().__init__(*definition)
        hints = get_type_hints(cls, include_extras=True)
        if own := [(name, _c_type(hint)) for name, hint in hints.items() if not hasattr(cls, name)]:
            cls._fields_ = own


if TYPE_CHECKING:
    # To mypy a ctypes structure has every attribute, which would hide a misspelt field.
    class Layout:
        def __buffer__(self, flags: int, /) -> memoryview: ...
        def __bytes__(self) -> bytes: ...
        @classmethod
        def from_buffer_copy(cls, source: object) -> Self: ...
        @classmethod
        def from_buffer(cls, source: object) -> Self: ...

else:

    class Layout(ctypes.Structure, metaclass=_Declared):
        """Base of every record. A subclass adds its annotated fields after its parent's."""


AnyLayout = TypeVar("AnyLayout", bound=Layout)


def copy_of(record: AnyLayout) -> AnyLayout:
    return type(record).from_buffer_copy(record)


class RecordType(types.Record):  # type: ignore[misc]
    """What Numba calls a Layout."""

    def __init__(self, layout: Any) -> None:
        fields = [
            (name, {"type": _numba_type(_c_type(hint)), "offset": getattr(layout, name).offset})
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
typeof_impl.register(_Declared, lambda layout, _: types.TypeRef(record_type(layout)))


def _unbox(record: RecordType, value: Any, c: Any) -> Any:
    # A ctypes object begins with the address of its bytes. Asking it for a buffer costs far more.
    pointer = c.context.get_value_type(record).as_pointer()
    field = cgutils.pointer_add(c.builder, value, object.__basicsize__, pointer)
    return NativeValue(c.builder.load(field))


unbox(RecordType)(_unbox)


def scratch(like: AnyLayout | type[AnyLayout]) -> AnyLayout:
    """A record to work in until the caller returns. Compiled, it does not start as zeros."""
    return like() if isinstance(like, type) else type(like)()


# Not an inlined overload: after inlining one, Numba drops the caller's writes to arrays in records
# as if they were dead code.
type_callable(scratch)(lambda _: lambda like: getattr(like, "instance_type", like))


def _on_the_stack(context: Any, builder: Any, signature: Any, _: Any) -> Any:
    record = signature.return_type
    words = cgutils.alloca_once(builder, context.get_value_type(types.int64), record.size // 8 + 1)
    return builder.bitcast(words, context.get_value_type(record))


lower_builtin(scratch, types.Any)(_on_the_stack)


def overwrite(target: AnyLayout, source: AnyLayout) -> None:
    """Make one record a copy of another."""
    memoryview(target).cast("B")[:] = bytes(source)


def _copy_bytes(typing: Any, target: Any, source: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, records: Any) -> None:
        cgutils.raw_memmove(builder, *records, context.get_constant(types.intp, target.size), 1)

    return (types.none(target, source), build) if target == source else None


def rows_of(record: Layout, count: int) -> NDArray[np.uint8]:
    """An array of `count` copies of a record, to be reached through `row`."""
    return np.tile(np.frombuffer(bytes(record), np.uint8), (count, 1))


def row(like: AnyLayout, rows: NDArray[Any], index: int) -> AnyLayout:
    """The record that lives in one row of an array made by `rows_of`."""
    return type(like).from_buffer(rows[index])


def _at_address(typing: Any, like: Any, address: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[1], context.get_value_type(like))

    return like(like, address), build


_copy, _at = intrinsic(_copy_bytes), intrinsic(_at_address)
overload(overwrite, strict=False)(lambda *_: lambda to, source: _copy(to, source))
overload(row, strict=False, jit_options={"boundscheck": True, "_nrt": False})(
    lambda *_: lambda like, rows, index: _at(like, rows[index].ctypes.data)
)
