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
"""From one game's seed to the next. It is one more than a multiple of 12, to move each bot on by
one seat, and large, so that matches with nearby seeds share no game."""


class Lineup(Layout):
    levels: Annotated[list[Int8], MAX_PLAYERS]  # of each bot
    max_rounds: Int32  # a game that goes on longer is unfinished


class Tally(Layout):
    games: Int64
    unfinished: Int64
    moves: Int64  # players' moves, never chance
    bot_wins: Annotated[list[Int64], MAX_PLAYERS]  # in twelfths
    seat_wins: Annotated[list[Int64], MAX_PLAYERS]


class Seat(Layout):
    dice: Dice
    level: Int8


class Seats(Layout):
    taken: Annotated[list[Seat], MAX_PLAYERS]


@compiled
def seat_of(bot: int, seed: int, players: int) -> int:
    return (bot + seed) % players


@compiled
def seed_of(bot: int, seed: int) -> int:
    """A bot's own seed in a game, so that its thinking never touches the game's dice."""
    return seed + (bot + 1 << 60)


@compiled
def count_game(tally: Tally, board: Any, seed: int) -> None:
    tally.games += 1
    tally.unfinished += board.winners == 0
    for bot in range(board.player_count):
        seat = seat_of(bot, seed, board.player_count)
        if has(board.winners, seat):
            tally.bot_wins[bot] += WHOLE // size(board.winners)
            tally.seat_wins[seat] += WHOLE // size(board.winners)


@long_entry
def play_games(
    start: Any, analysis: Any, lineup: Lineup, first_seed: int, games: int, tally: Tally
) -> None:
    """Play on from a position, again and again. Each game is the one that `Game` would play."""
    game, seats, options, dice = scratch(start), scratch(Seats), scratch(Options), scratch(Dice)
    for number in range(games):
        seed, moves = first_seed + number * STRIDE, 0
        overwrite(game, start)
        dice.position = seed
        for bot in range(game.board.player_count):
            taken = seats.taken[seat_of(bot, seed, game.board.player_count)]
            taken.level, taken.dice.position = lineup.levels[bot], seed_of(bot, seed)
        while True:
            take_chances(game, analysis.box, dice)
            if game.board.winners or game.board.round > lineup.max_rounds:
                break
            seat = lowest(game.board.waiting)
            taken = seats.taken[seat]
            move = quick_move(game, analysis, seat, taken.level, options, taken.dice)
            take_move(game, analysis.box, seat, move)
            moves += 1
        tally.moves += moves
        count_game(tally, game.board, seed)
