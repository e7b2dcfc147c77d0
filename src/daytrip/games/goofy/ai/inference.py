"""What the rivals' choices so far suggest about their secrets. It is a guess, never a proof."""

from daytrip.engine import strategy
from daytrip.engine.backend import compiled, implements
from daytrip.engine.dice import Dice, any_of, below
from daytrip.engine.sets import has, including, minus, only_if, size
from daytrip.engine.state import NONE
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.imagination import recall_tokens, unseen_cards
from daytrip.games.goofy.rules.box import HAND, JOKER
from daytrip.games.goofy.rules.state import Board, State, card_code


@implements(strategy.read_rivals, State)
def read_rivals(imagined: State, analysis: Analysis, searcher: int, dice: Dice) -> None:
    read_tokens(imagined, searcher, dice)
    for rival in range(imagined.board.player_count):
        if rival != searcher:
            read_hand(imagined, analysis, rival, dice)
            recall_tokens(imagined, rival)


@compiled
def read_hand(game: State, analysis: Analysis, seat: int, dice: Dice) -> None:
    """Players spend their best cards first, so all but a new one tend to be those left over."""
    player, hand = game.board.players[seat], int(game.board.players[seat].kept)
    unseen = unseen_cards(player)
    evidence = min(1.0, size(minus(player.deck, unseen)) / 2)
    while size(hand) < player.cards_held:
        card, is_new = any_of(minus(unseen, hand), dice), size(hand) == HAND - 1
        doubt = min(0.9, evidence * analysis.appeal[card_code(player, card)])
        if is_new or below(dice, 100) >= 100 * doubt:
            hand = including(hand, card)
    game.secrets[seat].hand = hand


@compiled
def read_tokens(game: State, searcher: int, dice: Dice) -> None:
    """Players choose tokens to match their cards, and then cards to match their tokens."""
    board, tokens, unknown = game.board, game.tokens, 0
    for place in range(board.tokens_laid):
        unseen = game.secrets[searcher].tokens_seen[place] == NONE
        unknown |= only_if(unseen and tokens[place] != JOKER, place)
    for place in range(board.tokens_laid):
        if has(unknown, place) and board.token_holder[place] != NONE:
            other = any_of(unknown, dice)
            as_laid = matches(board, place, tokens[place]) + matches(board, other, tokens[other])
            swapped = matches(board, place, tokens[other]) + matches(board, other, tokens[place])
            if swapped > as_laid:
                tokens[place], tokens[other] = tokens[other], tokens[place]


@compiled
def matches(board: Board, place: int, kind: int) -> int:
    """How many cards of a kind belong to whoever holds the token from a place."""
    holder = board.token_holder[place]
    return 0 if holder == NONE else board.players[holder].scrapbook[kind]
