"""Reading an edition file against its form, the way people type one, and listing each mistake.

A form is a msgspec struct. msgspec alone would stop at the first mistake and suggest nothing.
"""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from io import BytesIO, TextIOWrapper
from itertools import islice
from numbers import Real
from typing import Annotated, Any

import msgspec
from msgspec import inspect

from daytrip.engine.errors import InvalidEdition, KeyPath, Problem, problem

MAX_EDITION_BYTES = 256 * 2**10
MAX_PROBLEMS = 100
EDITION_FORMAT = 1

Format = Annotated[int, msgspec.Meta(ge=1, le=EDITION_FORMAT)]
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=60)]
Coordinate = Annotated[float, msgspec.Meta(ge=0, le=100_000)]
Extent = Annotated[float, msgspec.Meta(ge=1, le=100_000)]
Point = tuple[Coordinate, Coordinate]

# tomllib takes time and memory by the square of the number of parts in a dotted key.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_CURLY_QUOTE = re.compile(r"[=,:\[{]\s*[\u2018-\u201f\xab]|[\u2018-\u201f\xbb](?:\s*[=,:\]}]|\s*$)")
# Controls, lone surrogates, zero-width spaces, and whatever changes the direction of writing.
# The joiners U+200C and U+200D stay: emoji and Persian are spelt with them.
_UNSEEN = re.compile(
    r"(?!\s)[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb]"
)


class Form(msgspec.Struct, frozen=True, omit_defaults=True):
    """One table of an edition file."""


def tidy(text: str) -> str:
    """A user's text with one spelling for its accents and spaces, and safe inside a sentence."""
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", text)).split())


def folded(text: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold()


def keyword(text: str) -> str:
    """`Tinker Bell` as `tinker_bell`."""
    return folded(text).replace(" ", "_").replace("-", "_")


def shown(value: object) -> str:
    """A user's value for a message in any language: short, and on one line."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    if isinstance(value, int) and value.bit_length() > 64:
        return f"~2^{value.bit_length()}"
    return repr(value[:60]) if isinstance(value, str) else str(value).lower()


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that was most likely meant. A missing accent counts for little."""
    spelt_apart = {unicodedata.normalize("NFD", name): name for name in known}
    matches = get_close_matches(unicodedata.normalize("NFD", word[:60]), spelt_apart, n=1)
    return spelt_apart[matches[0]] if matches else None


# Files


def text_of(content: bytes) -> str | Problem:
    """A file's text, or why it has none."""
    try:
        return TextIOWrapper(BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        return problem((), "not_utf8", "It is not UTF-8 text.", "Save it with the encoding UTF-8.")


def bad_syntax(text: str, line: int, syntax: str, complaint: object) -> Problem:
    """What is wrong with a text at whose line, counted from 1, a parser gave up."""
    if isinstance(complaint, RecursionError):
        return problem((), "too_deep", "Its lists are nested too deeply.", "Is it the right file?")
    if _CURLY_QUOTE.search(text.split("\n", line)[line - 1]):
        what = "Line {line} has curly (smart) quotes, as a word processor types them."
        mend = 'Use straight quotes ("), in a plain text editor.'
        return problem((), "curly_quotes", what, mend, line=line)
    what = "It is not valid {syntax} at line {line}: {detail}."
    mend = "Check the quotes, commas and brackets there."
    detail = tidy(str(complaint))[:200]
    return problem((), "bad_syntax", what, mend, syntax=syntax, line=line, detail=detail)


def newer_format(version: int) -> Problem:
    what, mend = "It has format {format}, from a newer Daytrip.", "Upgrade Daytrip to open it."
    return problem(("format",), "newer_format", what, mend, format=shown(version))


def parse_toml(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_EDITION_BYTES:
        what, mend = "It is over {most} kB.", "Is it really an edition?"
        raise InvalidEdition(
            [problem((), "large_edition", what, mend, most=MAX_EDITION_BYTES >> 10)]
        )
    text = text_of(content)
    if isinstance(text, Problem):
        raise InvalidEdition([text])
    if _LONG_KEY.search(text := text.replace("\N{NBSP}", " ")):
        what, mend = "A key has over 16 dotted parts.", "No edition needs over three."
        raise InvalidEdition([problem((), "long_key", what, mend)])
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r" \(at line (\d+), column \d+\)$", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        complaint = str(error)[: place.start()] if place else error
        raise InvalidEdition([bad_syntax(text, line, "TOML", complaint)]) from None


# Forms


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
                self.note(bad_choice(path, value, shape.values))
                return _guess(value, shape.values) or _UNREAD
            case inspect.StrType(max_length=None), str():  # a drawing, whose lines matter
                return value
            case inspect.StrType(), str() if 0 < len(tidy(value)) <= shape.max_length:
                return tidy(value)
            case inspect.IntType() | inspect.FloatType(), _ if _is_number(value):
                if shape.ge <= value <= shape.le:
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
            return problem(path, "not_name", what, mend, value=value, most=shape.max_length)
        case inspect.IntType():
            mend = "Write a whole number from {least} to {most}, without quotes."
            return problem(
                path, "not_whole", what, mend, value=value, least=shape.ge, most=shape.le
            )
    mend = "Write a number from {least} to {most}, without quotes."
    return problem(path, "not_number", what, mend, value=value, least=shape.ge, most=shape.le)
