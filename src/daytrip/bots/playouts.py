"""Whole games between the quick levels, without leaving compiled code."""

from typing import Annotated, Any

from daytrip.bots.policies import quick_move
from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.dice import Dice, Stream
from daytrip.engine.layout import Int8, Int32, Int64, Layout, Room, overwrite, record_in
from daytrip.engine.operations import take_chances, take_move
from daytrip.engine.sets import has, lowest, size
from daytrip.engine.state import MAX_PLAYERS
from daytrip.engine.strategy import Options

WHOLE = 12
"""A victory is counted in twelfths, so that shared ones add up exactly in any order."""
STRIDE = 1_000_000_009
"""From one deal's seed to the next: large, so that runs with nearby seeds share no game."""


class Lineup(Layout):
    """The bots that play a game out, with room to do it in."""

    game: Room
    options: Options
    dice: Dice
    whims: Annotated[list[Dice], MAX_PLAYERS]
    levels: Annotated[list[Int8], MAX_PLAYERS]  # of each seat
    max_rounds: Int32  # a game that goes on longer is unfinished


class Tally(Layout):
    games: Int64
    unfinished: Int64
    moves: Int64  # players' moves, never chance
    seat_wins: Annotated[list[Int64], MAX_PLAYERS]  # in twelfths


@compiled
def seed_of(seat: int, seed: int) -> int:
    """A bot's own seed in a game, so that its thinking never touches the game's dice."""
    return seed + (seat + 1 << 60)


@compiled
def share_won(board: Any, seat: int) -> int:
    """In twelfths."""
    return WHOLE // size(board.winners) if has(board.winners, seat) else 0


@compiled
def seed_bots(lineup: Lineup, seed: int) -> None:
    """Give each seat the luck of `bot(level, seed_of(seat, seed))`."""
    for seat in range(MAX_PLAYERS):
        lineup.whims[seat].position = seed_of(seat, seed) ^ Stream.BOT.value


@compiled
def play_out(game: Any, analysis: Any, lineup: Lineup) -> int:
    """Play to the end, as `Game` would with the same dice, and count the players' moves."""
    moves = 0
    while True:
        take_chances(game, analysis.box, lineup.dice)
        if game.board.winners or game.board.round > lineup.max_rounds:
            return moves
        seat = lowest(game.board.waiting)
        level, whims = lineup.levels[seat], lineup.whims[seat]
        move = quick_move(game, analysis, seat, level, lineup.options, whims)
        take_move(game, analysis.box, seat, move)
        moves += 1


@long_entry
def play_games(
    start: Any, analysis: Any, lineup: Lineup, first_seed: int, games: int, tally: Tally
) -> None:
    """Play on from a position, again and again, each time with other dice."""
    game = record_in(start, lineup.game)
    for number in range(games):
        lineup.dice.position = seed = first_seed + number * STRIDE
        overwrite(game, start)
        seed_bots(lineup, seed)
        tally.moves += play_out(game, analysis, lineup)
        tally.games += 1
        tally.unfinished += game.board.winners == 0
        for seat in range(game.board.player_count):
            tally.seat_wins[seat] += share_won(game.board, seat)
