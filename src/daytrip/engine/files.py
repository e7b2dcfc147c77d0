"""From the bytes of a user's file to its data, or to the problem that prevents it."""

import re
import tomllib
from io import BytesIO, TextIOWrapper
from typing import Any

from daytrip.engine.errors import InvalidEdition, Problem, problem
from daytrip.engine.text import shown, tidy

MAX_EDITION_BYTES = 256 * 2**10

# tomllib takes time and memory by the square of the number of parts in a dotted key.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_CURLY_QUOTE = re.compile(r"[=,:\[{]\s*[\u2018-\u201f\xab]|[\u2018-\u201f\xbb](?:\s*[=,:\]}]|\s*$)")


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
