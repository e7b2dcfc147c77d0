"""Write the page's types from the Python declarations, as `.gen.d.ts` files for tsc.

Each file has every struct and type alias that its module names, and whatever those hold.
"""

import json
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, get_origin, is_typeddict

from msgspec import NODEFAULT, inspect

WEB = Path(__file__).parent.parent / "src/daytrip/web"
MODULES = {
    "shell/net/errors": "engine.errors",
    "shell/net/messages": "tables.messages",
    "shell/net/replies": "tables.replies",
    "shell/net/codes": "tables.codes",
    "shell/net/hats": "tables.hats",
    "shell/net/trials": "tables.trials",
    "shell/net/toy-box": "engine.toy_box",
    "shell/net/coach": "bots.coach",
    "games/goofy/edition": "games.goofy.edition.form",
    "games/goofy/schema": "games.goofy.presentation.schema",
    "games/disneyland/edition": "games.disneyland.edition.form",
    "games/disneyland/schema": "games.disneyland.presentation.schema",
    "games/disneyland/toys/inputs": "games.disneyland.toys.inputs",
    "games/disneyland/toys/scenes": "games.disneyland.toys.scenes",
}


def spell(shape: Any, named: dict[str, Any]) -> str:
    """A type in TypeScript. The structs that it names are added to `named`."""
    match shape:
        case inspect.NoneType():
            return "null"
        case inspect.BoolType():
            return "boolean"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.StrType():
            return "string"
        case inspect.AnyType() | inspect.RawType():
            return "unknown"
        case inspect.Metadata():
            return spell(shape.type, named)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, shape.values))
        case inspect.UnionType():
            return " | ".join(spell(each, named) for each in shape.types)
        case inspect.ListType(min_length=2, max_length=2):
            return "readonly [{0}, {0}]".format(spell(shape.item_type, named))
        case inspect.CollectionType():
            return f"Array<{spell(shape.item_type, named)}>"
        case inspect.TupleType():
            return f"readonly [{', '.join(spell(each, named) for each in shape.item_types)}]"
        case inspect.DictType():
            return f"Record<{spell(shape.key_type, named)}, {spell(shape.value_type, named)}>"
        case inspect.StructType() | inspect.TypedDictType():
            if named.setdefault(shape.cls.__name__, shape.cls) is not shape.cls:
                raise TypeError(f"Two types are called {shape.cls.__name__}.")
            return str(shape.cls.__name__)
    raise TypeError(f"The page has no type for {shape}.")


def members(shape: Any, named: dict[str, Any]) -> Iterator[str]:
    sparse = False
    if isinstance(shape, inspect.StructType):
        # What forbids unknown fields is sent by the page, which may leave out the defaults.
        sparse = shape.forbid_unknown_fields or shape.cls.__struct_config__.omit_defaults
        if shape.tag_field:
            is_base = shape.tag == shape.cls.__name__  # it was given no tag of its own
            yield f"{shape.tag_field}: {'string' if is_base else json.dumps(shape.tag)}"
    for field in shape.fields:
        unset = field.default is field.default_factory is NODEFAULT
        mark = "?" if not field.required and (sparse or unset) else ""
        yield f"{field.encode_name}{mark}: {spell(field.type, named)}"


def declarations(module: ModuleType) -> Iterator[str]:
    named = {
        name: value
        for name, value in vars(module).items()
        if name[0].isupper()
        and (get_origin(value) or (_has_fields(value) and value.__module__ == module.__name__))
    }
    done: set[str] = set()
    while waiting := [name for name in named if name not in done]:
        for name in waiting:
            shape = inspect.type_info(named[name])
            if _has_fields(named[name]):
                body = "".join(f"  {member};\n" for member in members(shape, named))
                yield f"export type {name} = {{\n{body}}};\n"
            else:
                yield f"export type {name} = {spell(shape, named)};\n"
        done.update(waiting)


def _has_fields(value: Any) -> bool:
    return inspect.is_struct_type(value) or is_typeddict(value)


if __name__ == "__main__":
    for file, name in MODULES.items():
        lines = declarations(import_module(f"daytrip.{name}"))
        head = f"// Written by tools/page_types.py from daytrip.{name}.\n\n"
        (WEB / f"{file}.gen.d.ts").write_text(head + "".join(lines), "utf-8")
