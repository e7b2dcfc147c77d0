"""Rules of thumb: what a card is worth to a player, and when to head for the concert.

Everything is in points at the final score. The bare numbers are guesses, adjusted by self-play.
"""

from typing import Annotated

from daytrip.engine import judgement
from daytrip.engine.compiled import compiled, implements
from daytrip.engine.judgement import Options
from daytrip.engine.layout import Float32, Layout, scratch
from daytrip.engine.sets import first, has, size
from daytrip.engine.state import NONE
from daytrip.goofy.box import (
    CACTUS,
    CAMERA,
    CAR,
    HAND,
    JOKER,
    KIND_COUNT,
    MICROPHONE,
    MOVE_TO,
    PILE,
    PLAY,
    ROD,
    SLOTS,
    TAKE_TOKEN,
    USE_JOKER,
    Kind,
)
from daytrip.goofy.guide import BONUS_STOP, Guide
from daytrip.goofy.rules import end_game, tokens_left
from daytrip.goofy.state import Prompt, State, Table

PACE = 1.5  # spaces in a round


class Outlook(Layout):
    """What things are worth to one player now."""

    kinds: Annotated[list[Float32], KIND_COUNT]  # one more card of each
    slots: Annotated[list[Float32], SLOTS]
    bonus: Float32  # a token not yet seen
    rounds: Float32  # still to come after this one


@compiled
def rounds_to_come(table: Table, guide: Guide) -> float:
    if table.last_round:
        return table.last_round - table.round
    rolls = 0.4 * table.player_count + 0.6 * table.seats_taken
    by_powerline = (guide.box.powerline_track - table.powerline) / (rolls * guide.powerline_rate)
    return min(table.deck_size / (1.4 * table.player_count), by_powerline + 1)


@compiled
def lead(table: Table, seat: int, kind: int) -> int:
    """How many more cards of a kind a player has than any rival."""
    most = 0
    for rival in range(table.player_count):
        most = max(most, (rival != seat) * table.players[rival].scrapbook[kind])
    return table.players[seat].scrapbook[kind] - most


@compiled
def survey(game: State, guide: Guide, seat: int, outlook: Outlook) -> None:
    table, kinds, held = game.table, outlook.kinds, game.table.players[seat].scrapbook
    outlook.rounds = rounds_to_come(table, guide)
    time = min(1.0, outlook.rounds / 4)  # to finish a set, or to lose a lead
    cameras, microphones = lead(table, seat, CAMERA), lead(table, seat, MICROPHONE)
    kinds[CACTUS] = 1.2
    kinds[CAMERA] = 1.1 + 0.7 * (cameras >= -1) + 0.4 * held[CAMERA] * (-1 <= cameras <= 0)
    kinds[MICROPHONE] = 0.4 + 0.7 * time + 1.2 * (-1 <= microphones <= 0)
    kinds[MICROPHONE] += 0.6 * (held[MICROPHONE] == 0)
    kinds[ROD] = 3 - 1.2 * time if held[ROD] % 2 else 1.3 * time
    cars = held[CAR] % 3
    kinds[CAR] = 6 - 2.6 * time if cars == 2 else (1.4 + 0.8 * cars) * time
    if table.players[seat].piles_seen:
        for place in range(guide.box.pile_count * PILE):
            token = game.secrets[seat].tokens_seen[place]
            if table.token_holder[place] == seat and token != JOKER:
                kinds[token] += 2
    for colour in range(SLOTS):
        outlook.slots[colour] = 0 if table.slots[colour] == NONE else kinds[table.slots[colour]]
    cards = held[CACTUS] + held[CAMERA] + held[MICROPHONE] + held[ROD] + held[CAR]
    outlook.bonus = 0.6 * (cards + 1.4 * outlook.rounds)


@compiled
def rate_space(table: Table, guide: Guide, outlook: Outlook, destination: int) -> float:
    space, seat_points = guide.box.spaces[destination], guide.box.seats[table.seats_taken]
    roll = guide.goofy_rate * outlook.slots[table.goofy]
    if space.kind == Kind.CONCERT:
        return roll + seat_points - outlook.rounds
    if space.kind == Kind.PIN:
        gain = outlook.slots[space.colour]
    elif space.kind == Kind.BONUS and tokens_left(table, space.pile):
        gain = outlook.bonus
    else:
        gain = 0.0 if space.kind == Kind.START else roll
    steps = guide.to_concert[destination]
    in_time = min(1.0, max(0.0, 0.4 + 0.2 * (PACE * outlook.rounds - steps)))
    return gain + seat_points * in_time * max(0.1, 0.7 - 0.05 * steps)


@compiled
def best_stop(outlook: Outlook, stops: int) -> float:
    best = max(1.0, outlook.bonus * has(stops, BONUS_STOP))
    for colour in range(SLOTS):
        best = max(best, outlook.slots[colour] * has(stops, colour))
    return best


@compiled
def rate_cards(table: Table, guide: Guide, seat: int, outlook: Outlook, options: Options) -> None:
    """A card may win its colour, and it lets the pawn go one space, or two, or either."""
    player, near, far = table.players[seat], 0.0, 0.0
    if player.concert_seat == NONE:
        near = 0.4 * best_stop(outlook, guide.one_away[player.space])
        far = 0.4 * best_stop(outlook, guide.two_away[player.space])
        if 0.4 * outlook.rounds < guide.to_concert[player.space] <= 2 * outlook.rounds + 1:
            far += 0.1 * guide.box.seats[table.seats_taken]
    for index in range(options.moves.count):
        code = options.moves.codes[index] - PLAY
        card, wins = guide.box.cards[code], guide.unbeaten[code]
        drive = max(near * has(card.distances, 1), far * has(card.distances, 2))
        options.ratings[index] = wins * outlook.slots[card.colour] + drive


@implements(judgement.rate_by_thumb, State)
def rate_by_thumb(game: State, guide: Guide, seat: int, options: Options) -> None:
    table, outlook = game.table, scratch(Outlook)
    survey(game, guide, seat, outlook)
    if table.prompt == Prompt.PLAY_CARD:
        rate_cards(table, guide, seat, outlook, options)
        return
    for index in range(options.moves.count):
        move = options.moves.codes[index]
        if move < TAKE_TOKEN:
            rating = rate_space(table, guide, outlook, move - MOVE_TO)
        elif move < TAKE_TOKEN + JOKER:
            rating = 2 * table.players[seat].scrapbook[move - TAKE_TOKEN] + 0.6 * outlook.rounds
        elif move < USE_JOKER:
            rating = best_stop(outlook, first(SLOTS))
        else:
            rating = outlook.slots[move - USE_JOKER]
        options.ratings[index] = rating


@implements(judgement.rate_for_search, State)
def rate_for_search(game: State, guide: Guide, seat: int, options: Options) -> bool:
    rate_by_thumb(game, guide, seat, options)
    return False


@implements(judgement.unkindness, State)
def unkindness(game: State, guide: Guide, seat: int, move: int) -> float:
    """No move is aimed at one player, and the rules of thumb never take a card out of spite."""
    return 0.0


@implements(judgement.take_back_secret_moves, State)
def take_back_secret_moves(seen: State) -> None:
    table = seen.table
    if table.together:
        table.waiting = first(table.player_count)
        for seat in range(table.player_count):
            table.players[seat].cards_held = HAND


@implements(judgement.merit, State)
def merit(game: State, guide: Guide, seat: int) -> float:
    """The margin counts a little as well: it is a steadier guide than the win alone."""
    table, best = game.table, 0
    if not table.winners:
        end_game(game, guide.box)
    for rival in range(table.player_count):
        best = max(best, (rival != seat) * table.points[rival])
    share = has(table.winners, seat) / size(table.winners)
    return share + 0.02 * (table.points[seat] - best)
