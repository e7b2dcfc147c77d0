"""The expert's search, for either game: sequential halving over imagined games.

Each pass imagines the secrets many times, and tries every move still in the running on each
imagined game with the same dice, so that luck cancels out. Then the worse half is dropped.
In a simulation every player, the searcher too, moves on what its own seat would know.
"""

from typing import Any

from daytrip.bots.policies import TIE, best_rated
from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.dice import Dice, below
from daytrip.engine.layout import overwrite, scratch
from daytrip.engine.operations import imagine, list_moves, take_chances, take_move
from daytrip.engine.sets import lowest
from daytrip.engine.state import GameState
from daytrip.engine.strategy import Options, merit, rate_for_search, take_back_secret_moves

SHORTLIST = 16
TRUST = 5
"""The head start in merit for each point of a move's rating, so that it takes evidence to overrule
the rating: about a hundred simulations."""


@compiled
def simulate(game: GameState, analysis: Any, seat: int, move: int, seed: int) -> float:
    """Make a move in an imagined game, play on to the horizon, and give its merit."""
    options, chance, whims = scratch(Options), scratch(Dice), scratch(Dice)
    chance.position, whims.position = seed, seed + 1
    mover, last_round = seat, game.board.round + analysis.horizon
    while True:
        take_move(game, analysis.box, mover, move)
        take_chances(game, analysis.box, chance)
        if game.board.winners or game.board.round > last_round:
            return merit(game, analysis, seat)
        mover = lowest(game.board.waiting)
        list_moves(game, analysis.box, mover, options.moves)
        move = options.moves.codes[0]
        if options.moves.count > 1:
            rate_for_search(game, analysis, mover, options)
            move = best_rated(options, analysis.whim, whims)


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


@long_entry
def search(seen: Any, analysis: Any, seat: int, budget: int, dice: Dice) -> tuple[int, int]:
    """The best move found in about `budget` simulations, and how many were run."""
    options, known, imagined, game = scratch(Options), scratch(seen), scratch(seen), scratch(seen)
    list_moves(seen, analysis.box, seat, options.moves)
    if rate_for_search(seen, analysis, seat, options):
        return best_rated(options, TIE, dice), 0
    keep_best(options, min(SHORTLIST, options.moves.count))
    overwrite(known, seen)
    take_back_secret_moves(known)
    passes = simulations = 0
    while 1 << passes < options.moves.count:
        passes += 1
    for index in range(options.moves.count):
        options.ratings[index] *= TRUST
    for _ in range(passes):
        for _ in range(max(1, budget // (passes * options.moves.count))):
            overwrite(imagined, known)
            imagine(imagined, analysis.box, seat, dice)
            seed = below(dice, 2**31)
            for index in range(options.moves.count):
                overwrite(game, imagined)
                move = options.moves.codes[index]
                options.ratings[index] += simulate(game, analysis, seat, move, seed)
            simulations += options.moves.count
        keep_best(options, (options.moves.count + 1) // 2)
    return options.moves.codes[0], simulations
