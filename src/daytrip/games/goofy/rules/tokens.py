"""Bonus tokens: laying them out, choosing one, and the Joker."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import first, including, lowest, nth, only, pop, without
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import JOKER, PILE, Box
from daytrip.games.goofy.rules.news import EventType, tell
from daytrip.games.goofy.rules.scrapbook import filled_slots
from daytrip.games.goofy.rules.state import Board, Prompt, State, ask, leave_to_chance


@compiled
def spare_tokens(game: State, box: Box, places: int) -> int:
    """The set of the box's tokens that are left once a set of places have theirs."""
    spare = first(box.token_count)
    while places:
        place, places = pop(places)
        spare = without(spare, lowest(spare & box.tokens[game.tokens[place]]))
    return spare


@compiled
def spare_token(game: State, box: Box, places: int, ticket: int) -> int:
    """The face of one of those."""
    return box.token_faces[nth(spare_tokens(game, box, places), ticket)]


@compiled
def lay_token(game: State, box: Box, token: int) -> None:
    game.tokens[game.board.tokens_laid] = token
    game.board.tokens_laid += 1
    if game.board.tokens_laid < box.token_count:
        leave_to_chance(game.board, NONE, Prompt.LAY_TOKEN)


@compiled
def bottom_place(pile: int) -> int:
    return (pile + 1) * PILE - 1


@compiled
def top_place(board: Board, pile: int) -> int:
    """The place of the next token to leave a pile."""
    upper = bottom_place(pile) - 1
    return upper if board.token_holder[upper] == NONE else bottom_place(pile)


@compiled
def tokens_left(board: Board, pile: int) -> bool:
    return board.token_holder[bottom_place(pile)] == NONE


@compiled
def look_at_tokens(game: State, seat: int, pile: int) -> None:
    player = game.board.players[seat]
    player.piles_seen = including(player.piles_seen, pile)
    for place in (top_place(game.board, pile), bottom_place(pile)):
        game.secrets[seat].tokens_seen[place] = game.tokens[place]
    ask(game.board, seat, Prompt.CHOOSE_TOKEN)


@compiled
def tokens_on_offer(game: State, box: Box, seat: int) -> int:
    """The set of faces that a player is looking at."""
    pile, seen = box.spaces[game.board.players[seat].space].pile, game.secrets[seat].tokens_seen
    return including(only(seen[top_place(game.board, pile)]), seen[bottom_place(pile)])


@compiled
def take_token(game: State, box: Box, seat: int, token: int) -> None:
    board, seen, space = game.board, game.secrets[seat].tokens_seen, game.board.players[seat].space
    top, bottom = top_place(board, box.spaces[space].pile), bottom_place(box.spaces[space].pile)
    if game.tokens[top] != token:  # Put it on top, so that its place tells nobody which it was.
        seen[bottom] = game.tokens[bottom] = game.tokens[top]
        seen[top] = game.tokens[top] = token
    board.token_holder[top] = seat
    tell(game, EventType.TOKEN, seat=seat, space=space)
    if token == JOKER:  # It is shown and used at once, or lost if every slot is empty.
        board.token_shown[top] = JOKER
        tell(game, EventType.JOKER, seat=seat)
        if filled_slots(board):
            ask(board, seat, Prompt.USE_JOKER)
