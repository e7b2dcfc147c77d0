"""The die, and its Powerline and Goofy symbols."""

from daytrip.engine.backend import compiled
from daytrip.games.goofy.rules.box import SLOTS, Box, Symbol
from daytrip.games.goofy.rules.ending import advance_powerline
from daytrip.games.goofy.rules.news import EventType, Why, tell
from daytrip.games.goofy.rules.scrapbook import take_scrapbook_card
from daytrip.games.goofy.rules.state import State


@compiled
def roll(game: State, box: Box, face: int) -> None:
    board = game.board
    board.roller, board.face, board.symbols_left = board.actor, face, box.die[face].count
    tell(game, EventType.ROLL, seat=board.roller, face=face)


@compiled
def resolve_symbol(game: State, box: Box) -> None:
    board, face = game.board, box.die[game.board.face]
    symbol = face.symbols[face.count - board.symbols_left]
    board.symbols_left -= 1
    if symbol == Symbol.POWERLINE:
        advance_powerline(game, box)
    else:
        take_scrapbook_card(game, board.roller, board.goofy, Why.GOOFY)
        board.goofy = (board.goofy + 1) % SLOTS
        tell(game, EventType.GOOFY, colour=board.goofy)
