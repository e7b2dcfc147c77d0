"""How the expert's simulations are played and judged."""

from math import sqrt

from daytrip.engine import strategy
from daytrip.engine.backend import compiled, implements
from daytrip.engine.dice import Dice
from daytrip.engine.layout import record_in
from daytrip.engine.ranking import BOTTOM, ranked_if, seat_of
from daytrip.engine.sets import first, has, lowest, size
from daytrip.engine.state import MAX_PLAYERS, seat_after
from daytrip.engine.strategy import Options
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.policy import points_to_come
from daytrip.games.goofy.ai.prospects import Prospects
from daytrip.games.goofy.rules.box import CAMERA, MICROPHONE, SLOTS, Box
from daytrip.games.goofy.rules.ending import end_game
from daytrip.games.goofy.rules.sheet import TOTAL
from daytrip.games.goofy.rules.state import Board, Prompt, State, played_card

CLOSE = 6
"""A lead of so many points has half the merit of an endless one."""
SPREAD = 3.0
"""About how many points a round's luck adds to a score, or takes from it."""


@compiled
def last_mover(board: Board, box: Box) -> int:
    latest = BOTTOM
    for seat in range(board.player_count):
        order = played_card(box, board.players[seat]).order
        latest = max(latest, ranked_if(not has(board.to_move, seat), seat, order))
    return seat_of(latest)


@implements(strategy.cue_dice, State)
def cue_dice(game: State, box: Box, seed: int, dice: Dice) -> None:
    """In a round, a seat has its own luck for each kind of step, and each slot it empties."""
    board, seat, colour = game.board, int(game.board.actor), 0
    if board.waiting:
        seat = lowest(board.waiting)
    elif board.prompt == Prompt.TURN_UP:
        after_contests = board.to_move == first(board.player_count)
        seat = MAX_PLAYERS if after_contests else last_mover(board, box)
        colour = lowest(board.empty_slots)
    step = ((board.round * 16 + board.prompt) * (MAX_PLAYERS + 1) + seat) * SLOTS + colour
    dice.position = seed + (step << 32)


@compiled
def sure_points(game: State, seat: int) -> int:
    """On a filled sheet, those that no rival can take away."""
    held, points = game.sheet.players[seat].held, game.sheet.players[seat].points
    return points[TOTAL] - points[MICROPHONE] - points[CAMERA] + held[CAMERA]


@compiled
def likely_best(one: float, other: float, spread: float) -> float:
    """About the mean of the higher of two scores, each of which luck may yet change."""
    return (one + other + sqrt((one - other) * (one - other) + spread * spread)) / 2


@implements(strategy.merit, State)
def merit(game: State, analysis: Analysis, seat: int, options: Options) -> float:
    """The lead over the best rival, flattened at both ends: a steadier guide than the win alone."""
    board, prospects = game.board, record_in(Prospects, options.notes)
    over, own, best, spread = board.winners != 0, 0.0, 0.0, 0.0
    if not over:
        end_game(game, analysis.box)  # to fill in the sheet
    for place in range(board.player_count):
        player = seat_after(board, seat, place)
        points = 1.0 * board.points[player]
        if not over:
            points = sure_points(game, player) + points_to_come(game, analysis, player, prospects)
            spread = SPREAD * sqrt(prospects.rounds + 1)
        if place == 0:
            own = points
        else:
            best = points if place == 1 else likely_best(best, points, spread)
    if over:
        own += has(board.winners, seat) / size(board.winners) - 0.5  # A tie-break is worth a point.
    return (own - best) / (CLOSE + 1.5 * spread + abs(own - best))
