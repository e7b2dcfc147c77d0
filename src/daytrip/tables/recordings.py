"""A toy's recording in about a fifteenth of the room, once it is compressed.

Every frame stays, with its clock. Each number in them is rounded to a step that suits how far it
ranges, and is stored as its change of speed, which for something that flies or rolls is near 0.
"""

from itertools import accumulate, pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from daytrip.engine.toy import MAX_FRAMES, Frame

STEPS_IN_A_RANGE = 400
"""So nothing is out by more than 1/800 of the way that it goes, and small counts stay exact."""

Numbers = Annotated[list[int], Meta(max_length=MAX_FRAMES)]


class _Recording(Struct, forbid_unknown_fields=True):
    toy: str
    scene: Raw
    frames: Annotated[list[Frame], Meta(max_length=MAX_FRAMES)]
    outcome: str | None = None


class _Column(Struct, array_like=True):
    step: int
    order: Annotated[int, Meta(ge=0, le=2)]
    """How many times differences were taken."""
    numbers: Numbers


class _Packed(Struct, array_like=True):
    toy: str
    scene: bytes
    outcome: str | None
    widths: Numbers
    columns: list[_Column]
    last: list[Frame]
    """Where everything came to rest is exact."""


def _column(values: list[int], *, exact: bool) -> _Column:
    step = 1 if exact else max(1, (max(values) - min(values)) // STEPS_IN_A_RANGE)
    orders = [[round(value / step) for value in values]]
    for _ in range(2):
        orders.append([after - before for before, after in pairwise([0, *orders[-1]])])
    order = min(range(3), key=lambda n: sum(map(int.bit_length, orders[n])))
    return _Column(step, order, orders[order])


def packed(recording: str) -> bytes:
    whole = msgspec.json.decode(recording, type=_Recording)
    frames, widths = whole.frames[:-1], [len(frame) for frame in whole.frames[:-1]]
    columns = [
        _column([frame[n] for frame in frames if n < len(frame)], exact=n == 0)
        for n in range(max(widths, default=0))
    ]
    parts = whole.toy, bytes(whole.scene), whole.outcome, widths, columns, whole.frames[-1:]
    return msgspec.msgpack.encode(_Packed(*parts))


def unpacked(content: bytes) -> bytes:
    """JSON, or ValueError."""
    stored = msgspec.msgpack.decode(content, type=_Packed)
    frames: list[Frame] = [[] for _ in stored.widths]
    having = list(zip(frames, stored.widths, strict=True))
    for n, column in enumerate(stored.columns):
        numbers, having = column.numbers, [each for each in having if n < each[1]]
        for _ in range(column.order):
            numbers = list(accumulate(numbers))
        for (frame, _), number in zip(having, numbers, strict=True):
            frame.append(number * column.step)
    scene = msgspec.json.decode(stored.scene, type=Raw)
    return msgspec.json.encode(_Recording(stored.toy, scene, frames + stored.last, stored.outcome))
