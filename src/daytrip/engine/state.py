"""The part of a state that every game has, and what the engine may assume of the rest."""

from typing import Annotated, Any, Protocol

from daytrip.engine.backend import compiled
from daytrip.engine.integers import checked_int
from daytrip.engine.layout import Flag, Int8, Int16, Int32, Layout
from daytrip.engine.sets import lowest, size

MIN_PLAYERS, MAX_PLAYERS = 2, 4
MAX_LEGAL = 128
MAX_ROUNDS = 10_000
"""The rules have no limit. Past this one, a simulation calls its game unfinished."""
_MOST_ROUNDS = 10**6
NONE = -1
"""Nobody, nothing or unknown, in a field that otherwise holds an index."""


class CommonBoard(Layout):
    """How each game's `board` begins. With nobody waited for and no winner, chance is next."""

    player_count: Int8
    waiting: Int8  # the set of seats that must act
    together: Flag  # they act at the same time, in secret
    winners: Int8  # a set of seats, empty until the end
    ending: Int8
    points: Annotated[list[Int16], MAX_PLAYERS]
    round: Int32  # from 1; in a round every player has one turn


class GameState(Protocol):
    """A game's state: what lies open on the `board`, and each seat's `secrets`."""

    board: Any
    secrets: Any
    news: Any
    """The `count` and the `events` of what everybody saw happen in the last step."""


class Moves(Layout):
    """A list of moves, each as its index in the edition's `moves`."""

    count: Int32
    codes: Annotated[list[Int16], MAX_LEGAL]


@compiled
def offer(moves: Moves, move: int) -> None:
    moves.codes[moves.count] = move
    moves.count += 1


@compiled
def offer_each(moves: Moves, first_code: int, members: int, at_a_time: int = 4) -> None:
    """Offer one move for each member of a set."""
    count, moves.count = moves.count, moves.count + size(members)
    while members:
        # Several at a time, to spare a loop whose end the processor cannot foresee.
        for _ in range(at_a_time):
            moves.codes[count] = first_code + lowest(members)
            members &= members - 1
            count += 1


@compiled
def offered(moves: Moves, move: int) -> bool:
    found = False
    for index in range(moves.count):
        found |= moves.codes[index] == move
    return found


@compiled
def seat_after(board: CommonBoard, seat: int, places: int) -> int:
    """Who sits so many places, at most a full circle, after a seat."""
    seat += places
    return seat - board.player_count if seat >= board.player_count else seat


@compiled
def see(game: GameState, seat: int, seen: GameState) -> None:
    """Copy into a blank state what a seat, or a spectator (NONE), may know."""
    seen.board = game.board
    if seat != NONE:
        seen.secrets[seat] = game.secrets[seat]


def checked_rounds(max_rounds: object) -> int:
    """A user's own limit, in place of MAX_ROUNDS."""
    refusal = f"max_rounds is from 1 to {_MOST_ROUNDS:,}, not {{}}."
    return checked_int(max_rounds, refusal, range(1, _MOST_ROUNDS + 1))
