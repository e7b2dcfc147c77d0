"""Reading an edition file against its form, the way people type one, and listing each mistake.

A form is a msgspec struct. msgspec alone would stop at the first mistake and suggest nothing.
"""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from io import BytesIO, TextIOWrapper
from typing import Annotated, Any

import msgspec
from msgspec import inspect

from daytrip.engine.errors import InvalidEdition, Problem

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
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Form(msgspec.Struct, frozen=True, omit_defaults=True):
    """One table of an edition file."""


def parse_toml(content: bytes) -> dict[str, Any]:
    def refusal(what: str, mend: str) -> InvalidEdition:
        return InvalidEdition([Problem("The file", what, mend)])

    if len(content) > MAX_EDITION_BYTES:
        raise refusal(f"It is over {MAX_EDITION_BYTES >> 10} kB.", "Is it really an edition?")
    try:
        text = TextIOWrapper(BytesIO(content), "utf-8-sig").read().replace("\N{NBSP}", " ")
        if not _LONG_KEY.search(text):
            return tomllib.loads(text)
    except UnicodeDecodeError:
        raise refusal("It is not UTF-8 text.", "Save it with the encoding UTF-8.") from None
    except RecursionError:
        raise refusal("Its lists are nested too deeply.", "No edition needs over four.") from None
    except ValueError as error:
        raise refusal(
            f"It is not valid TOML: {error}.", "Check the quotes, commas and brackets there."
        ) from None
    raise refusal("A key has over 16 dotted parts.", "No edition needs over three.")


def tidy(text: str) -> str:
    """Text with one spelling for its accents and spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def folded(text: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold()


def keyword(text: str) -> str:
    """`Tinker Bell` as `tinker_bell`."""
    return folded(text).replace(" ", "_").replace("-", "_")


def shown(value: object) -> str:
    """A user's value, short and on one line, for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return repr(value[:60]) if isinstance(value, str) else str(value).lower()


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that was most likely meant. A missing accent counts for little."""
    spelt_apart = {unicodedata.normalize("NFD", name): name for name in known}
    matches = get_close_matches(unicodedata.normalize("NFD", word[:60]), spelt_apart, n=1)
    return spelt_apart[matches[0]] if matches else None


def off_the_drawing(where: str, point: Point, size: Point) -> list[Problem]:
    if point[0] <= size[0] and point[1] <= size[1]:
        return []
    what = f"[{point[0]:g}, {point[1]:g}] is outside the drawing."
    return [Problem(where, what, f"Keep it within [{size[0]:g}, {size[1]:g}], or raise `size`.")]


_shape_of = cache(inspect.type_info)


def fill_form(form: type[msgspec.Struct], data: object) -> tuple[Any, list[Problem]]:
    """The form, if enough of it can be made out to check further, and the mistakes met."""
    reader = _Reader()
    filled = reader.read(_shape_of(form), data, "")
    return (None if reader.lost else filled), reader.problems


class _Reader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.lost = False

    def note(self, where: str, what: str, mend: str) -> None:
        self.problems.append(Problem(where or "The top of the file", what, mend))
        if len(self.problems) == MAX_PROBLEMS:
            more = Problem("The file", "It may have more problems.", "Mend these and check again.")
            raise InvalidEdition([*self.problems, more])

    def refuse(self, where: str, what: str, mend: str) -> None:
        self.lost = True
        self.note(where, what, mend)

    def read(self, shape: Any, value: Any, where: str) -> Any:
        match shape, value:
            case inspect.UnionType(), _:  # only ever "this or nothing"
                return self.read(shape.types[0], value, where)
            case inspect.StructType(), Mapping():
                return self.board(shape, value, where)
            case inspect.StructType(), _:
                wanted = f"a table with {', '.join(field.name for field in shape.fields)}"
            case inspect.ListType(), [*_]:
                return self.items(shape, value, where)
            case inspect.ListType(), _:
                wanted = "a list, in square brackets"
            case inspect.TupleType(), [x, y]:
                return tuple(map(self.read, shape.item_types, (x, y), (where, where)))
            case inspect.TupleType(), _:
                wanted = "two numbers, such as [120, 80]"
            case inspect.LiteralType(), _:
                return self.choice(shape.values, value, where)
            case inspect.StrType(), _:
                return self.text(shape.max_length, value, where)
            case _:
                return self.number(shape, value, where)
        return self.refuse(where, f"It cannot be {shown(value)}.", f"Write {wanted}.")

    def board(self, shape: Any, given: Mapping[str, Any], where: str) -> Any:
        fields = {field.name: field for field in shape.fields}
        absent = fields.keys() - {keyword(str(typed)) for typed in given}
        values = {}
        for typed, value in given.items():
            key: str | None = keyword(str(typed))
            if key not in fields:
                key = nearest(str(key), absent)
                mend = f"Did you mean `{key}`?" if key else f"The keys are: {', '.join(fields)}."
                self.note(where, f"There is no key {shown(typed)}.", mend)
            if key in values:
                self.note(where, f"`{key}` is given twice.", "Remove one.")
            elif key:
                values[key] = self.read(fields[key].type, value, f"{where}.{key}".lstrip("."))
        for key, field in fields.items():
            if field.required and key not in values:
                self.refuse(where, f"`{key}` is missing.", "Add it, as in the stand-in edition.")
        return None if self.lost else shape.cls(**values)

    def items(self, shape: Any, given: Sequence[Any], where: str) -> Any:
        least, most = shape.min_length or 0, shape.max_length
        if not least <= len(given) <= most:
            wanted = most if least == most else f"from {least} to {most}"
            self.refuse(where, f"It has {len(given)} entries.", f"Give {wanted}.")
        return [
            self.read(shape.item_type, item, f"{where}[{number}]")
            for number, item in enumerate(given[:most], 1)
        ]

    def text(self, longest: int | None, value: Any, where: str) -> Any:
        if isinstance(value, str):
            if longest is None:  # a drawing, whose lines matter
                return value
            if 0 < len(name := tidy(value)) <= longest and not _CONTROL.search(name):
                return name
        wanted = f"text in quotes, of 1 to {longest} characters" if longest else "text in quotes"
        return self.refuse(where, f"It cannot be {shown(value)}.", f"Write {wanted}.")

    def choice(self, known: tuple[Any, ...], value: Any, where: str) -> Any:
        word = keyword(value) if isinstance(value, str) else ""
        if word in known:
            return word
        guess = nearest(word, known)
        mend = f'Did you mean "{guess}"?' if guess else f"Choose from: {', '.join(known)}."
        (self.note if guess else self.refuse)(where, f"It cannot be {shown(value)}.", mend)
        return guess

    def number(self, shape: Any, value: Any, where: str) -> Any:
        whole = isinstance(shape, inspect.IntType)
        if type(value) in (int, float) and shape.ge <= value <= shape.le:
            if value == int(value):
                return int(value)
            if not whole:
                return value
        kind = "a whole number" if whole else "a number"
        wanted = f"{kind} from {shape.ge:g} to {shape.le:g}, without quotes"
        return self.refuse(where, f"It cannot be {shown(value)}.", f"Write {wanted}.")
