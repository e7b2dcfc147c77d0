"""5. Move: from lowest to highest number. Arriving at the concert."""

from daytrip.engine.backend import compiled
from daytrip.engine.ranking import TOP, ranked, seat_of
from daytrip.engine.sets import pop, without
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import Box, SpaceKind
from daytrip.games.goofy.rules.news import EventType, Why, tell
from daytrip.games.goofy.rules.roads import mark_destinations
from daytrip.games.goofy.rules.scrapbook import take_scrapbook_card
from daytrip.games.goofy.rules.state import Board, Prompt, State, ask, leave_to_chance, played_card
from daytrip.games.goofy.rules.tokens import look_at_tokens, tokens_left


@compiled
def next_mover(board: Board, box: Box) -> int:
    """The lowest number moves first. Equal numbers go in the order of the colours on the board."""
    seats, earliest = board.to_move, TOP
    while seats:
        seat, seats = pop(seats)
        earliest = min(earliest, ranked(seat, played_card(box, board.players[seat]).order))
    return seat_of(earliest)


@compiled
def begin_move(game: State, box: Box, seat: int) -> None:
    """A player at the concert rolls the die instead."""
    board = game.board
    board.to_move = without(board.to_move, seat)
    if board.players[seat].concert_seat != NONE:
        leave_to_chance(board, seat, Prompt.ROLL)
    elif mark_destinations(board, box, seat):
        ask(board, seat, Prompt.MOVE)
    else:
        tell(game, EventType.STAY, seat=seat)


@compiled
def land(game: State, box: Box, seat: int, destination: int) -> None:
    """Move a pawn, and give the space where it stops its effect."""
    game.board.players[seat].space = destination
    tell(game, EventType.MOVE, seat=seat, space=destination)
    space = box.spaces[destination]
    if space.kind == SpaceKind.PIN:
        take_scrapbook_card(game, seat, space.colour, Why.PIN)
    elif space.kind == SpaceKind.BONUS and tokens_left(game.board, space.pile):
        look_at_tokens(game, seat, space.pile)
    elif space.kind == SpaceKind.CONCERT:
        arrive_at_concert(game, seat)
    elif space.kind != SpaceKind.START:
        leave_to_chance(game.board, seat, Prompt.ROLL)


@compiled
def arrive_at_concert(game: State, seat: int) -> None:
    """Take the best free seat, and roll the die."""
    board = game.board
    board.players[seat].concert_seat = board.seats_taken
    board.seats_taken += 1
    tell(game, EventType.CONCERT, seat=seat)
    leave_to_chance(board, seat, Prompt.ROLL)
