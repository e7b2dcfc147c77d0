"""Rules of thumb: what a card is worth to a player, and when to head for the concert.

Everything is in points at the final score. The bare numbers are guesses, adjusted by self-play.
"""

from typing import Annotated

from daytrip.engine import strategy
from daytrip.engine.backend import compiled, implements
from daytrip.engine.layout import Float64, Layout, record_in
from daytrip.engine.sets import first, has
from daytrip.engine.state import NONE
from daytrip.engine.strategy import Options
from daytrip.games.goofy.ai.analysis import BONUS_STOP, Analysis
from daytrip.games.goofy.rules import codes
from daytrip.games.goofy.rules.box import (
    CACTUS,
    CAMERA,
    CAR,
    JOKER,
    KIND_COUNT,
    MICROPHONE,
    ROD,
    SLOTS,
    SpaceKind,
)
from daytrip.games.goofy.rules.state import Board, Prompt, State
from daytrip.games.goofy.rules.tokens import tokens_left

PACE = 1.5  # spaces in a round


class Outlook(Layout):
    """What things are worth to one player now."""

    kinds: Annotated[list[Float64], KIND_COUNT]  # one more card of each
    slots: Annotated[list[Float64], SLOTS]
    bonus: Float64  # a token not yet seen
    rounds: Float64  # still to come after this one


@compiled
def rounds_to_come(board: Board, analysis: Analysis) -> float:
    if board.last_round:
        return board.last_round - board.round
    rolls = 0.4 * board.player_count + 0.6 * board.seats_taken
    by_powerline = (analysis.box.powerline_track - board.powerline) / (
        rolls * analysis.powerline_rate
    )
    return min(board.deck_size / (1.4 * board.player_count), by_powerline + 1)


@compiled
def lead(board: Board, seat: int, kind: int) -> int:
    """How many more cards of a kind a player has than any rival."""
    most = 0
    for rival in range(board.player_count):
        most = max(most, (rival != seat) * board.players[rival].scrapbook[kind])
    return board.players[seat].scrapbook[kind] - most


@compiled
def price_kinds(board: Board, seat: int, outlook: Outlook) -> None:
    """From what lies open, so without the player's tokens."""
    kinds, held = outlook.kinds, board.players[seat].scrapbook
    time = min(1.0, outlook.rounds / 4)  # to finish a set, or to lose a lead
    cameras, microphones = lead(board, seat, CAMERA), lead(board, seat, MICROPHONE)
    kinds[CACTUS] = 1.2
    kinds[CAMERA] = 1.1 + 0.7 * (cameras >= -1) + 0.4 * held[CAMERA] * (-1 <= cameras <= 0)
    kinds[MICROPHONE] = 0.4 + 0.7 * time + 1.2 * (-1 <= microphones <= 0)
    kinds[MICROPHONE] += 0.6 * (held[MICROPHONE] == 0)
    kinds[ROD] = 3 - 1.2 * time if held[ROD] % 2 else 1.3 * time
    cars = held[CAR] % 3
    kinds[CAR] = 6 - 2.6 * time if cars == 2 else (1.4 + 0.8 * cars) * time


@compiled
def add_tokens(game: State, seat: int, outlook: Outlook, points: float) -> None:
    if game.board.players[seat].piles_seen:
        for place in range(game.board.tokens_laid):
            token = game.secrets[seat].tokens_seen[place]
            if game.board.token_holder[place] == seat and token != JOKER:
                outlook.kinds[token] += points


@compiled
def price_slots(board: Board, outlook: Outlook) -> None:
    for colour in range(SLOTS):
        kind = board.slots[colour]
        outlook.slots[colour] = 0 if kind == NONE else outlook.kinds[kind]


@compiled
def cards_collected(board: Board, seat: int) -> int:
    held = board.players[seat].scrapbook
    return held[CACTUS] + held[CAMERA] + held[MICROPHONE] + held[ROD] + held[CAR]


@compiled
def assess(game: State, analysis: Analysis, seat: int, outlook: Outlook) -> None:
    outlook.rounds = rounds_to_come(game.board, analysis)
    price_kinds(game.board, seat, outlook)
    add_tokens(game, seat, outlook, 2.0)
    price_slots(game.board, outlook)
    outlook.bonus = 0.6 * (cards_collected(game.board, seat) + 1.4 * outlook.rounds)


@compiled
def rate_space(board: Board, analysis: Analysis, outlook: Outlook, destination: int) -> float:
    space, seat_points = analysis.box.spaces[destination], analysis.box.seats[board.seats_taken]
    roll = analysis.goofy_rate * outlook.slots[board.goofy]
    if space.kind == SpaceKind.CONCERT:
        return roll + seat_points - outlook.rounds
    if space.kind == SpaceKind.PIN:
        gain = outlook.slots[space.colour]
    elif space.kind == SpaceKind.BONUS and tokens_left(board, space.pile):
        gain = outlook.bonus
    else:
        gain = 0.0 if space.kind == SpaceKind.START else roll
    steps = analysis.to_concert[destination]
    in_time = min(1.0, max(0.0, 0.4 + 0.2 * (PACE * outlook.rounds - steps)))
    return gain + seat_points * in_time * max(0.1, 0.7 - 0.05 * steps)


@compiled
def best_stop(outlook: Outlook, stops: int) -> float:
    best = max(1.0, outlook.bonus * has(stops, BONUS_STOP))
    for colour in range(SLOTS):
        best = max(best, outlook.slots[colour] * has(stops, colour))
    return best


@compiled
def rate_cards(
    board: Board, analysis: Analysis, seat: int, outlook: Outlook, options: Options
) -> None:
    """A card may win its colour, and it lets the pawn go one space, or two, or either."""
    player, near, far = board.players[seat], 0.0, 0.0
    if player.concert_seat == NONE:
        near = 0.4 * best_stop(outlook, analysis.one_away[player.space])
        far = 0.4 * best_stop(outlook, analysis.two_away[player.space])
        if 0.4 * outlook.rounds < analysis.to_concert[player.space] <= 2 * outlook.rounds + 1:
            far += 0.1 * analysis.box.seats[board.seats_taken]
    for index in range(options.moves.count):
        code = options.moves.codes[index] - codes.PLAY
        card, wins = analysis.box.cards[code], analysis.unbeaten[code]
        drive = max(near * has(card.distances, 1), far * has(card.distances, 2))
        options.ratings[index] = wins * outlook.slots[card.colour] + drive


@implements(strategy.rate_by_thumb, State)
def rate_by_thumb(game: State, analysis: Analysis, seat: int, options: Options) -> None:
    board, outlook = game.board, record_in(Outlook, options.notes)
    assess(game, analysis, seat, outlook)
    if board.prompt == Prompt.PLAY_CARD:
        rate_cards(board, analysis, seat, outlook, options)
        return
    for index in range(options.moves.count):
        move = options.moves.codes[index]
        if board.prompt == Prompt.MOVE:
            rating = rate_space(board, analysis, outlook, move - codes.MOVE_TO)
        elif move == codes.TAKE_TOKEN + JOKER:
            rating = best_stop(outlook, first(SLOTS))
        elif board.prompt == Prompt.CHOOSE_TOKEN:
            held = board.players[seat].scrapbook[move - codes.TAKE_TOKEN]
            rating = 2 * held + 0.6 * outlook.rounds
        else:
            rating = outlook.slots[move - codes.USE_JOKER]
        options.ratings[index] = rating


@implements(strategy.unkindness, State)
def unkindness(game: State, analysis: Analysis, seat: int, move: int) -> float:
    """No move is aimed at one player, and the rules of thumb never take a card out of spite."""
    return 0.0
