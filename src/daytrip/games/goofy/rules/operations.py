"""The rules as the engine's operations: which moves and outcomes there are, and what each does."""

from daytrip.engine import operations
from daytrip.engine.backend import compiled, implements
from daytrip.engine.sets import first, lowest, nth, only, size
from daytrip.engine.state import Moves, offer_each
from daytrip.games.goofy.rules import round as rules
from daytrip.games.goofy.rules.box import (
    DRAW,
    KIND_COUNT,
    LAY,
    MOVE_TO,
    PILE,
    PLAY,
    ROLL,
    TAKE_TOKEN,
    TURN_UP,
    USE_JOKER,
    Box,
)
from daytrip.games.goofy.rules.roads import offer_destinations
from daytrip.games.goofy.rules.state import Prompt, State, Why, card_code


@implements(operations.offer_moves, State)
def offer_moves(game: State, box: Box, seat: int, moves: Moves) -> None:
    board, player = game.board, game.board.players[seat]
    if board.prompt == Prompt.PLAY_CARD:
        offer_each(moves, PLAY + card_code(player, 0), game.secrets[seat].hand)
    elif board.prompt == Prompt.MOVE:
        offer_destinations(board, moves)
    elif board.prompt == Prompt.CHOOSE_TOKEN:
        pile, tokens = box.spaces[player.space].pile, 0
        for place in range(rules.top_place(board, pile), (pile + 1) * PILE):
            tokens |= only(game.secrets[seat].tokens_seen[place])
        offer_each(moves, TAKE_TOKEN, tokens)
    else:
        offer_each(moves, USE_JOKER, rules.filled_slots(board))


@implements(operations.apply_move, State)
def apply_move(game: State, box: Box, seat: int, move: int) -> None:
    game.board.prompt = Prompt.NOTHING
    if move < MOVE_TO:
        rules.play_card(game, box, seat, move - PLAY - card_code(game.board.players[seat], 0))
    elif move < TAKE_TOKEN:
        rules.land(game, box, seat, move - MOVE_TO)
    elif move < USE_JOKER:
        rules.take_token(game, box, seat, move - TAKE_TOKEN)
    else:
        rules.take_scrapbook_card(game, seat, move - USE_JOKER, Why.JOKER)
    rules.carry_on(game, box)


@implements(operations.tickets, State)
def tickets(game: State, box: Box) -> int:
    board = game.board
    if board.prompt == Prompt.TURN_UP:
        return board.deck_size
    if board.prompt == Prompt.DRAW:
        return size(rules.draw_pile(game, board.actor))
    if board.prompt == Prompt.ROLL:
        return box.face_count
    return box.pile_count * PILE - board.tokens_laid


@implements(operations.outcome_of, State)
def outcome_of(game: State, box: Box, ticket: int) -> int:
    board = game.board
    if board.prompt == Prompt.TURN_UP:
        kind = counted = 0
        for earlier in range(KIND_COUNT - 1):
            counted += board.deck[earlier]
            kind += ticket >= counted
        return TURN_UP + kind
    if board.prompt == Prompt.DRAW:
        card = nth(rules.draw_pile(game, board.actor), ticket)
        return DRAW + card_code(board.players[board.actor], card)
    if board.prompt == Prompt.ROLL:
        return ROLL + ticket
    return LAY + spare_token(game, box, first(board.tokens_laid), ticket)


@compiled
def spare_token(game: State, box: Box, laid: int, ticket: int) -> int:
    """One of the tokens that are not in a set of places."""
    return box.token_faces[nth(spare_tokens(game, box, laid), ticket)]


@compiled
def spare_tokens(game: State, box: Box, laid: int) -> int:
    """The set of the box's tokens that are left once a set of places have theirs."""
    spare = first(box.pile_count * PILE)
    laid &= spare
    while laid:
        spare &= ~only(lowest(spare & box.tokens[game.tokens[lowest(laid)]]))
        laid &= laid - 1
    return spare


@implements(operations.apply_outcome, State)
def apply_outcome(game: State, box: Box, outcome: int) -> None:
    board, prompt = game.board, game.board.prompt
    board.prompt = Prompt.NOTHING
    if prompt == Prompt.TURN_UP:
        rules.turn_up(game, box, outcome - TURN_UP)
    elif prompt == Prompt.DRAW:
        rules.draw(game, board.actor, outcome - DRAW - card_code(board.players[board.actor], 0))
    elif prompt == Prompt.LAY_TOKEN:
        rules.lay_token(game, box, outcome - LAY)
    else:
        rules.roll(game, box, outcome - ROLL)
    rules.carry_on(game, box)
