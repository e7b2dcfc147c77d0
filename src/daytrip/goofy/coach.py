"""A true thing to say about a move, from what its seat has seen."""

from collections.abc import Iterator
from math import prod

from daytrip.engine.judgement import Reason
from daytrip.engine.layout import copy_of
from daytrip.engine.sets import has, listed
from daytrip.engine.state import NONE
from daytrip.goofy.box import (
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
from daytrip.goofy.guide import Guide
from daytrip.goofy.roads import routes
from daytrip.goofy.rules import tokens_left
from daytrip.goofy.state import Player, State, Table, card_code
from daytrip.goofy.strategy import lead

LIKELY = 0.7
SETS = {ROD: 2, CAR: 3}


def reasons(seen: State, guide: Guide, seat: int, moves: list[int], move: int) -> Iterator[Reason]:
    table = seen.table
    if len(moves) == 1:
        yield Reason("only_move", {})
    if move < MOVE_TO:
        hand = [guide.box.cards[code - PLAY] for code in moves]
        yield from _for_card(table, guide, seat, hand, move - PLAY)
    elif move < TAKE_TOKEN:
        yield from _for_space(table, guide, seat, move - MOVE_TO)
    elif move >= USE_JOKER:
        yield from _for_taking(table, seat, move - USE_JOKER)
    elif move - TAKE_TOKEN == JOKER:
        if max(table.slots) != NONE:
            yield Reason("joker", {})
    elif count := table.players[seat].scrapbook[move - TAKE_TOKEN]:
        yield Reason("token_matches", {"token": KINDS[move - TAKE_TOKEN], "count": count})
    yield Reason("best_chance", {})


def _unseen(guide: Guide, player: Player) -> list[Card]:
    codes = (card_code(player, card) for card in listed(player.deck & ~player.discards))
    return [guide.box.cards[code] for code in codes]


def _for_card(
    table: Table, guide: Guide, seat: int, hand: list[Card], code: int
) -> Iterator[Reason]:
    def photo(colour: int) -> dict[str, str | int | None]:
        return {"colour": COLOURS[colour], "kind": KINDS[table.slots[colour]]}

    card = guide.box.cards[code]
    rivals = [table.players[rival] for rival in range(table.player_count) if rival != seat]
    unbeaten = prod(
        sum(other.colour != card.colour or other.number < card.number for other in cards)
        / len(cards)
        for cards in (_unseen(guide, rival) for rival in rivals)
    )
    if table.slots[card.colour] != NONE and unbeaten >= LIKELY:
        yield Reason("sure_win" if unbeaten == 1 else "likely_win", photo(card.colour))
    if table.players[seat].concert_seat == NONE:
        supposing = copy_of(table)
        supposing.players[seat].played = code % MAX_CARDS
        for stop in routes(supposing, guide.box, seat):
            space = guide.box.spaces[stop]
            if space.kind == Kind.PIN and table.slots[space.colour] != NONE:
                yield Reason("reach_pin", photo(space.colour))
        if has(card.distances, 2) and not all(has(other.distances, 2) for other in hand):
            yield Reason("drive_far", {})
    if any(other.number > 2 * card.number for other in hand):
        yield Reason("save_high", {})


def _for_space(table: Table, guide: Guide, seat: int, destination: int) -> Iterator[Reason]:
    space = guide.box.spaces[destination]
    if space.kind == Kind.CONCERT:
        yield Reason("concert", {"points": guide.box.seats[table.seats_taken]})
    elif space.kind == Kind.PIN:
        yield from _for_taking(table, seat, space.colour)
    elif space.kind == Kind.BONUS and tokens_left(table, space.pile):
        yield Reason("bonus", {})
    if guide.to_concert[destination] < guide.to_concert[table.players[seat].space]:
        yield Reason("towards_concert", {})
    if space.kind in (Kind.DIE, Kind.BONUS):
        yield Reason("roll", {})


def _for_taking(table: Table, seat: int, colour: int) -> Iterator[Reason]:
    kind = table.slots[colour]
    if kind == NONE:
        return
    if kind in SETS and (table.players[seat].scrapbook[kind] + 1) % SETS[kind] == 0:
        yield Reason("completes_set", {"kind": KINDS[kind]})
    if kind in (CAMERA, MICROPHONE) and lead(table, seat, kind) == 0:
        yield Reason("takes_lead", {"kind": KINDS[kind]})
    yield Reason("take", {"kind": KINDS[kind]})
