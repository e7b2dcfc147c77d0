"""3. Collect Scrapbook cards: the highest of each colour. 4. Fill the colour spaces."""

from daytrip.engine.backend import compiled
from daytrip.engine.ranking import BOTTOM, ranked_if, seat_of
from daytrip.engine.sets import first, including, minus, pop
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import SLOTS, Box
from daytrip.games.goofy.rules.ending import deck_runs_out
from daytrip.games.goofy.rules.news import EventType, Why, tell
from daytrip.games.goofy.rules.state import Board, State, played_card


@compiled
def collect(game: State, box: Box) -> None:
    board, colours = game.board, 0
    for seat in range(board.player_count):
        colours = including(colours, played_card(box, board.players[seat]).colour)
    while colours:
        colour, colours = pop(colours)
        winner = highest_card(board, box, colour)
        take_scrapbook_card(game, winner, colour, Why.CONTEST)


@compiled
def highest_card(board: Board, box: Box, colour: int) -> int:
    """Who played the highest number in a colour."""
    highest = BOTTOM
    for seat in range(board.player_count):
        card = played_card(box, board.players[seat])
        highest = max(highest, ranked_if(card.colour == colour, seat, card.number))
    return seat_of(highest)


@compiled
def take_scrapbook_card(game: State, seat: int, colour: int, why: int) -> None:
    """An empty slot gives nothing. `carry_on` refills before anything else happens."""
    board, kind = game.board, game.board.slots[colour]
    if kind != NONE:
        board.players[seat].scrapbook[kind] += 1
        board.slots[colour], board.empty_slots = NONE, including(board.empty_slots, colour)
    tell(game, EventType.TAKE, seat=seat, colour=colour, kind=kind, why=why)


@compiled
def any_slot_empty(board: Board) -> bool:
    return board.empty_slots != 0


@compiled
def filled_slots(board: Board) -> int:
    return minus(first(SLOTS), board.empty_slots)


@compiled
def turn_up(game: State, box: Box, kind: int) -> None:
    """Fill the first empty slot, in board order, with the top card of the deck."""
    board = game.board
    colour, board.empty_slots = pop(board.empty_slots)
    board.slots[colour] = kind
    board.deck[kind] -= 1
    board.deck_size -= 1
    tell(game, EventType.TURN_UP, colour=colour, kind=kind)
    if board.deck_size == 0:
        deck_runs_out(game, box)
