"""True things to say about a move, from what its seat has seen, best first.

A card is chosen before the rivals' are known, so what is promised of it must hold whatever they do.
"""

from collections.abc import Iterator
from math import prod

from daytrip.engine.layout import copy_of
from daytrip.engine.sets import has, listed, minus
from daytrip.engine.state import NONE
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.strategy import lead
from daytrip.games.goofy.presentation.schema import Facts, Reason
from daytrip.games.goofy.rules import codes
from daytrip.games.goofy.rules.box import (
    CAMERA,
    CAR,
    COLOURS,
    JOKER,
    KINDS,
    MICROPHONE,
    ROD,
    Box,
    Card,
    SpaceKind,
    Symbol,
)
from daytrip.games.goofy.rules.roads import jumped, routes
from daytrip.games.goofy.rules.scrapbook import filled_slots
from daytrip.games.goofy.rules.state import Board, Player, Prompt, State, card_code, own_card
from daytrip.games.goofy.rules.tokens import tokens_left

LIKELY = 0.8  # against cards played at random; real rivals favour their high ones
SETS = {ROD: 2, CAR: 3}


def reasons(
    seen: State, analysis: Analysis, seat: int, moves: list[int], move: int
) -> Iterator[Reason]:
    board, player = seen.board, seen.board.players[seat]
    if len(moves) == 1:
        yield Reason("only_move")
    if board.prompt == Prompt.PLAY_CARD:
        hand = [analysis.box.cards[code - codes.PLAY] for code in moves]
        yield from _for_card(board, analysis.box, seat, hand, move - codes.PLAY)
    elif board.prompt == Prompt.MOVE:
        yield from _for_space(board, analysis, seat, move - codes.MOVE_TO)
    elif board.prompt == Prompt.USE_JOKER:
        yield from _for_taking(board, seat, move - codes.USE_JOKER)
    elif (token := move - codes.TAKE_TOKEN) == JOKER:
        if filled_slots(board):
            yield Reason("joker")
    elif count := player.scrapbook[token]:
        yield Reason("token_matches", Facts(token=KINDS[token], count=count))
    yield Reason("best")


def _cards(box: Box, player: Player, among: int) -> dict[int, Card]:
    return {card: box.cards[card_code(player, card)] for card in listed(among)}


def _for_card(board: Board, box: Box, seat: int, hand: list[Card], code: int) -> Iterator[Reason]:
    card, player = box.cards[code], board.players[seat]
    rivals = {
        other: _cards(box, rival, minus(rival.deck, rival.discards))
        for other, rival in enumerate(board.players[: board.player_count])
        if other != seat
    }
    unbeaten = prod(
        sum(other.colour != card.colour or other.number < card.number for other in cards.values())
        / len(cards)
        for cards in rivals.values()
    )
    if (kind := board.slots[card.colour]) != NONE and unbeaten >= LIKELY:
        photo = Facts(colour=COLOURS[card.colour], kind=KINDS[kind])
        yield Reason("sure_win" if unbeaten == 1 else "likely_win", photo)
    most_a_move = max(1, *(face.symbols[:].count(Symbol.GOOFY) for face in box.die))
    deck_lasts = board.deck_size > board.player_count * (1 + most_a_move)
    if player.concert_seat == NONE:
        pins, far = _sure_drives(board, box, seat, code, rivals)
        if pins and deck_lasts:
            yield Reason("reach_pin", Facts(colour=COLOURS[min(pins)]))
        if far and not all(has(other.distances, 2) for other in hand):
            yield Reason("drive_far")
    numbers = sorted(other.number for other in _cards(box, player, player.deck).values())
    high = max(2 * card.number, numbers[len(numbers) // 2])
    another_round = board.round != board.last_round and (deck_lasts or board.extra_round)
    if another_round and any(other.number > high for other in hand):
        yield Reason("save_high")


def _sure_drives(
    board: Board, box: Box, seat: int, code: int, rivals: dict[int, dict[int, Card]]
) -> tuple[set[int], bool]:
    """The colours of pin that a card is sure to reach, and whether it is sure to go two steps."""
    board, order = copy_of(board), box.cards[code].order
    board.players[seat].played = own_card(board.players[seat], code)
    earlier = {
        rival: list(
            {face.distances: card for card, face in cards.items() if face.order < order}.values()
        )
        for rival, cards in rivals.items()
        if board.players[rival].concert_seat == NONE
    }
    pins, far = set(range(len(COLOURS))), True
    for _ in _after_rivals(board, box, earlier, set()):
        ways = routes(board, box, seat)
        pins &= {box.spaces[stop].colour for stop in ways}
        far = far and any(len(way) - len(jumped(board, box, way)) > 2 for way in ways.values())
        if not pins and not far:
            break
    return pins, far


def _after_rivals(
    board: Board, box: Box, cards: dict[int, list[int]], met: set[object]
) -> Iterator[None]:
    """Put the board in each position that some rivals can leave, each with one of their cards."""
    position = *cards, *(player.space for player in board.players)
    if position in met:
        return
    met.add(position)
    yield
    for rival, playable in cards.items():
        player, start, stops = board.players[rival], board.players[rival].space, set[int]()
        for player.played in playable:
            stops.update(routes(board, box, rival))
        others = {other: held for other, held in cards.items() if other != rival}
        for player.space in stops:
            yield from _after_rivals(board, box, others, met)
        player.space = start


def _for_space(board: Board, analysis: Analysis, seat: int, destination: int) -> Iterator[Reason]:
    space, steps = analysis.box.spaces[destination], analysis.to_concert
    if space.kind == SpaceKind.CONCERT:
        yield Reason("concert", Facts(points=analysis.box.seats[board.seats_taken]))
    elif space.kind == SpaceKind.PIN:
        yield from _for_taking(board, seat, space.colour)
    elif space.kind == SpaceKind.BONUS and tokens_left(board, space.pile):
        yield Reason("bonus")
    if board.round != board.last_round and steps[destination] < steps[board.players[seat].space]:
        yield Reason("towards_concert")
    if space.kind in (SpaceKind.DIE, SpaceKind.BONUS):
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
