"""Legal moves put into words by compiled code. Python would take longer over it than over a move.

This uses Python's C interface, in which an object is its `id`, so the caller must hold the GIL.
"""

from typing import Any

from numba import types

from daytrip.engine.backend import compiled


def _from_python(name: str, arguments: int, result: Any = types.intp) -> Any:
    return types.ExternalFunction(name, result(*[types.intp] * arguments))


_new_tuple, _new_reference = _from_python("PyTuple_New", 1), _from_python("Py_NewRef", 1)
_tuple_item, _list_item = _from_python("PyTuple_GetItem", 2), _from_python("PyList_GetItem", 2)
_list_size = _from_python("PyList_Size", 1)
_set_tuple_item = _from_python("PyTuple_SetItem", 3, types.intc)
_set_list_item = _from_python("PyList_SetItem", 3, types.intc)


def open_menus(words: tuple[str, ...], journal: Any) -> Any:
    menus = [()] * len(journal.legal) + [words]
    journal.menus = id(menus)
    return menus


@compiled
def write_menu(menus: int, seat: int, moves: Any) -> None:
    """Set `menus[seat]` to a tuple of the moves' words."""
    words, menu = _list_item(menus, _list_size(menus) - 1), _new_tuple(moves.count)
    if not menu:
        raise MemoryError
    for index in range(moves.count):
        _set_tuple_item(menu, index, _new_reference(_tuple_item(words, moves.codes[index])))
    _set_list_item(menus, seat, menu)
