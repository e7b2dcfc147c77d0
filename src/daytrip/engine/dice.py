"""The seeded generator (SplitMix64) behind library games and bots. It is never part of a state."""

import secrets
from enum import IntEnum

from daytrip.engine.backend import compiled
from daytrip.engine.integers import checked_int
from daytrip.engine.layout import Layout, UInt64
from daytrip.engine.sets import nth, size

_WORD = 2**64 - 1


class Dice(Layout):
    position: UInt64


def seed_as_word(seed: object) -> int:
    return checked_int(seed, "A seed is a whole number, not {}.") & _WORD


class Stream(IntEnum):
    """What a seed is for. People give one seed to a game and its bots, whose luck must differ."""

    GAME = 0
    BOT = 0x2545F4914F6CDD1D
    IMAGINATION = 0x1B873593CC9E2D51
    PLAYOUTS = 0x3C6EF372FE94F82B


def seeded(seed: int | None, stream: Stream = Stream.GAME) -> Dice:
    """Dice that repeat for one seed, or that the operating system seeds."""
    dice = Dice()
    dice.position = secrets.randbits(64) if seed is None else seed_as_word(seed) ^ stream
    return dice


@compiled
def below(dice: Dice, count: int) -> int:
    """One of 0, 1, ... count - 1, equally likely to within count / 2**32."""
    dice.position = mixed = (dice.position + 0x9E3779B97F4A7C15) & _WORD
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
    return (mixed >> 32) * count >> 32


@compiled
def any_of(members: int, dice: Dice) -> int:
    """One member of a set that is not empty."""
    return nth(members, below(dice, size(members)))
