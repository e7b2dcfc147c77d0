"""How the expert's simulations are played and judged."""

from daytrip.engine import strategy
from daytrip.engine.backend import compiled, implements
from daytrip.engine.dice import Dice
from daytrip.engine.ranking import BOTTOM, ranked_if, seat_of
from daytrip.engine.sets import first, has, lowest, size
from daytrip.engine.state import MAX_PLAYERS
from daytrip.engine.strategy import Options
from daytrip.games.goofy.ai.analysis import Analysis
from daytrip.games.goofy.ai.planning import rate_by_plan
from daytrip.games.goofy.ai.strategy import rate_by_thumb
from daytrip.games.goofy.rules.box import SLOTS, Box
from daytrip.games.goofy.rules.ending import end_game
from daytrip.games.goofy.rules.state import Board, Prompt, State, played_card

CLOSE = 6
"""A lead of so many points has half the merit of an endless one."""


@implements(strategy.rate_for_search, State)
def rate_for_search(
    game: State, analysis: Analysis, seat: int, searcher: int, options: Options
) -> bool:
    if seat == searcher:
        rate_by_plan(game, analysis, seat, options)
    else:
        rate_by_thumb(game, analysis, seat, options)
    return False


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


@implements(strategy.merit, State)
def merit(game: State, analysis: Analysis, seat: int) -> float:
    """The lead over the best rival, flattened at both ends: a steadier guide than the win alone."""
    board, best = game.board, 0
    if not board.winners:
        end_game(game, analysis.box)
    for rival in range(board.player_count):
        best = max(best, (rival != seat) * board.points[rival])
    share = has(board.winners, seat) / size(board.winners)
    lead = board.points[seat] - best + share - 0.5  # A tie-break is worth a point.
    return lead / (CLOSE + abs(lead))
