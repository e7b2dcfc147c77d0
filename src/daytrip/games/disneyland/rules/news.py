"""What everybody sees happen in a step, in order. No rule reads it."""

from enum import IntEnum
from typing import Annotated

from daytrip.engine.backend import compiled
from daytrip.engine.layout import Int8, Int16, Layout
from daytrip.engine.state import NONE, GameState


class EventType(IntEnum):
    TURN = 0
    ROLL = 1
    TRAVEL = 2
    SUMMON = 3
    NOBODY = 4
    MARBLE = 5
    FLY = 6
    STAY = 7
    NEEDS_BAG = 8
    CHALLENGE = 9
    PASS = 10
    NUGGET = 11
    CONTACTS = 12
    BOTTLES_LAID = 13
    ALICE = 14
    GIVE_UP = 15
    WON = 16
    LOST = 17
    RAMP = 18
    PARADE = 19
    SECOND_TRY = 20


class Event(Layout):
    journey: Int16
    type: Int8
    seat: Int8  # the mover
    opponent: Int8
    space: Int8
    souvenir: Int8
    outcome: Int8
    stop: Int8  # in the labyrinth
    size: Int8


class News(Layout):
    count: Int8
    events: Annotated[list[Event], 6]


@compiled
def tell(
    game: GameState, what: EventType, journey: int = NONE, opponent: int = NONE, space: int = NONE,
    souvenir: int = NONE, outcome: int = NONE, stop: int = NONE, size: int = NONE,
) -> None:  # fmt: skip
    event = game.news.events[game.news.count]
    event.journey, event.type, event.seat = journey, what, game.board.mover
    event.opponent, event.space, event.souvenir = opponent, space, souvenir
    event.outcome, event.stop, event.size = outcome, stop, size
    game.news.count += 1
