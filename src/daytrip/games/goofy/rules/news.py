"""What everybody sees happen in a step, in order. No rule reads it."""

from enum import IntEnum
from typing import Annotated

from daytrip.engine.backend import compiled
from daytrip.engine.layout import Int8, Layout
from daytrip.engine.state import NONE, GameState


class EventType(IntEnum):
    ROUND = 0
    FACE_DOWN = 1
    REVEAL = 2
    TAKE = 3
    TURN_UP = 4
    MOVE = 5
    STAY = 6
    CONCERT = 7
    ROLL = 8
    POWERLINE = 9
    GOOFY = 10
    TOKEN = 11
    JOKER = 12
    LAST_ROUND = 13
    DISCARD = 14
    SHUFFLE = 15
    DRAW = 16
    END = 17


class Why(IntEnum):
    """How a Scrapbook card was won."""

    CONTEST = 0
    PIN = 1
    GOOFY = 2
    JOKER = 3


class Event(Layout):
    type: Int8
    seat: Int8
    card: Int8
    colour: Int8
    kind: Int8
    why: Int8
    space: Int8
    face: Int8


class News(Layout):
    count: Int8
    events: Annotated[list[Event], 20]


@compiled
def tell(
    game: GameState, what: EventType, seat: int = NONE, card: int = NONE, colour: int = NONE,
    kind: int = NONE, why: int = NONE, space: int = NONE, face: int = NONE,
) -> None:  # fmt: skip
    event = game.news.events[game.news.count]
    event.type, event.seat, event.card, event.colour = what, seat, card, colour
    event.kind, event.why, event.space, event.face = kind, why, space, face
    game.news.count += 1
