"""A state cut into the parts that different people may see, each as bytes."""

from collections.abc import Callable
from ctypes import sizeof
from functools import cache
from struct import Struct
from typing import Any

from daytrip.engine.state import MAX_PLAYERS

Reader = Callable[[bytes], Any]


class Cutter:
    """For one game's states. `board`, `secrets` and `news` make a record of a part again."""

    def __init__(self, state: Any) -> None:
        form, end = "", 0
        for field, count in (state.board, 1), (state.secrets, MAX_PLAYERS), (state.news, 1):
            form += f"{field.offset - end}x" + f"{field.size // count}s" * count
            end = field.offset + field.size
        self.cut = Struct(f"{form}{sizeof(state) - end}x").unpack
        """Gives the board, each of MAX_PLAYERS seats' secrets, and the news."""
        blank = state()
        self.board: Reader = type(blank.board).from_buffer_copy
        self.secrets: Reader = type(blank.secrets[0]).from_buffer_copy
        self.news: Reader = type(blank.news).from_buffer_copy
        self._together = type(blank.board).together.offset
        self._events = type(blank.news).events.offset, sizeof(blank.news.events[0])

    def told(self, board_before: bytes, news: bytes) -> bytes:
        """A step's events, but for the first of a secret move: it only shows who was quicker."""
        start, size = self._events
        return news[start + board_before[self._together] * size : start + news[0] * size]

    def may_teach(self, board_before: bytes, knew: bytes, knows: bytes, moved: bool) -> bool:
        """Whether a step can have shown a seat a secret. Most cannot, and to find out is slow.

        Secret moves show none. A secret that the seat chose itself may look like a blank.
        """
        return not board_before[self._together] and (knew != knows or (moved and not any(knows)))


cutter = cache(Cutter)
