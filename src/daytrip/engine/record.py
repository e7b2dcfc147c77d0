"""A whole game as versioned JSON, which replays with no generator and no physics."""

import secrets
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

import msgspec

from daytrip.engine.definition import Json, Setup
from daytrip.engine.errors import InvalidRecord

FORMAT = 1
MAX_RECORD_BYTES = 16 * 2**20
MAX_STEPS = 200_000

Step = tuple[int | None, str]
"""A seat and its move, or None and a chance outcome."""


class Record(msgspec.Struct, omit_defaults=True):
    format: int
    game: str
    edition: Json
    setup: Setup
    steps: Annotated[list[Step], msgspec.Meta(max_length=MAX_STEPS)]
    names: Annotated[list[str], msgspec.Meta(max_length=4)] = []
    toys: dict[int, Any] = {}
    """How each toy was played, by the index of the step that is its outcome."""

    def encode(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"

    def write(self, path: str | PathLike[str]) -> None:
        """Write the file whole, or leave what was there."""
        target = Path(path)
        draft = target.with_name(f".{secrets.token_hex(8)}.part")
        try:
            draft.write_bytes(self.encode())
            draft.replace(target)
        except OSError as error:
            draft.unlink(missing_ok=True)
            raise OSError(error.errno, error.strerror, str(target)) from None


class _Cover(msgspec.Struct):
    format: int


def read_record(content: bytes) -> Record:
    """Read a record's file. Its steps are checked when it is replayed."""
    if len(content) > MAX_RECORD_BYTES:
        raise InvalidRecord(f"A record is at most {MAX_RECORD_BYTES >> 20} MB. This one is larger.")
    try:
        text = content.decode("utf-8-sig")
        version = msgspec.json.decode(text, type=_Cover, strict=False).format
        if version == FORMAT:
            return msgspec.json.decode(text, type=Record, strict=False)
    except UnicodeDecodeError:
        raise InvalidRecord("This record is not UTF-8 text. Save it as UTF-8.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidRecord(f"This is not a Daytrip record, or it is damaged: {error}.") from None
    if version > FORMAT:
        raise InvalidRecord(
            f"This record has format {version}, from a newer Daytrip. Upgrade to open it."
        )
    raise InvalidRecord(f"This record is damaged: there is no format {version}.")
