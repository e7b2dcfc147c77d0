"""The levels that need no search, for either game."""

from enum import IntEnum
from typing import Any

from daytrip.engine.compiled import compiled
from daytrip.engine.dice import Dice, below
from daytrip.engine.judgement import Options, rate_by_thumb
from daytrip.engine.state import GameState


class Level(IntEnum):
    RANDOM = 0
    GENTLE = 1
    STEADY = 2
    EXPERT = 3


@compiled
def best_rated(options: Options, whim: float, dice: Dice) -> int:
    """The move that looks best, once each rating is raised at random by up to `whim`."""
    best, highest = 0, 0.0
    for index in range(options.moves.count):
        rating = options.ratings[index] + whim * below(dice, 1024) / 1024
        if index == 0 or rating > highest:
            best, highest = index, rating
    return options.moves.codes[best]


@compiled
def quick_move(
    game: GameState, guide: Any, seat: int, level: int, options: Options, dice: Dice
) -> int:
    if level == Level.RANDOM:
        return options.moves.codes[below(dice, options.moves.count)]
    rate_by_thumb(game, guide, seat, options)
    return best_rated(options, 3.0 if level == Level.GENTLE else 0.01, dice)
