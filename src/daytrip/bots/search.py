"""The expert's search, for either game: sequential halving over imagined games.

Each pass imagines the secrets many times, and tries every move still in the running on each
imagined game with the same dice, so that luck cancels out. Then the worse half is dropped:
when the pass has spent its share of the budget, or sooner if the evidence is clear.
In a simulation every player, the searcher too, moves on what its own seat would know.
"""

from typing import Any

from daytrip.engine.backend import compiled, long_entry, out_of_line
from daytrip.engine.dice import Dice, below
from daytrip.engine.layout import Layout, Room, overwrite, record_in
from daytrip.engine.operations import (
    chance_is_next,
    imagine,
    list_moves,
    take_back,
    take_chance,
    take_move,
)
from daytrip.engine.policies import TIE, best_rated
from daytrip.engine.sets import has, lowest
from daytrip.engine.state import GameState
from daytrip.engine.strategy import (
    Options,
    cue_dice,
    merit,
    rate_by_thumb,
    rate_sharply,
    read_rivals,
)

SHORTLIST = 16
LOOK_EVERY = 32  # imagined games, to see whether a pass may end
SURE = 2.5  # standard errors


class Workspace(Layout):
    candidates: Options  # the searcher's moves that are still in the running
    options: Options  # those of whoever must act in a simulation
    chance: Dice
    whims: Dice
    known: Room
    imagined: Room
    simulated: Room


@out_of_line
def simulate(
    game: GameState, analysis: Any, seat: int, move: int, seed: int, work: Workspace
) -> float:
    """Make a move in an imagined game, play on to the horizon, and give its merit."""
    options, chance, whims = work.options, work.chance, work.whims
    chance.position, whims.position = seed, seed + 1
    mover, last_round = seat, game.board.round + analysis.horizon
    while True:
        take_move(game, analysis.box, mover, move)
        while chance_is_next(game):
            cue_dice(game, analysis.box, seed, chance)
            take_chance(game, analysis.box, chance)
        if game.board.winners or game.board.round > last_round:
            return merit(game, analysis, seat, options)
        mover = lowest(game.board.waiting)
        list_moves(game, analysis.box, mover, options.moves)
        move = options.moves.codes[0]
        if options.moves.count > 1:
            plain = mover != seat and seed >> 2 * mover & 3 < analysis.plain_rivals
            if plain:
                rate_by_thumb(game, analysis, mover, options)
            else:
                rate_sharply(game, analysis, mover, options)
            cue_dice(game, analysis.box, seed, whims)
            move = best_rated(options, TIE if plain else analysis.whim, whims)


@compiled
def try_candidates(imagined: Any, analysis: Any, seat: int, seed: int, work: Workspace) -> float:
    """Add to each one's rating its merit with the same luck. Give how much neighbours' differ."""
    options, game = work.candidates, record_in(imagined, work.simulated)
    previous = variance = 0.0
    for index in range(options.moves.count):
        overwrite(game, imagined)
        found = simulate(game, analysis, seat, options.moves.codes[index], seed, work)
        options.ratings[index] += found
        if index:
            variance += (found - previous) * (found - previous) / (options.moves.count - 1)
        previous = found
    return variance


@compiled
def keep_best(options: Options, count: int) -> None:
    """Sort the best rated moves to the front, and drop the rest."""
    codes, ratings = options.moves.codes, options.ratings
    for place in range(count):
        for other in range(place + 1, options.moves.count):
            if ratings[other] > ratings[place]:
                codes[place], codes[other] = codes[other], codes[place]
                ratings[place], ratings[other] = ratings[other], ratings[place]
    options.moves.count = count


@compiled
def may_drop(options: Options, kept: int, tolerated: float, variance: float) -> bool:
    """Whether each move past those kept is unlikely to beat the best by more than is tolerated."""
    keep_best(options, options.moves.count)
    lead = options.ratings[0] - options.ratings[kept] + tolerated
    return lead * lead > SURE * SURE * variance


@long_entry
def search(
    seen: Any, analysis: Any, seat: int, budget: int, dice: Dice, work: Workspace
) -> tuple[int, int]:
    """The best move found within about `budget` simulations, and how many were run."""
    options, known = work.candidates, record_in(seen, work.known)
    imagined = record_in(seen, work.imagined)
    list_moves(seen, analysis.box, seat, options.moves)
    if rate_sharply(seen, analysis, seat, options):
        return best_rated(options, TIE, dice), 0
    keep_best(options, min(SHORTLIST, options.moves.count))
    overwrite(known, seen)
    for rival in range(seen.board.player_count):
        if seen.board.together and not has(seen.board.waiting, rival):
            take_back(known, rival)  # so that it chooses as a player would, and not at random
    passes = simulations = games = 0
    while 1 << passes < options.moves.count:
        passes += 1
    for index in range(options.moves.count):
        options.ratings[index] *= analysis.trust
    variance = 0.0  # of the difference between two moves' sums of merit
    for _ in range(passes):
        kept = (options.moves.count + 1) // 2
        for _ in range(max(1, budget // (passes * options.moves.count))):
            overwrite(imagined, known)
            imagine(imagined, analysis.box, seat, dice)
            read_rivals(imagined, analysis, seat, dice)
            variance += try_candidates(imagined, analysis, seat, below(dice, 2**31), work)
            games, simulations = games + 1, simulations + options.moves.count
            due = analysis.tolerance > 0 and games % LOOK_EVERY == 0
            if due and may_drop(options, kept, analysis.tolerance * games, variance):
                break
        keep_best(options, kept)
    return options.moves.codes[0], simulations
