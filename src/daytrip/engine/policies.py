"""The levels that need no search, for either game."""

from enum import IntEnum
from typing import Any

from daytrip.engine.backend import compiled, entry
from daytrip.engine.dice import Dice, below
from daytrip.engine.operations import list_moves
from daytrip.engine.state import GameState
from daytrip.engine.strategy import Options, rate_by_thumb, rate_sharply, unkindness

TIE = 0.001  # a whim that only settles ties


class Level(IntEnum):
    RANDOM = 0
    GENTLE = 1
    STEADY = 2
    SHARP = 3
    EXPERT = 4


@compiled
def best_rated(options: Options, whim: float, dice: Dice) -> int:
    """The move that looks best, once each rating is raised at random by up to `whim`."""
    best, highest = 0, -1e30
    for index in range(options.moves.count):
        rating = options.ratings[index] + whim / 2**20 * below(dice, 2**20)
        if rating > highest:
            best, highest = index, rating
    return options.moves.codes[best]


@compiled
def quick_move(
    game: GameState, analysis: Any, seat: int, level: int, options: Options, dice: Dice
) -> int:
    list_moves(game, analysis.box, seat, options.moves)
    if level == Level.RANDOM:
        return options.moves.codes[below(dice, options.moves.count)]
    if level == Level.SHARP:
        rate_sharply(game, analysis, seat, options)
    else:
        rate_by_thumb(game, analysis, seat, options)
    if level == Level.GENTLE:
        for index in range(options.moves.count):
            options.ratings[index] -= unkindness(game, analysis, seat, options.moves.codes[index])
    return best_rated(options, analysis.gentleness if level == Level.GENTLE else TIE, dice)


decide = entry(quick_move)
