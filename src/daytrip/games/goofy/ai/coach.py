"""A true thing to say about a move, from what its seat has seen."""

from collections.abc import Iterator
from math import prod

from daytrip.engine.layout import copy_of
from daytrip.engine.sets import has, listed
from daytrip.engine.state import NONE
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.strategy import lead
from daytrip.games.goofy.presentation.schema import Facts, Reason
from daytrip.games.goofy.rules.box import (
    CAMERA,
    CAR,
    COLOURS,
    JOKER,
    KINDS,
    MAX_CARDS,
    MICROPHONE,
    MOVE_TO,
    PLAY,
    ROD,
    TAKE_TOKEN,
    USE_JOKER,
    Card,
    Kind,
)
from daytrip.games.goofy.rules.roads import routes
from daytrip.games.goofy.rules.round import tokens_left
from daytrip.games.goofy.rules.state import Board, Player, State, card_code

LIKELY = 0.7
SETS = {ROD: 2, CAR: 3}


def reasons(
    seen: State, analysis: Analysis, seat: int, moves: list[int], move: int
) -> Iterator[Reason]:
    board = seen.board
    if len(moves) == 1:
        yield Reason("only_move")
    if move < MOVE_TO:
        hand = [analysis.box.cards[code - PLAY] for code in moves]
        yield from _for_card(board, analysis, seat, hand, move - PLAY)
    elif move < TAKE_TOKEN:
        yield from _for_space(board, analysis, seat, move - MOVE_TO)
    elif move >= USE_JOKER:
        yield from _for_taking(board, seat, move - USE_JOKER)
    elif move - TAKE_TOKEN == JOKER:
        if max(board.slots) != NONE:
            yield Reason("joker")
    elif count := board.players[seat].scrapbook[move - TAKE_TOKEN]:
        yield Reason("token_matches", Facts(token=KINDS[move - TAKE_TOKEN], count=count))
    yield Reason("best_chance")


def _unseen(analysis: Analysis, player: Player) -> list[Card]:
    codes = (card_code(player, card) for card in listed(player.deck & ~player.discards))
    return [analysis.box.cards[code] for code in codes]


def _for_card(
    board: Board, analysis: Analysis, seat: int, hand: list[Card], code: int
) -> Iterator[Reason]:
    def photo(colour: int) -> Facts:
        return Facts(colour=COLOURS[colour], kind=KINDS[board.slots[colour]])

    card = analysis.box.cards[code]
    rivals = [board.players[rival] for rival in range(board.player_count) if rival != seat]
    unbeaten = prod(
        sum(other.colour != card.colour or other.number < card.number for other in cards)
        / len(cards)
        for cards in (_unseen(analysis, rival) for rival in rivals)
    )
    if board.slots[card.colour] != NONE and unbeaten >= LIKELY:
        yield Reason("sure_win" if unbeaten == 1 else "likely_win", photo(card.colour))
    if board.players[seat].concert_seat == NONE:
        supposing = copy_of(board)
        supposing.players[seat].played = code % MAX_CARDS
        for stop in routes(supposing, analysis.box, seat):
            space = analysis.box.spaces[stop]
            if space.kind == Kind.PIN and board.slots[space.colour] != NONE:
                yield Reason("reach_pin", photo(space.colour))
        if has(card.distances, 2) and not all(has(other.distances, 2) for other in hand):
            yield Reason("drive_far")
    if any(other.number > 2 * card.number for other in hand):
        yield Reason("save_high")


def _for_space(board: Board, analysis: Analysis, seat: int, destination: int) -> Iterator[Reason]:
    space = analysis.box.spaces[destination]
    if space.kind == Kind.CONCERT:
        yield Reason("concert", Facts(points=analysis.box.seats[board.seats_taken]))
    elif space.kind == Kind.PIN:
        yield from _for_taking(board, seat, space.colour)
    elif space.kind == Kind.BONUS and tokens_left(board, space.pile):
        yield Reason("bonus")
    if analysis.to_concert[destination] < analysis.to_concert[board.players[seat].space]:
        yield Reason("towards_concert")
    if space.kind in (Kind.DIE, Kind.BONUS):
        yield Reason("roll")


def _for_taking(board: Board, seat: int, colour: int) -> Iterator[Reason]:
    kind = board.slots[colour]
    if kind == NONE:
        return
    if kind in SETS and (board.players[seat].scrapbook[kind] + 1) % SETS[kind] == 0:
        yield Reason("completes_set", Facts(kind=KINDS[kind]))
    if kind in (CAMERA, MICROPHONE) and lead(board, seat, kind) == 0:
        yield Reason("takes_lead", Facts(kind=KINDS[kind]))
    yield Reason("take", Facts(kind=KINDS[kind]))
