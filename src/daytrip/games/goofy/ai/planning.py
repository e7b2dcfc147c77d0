"""The expert's own rules of thumb, by which it plays its later turns in a simulation.

A search finds the best move for whoever will play on like this, so these set its strength.
Everything is in points, roughly. The bare numbers were fitted to games against `steady`.
"""

from typing import Annotated

from daytrip.engine import wide_sets as spaces
from daytrip.engine.backend import compiled
from daytrip.engine.layout import Float64, Layout, record_in
from daytrip.engine.sets import has, minus, only, pop, size
from daytrip.engine.state import MAX_PLAYERS, NONE
from daytrip.engine.strategy import Options
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.strategy import (
    Outlook,
    add_tokens,
    cards_collected,
    lead,
    price_kinds,
    price_slots,
    rounds_to_come,
)
from daytrip.games.goofy.rules import codes
from daytrip.games.goofy.rules.box import (
    CACTUS,
    CAMERA,
    CAR,
    JOKER,
    MAX_PILES,
    MICROPHONE,
    PILE,
    ROD,
    SLOTS,
    Box,
    SpaceKind,
)
from daytrip.games.goofy.rules.roads import destinations
from daytrip.games.goofy.rules.state import Board, Prompt, State
from daytrip.games.goofy.rules.tokens import bottom_place, tokens_left, top_place


class Drive(Layout):
    """The worth of the best space at some distance, to the first to move and to the last."""

    early: Float64
    late: Float64


class Plan(Outlook):
    time: Float64  # from 1, with time to finish a set, to 0 in the last round
    piles: Annotated[list[Float64], MAX_PILES]  # a visit to each
    contested: spaces.Stored  # where a rival could go next
    seat_at_stake: Float64  # the points lost if a rival reaches the concert first
    wants: Outlook  # a rival's
    near: Drive
    far: Drive


@compiled
def clamp(chance: float) -> float:
    return min(1.0, max(0.0, chance))


@compiled
def price_cards(game: State, seat: int, plan: Plan) -> None:
    board, kinds, held = game.board, plan.kinds, game.board.players[seat].scrapbook
    cameras, microphones = lead(board, seat, CAMERA), lead(board, seat, MICROPHONE)
    kinds[CACTUS] = 1.2
    kinds[CAMERA] = 2 + 1.7 * (cameras >= -1) + 0.55 * held[CAMERA] * (-1 <= cameras <= 0)
    kinds[MICROPHONE] = 0.55 + 1.5 * (1 - plan.time) * (-1 <= microphones <= 0)
    kinds[ROD] = 3.5 - 1.1 * plan.time if held[ROD] % 2 else 2.05 * plan.time
    kinds[CAR] = 6 - 2.9 * plan.time if held[CAR] % 3 == 2 else 3.25 * plan.time
    add_tokens(game, seat, plan, 2.4)
    price_slots(board, plan)


@compiled
def price_token(board: Board, seat: int, plan: Plan, token: int) -> float:
    """By the matching cards that the player has, and those still to come from the deck."""
    if token == JOKER:
        return 3.0
    plenty = board.deck[token] / (board.deck_size + 1)
    return 2 * board.players[seat].scrapbook[token] + plan.rounds * (0.25 + 3.7 * plenty)


@compiled
def price_piles(game: State, seat: int, plan: Plan) -> None:
    """A full pile gives a choice, and a second token to come back for."""
    board, unseen = game.board, 0.8 * cards_collected(game.board, seat) + 2.35 * plan.rounds
    for pile in range(board.tokens_laid // PILE):
        seen = game.secrets[seat].tokens_seen[bottom_place(pile)]
        if not tokens_left(board, pile):
            plan.piles[pile] = 0
        elif seen != NONE:
            plan.piles[pile] = price_token(board, seat, plan, seen)
        else:
            full = top_place(board, pile) != bottom_place(pile)
            plan.piles[pile] = unseen * (1 + 1.9 * plan.time if full else 0.65)


@compiled
def watch_rivals(board: Board, box: Box, seat: int, plan: Plan) -> None:
    contested = spaces.EMPTY
    for rival in range(board.player_count):
        if rival != seat:
            space = box.spaces[board.players[rival].space]
            contested = spaces.union(contested, space.nearby)
    spaces.store(plan.contested, contested)
    plan.seat_at_stake = 0
    if spaces.has(contested, box.los_angeles) and board.players[seat].concert_seat == NONE:
        plan.seat_at_stake = box.seats[board.seats_taken] - box.seats[board.seats_taken + 1]


@compiled
def rate_space(board: Board, analysis: Analysis, plan: Plan, destination: int) -> float:
    space, seat_points = analysis.box.spaces[destination], analysis.box.seats[board.seats_taken]
    roll = 0.65 * analysis.goofy_rate * plan.slots[board.goofy] - 0.9
    if space.kind == SpaceKind.CONCERT:
        return roll + seat_points + 2.1 - 1.35 * plan.rounds + 2.5 * plan.seat_at_stake
    if space.kind == SpaceKind.PIN:  # Before the contests, its card is likely to change.
        gain = 1.6 + 0.1 * plan.slots[space.colour] if board.together else plan.slots[space.colour]
    elif space.kind == SpaceKind.BONUS and tokens_left(board, space.pile):
        gain = plan.piles[space.pile]
    else:
        gain = 0.0 if space.kind == SpaceKind.START else roll + 0.22 * min(6.0, plan.rounds)
    piles, next_pile = int(analysis.piles_near[destination]), 0.0
    while piles:
        pile, piles = pop(piles)
        next_pile = max(next_pile, plan.piles[pile])
    in_time = clamp(0.68 + 0.165 * plan.rounds - 0.2 * analysis.to_concert[destination])
    return gain + 0.12 * plan.time * next_pile + 0.62 * seat_points * in_time


@compiled
def rate_drive(
    board: Board, analysis: Analysis, plan: Plan, ends: spaces.Set, drive: Drive
) -> None:
    drive.early = drive.late = 0
    while not spaces.is_empty(ends):
        end, ends = spaces.pop(ends)
        worth, space = rate_space(board, analysis, plan, end), analysis.box.spaces[end]
        risk = 2.1 * plan.seat_at_stake if space.kind == SpaceKind.CONCERT else 0.0
        if space.kind == SpaceKind.BONUS and spaces.has(plan.contested, end):
            risk = 0.35 * plan.piles[space.pile]
        drive.early, drive.late = max(drive.early, worth), max(drive.late, worth - risk)


@compiled
def chance_to_hold(
    board: Board, analysis: Analysis, rival: int, wants: Outlook, code: int
) -> float:
    """That a rival, who favours good slots and on the road long drives, will not beat a card."""
    player, slots = board.players[rival], wants.slots
    higher = minus(analysis.higher[code * MAX_PLAYERS + player.character], player.discards)
    slow = minus(higher, analysis.drives_far[player.character]) * (player.concert_seat == NONE)
    usual = (slots[0] + slots[1] + slots[2] + slots[3]) / SLOTS
    keenness = 1 + 0.8 * (slots[analysis.box.cards[code].colour] - usual)
    return clamp(1 - keenness * (3.05 * size(higher) - 1.3 * size(slow)) / size(player.deck))


@compiled
def rate_contests(
    board: Board, analysis: Analysis, seat: int, plan: Plan, options: Options
) -> None:
    wants = plan.wants
    wants.rounds = plan.rounds
    for index in range(options.moves.count):
        card = analysis.box.cards[options.moves.codes[index] - codes.PLAY]
        options.ratings[index] = plan.slots[card.colour] + 0.3
    for rival in range(board.player_count):
        if rival != seat:
            price_kinds(board, rival, wants)
            price_slots(board, wants)
            for index in range(options.moves.count):
                code = options.moves.codes[index] - codes.PLAY
                options.ratings[index] *= chance_to_hold(board, analysis, rival, wants, code)


@compiled
def add_drives(board: Board, analysis: Analysis, seat: int, plan: Plan, options: Options) -> None:
    """A high card moves late, which matters most where a rival may go too."""
    box, near, far = analysis.box, plan.near, plan.far
    nearer = spaces.EMPTY
    for steps in range(1, 3):
        ends = destinations(board, box, seat, only(steps), None)
        rate_drive(board, analysis, plan, spaces.minus(ends, nearer), near if steps == 1 else far)
        nearer = ends
    for index in range(options.moves.count):
        code = options.moves.codes[index] - codes.PLAY
        distances, height = box.cards[code].distances, analysis.unbeaten[code]
        drive = max(
            has(distances, 1) * (near.early + height * (near.late - near.early)),
            has(distances, 2) * (far.early + height * (far.late - far.early)),
        )
        habit = plan.time * (3.2 * height + 0.9 * has(distances, 2))
        options.ratings[index] += drive * (1.15 - 0.17 * height) + habit


@compiled
def rate_by_plan(game: State, analysis: Analysis, seat: int, options: Options) -> None:
    board, plan = game.board, record_in(Plan, options.notes)
    plan.rounds = rounds_to_come(board, analysis)
    plan.time = min(1.0, plan.rounds / 3)
    price_cards(game, seat, plan)
    price_piles(game, seat, plan)
    watch_rivals(board, analysis.box, seat, plan)
    if board.prompt == Prompt.PLAY_CARD:
        rate_contests(board, analysis, seat, plan, options)
        add_drives(board, analysis, seat, plan, options)
        return
    for index in range(options.moves.count):
        move = options.moves.codes[index]
        if board.prompt == Prompt.MOVE:
            rating = rate_space(board, analysis, plan, move - codes.MOVE_TO)
        elif board.prompt == Prompt.CHOOSE_TOKEN:
            rating = price_token(board, seat, plan, move - codes.TAKE_TOKEN)
        else:
            rating = plan.slots[move - codes.USE_JOKER]
        options.ratings[index] = rating
