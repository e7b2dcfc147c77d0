"""What each game's strategy supplies, with `implements`, for the bots to judge moves by.

These run in compiled code only. `guide` is what the title's `study` worked out about an edition,
and holds its `box`.
"""

from typing import Annotated, Any

from daytrip.engine.layout import Float32, Layout
from daytrip.engine.state import MAX_LEGAL, Moves


class Options(Layout):
    """A seat's legal moves, and how good each looks."""

    moves: Moves
    ratings: Annotated[list[Float32], MAX_LEGAL]


def rate_by_thumb(game: Any, guide: Any, seat: int, options: Options) -> None:
    """Rate each move by rules of thumb, from only what that seat may know.

    A difference of 1 is one that a careful player would mind.
    """
    raise NotImplementedError
