"""A position: what lies open on the board, and the one secret, which is under the bottles."""

from enum import IntEnum
from typing import Annotated

from daytrip.engine.backend import compiled
from daytrip.engine.layout import Flag, Int8, Layout
from daytrip.engine.sets import only
from daytrip.engine.state import MAX_PLAYERS, CommonBoard
from daytrip.games.disneyland.rules.box import BOTTLES
from daytrip.games.disneyland.rules.news import News


class Prompt(IntEnum):
    """What happens next. Players answer the first six, and chance the others."""

    TRAVEL = 0
    SUMMON = 1
    FLY = 2
    CHALLENGE = 3
    LAY_BOTTLES = 4
    LABYRINTH = 5
    ROLL = 6
    CONTACTS = 7
    CASTLE = 8
    RAMP = 9
    MOUNTAIN = 10
    MOUNTAIN_TOP = 11
    GALLEON = 12
    ORBITRON = 13
    OVER = 14


class Where(IntEnum):
    FOOTPATH = 0
    TRAIN = 1
    RAMP = 2
    BESIDE_CASTLE = 3


class Landing(IntEnum):
    """What a space does for the pawn that stops on it."""

    NOTHING = 0
    RAMP = 1
    CASTLE = 2
    SUMMON = 3
    NOBODY = 4  # to summon
    CHALLENGE = 5
    NEEDS_BAG = 6
    ALREADY_WON = 7


class Ending(IntEnum):
    PARADE = 0
    PRACTICE = 1


class Player(Layout):
    space: Int8  # a rider's is the level one; Tinker Bell's for a pawn at the castle
    where: Int8
    souvenirs: Int8  # a set
    character: Int8


class Alice(Layout):
    place: Int8
    size: Int8
    bottles: Int8  # the set of circles that still have theirs
    turned: Annotated[list[Int8], BOTTLES]  # the size under each bottle that is gone


class Board(CommonBoard):
    players: Annotated[list[Player], MAX_PLAYERS]
    alice: Alice
    train: Int8  # the space level with the footplate
    rider: Int8  # a seat, or NONE
    mover: Int8  # whose turn it is
    first: Int8
    prompt: Int8
    roll: Int8  # the pips to spend, or the contacts allowed
    safe_ride: Flag  # house rule: an opponent's ride cannot be moved
    summon_anyone: Flag  # house rule: pawns at the castle can be summoned
    practice: Flag  # the game is one try at a challenge
    head_starts: Flag  # house rule: somebody began with second tries
    second_tries: Annotated[list[Int8], MAX_PLAYERS]  # each seat's that are left


class Secrets(Layout):
    layout: Int8  # of the bottles, for the player who laid them


class State(Layout):
    board: Board
    secrets: Annotated[list[Secrets], MAX_PLAYERS]
    news: News


@compiled
def ask(board: Board, seat: int, prompt: Prompt) -> None:
    board.prompt, board.waiting = prompt, only(seat)


@compiled
def leave_to_chance(board: Board, prompt: Prompt) -> None:
    board.prompt, board.waiting = prompt, 0


@compiled
def next_seat(board: Board) -> int:
    """Who plays after the mover, and lays out their bottles."""
    return 0 if board.mover + 1 == board.player_count else board.mover + 1
