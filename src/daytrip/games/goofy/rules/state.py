"""A position: what lies open on the board, each player's secrets, and the tokens' faces."""

from enum import IntEnum
from typing import Annotated

from daytrip.engine import wide_sets
from daytrip.engine.backend import compiled
from daytrip.engine.layout import Flag, Int8, Int32, Layout
from daytrip.engine.sets import only
from daytrip.engine.state import MAX_PLAYERS, CommonBoard
from daytrip.games.goofy.rules.box import (
    KIND_COUNT,
    MAX_CARDS,
    MAX_PILES,
    PILE,
    SLOTS,
    Box,
    Card,
)
from daytrip.games.goofy.rules.news import News
from daytrip.games.goofy.rules.sheet import Sheet

PLACES = MAX_PILES * PILE
"""Each token has a place: pile p starts with those at 2p and 2p + 1, and gives them in order."""


class Prompt(IntEnum):
    """What happens next. The first four are for players, the next four for chance."""

    PLAY_CARD = 0
    MOVE = 1
    CHOOSE_TOKEN = 2
    USE_JOKER = 3
    LAY_TOKEN = 4
    TURN_UP = 5
    DRAW = 6
    ROLL = 7
    OVER = 8
    NOTHING = 9  # only while a step is being taken


class Ending(IntEnum):
    POWERLINE = 0
    DECK = 1


class Player(Layout):
    # Cards are numbered within their character's deck, and held in sets.
    deck: Int32  # all of the character's cards
    discards: Int32
    kept: Int32  # known to be in hand: they were not among the discards when those were shuffled
    cards_held: Int8
    played: Int8  # the face-up card, or NONE
    character: Int8
    space: Int8
    concert_seat: Int8  # 0 is the best; NONE on the road
    piles_seen: Int8
    head_start: Int8  # house rule: points
    scrapbook: Annotated[list[Int8], KIND_COUNT]


class Board(CommonBoard):
    players: Annotated[list[Player], MAX_PLAYERS]
    destinations: wide_sets.Stored  # the mover's
    last_round: Int32  # 0 until the end is in sight
    deck_size: Int32
    deck: Annotated[list[Int8], KIND_COUNT]  # how many of each kind are left
    slots: Annotated[list[Int8], SLOTS]  # a kind, or NONE
    empty_slots: Int8  # the set of their colours
    token_holder: Annotated[list[Int8], PLACES]
    token_shown: Annotated[list[Int8], PLACES]  # a Joker once taken; every token at the end
    tokens_laid: Int8
    goofy: Int8  # the colour he stands by
    powerline: Int8
    seats_taken: Int8
    prompt: Int8
    actor: Int8  # who moves, rolls or draws
    revealed: Flag  # this round's cards are face up
    to_move: Int8  # the set of seats whose turn to move is yet to come
    roller: Int8
    face: Int8  # the last one rolled
    symbols_left: Int8  # of that face, still to be resolved
    extra_round: Flag  # house rule: an empty deck also gives one more round


class Secrets(Layout):
    hand: Int32
    face_down: Int8  # a card, or NONE
    tokens_seen: Annotated[list[Int8], PLACES]  # NONE where not seen


class State(Layout):
    board: Board
    secrets: Annotated[list[Secrets], MAX_PLAYERS]
    tokens: Annotated[list[Int8], PLACES]
    news: News
    sheet: Sheet  # blank until the end


@compiled
def ask(board: Board, seat: int, prompt: Prompt) -> None:
    board.prompt, board.actor, board.waiting = prompt, seat, only(seat)


@compiled
def leave_to_chance(board: Board, seat: int, prompt: Prompt) -> None:
    board.prompt, board.actor, board.waiting = prompt, seat, 0


@compiled
def card_code(player: Player, card: int) -> int:
    """Where a card of a player's deck is among all the cards in the box."""
    return player.character * MAX_CARDS + card


@compiled
def own_card(player: Player, code: int) -> int:
    return code - card_code(player, 0)


@compiled
def played_card(box: Box, player: Player) -> Card:
    return box.cards[card_code(player, player.played)]
