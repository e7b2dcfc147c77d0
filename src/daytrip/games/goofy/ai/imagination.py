"""Making up the secrets that a seat has not seen, so that they fit all that it has."""

from daytrip.engine import operations
from daytrip.engine.backend import compiled, implements
from daytrip.engine.dice import Dice, any_of, below
from daytrip.engine.sets import first, has, including, minus, size, without
from daytrip.engine.state import NONE
from daytrip.games.goofy.rules.box import JOKER, PILE, Box
from daytrip.games.goofy.rules.state import Player, State
from daytrip.games.goofy.rules.tokens import spare_token, spare_tokens


@implements(operations.imagine, State)
def imagine(game: State, box: Box, seat: int, dice: Dice) -> None:
    imagine_tokens(game, box, seat, dice)
    for other in range(game.board.player_count):
        if other != seat:
            imagine_cards(game, other, dice)
            recall_tokens(game, other)


@compiled
def unseen_cards(player: Player) -> int:
    """Those that are neither discarded nor face up."""
    unseen = minus(player.deck, player.discards)
    return unseen if player.played == NONE else without(unseen, player.played)


@compiled
def imagine_cards(game: State, seat: int, dice: Dice) -> None:
    player, secrets = game.board.players[seat], game.secrets[seat]
    face_down = game.board.together and not has(game.board.waiting, seat)
    unseen = unseen_cards(player)
    secrets.hand, secrets.face_down = player.kept, NONE
    while size(secrets.hand) < player.cards_held + face_down:
        secrets.hand = including(secrets.hand, any_of(minus(unseen, secrets.hand), dice))
    if face_down:
        secrets.face_down = any_of(secrets.hand, dice)
        secrets.hand = without(secrets.hand, secrets.face_down)


@compiled
def imagine_tokens(game: State, box: Box, seat: int, dice: Dice) -> None:
    board, places = game.board, box.token_count
    unknown = every = first(places)
    untaken = 0
    for place in range(places):
        token = board.token_shown[place]
        if token == NONE and seat != NONE:
            token = game.secrets[seat].tokens_seen[place]
        if token != NONE:
            game.tokens[place] = token
            unknown = without(unknown, place)
        if board.token_holder[place] == NONE:
            untaken = including(untaken, place)
    # A Joker is shown as it is taken, so any other is still on the board.
    for _ in range(size(spare_tokens(game, box, minus(every, unknown)) & box.tokens[JOKER])):
        place = any_of(unknown & untaken, dice)
        game.tokens[place] = JOKER
        unknown = without(unknown, place)
    for place in range(places):
        if has(unknown, place):
            ticket = below(dice, size(unknown))
            game.tokens[place] = spare_token(game, box, minus(every, unknown), ticket)
            unknown = without(unknown, place)


@compiled
def recall_tokens(game: State, seat: int) -> None:
    """Give a player the memory of the tokens that they have looked at."""
    board = game.board
    for place in range(len(game.tokens)):
        looked = has(board.players[seat].piles_seen, place // PILE)
        holder = board.token_holder[place]
        gone_by_then = place % PILE == 0 and holder != NONE and holder != seat
        game.secrets[seat].tokens_seen[place] = (
            game.tokens[place] if looked and not gone_by_then else NONE
        )
