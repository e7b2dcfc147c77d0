"""What each game's strategy supplies, with `implements`, for the bots to judge moves by.

`analysis` is what the game's definition worked out about an edition. Whatever takes a seat reads
only what that seat may know, but for `merit`.
"""

from typing import Annotated, Any

from daytrip.engine.backend import operation
from daytrip.engine.layout import Float64, Int32, Layout
from daytrip.engine.state import MAX_LEGAL, Moves


class OpenGuide(Layout):
    """How each game's analysis begins. It goes on with the edition's `box`."""

    simulations: Int32  # in a search of about 200 ms
    horizon: Int32  # the rounds that a simulation plays, after this one, before asking `merit`
    whim: Float64  # how far the players in a simulation stray from their ratings
    gentleness: Float64  # how far the gentle bot does


class Options(Layout):
    """A seat's legal moves, and how good each looks."""

    moves: Moves
    ratings: Annotated[list[Float64], MAX_LEGAL]  # a search adds up millions of merits here


@operation
def rate_by_thumb(game: Any, analysis: Any, seat: int, options: Options) -> None:
    """Rate each move by rules of thumb, in points gained or turns saved."""
    raise NotImplementedError


@operation
def rate_for_search(game: Any, analysis: Any, seat: int, options: Options) -> bool:
    """Rate each move as the players in a simulation do. True if no search could do better."""
    raise NotImplementedError


@operation
def unkindness(game: Any, analysis: Any, seat: int, move: int) -> float:
    """How much a move picks on somebody, in the units of a rating."""
    raise NotImplementedError


@operation
def take_back_secret_moves(seen: Any) -> None:
    """Make a view as it was before anybody made the move that all are making at once."""
    raise NotImplementedError


@operation
def merit(game: Any, analysis: Any, seat: int) -> float:
    """How well a simulation has gone for a seat: about 1 for a win, and 0 for a loss."""
    raise NotImplementedError
