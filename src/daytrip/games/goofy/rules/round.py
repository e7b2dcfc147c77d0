"""How to play: the order of a round."""

from daytrip.engine.backend import compiled
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules import cards, die, ending, moving, scrapbook
from daytrip.games.goofy.rules.box import Box
from daytrip.games.goofy.rules.state import Prompt, State, leave_to_chance


@compiled
def carry_on(game: State, box: Box) -> None:
    """Do all that needs no decision, until a player or chance must act."""
    board = game.board
    while board.prompt == Prompt.NOTHING:
        if board.together:
            cards.reveal(game)
            scrapbook.collect(game, box)
        elif scrapbook.any_slot_empty(board) and board.deck_size:
            leave_to_chance(board, NONE, Prompt.TURN_UP)
        elif board.symbols_left:
            die.resolve_symbol(game, box)
        elif board.to_move:
            moving.begin_move(game, box, moving.next_mover(board, box))
        elif board.revealed:
            cards.discard(game)
            if board.round == board.last_round:
                ending.end_game(game, box)
        else:
            cards.draw_or_begin_round(game)
