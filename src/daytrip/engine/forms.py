"""Reading an edition file against its form, the way people type one, and listing each mistake.

A form is a msgspec struct. msgspec alone would stop at the first mistake and suggest nothing.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from numbers import Real
from typing import Annotated, Any

import msgspec
from msgspec import inspect

from daytrip.engine.errors import InvalidEdition, KeyPath, Problem, problem
from daytrip.engine.text import keyword, nearest, shown, tidy

MAX_PROBLEMS = 100
EDITION_FORMAT = 1

Format = Annotated[int, msgspec.Meta(ge=1, le=EDITION_FORMAT)]
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=60)]
Coordinate = Annotated[float, msgspec.Meta(ge=0, le=100_000)]
Extent = Annotated[float, msgspec.Meta(ge=1, le=100_000)]
Point = tuple[Coordinate, Coordinate]


class Form(msgspec.Struct, frozen=True, omit_defaults=True):
    """One table of an edition file."""


class _UnreadError(Exception):
    """A check needs a value that could not be read."""


if_readable = suppress(_UnreadError)
"""Round each check of a form: one that needs a faulty value is left out, and the rest go on."""

_UNREAD: Any = object()


class _Partial:
    """Stands in for a form that has faulty values."""

    def __init__(self, form: Any, values: Mapping[str, Any]) -> None:
        self._form = form
        vars(self).update((key, value) for key, value in values.items() if value is not _UNREAD)

    def __getattr__(self, name: str) -> Any:
        if name in self._form.__struct_fields__:
            raise _UnreadError(name)
        return getattr(self._form, name).__get__(self)


def off_the_drawing(path: KeyPath, point: Point, size: Point) -> Iterator[Problem]:
    (x, y), (width, height) = point, size
    if x > width or y > height:
        what = "[{x:g}, {y:g}] is outside the drawing."
        mend = "Keep it within [{width:g}, {height:g}], or raise `size`."
        yield problem(path, "off_drawing", what, mend, x=x, y=y, width=width, height=height)


def not_one_of_kind(path: KeyPath, kind: str, count: int) -> Iterator[Problem]:
    if count == 0:
        what = 'No space is of kind "{kind}", so the game cannot end.'
        yield problem(path, "none_of_kind", what, "Have exactly one.", kind=kind)
    elif count > 1:
        what = '{count} spaces are of kind "{kind}".'
        yield problem(path, "many_of_kind", what, "Have exactly one.", kind=kind, count=count)


def bad_choice(path: KeyPath, value: object, known: Collection[str]) -> Problem:
    what, given = "It cannot be {value}.", shown(value)
    if guess := _guess(value, known):
        return problem(path, "misspelt", what, 'Did you mean "{guess}"?', value=given, guess=guess)
    mend = "Choose from: {known}."
    return problem(path, "bad_choice", what, mend, value=given, known=", ".join(known))


def _guess(value: object, known: Collection[str]) -> str | None:
    return nearest(keyword(value), known) if isinstance(value, str) else None


def at_most_listed(problems: Iterator[Problem]) -> list[Problem]:
    """The first problems, with a note if there are more."""
    listed = list(islice(problems, MAX_PROBLEMS + 1))
    if len(listed) > MAX_PROBLEMS:
        listed[-1] = problem((), "more", "It has more problems.", "Mend these and check again.")
    return listed


_shape_of = cache(inspect.type_info)


def fill_form(form: type[msgspec.Struct], data: object) -> tuple[Any, list[Problem]]:
    """The form and the mistakes met. If there are any, read the form only `if_readable`."""
    reader = _Reader()
    return reader.read(_shape_of(form), data, ()), reader.problems


class _Reader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def note(self, found: Problem) -> Any:
        self.problems.append(found)
        if len(self.problems) > MAX_PROBLEMS:
            raise InvalidEdition(at_most_listed(iter(self.problems)))
        return _UNREAD

    def read(self, shape: Any, value: Any, path: KeyPath) -> Any:
        rules: Any = shape  # whose bounds every form gives, though msgspec allows None
        match shape, value:
            case inspect.UnionType(), _:  # only ever "this or nothing"
                return self.read(shape.types[0], value, path)
            case inspect.StructType(), Mapping():
                return self.table(shape, value, path)
            case inspect.StructType(), _:
                self.note(_wrong_kind(shape, value, path))
                return _Partial(shape.cls, {})
            case inspect.ListType(), [*_]:
                return self.items(shape, value, path)
            case inspect.TupleType(), [x, y]:
                pair = tuple(map(self.read, shape.item_types, (x, y), (path, path)))
                return _UNREAD if _UNREAD in pair else pair
            case inspect.LiteralType(), str() if keyword(value) in shape.values:
                return keyword(value)
            case inspect.LiteralType(), _:
                self.note(bad_choice(path, value, rules.values))
                return _guess(value, rules.values) or _UNREAD
            case inspect.StrType(max_length=None), str():  # a drawing, whose lines matter
                return value
            case inspect.StrType(), str() if 0 < len(tidy(value)) <= rules.max_length:
                return tidy(value)
            case inspect.IntType() | inspect.FloatType(), _ if _is_number(value):
                if rules.ge <= value <= rules.le:
                    if value == int(value):
                        return int(value)
                    if isinstance(shape, inspect.FloatType):
                        return float(value)
        return self.note(_wrong_kind(shape, value, path))

    def table(self, shape: Any, given: Mapping[str, Any], path: KeyPath) -> Any:
        fields = {field.name: field for field in shape.fields}
        absent = fields.keys() - {keyword(str(typed)) for typed in given}
        values, known = {}, ", ".join(fields)
        for typed, value in given.items():
            key: str | None = keyword(str(typed))
            if key not in fields:
                what, word = "There is no key {key}.", shown(typed)
                if key := nearest(str(key), absent):
                    mend = "Did you mean `{guess}`?"
                    self.note(problem(path, "misspelt_key", what, mend, key=word, guess=key))
                else:
                    mend = "The keys are: {known}."
                    self.note(problem(path, "unknown_key", what, mend, key=word, known=known))
            if key and key in values:
                what = "`{key}` is given twice."
                self.note(problem(path, "repeated_key", what, "Remove one.", key=key))
            elif key:
                values[key] = self.read(fields[key].type, value, (*path, key))
        for key, field in fields.items():
            if field.required and key not in values:
                values[key] = self.note(missing_key(path, key))
        form = shape.cls(**values)
        whole = all(value is not _UNREAD for value in values.values())
        return form if whole else _Partial(shape.cls, msgspec.structs.asdict(form))

    def items(self, shape: Any, given: Sequence[Any], path: KeyPath) -> Any:
        least, most, count = shape.min_length or 0, shape.max_length, len(given)
        what = "It has {count} entries."
        if least == most != count:
            self.note(problem(path, "exact_length", what, "Give {most}.", count=count, most=most))
        elif not least <= count <= most:
            mend = "Give from {least} to {most}."
            self.note(problem(path, "length", what, mend, count=count, least=least, most=most))
        items = [
            self.read(shape.item_type, item, (*path, index))
            for index, item in enumerate(given[:most])
        ]
        whole = min(least, 1) <= count <= most and all(item is not _UNREAD for item in items)
        return items if whole else _UNREAD


def _is_number(value: object) -> bool:
    """NumPy's count, since a program may fill in a score pad."""
    return not isinstance(value, bool) and isinstance(value, Real)


def missing_key(path: KeyPath, key: str) -> Problem:
    mend = "Add it, as in the stand-in edition."
    return problem(path, "missing_key", "`{key}` is missing.", mend, key=key)


def _wrong_kind(shape: Any, given: object, path: KeyPath) -> Problem:
    what, value = "It cannot be {value}.", shown(given)
    rules: Any = shape
    match shape:
        case inspect.StructType():
            mend, known = "Write a table with {known}.", ", ".join(shape.cls.__struct_fields__)
            return problem(path, "not_table", what, mend, value=value, known=known)
        case inspect.ListType():
            return problem(path, "not_list", what, "Write a list, in square brackets.", value=value)
        case inspect.TupleType():
            mend = "Write two numbers, such as [120, 80]."
            return problem(path, "not_point", what, mend, value=value)
        case inspect.StrType(max_length=None):
            return problem(path, "not_text", what, "Write text in quotes.", value=value)
        case inspect.StrType():
            mend = "Write text in quotes, of 1 to {most} characters."
            return problem(path, "not_name", what, mend, value=value, most=rules.max_length)
        case inspect.IntType():
            mend = "Write a whole number from {least} to {most}, without quotes."
            return problem(
                path, "not_whole", what, mend, value=value, least=rules.ge, most=rules.le
            )
    mend = "Write a number from {least} to {most}, without quotes."
    return problem(path, "not_number", what, mend, value=value, least=rules.ge, most=rules.le)
