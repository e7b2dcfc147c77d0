"""The rules as the engine's operations: which moves and outcomes there are, and what each does."""

from daytrip.engine import operations, wide_sets
from daytrip.engine.backend import implements
from daytrip.engine.sets import first, nth, nth_of_counts, size
from daytrip.engine.state import Moves, offer_each
from daytrip.games.goofy.rules import cards, codes, die, moving, scrapbook, tokens
from daytrip.games.goofy.rules.box import Box
from daytrip.games.goofy.rules.news import Why
from daytrip.games.goofy.rules.round import carry_on
from daytrip.games.goofy.rules.state import Prompt, State, card_code, own_card


@implements(operations.offer_moves, State)
def offer_moves(game: State, box: Box, seat: int, moves: Moves) -> None:
    board = game.board
    if board.prompt == Prompt.PLAY_CARD:
        offer_each(moves, codes.PLAY + card_code(board.players[seat], 0), game.secrets[seat].hand)
    elif board.prompt == Prompt.MOVE:
        wide_sets.offer_each(moves, codes.MOVE_TO, board.destinations)
    elif board.prompt == Prompt.CHOOSE_TOKEN:
        offer_each(moves, codes.TAKE_TOKEN, tokens.tokens_on_offer(game, box, seat))
    else:
        offer_each(moves, codes.USE_JOKER, scrapbook.filled_slots(board))


@implements(operations.apply_move, State)
def apply_move(game: State, box: Box, seat: int, move: int) -> None:
    board, prompt = game.board, game.board.prompt
    board.prompt = Prompt.NOTHING
    if prompt == Prompt.PLAY_CARD:
        cards.play_card(game, seat, own_card(board.players[seat], move - codes.PLAY))
    elif prompt == Prompt.MOVE:
        moving.land(game, box, seat, move - codes.MOVE_TO)
    elif prompt == Prompt.CHOOSE_TOKEN:
        tokens.take_token(game, box, seat, move - codes.TAKE_TOKEN)
    else:
        scrapbook.take_scrapbook_card(game, seat, move - codes.USE_JOKER, Why.JOKER)
    carry_on(game, box)


@implements(operations.take_back, State)
def take_back(game: State, seat: int) -> None:
    cards.take_back_card(game, seat)


@implements(operations.tickets, State)
def tickets(game: State, box: Box) -> int:
    board = game.board
    if board.prompt == Prompt.TURN_UP:
        return board.deck_size
    if board.prompt == Prompt.DRAW:
        return size(cards.draw_pile(game, board.actor))
    if board.prompt == Prompt.ROLL:
        return box.face_count
    return box.token_count - board.tokens_laid


@implements(operations.outcome_of, State)
def outcome_of(game: State, box: Box, ticket: int) -> int:
    board = game.board
    if board.prompt == Prompt.TURN_UP:
        return codes.TURN_UP + nth_of_counts(board.deck, ticket)
    if board.prompt == Prompt.DRAW:
        card = nth(cards.draw_pile(game, board.actor), ticket)
        return codes.DRAW + card_code(board.players[board.actor], card)
    if board.prompt == Prompt.ROLL:
        return codes.ROLL + ticket
    return codes.LAY + tokens.spare_token(game, box, first(board.tokens_laid), ticket)


@implements(operations.apply_outcome, State)
def apply_outcome(game: State, box: Box, outcome: int) -> None:
    board, prompt = game.board, game.board.prompt
    board.prompt = Prompt.NOTHING
    if prompt == Prompt.TURN_UP:
        scrapbook.turn_up(game, box, outcome - codes.TURN_UP)
    elif prompt == Prompt.DRAW:
        cards.draw(game, board.actor, own_card(board.players[board.actor], outcome - codes.DRAW))
    elif prompt == Prompt.LAY_TOKEN:
        tokens.lay_token(game, box, outcome - codes.LAY)
    else:
        die.roll(game, box, outcome - codes.ROLL)
    carry_on(game, box)
