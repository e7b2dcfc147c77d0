"""Whole games between the quick levels, without leaving compiled code."""

from typing import Annotated, Any

from daytrip.bots.policies import quick_move
from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.dice import Dice
from daytrip.engine.layout import Int8, Int32, Int64, Layout, overwrite, scratch
from daytrip.engine.operations import take_chances, take_move
from daytrip.engine.sets import has, lowest, size
from daytrip.engine.state import MAX_PLAYERS
from daytrip.engine.strategy import Options

WHOLE = 12
"""A victory is counted in twelfths, so that shared ones add up exactly in any order."""
STRIDE = 1_000_000_009
"""From one deal's seed to the next: large, so that runs with nearby seeds share no game."""


class Lineup(Layout):
    levels: Annotated[list[Int8], MAX_PLAYERS]  # of each seat
    max_rounds: Int32  # a game that goes on longer is unfinished


class Tally(Layout):
    games: Int64
    unfinished: Int64
    moves: Int64  # players' moves, never chance
    seat_wins: Annotated[list[Int64], MAX_PLAYERS]  # in twelfths


class Seat(Layout):
    dice: Dice
    level: Int8


class Seats(Layout):
    taken: Annotated[list[Seat], MAX_PLAYERS]


@compiled
def seed_of(seat: int, seed: int) -> int:
    """A bot's own seed in a game, so that its thinking never touches the game's dice."""
    return seed + (seat + 1 << 60)


@compiled
def share_won(board: Any, seat: int) -> int:
    """In twelfths."""
    return WHOLE // size(board.winners) if has(board.winners, seat) else 0


@compiled
def play_out(game: Any, analysis: Any, seats: Seats, dice: Dice, max_rounds: int) -> int:
    """Play to the end, as `Game` would with the same dice, and count the players' moves."""
    options, moves = scratch(Options), 0
    while True:
        take_chances(game, analysis.box, dice)
        if game.board.winners or game.board.round > max_rounds:
            return moves
        seat = lowest(game.board.waiting)
        taken = seats.taken[seat]
        move = quick_move(game, analysis, seat, taken.level, options, taken.dice)
        take_move(game, analysis.box, seat, move)
        moves += 1


@long_entry
def play_games(
    start: Any, analysis: Any, lineup: Lineup, first_seed: int, games: int, tally: Tally
) -> None:
    """Play on from a position, again and again, each time with other dice."""
    game, seats, dice = scratch(start), scratch(Seats), scratch(Dice)
    for number in range(games):
        seed = first_seed + number * STRIDE
        overwrite(game, start)
        dice.position = seed
        for seat in range(game.board.player_count):
            taken = seats.taken[seat]
            taken.level, taken.dice.position = lineup.levels[seat], seed_of(seat, seed)
        tally.moves += play_out(game, analysis, seats, dice, lineup.max_rounds)
        tally.games += 1
        tally.unfinished += game.board.winners == 0
        for seat in range(game.board.player_count):
            tally.seat_wins[seat] += share_won(game.board, seat)
