"""What the board editor asks of an edition that may not be playable yet."""

from math import inf
from typing import Any

import msgspec
from msgspec import inspect

from daytrip import registry
from daytrip.engine.definition import Json
from daytrip.engine.errors import InvalidEdition
from daytrip.engine.files import parse_toml
from daytrip.engine.forms import fill_form
from daytrip.engine.text import keyword, tidy
from daytrip.tables.replies import CheckedDraft, CheckedEdition, EditionFile

MOST_ENTRIES = 500
"""How far a draft's list may overrun its limit. The editor draws every entry."""


def checked(data: Json) -> CheckedDraft:
    try:
        return CheckedDraft((), registry.edition_from(data).data)
    except InvalidEdition as error:
        return CheckedDraft(error.problems, None)


def read(content: bytes) -> CheckedEdition:
    draft = _draft_from(parse_toml(content))
    return CheckedEdition(draft["game"], draft["name"], draft)


def written(data: Json) -> EditionFile:
    from daytrip.engine.toml import as_toml  # slow to import, and seldom wanted

    text = as_toml(_draft_from(data))
    read(text.encode())  # refuses a file that would be too large to open
    return EditionFile(text)


def _draft_from(data: Json) -> Json:
    """Tidied, even if a count or a range is wrong."""
    form_type = registry.game_of(data).form
    form, mistakes = fill_form(form_type, data)
    if mistakes:
        try:
            form = _unbounded(data, inspect.type_info(form_type))
        except ValueError:
            raise InvalidEdition(mistakes) from None
    draft: Json = msgspec.to_builtins(form.tidied())
    return draft


def _unbounded(value: Any, shape: Any) -> Any:
    """Fill a form from values of the right types, whatever their bounds."""
    match shape, value:
        case inspect.UnionType(), _:  # only ever "this or nothing"
            return _unbounded(value, shape.types[0])
        case inspect.StructType(), dict():
            shapes = {field.name: field.type for field in shape.fields}
            required = {field.name for field in shape.fields if field.required}
            given = {keyword(key): each for key, each in value.items()}
            if required <= given.keys() <= shapes.keys() and len(given) == len(value):
                return shape.cls(**{key: _unbounded(given[key], shapes[key]) for key in given})
        case inspect.ListType(), list() if len(value) <= MOST_ENTRIES + (shape.max_length or 0):
            return [_unbounded(item, shape.item_type) for item in value]
        case inspect.TupleType(), [_, _]:
            return tuple(map(_unbounded, value, shape.item_types))
        case inspect.LiteralType(), str() if keyword(value) in shape.values:
            return keyword(value)
        case inspect.StrType(), str():
            return tidy(value) if shape.max_length else value  # a drawing's lines matter
        case inspect.IntType() | inspect.FloatType(), int() | float() if abs(value) < inf:
            return value
    raise ValueError(shape)
