"""What a player works out once about a position, before describing any move in it."""

from enum import IntEnum
from typing import Annotated

from daytrip.engine import wide_sets as spaces
from daytrip.engine.backend import compiled, out_of_line
from daytrip.engine.layout import Float64, Int8, Int16, Layout
from daytrip.engine.sets import has, only
from daytrip.engine.state import NONE, seat_after
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.network import Features, Neurons
from daytrip.games.goofy.ai.standing import Standing, swing, take_stock
from daytrip.games.goofy.ai.strategy import Outlook, assess, cards_collected, lead, price_kinds
from daytrip.games.goofy.rules.box import (
    CACTUS,
    CAMERA,
    CAR,
    JOKER,
    KIND_COUNT,
    MAX_PILES,
    MICROPHONE,
    PILE,
    ROD,
    SLOTS,
    TOKENS,
)
from daytrip.games.goofy.rules.roads import destinations
from daytrip.games.goofy.rules.state import Board, State
from daytrip.games.goofy.rules.tokens import bottom_place, tokens_left, top_place

MANY_ROUNDS, MANY_STEPS = 20, 15
"""More than these count as no more, so that a huge edition looks like a large one."""
NEAR_THE_END = 3  # rounds


class Collection(IntEnum):
    """How a player stands in one kind of card. Each of these begins a run of cases."""

    CACTUS = 0
    CAMERA = 1  # from three behind to two ahead, and level twice: losing the tie, and winning it
    MICROPHONE = 8  # from two behind to two ahead, each in no place, in second and in first
    ROD = 23  # cards towards a pair
    CAR = 25  # cards towards a set
    CASES = 28


class Drive(Layout):
    """Where a pawn could stop at one distance, if no other moved first."""

    stops: Int16  # a set, as in the analysis
    onward: Int16  # those of them that are nearer the concert
    then: Int16  # those within one more move
    to_concert: Int8


class Prospects(Outlook):
    standing: Standing
    rival: Outlook
    gained: Annotated[list[Float64], KIND_COUNT]  # on the best rival, by a card, near the end
    denied: Annotated[list[Float64], KIND_COUNT]  # and by them, if they take it
    wanted: Annotated[list[Float64], KIND_COUNT]  # a card of each kind, to the average rival
    collection: Annotated[list[Int8], KIND_COUNT]
    stake: Annotated[list[Float64], KIND_COUNT]  # how much hangs on that standing
    tokens: Annotated[list[Float64], len(TOKENS)]  # the points in taking each
    piles: Annotated[list[Float64], MAX_PILES]  # and in a visit to each
    rival_to_pile: Annotated[list[Int8], MAX_PILES]  # the fewest steps for any on the road
    rival_to_concert: Int8
    cards_to_come: Float64  # for each player
    drives: Annotated[list[Drive], 2]
    features: Features
    position: Neurons
    move: Neurons


@compiled
def within(value: float, least: float, most: float) -> float:
    return min(most, max(least, value))


@out_of_line
def survey(game: State, analysis: Analysis, seat: int, prospects: Prospects) -> None:
    """Once the standing's sheet is filled in."""
    board = game.board
    assess(game, analysis, seat, prospects)
    prospects.rounds = min(prospects.rounds, MANY_ROUNDS)
    prospects.cards_to_come = min(board.deck_size / board.player_count, 1.5 * prospects.rounds)
    prospects.features.count = 0
    take_stock(game, seat, prospects.standing)
    place_in_collections(board, seat, prospects)
    price_piles(game, seat, prospects)
    locate_rivals(board, analysis, seat, prospects)


@compiled
def plenty(board: Board, kind: int) -> float:
    """Its share of the deck."""
    return board.deck[kind] / (board.deck_size + 1)


@compiled
def place_in_collections(board: Board, seat: int, prospects: Prospects) -> None:
    held, collection, stake = board.players[seat].scrapbook, prospects.collection, prospects.stake
    collection[CACTUS] = Collection.CACTUS
    sheet = prospects.standing.sheet
    cameras = min(2, max(-3, lead(board, seat, CAMERA))) + 3 + has(sheet.cameras.winners, seat)
    collection[CAMERA] = Collection.CAMERA + cameras
    microphones = min(2, max(-2, lead(board, seat, MICROPHONE))) + 2
    place = 2 * has(sheet.first_microphone.winners, seat) + has(
        sheet.second_microphone.winners, seat
    )
    collection[MICROPHONE] = Collection.MICROPHONE + 3 * microphones + place
    collection[ROD] = Collection.ROD + held[ROD] % 2
    collection[CAR] = Collection.CAR + held[CAR] % 3
    for kind in range(KIND_COUNT):
        stake[kind] = min(2.0, plenty(board, kind) * prospects.cards_to_come)
    stake[CAMERA] = min(held[CAMERA], 12) / 4
    behind = 0
    for other in range(board.player_count):
        behind += max(0, min(2, board.players[other].scrapbook[MICROPHONE] - held[MICROPHONE]))
    stake[MICROPHONE] = behind / 2


@compiled
def weigh_majorities(board: Board, seat: int, prospects: Prospects) -> None:
    """Cactus cards settle ties, so they count here too."""
    standing, weighed, soon = prospects.standing, 0, 1 - prospects.rounds / NEAR_THE_END
    rival = seat_after(board, standing.rival, 0)
    for kind in range(KIND_COUNT):
        prospects.gained[kind] = prospects.denied[kind] = 0.0
    for colour in range(SLOTS):
        kind = board.slots[colour]
        if soon > 0 and CACTUS <= kind <= MICROPHONE and not has(weighed, kind):
            weighed |= only(kind)
            prospects.gained[kind] = soon * min(10, swing(standing, seat, rival, kind))
            prospects.denied[kind] = soon * min(10, swing(standing, rival, seat, kind))


@compiled
def price_piles(game: State, seat: int, prospects: Prospects) -> None:
    """By the matching cards that the player has, and twice their share of those to come."""
    board, tokens, average, best = game.board, prospects.tokens, 0.0, 0.0
    for kind in range(KIND_COUNT):
        to_come = 2 * plenty(board, kind) * prospects.cards_to_come
        tokens[kind] = 2 * (min(board.players[seat].scrapbook[kind], 12) + to_come)
        average, best = average + tokens[kind] / KIND_COUNT, max(best, tokens[kind])
    tokens[JOKER] = 3.0
    for pile in range(board.tokens_laid // PILE):
        seen = game.secrets[seat].tokens_seen[bottom_place(pile)]
        if not tokens_left(board, pile):
            prospects.piles[pile] = 0
        elif seen != NONE:
            prospects.piles[pile] = tokens[seen]
        elif top_place(board, pile) == bottom_place(pile):
            prospects.piles[pile] = 0.75 * average
        else:
            prospects.piles[pile] = (average + best) / 2


@compiled
def locate_rivals(board: Board, analysis: Analysis, seat: int, prospects: Prospects) -> None:
    prospects.rival_to_concert = MANY_STEPS
    for pile in range(MAX_PILES):
        prospects.rival_to_pile[pile] = MANY_STEPS
    for rival in range(board.player_count):
        if rival != seat and board.players[rival].concert_seat == NONE:
            space = board.players[rival].space
            steps = analysis.to_concert[space]
            prospects.rival_to_concert = min(prospects.rival_to_concert, steps)
            for pile in range(MAX_PILES):
                steps = analysis.to_piles[space * MAX_PILES + pile]
                prospects.rival_to_pile[pile] = min(prospects.rival_to_pile[pile], steps)


@compiled
def guess_wants(board: Board, seat: int, prospects: Prospects) -> None:
    """A rival's tokens are secret, but tend to match what they collect."""
    wanted, outlook, rivals = prospects.wanted, prospects.rival, board.player_count - 1
    outlook.rounds = prospects.rounds
    for kind in range(KIND_COUNT):
        wanted[kind] = 0.0
    for rival in range(board.player_count):
        if rival != seat:
            price_kinds(board, rival, outlook)
            held = board.players[rival].scrapbook
            a_card = 2 * prospects.standing.tokens[rival] / (1 + cards_collected(board, rival))
            for kind in range(KIND_COUNT):
                wanted[kind] += (outlook.kinds[kind] + a_card * held[kind]) / rivals


@compiled
def plan_drives(board: Board, analysis: Analysis, seat: int, prospects: Prospects) -> None:
    here = analysis.to_concert[board.players[seat].space]
    for steps in range(1, 3):
        ends = destinations(board, analysis.box, seat, only(steps), None)
        stops = onward = then = 0
        nearest = here + 2
        while not spaces.is_empty(ends):
            end, ends = spaces.pop(ends)
            stops |= analysis.stop_at[end]
            onward |= analysis.stop_at[end] * (analysis.to_concert[end] < here)
            then |= analysis.stops_near[end]
            nearest = min(nearest, analysis.to_concert[end])
        drive = prospects.drives[steps - 1]
        drive.stops, drive.onward, drive.then, drive.to_concert = stops, onward, then, nearest
