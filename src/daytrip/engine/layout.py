"""Fixed-size records, declared once and read alike by Python, mypy and compiled code.

    class Player(Layout):
        space: Int8
        scrapbook: Annotated[list[Int8], 5]

In Python a record is a ctypes structure, which starts as zeros. Compiled code gets a pointer to the
same bytes. Assigning one record to a field that holds another copies it.
Compiled code makes no record of its own: its caller brings one to work in, or `Room` for one.
"""

import ctypes
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar, get_args, get_type_hints

Flag = Annotated[bool, ctypes.c_bool]
Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]
Int64 = Annotated[int, ctypes.c_int64]
UInt8 = Annotated[int, ctypes.c_uint8]
UInt64 = Annotated[int, ctypes.c_uint64]
Float64 = Annotated[float, ctypes.c_double]
Room = Annotated[list[UInt8], 640]
"""For a record whose kind depends on the game, such as a state. See `record_in`."""


def c_type_of(hint: Any) -> Any:
    if isinstance(hint, type):
        return hint
    declared, detail = get_args(hint)
    return c_type_of(get_args(declared)[0]) * detail if isinstance(detail, int) else detail


class LayoutClass(type(ctypes.Structure)):  # type: ignore[misc]
    def __init__(cls, *definition: Any) -> None:
        super().__init__(*definition)
        hints = get_type_hints(cls, include_extras=True)
        if own := [
            (name, c_type_of(hint)) for name, hint in hints.items() if not hasattr(cls, name)
        ]:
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

    class Layout(ctypes.Structure, metaclass=LayoutClass):
        """Base of every record. A subclass adds its annotated fields after its parent's."""


AnyLayout = TypeVar("AnyLayout", bound=Layout)


def copy_of(record: AnyLayout) -> AnyLayout:
    return type(record).from_buffer_copy(record)


def overwrite(target: AnyLayout, source: AnyLayout) -> None:
    """Make one record a copy of another."""
    memoryview(target).cast("B")[:] = bytes(source)


def record_in(like: AnyLayout | type[AnyLayout], memory: Any) -> AnyLayout:
    """The record that lives at the start of a `Room`, or of a NumPy array of bytes."""
    kind: Any = like if isinstance(like, type) else type(like)
    record: AnyLayout = kind.from_buffer(memory)
    return record
