"""What the learnt networks are told of a position and of a move. Nothing names a space or a card.

Each feature is scaled to about 1. The weights go by these numbers: train again after any change.
"""

from enum import IntEnum, auto

from daytrip.engine import wide_sets as spaces
from daytrip.engine.backend import compiled, out_of_line
from daytrip.engine.sets import first, has, minus, pop, size
from daytrip.engine.state import MAX_PLAYERS, NONE
from daytrip.games.goofy.ai.analysis import FIRST_PILE, Analysis
from daytrip.games.goofy.ai.network import note
from daytrip.games.goofy.ai.prospects import (
    MANY_ROUNDS,
    MANY_STEPS,
    Collection,
    Prospects,
    plenty,
    within,
)
from daytrip.games.goofy.ai.strategy import PACE
from daytrip.games.goofy.rules import codes
from daytrip.games.goofy.rules.box import JOKER, KIND_COUNT, MAX_PILES, PILE, SLOTS, SpaceKind
from daytrip.games.goofy.rules.state import Board, Prompt, State, card_code
from daytrip.games.goofy.rules.tokens import bottom_place, tokens_left, top_place


class Feature(IntEnum):
    # A Scrapbook card: a feature for each case of `Collection`, then each again for its stake
    COLLECTION = 0
    STAKE = Collection.CASES
    PRICE = 2 * Collection.CASES
    WANTED = auto()
    GAINED = auto()
    DENIED = auto()
    # The position
    ALWAYS = auto()
    ROUNDS = auto()
    ENDING = auto()
    LAST_ROUND = auto()
    DECK = auto()
    TRACK = auto()
    DECK_LOW = auto()
    TRACK_LOW = auto()
    RIVALS = auto()
    LEAD = auto()
    CLOSE = auto()
    SEATED = auto()
    SEAT_POINTS = auto()
    HERE_TO_CONCERT = auto()
    FAR_CARDS = auto()
    CARDS_TO_COME = auto()
    # A place on the road
    TO_CONCERT = auto()
    IN_TIME = auto()
    SURELY_IN_TIME = auto()
    SEAT_EXPECTED = auto()
    CONCERT_RACE = auto()
    CONCERT_NEXT = auto()
    PINS_ONE_AWAY = auto()
    PINS_TWO_AWAY = auto()
    PILE_ONE_AWAY = auto()
    PILE_NEXT = auto()
    PILES_AHEAD = auto()
    PAWNS_BESIDE = auto()
    # A stop
    PIN = auto()
    ROLL = auto()
    PILE = auto()
    FULL_PILE = auto()
    CONCERT = auto()
    CONCERT_EARLY = auto()
    # A character card
    UNBEATEN = auto()
    UNBEATABLE = auto()
    FULL_PRICE = auto()
    SURE_PRICE = auto()
    THREAT = auto()
    KEEN_THREAT = auto()
    HEIGHT = auto()
    LATE = auto()
    FAR = auto()
    BEST_PIN = auto()
    ONWARD_PIN = auto()
    PILE_RACE = auto()
    # A token
    TOKEN = auto()
    MATCHING = auto()
    JOKER = auto()
    # A player
    TOKEN_CARDS = auto()
    GOOFY_CARDS = auto()


@compiled
def free_seat(board: Board, analysis: Analysis, after: int) -> float:
    """The points of the best that is left, after so many more arrivals."""
    return min(analysis.box.seats[min(board.seats_taken + after, MAX_PLAYERS - 1)], 30) / 10


@out_of_line
def describe_position(game: State, analysis: Analysis, seat: int, prospects: Prospects) -> None:
    board, player, features = game.board, game.board.players[seat], prospects.features
    rolls = (analysis.box.powerline_track - board.powerline) / analysis.powerline_rate
    lead = prospects.standing.points[seat] - prospects.standing.points[prospects.standing.rival]
    note(features, Feature.ALWAYS, 1.0)
    note(features, Feature.ROUNDS, prospects.rounds / 8)
    note(features, Feature.ENDING, max(0.0, 1 - prospects.rounds / 3))
    note(features, Feature.LAST_ROUND, board.round == board.last_round)
    note(features, Feature.DECK, min(board.deck_size / board.player_count, MANY_ROUNDS) / 8)
    note(features, Feature.TRACK, min(rolls / board.player_count, MANY_ROUNDS / 2) / 3)
    note(features, Feature.DECK_LOW, max(0.0, 1 - board.deck_size / (2.5 * board.player_count)))
    note(features, Feature.TRACK_LOW, max(0.0, 1 - rolls / board.player_count))
    note(features, Feature.RIVALS, 1 / (board.player_count - 1))
    note(features, Feature.LEAD, within(lead / 15, -2, 2))
    note(features, Feature.CLOSE, 6 / (6 + abs(lead)))
    note(features, Feature.SEATED, player.concert_seat != NONE)
    note(features, Feature.SEAT_POINTS, free_seat(board, analysis, 0))
    note(features, Feature.HERE_TO_CONCERT, min(analysis.to_concert[player.space], MANY_STEPS) / 6)
    note(features, Feature.CARDS_TO_COME, prospects.cards_to_come / 8)
    far_cards = game.secrets[seat].hand & analysis.drives_far[player.character]
    note(features, Feature.FAR_CARDS, size(far_cards) / 3)


@compiled
def describe_gain(prospects: Prospects, kind: int, chance: float) -> None:
    """A chance of taking a Scrapbook card, if the slot has one."""
    if kind != NONE:
        features, case = prospects.features, prospects.collection[kind]
        note(features, Feature.COLLECTION + case, chance)
        note(features, Feature.STAKE + case, chance * prospects.stake[kind])
        note(features, Feature.PRICE, chance * prospects.kinds[kind] / 3)
        note(features, Feature.WANTED, chance * prospects.wanted[kind] / 3)
        note(features, Feature.GAINED, chance * prospects.gained[kind] / 3)
        note(features, Feature.DENIED, chance * prospects.denied[kind] / 3)


@out_of_line
def describe_place(
    board: Board, analysis: Analysis, seat: int, prospects: Prospects, space: int, rounds: float
) -> None:
    """What can be reached from a space in the rounds that are left."""
    features, steps = prospects.features, min(analysis.to_concert[space], MANY_STEPS)
    nearer = beside = 0
    for rival in range(board.player_count):
        other = board.players[rival]
        if rival != seat and other.concert_seat == NONE:
            nearer += analysis.to_concert[other.space] < steps
            beside += spaces.has(analysis.box.spaces[space].neighbours, other.space)
    points, spare, more = free_seat(board, analysis, 0), PACE * rounds - steps, min(1.0, rounds)
    in_time = more * within(0.5 + spare / 4, 0, 1)
    note(features, Feature.TO_CONCERT, more * steps / 6)
    note(features, Feature.IN_TIME, points * in_time)
    note(features, Feature.SURELY_IN_TIME, points * within(spare / 6, 0, 1))
    note(features, Feature.SEAT_EXPECTED, free_seat(board, analysis, nearer) * in_time)
    note(features, Feature.CONCERT_RACE, within((prospects.rival_to_concert - steps) / 3, -1, 1))
    note(features, Feature.CONCERT_NEXT, more * points * max(0, 3 - steps) / 2)
    note(features, Feature.PINS_ONE_AWAY, more * size(analysis.one_away[space] & first(SLOTS)) / 2)
    note(features, Feature.PINS_TWO_AWAY, more * size(analysis.two_away[space] & first(SLOTS)) / 2)
    note(features, Feature.PAWNS_BESIDE, more * beside)
    one_away = next_move = ahead = 0.0
    for pile in range(board.tokens_laid // PILE):
        worth, away = prospects.piles[pile] / 8, analysis.to_piles[space * MAX_PILES + pile]
        one_away = max(one_away, worth * (away == 1))
        next_move = max(next_move, worth * (away <= 2))
        first_there = 1.0 if away <= prospects.rival_to_pile[pile] else 0.5
        ahead += worth * first_there * 2 / (1 + away) * (away <= 2 * rounds)
    note(features, Feature.PILE_ONE_AWAY, more * one_away)
    note(features, Feature.PILE_NEXT, more * next_move)
    note(features, Feature.PILES_AHEAD, ahead)


@compiled
def describe_stop(
    board: Board, analysis: Analysis, seat: int, prospects: Prospects, stop: int
) -> None:
    features, space = prospects.features, analysis.box.spaces[stop]
    kind, chance = NONE, 1.0
    if space.kind == SpaceKind.PIN:
        note(features, Feature.PIN, 1.0)
        kind = board.slots[space.colour]
    elif space.kind == SpaceKind.BONUS and tokens_left(board, space.pile):
        note(features, Feature.PILE, prospects.piles[space.pile] / 8)
        note(features, Feature.FULL_PILE, bottom_place(space.pile) - top_place(board, space.pile))
    elif space.kind != SpaceKind.START:
        note(features, Feature.ROLL, analysis.powerline_rate)
        kind, chance = board.slots[board.goofy], analysis.goofy_rate
    describe_gain(prospects, kind, chance)
    if space.kind == SpaceKind.CONCERT:
        note(features, Feature.CONCERT, free_seat(board, analysis, 0))
        note(features, Feature.CONCERT_EARLY, prospects.rounds / 4)
        note(features, Feature.GOOFY_CARDS, analysis.goofy_rate * prospects.rounds / 4)
        note(features, Feature.CONCERT_NEXT, seat_at_stake(board, analysis, prospects))
    else:
        describe_place(board, analysis, seat, prospects, stop, prospects.rounds)


@compiled
def seat_at_stake(board: Board, analysis: Analysis, prospects: Prospects) -> float:
    """What is lost if a rival, who could, gets to the concert first."""
    drop = free_seat(board, analysis, 0) - free_seat(board, analysis, 1)
    return 3 * drop * (prospects.rival_to_concert <= 2)


@compiled
def describe_contest(
    board: Board, analysis: Analysis, seat: int, prospects: Prospects, code: int
) -> None:
    features, kind = prospects.features, board.slots[analysis.box.cards[code].colour]
    unbeaten, threat = 1.0, 0.0
    for rival in range(board.player_count):
        if rival != seat:
            player = board.players[rival]
            higher = minus(analysis.higher[code * MAX_PLAYERS + player.character], player.discards)
            unbeaten *= 1 - size(higher) / size(minus(player.deck, player.discards))
            far = higher & analysis.drives_far[player.character]
            threat += (size(higher) + size(far) * (player.concert_seat == NONE)) / size(player.deck)
    likely = unbeaten * unbeaten
    describe_gain(prospects, kind, likely)
    if kind != NONE:
        note(features, Feature.UNBEATEN, unbeaten)
        note(features, Feature.UNBEATABLE, likely * likely)
        note(features, Feature.FULL_PRICE, prospects.kinds[kind] / 3)
        note(features, Feature.SURE_PRICE, likely * likely * prospects.kinds[kind] / 3)
        note(features, Feature.THREAT, 2 * threat)
        note(features, Feature.KEEN_THREAT, threat * prospects.wanted[kind])
    note(features, Feature.HEIGHT, 2 * analysis.unbeaten[code] - 1)


@compiled
def describe_drive(
    board: Board, analysis: Analysis, seat: int, prospects: Prospects, code: int
) -> None:
    """Where a card could take the pawn. A high card moves late, after the rivals."""
    features, card, late = prospects.features, analysis.box.cards[code], analysis.late[code]
    stops = onward = then = 0
    steps, here = MANY_STEPS, min(analysis.to_concert[board.players[seat].space], MANY_STEPS)
    for distance in range(1, 3):
        if has(card.distances, distance):
            drive = prospects.drives[distance - 1]
            stops, onward, then = stops | drive.stops, onward | drive.onward, then | drive.then
            steps = min(steps, drive.to_concert)
    best_pin = pile_now = pile_next = at_risk = 0.0
    for colour in range(SLOTS):
        best_pin = max(
            best_pin, prospects.slots[colour] * has(stops, colour) * (colour != card.colour)
        )
    for pile in range(board.tokens_laid // PILE):
        worth = prospects.piles[pile] / 8
        pile_next = max(pile_next, worth * has(then, FIRST_PILE + pile))
        if has(stops, FIRST_PILE + pile) and worth > pile_now:
            pile_now, at_risk = worth, worth * (prospects.rival_to_pile[pile] <= 2)
    spare = PACE * prospects.rounds - steps
    note(features, Feature.FAR, has(card.distances, 2))
    note(features, Feature.LATE, late)
    note(features, Feature.PIN, min(2, size(stops & first(SLOTS))) / 2)
    note(features, Feature.BEST_PIN, best_pin / 3)
    note(features, Feature.ONWARD_PIN, onward & first(SLOTS) != 0)
    note(features, Feature.PILE, pile_now)
    note(features, Feature.PILE_RACE, at_risk * late)
    note(features, Feature.PILE_NEXT, pile_next)
    note(features, Feature.TO_CONCERT, (here - steps) / 2)
    note(features, Feature.IN_TIME, free_seat(board, analysis, 0) * within(0.5 + spare / 4, 0, 1))
    if steps == 0:
        note(features, Feature.CONCERT, free_seat(board, analysis, 0))
        note(features, Feature.CONCERT_NEXT, seat_at_stake(board, analysis, prospects))
        note(features, Feature.CONCERT_RACE, seat_at_stake(board, analysis, prospects) * late)


@compiled
def describe_token(board: Board, seat: int, prospects: Prospects, token: int) -> None:
    if token == JOKER:
        best = 0.0
        for colour in range(SLOTS):
            best = max(best, prospects.slots[colour])
        note(prospects.features, Feature.JOKER, 1.0)
        note(prospects.features, Feature.BEST_PIN, best / 3)
    else:
        describe_gain(prospects, token, 1.0)
        note(prospects.features, Feature.TOKEN, prospects.tokens[token] / 4)
        note(prospects.features, Feature.MATCHING, board.players[seat].scrapbook[token] / 2)


@out_of_line
def describe_move(
    board: Board, analysis: Analysis, seat: int, prospects: Prospects, move: int
) -> None:
    if board.prompt == Prompt.PLAY_CARD:
        describe_contest(board, analysis, seat, prospects, move - codes.PLAY)
        if board.players[seat].concert_seat == NONE:
            describe_drive(board, analysis, seat, prospects, move - codes.PLAY)
    elif board.prompt == Prompt.MOVE:
        describe_stop(board, analysis, seat, prospects, move - codes.MOVE_TO)
    elif board.prompt == Prompt.CHOOSE_TOKEN:
        describe_token(board, seat, prospects, move - codes.TAKE_TOKEN)
    else:
        describe_gain(prospects, board.slots[move - codes.USE_JOKER], 1.0)


@out_of_line
def describe_player(game: State, analysis: Analysis, seat: int, prospects: Prospects) -> None:
    """At the start of a round: what has still to turn into points."""
    board, player, features = game.board, game.board.players[seat], prospects.features
    for kind in range(KIND_COUNT):
        note(features, Feature.COLLECTION + prospects.collection[kind], 1.0)
        note(features, Feature.STAKE + prospects.collection[kind], prospects.stake[kind])
    matching = height = best_slot = 0.0
    for place in range(board.tokens_laid):
        if board.token_holder[place] == seat and game.tokens[place] != JOKER:
            matching += plenty(board, game.tokens[place])
    hand = int(game.secrets[seat].hand)
    while hand:
        card, hand = pop(hand)
        code = card_code(player, card)
        height += analysis.unbeaten[code]
        slot = prospects.slots[analysis.box.cards[code].colour]
        best_slot = max(best_slot, analysis.unbeaten[code] * slot)
    note(features, Feature.TOKEN, matching)
    note(features, Feature.TOKEN_CARDS, matching * prospects.cards_to_come / 2)
    note(features, Feature.HEIGHT, height - 3)
    note(features, Feature.PRICE, best_slot / 3)
    if player.concert_seat == NONE:
        describe_place(board, analysis, seat, prospects, player.space, prospects.rounds + 1)
    else:
        note(features, Feature.CONCERT_EARLY, prospects.rounds / 4)
        note(features, Feature.GOOFY_CARDS, analysis.goofy_rate * prospects.rounds / 4)
