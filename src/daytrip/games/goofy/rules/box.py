"""The components of an edition, as the rules read them."""

from enum import IntEnum
from typing import Annotated, Literal, get_args

from daytrip.engine import wide_sets
from daytrip.engine.layout import Int8, Int16, Layout
from daytrip.engine.state import MAX_PLAYERS

HAND = 4
MAX_CARDS = 24  # in one character's deck
ALL_CARDS = MAX_PLAYERS * MAX_CARDS
MAX_SPACES = 96
MAX_ROADS = 6  # at one space
MAX_STEPS = 2  # in one move
MAX_PILES = 6
PILE = 2  # tokens on each Bonus space
MAX_FACES = 20
MAX_SYMBOLS = 4  # on one face

Colour = Literal["blue", "pink", "orange", "green"]
"""In board order. Each colour has a slot for a face-up Scrapbook card."""
CardKind = Literal["cactus", "camera", "microphone", "rod", "car"]
"""Of Scrapbook card."""
Token = Literal[CardKind, "joker"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
KINDS: tuple[CardKind, ...] = get_args(CardKind)
TOKENS: tuple[Token, ...] = get_args(Token)
SLOTS, KIND_COUNT = len(COLOURS), len(KINDS)
CACTUS, CAMERA, MICROPHONE, ROD, CAR, JOKER = range(len(TOKENS))


class SpaceKind(IntEnum):
    START = 0
    PIN = 1
    DIE = 2
    BONUS = 3
    CONCERT = 4


class Symbol(IntEnum):
    POWERLINE = 1
    GOOFY = 2


class Card(Layout):
    number: Int8
    colour: Int8
    distances: Int8  # a set of 1 and 2
    order: Int16  # lower moves first: by number, then by colour


class Space(Layout):
    kind: Int8
    colour: Int8  # of a pin
    pile: Int8  # of a Bonus space
    road_count: Int8
    roads: Annotated[list[Int8], MAX_ROADS]  # the spaces next to it
    neighbours: wide_sets.Stored  # the same, but none at Los Angeles: nobody drives on
    nearby: wide_sets.Stored  # those and their neighbours
    blocks: wide_sets.Stored  # itself, unless it holds any number of pawns


class Face(Layout):
    count: Int8
    symbols: Annotated[list[Int8], MAX_SYMBOLS]


class Box(Layout):
    cards: Annotated[list[Card], ALL_CARDS]  # MAX_CARDS places for each character
    spaces: Annotated[list[Space], MAX_SPACES]
    die: Annotated[list[Face], MAX_FACES]
    token_faces: Annotated[list[Int8], MAX_PILES * PILE]
    tokens: Annotated[list[Int16], len(TOKENS)]  # for each face, the set of those that have it
    seats: Annotated[list[Int8], MAX_PLAYERS]  # their points, best first
    space_count: Int8
    face_count: Int8
    token_count: Int8
    powerline_track: Int8
    los_angeles: Int8
