"""A whole game as versioned JSON, which replays with no generator and no physics."""

import re
import secrets
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from daytrip.engine.definition import Json, Setup
from daytrip.engine.errors import (
    IllegalMove,
    InvalidEdition,
    InvalidRecord,
    KeyPath,
    Problem,
    problem,
)
from daytrip.engine.files import bad_syntax, newer_format, text_of
from daytrip.engine.text import shown, tidy

FORMAT = 1
MAX_RECORD_BYTES = 16 * 2**20
MAX_STEPS = 200_000

Step = tuple[int | None, str]
"""A seat and its move, or None and a chance outcome."""
Age = Literal["little", "child", "grown"]
Hat = Literal["none", "star", "driver", "propeller", "crown"]
Face = Annotated[int, msgspec.Meta(ge=0, le=9999)]


class Record(msgspec.Struct, omit_defaults=True):
    format: int
    game: str
    edition: Json
    setup: Setup
    steps: Annotated[list[Step], msgspec.Meta(max_length=MAX_STEPS)]
    names: Annotated[list[str], msgspec.Meta(max_length=4)] = []
    toys: dict[int, Any] = {}
    """How each toy was played, by the index of the step that is its outcome."""
    faces: Annotated[list[tuple[Face | None, Age | None, Hat]], msgspec.Meta(max_length=4)] = []
    """How the page draws each seat's person."""

    def encode(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"

    def write(self, path: str | PathLike[str]) -> None:
        """Write the file whole, or leave what was there. Nothing is written that will not open."""
        target, content = Path(path), self.encode()
        try:
            read_record(content)
        except InvalidRecord as error:
            cause = f"Nothing is saved, since it could not be opened again. {error.problems[0]}"
            raise InvalidRecord(cause, None, error.problems) from None
        draft = target.with_name(f".{secrets.token_hex(8)}.part")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        except OSError as error:
            draft.unlink(missing_ok=True)
            raise OSError(error.errno, error.strerror, str(target)) from None


class _Cover(msgspec.Struct):
    format: int


def refusal(found: Problem, step: int | None = None) -> InvalidRecord:
    beyond_us = found.code in ("large_record", "long_game", "newer_format")
    verdict = (
        "This record cannot be opened."
        if beyond_us
        else "This is not a Daytrip record, or it is damaged."
    )
    return InvalidRecord(f"{verdict} {found}", step, [found])


def damaged(path: KeyPath, cause: object) -> Problem:
    """A part of a record that Daytrip did not write so. Only programmers are shown the cause."""
    what, mend = "{detail}.", "Was it changed by hand?"
    return problem(path, "damaged_record", what, mend, detail=tidy(str(cause))[:300].rstrip("."))


def bad_edition(error: InvalidEdition) -> InvalidRecord:
    problems = [replace(found, path=("edition", *found.path)) for found in error.problems]
    return InvalidRecord(f"This record's edition is damaged. {error}", None, problems)


def bad_step(step: int, words: str, error: IllegalMove) -> InvalidRecord:
    what, mend = "{words} is not possible at step {step}.", "Was the record changed by hand?"
    found = problem(("steps", step - 1), "bad_step", what, mend, step=step, words=shown(words))
    return InvalidRecord(f"This record fails at step {step}. {error}", step, [found])


def read_record(content: bytes) -> Record:
    """Read a record's file. Its steps are checked when it is replayed."""
    if len(content) > MAX_RECORD_BYTES:
        what, mend = "A record is at most {most} MB.", "This one is larger."
        raise refusal(problem((), "large_record", what, mend, most=MAX_RECORD_BYTES >> 20))
    text = text_of(content)
    if isinstance(text, Problem):
        raise refusal(text)
    try:
        version = msgspec.json.decode(text, type=_Cover, strict=False).format
        if version == FORMAT:
            record = msgspec.json.decode(text, type=Record, strict=False)
            record.names = [tidy(name) for name in record.names]
            return record
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
        keys = re.findall(r"\w+", place) + re.findall(r"required field `(\w+)`", cause)
        path = tuple(int(key) if key.isdigit() else key for key in keys)
        raise refusal(damaged(path, cause)) from None
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)$", str(error))
        line = text.rstrip().encode()[: int(byte[1]) if byte else None].count(b"\n") + 1
        raise refusal(bad_syntax(text, line, "JSON", error)) from None
    if version > FORMAT:
        raise refusal(newer_format(version))
    raise refusal(damaged(("format",), f"There is no format {version}"))
