"""What each game's strategy supplies, with `implements`, for the bots to judge moves by.

`analysis` is what the game's definition worked out about an edition. Whatever takes a seat reads
only what that seat may know, but for `merit`.
"""

from typing import Annotated, Any

from daytrip.engine.backend import operation
from daytrip.engine.dice import Dice
from daytrip.engine.layout import Float64, Int32, Layout, UInt8
from daytrip.engine.state import MAX_LEGAL, Moves


class OpenGuide(Layout):
    """How each game's analysis begins. It goes on with the edition's `box`."""

    simulations: Int32  # the most in a search
    horizon: Int32  # the rounds that a simulation plays, after this one, before asking `merit`
    plain_rivals: Int32  # in how many simulations out of four a rival plays as `steady`
    trust: Float64  # the head start, in merit, for each point of a move's rating
    tolerance: Float64  # a loss of merit not worth searching on for; 0 spends the whole budget
    whim: Float64  # how far the players in a simulation stray from their ratings
    gentleness: Float64  # how far the gentle bot does


class Options(Layout):
    """A seat's legal moves, and how good each looks."""

    moves: Moves
    ratings: Annotated[list[Float64], MAX_LEGAL]  # a search adds up millions of merits here
    notes: Annotated[list[UInt8], 2048]  # for whatever a strategy works out on the way


@operation
def rate_by_thumb(game: Any, analysis: Any, seat: int, options: Options) -> None:
    """Rate each move by rules of thumb, in points gained or turns saved."""
    raise NotImplementedError


@operation
def rate_sharply(game: Any, analysis: Any, seat: int, options: Options) -> bool:
    """Rate each move as well as can be done with no search. True if none could do better."""
    raise NotImplementedError


@operation
def read_rivals(imagined: Any, analysis: Any, searcher: int, dice: Dice) -> None:
    """Make the secrets of an imagined game likelier, given that the rivals have played sensibly."""
    raise NotImplementedError


@operation
def cue_dice(game: Any, box: Any, seed: int, dice: Dice) -> None:
    """Set the dice for the next step, so that simulations that have parted still share luck."""
    raise NotImplementedError


@operation
def unkindness(game: Any, analysis: Any, seat: int, move: int) -> float:
    """How much a move picks on somebody, in the units of a rating."""
    raise NotImplementedError


@operation
def merit(game: Any, analysis: Any, seat: int, options: Options) -> float:
    """How well a simulation has gone for a seat: at most about 1, for a sure win.

    It may spoil the game, and work in the options' notes.
    """
    raise NotImplementedError
