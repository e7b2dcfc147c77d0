"""The game loop of compiled code, in which the quick levels play."""

from typing import Annotated, Any

from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.dice import Dice, Stream
from daytrip.engine.layout import Flag, Int8, Int32, Int64, Layout, Room, overwrite, record_in
from daytrip.engine.operations import chance_is_next, take_chance, take_move
from daytrip.engine.policies import quick_move
from daytrip.engine.sets import has, lowest, size
from daytrip.engine.state import MAX_PLAYERS, NONE
from daytrip.engine.stepping import PAGE, PAGE_FULL, log
from daytrip.engine.strategy import Options

WHOLE = 12
"""A victory is counted in twelfths, so that shared ones add up exactly in any order."""
STRIDE = 1_000_000_009
"""From one deal's seed to the next: large, so that runs with nearby seeds share no game."""


class Lineup(Layout):
    """Who plays each seat of a game."""

    whims: Annotated[list[Dice], MAX_PLAYERS]
    levels: Annotated[list[Int8], MAX_PLAYERS]  # NONE for a seat that the caller plays
    early: Int8  # the set of seats that go first when several must act
    shares_dice: Flag  # the levels draw on the game's dice, in place of their own whims
    max_rounds: Int32  # a game that goes on longer is unfinished
    moves: Int64  # that the players have made


class Tally(Layout):
    """Some playouts, with room to play the next in."""

    games: Int64
    unfinished: Int64
    moves: Int64  # players' moves, never chance
    seat_wins: Annotated[list[Int64], MAX_PLAYERS]  # in twelfths
    game: Room
    dice: Dice
    options: Options


@compiled
def seed_of(seat: int, seed: int) -> int:
    """A bot's own seed in a game, so that its thinking never touches the game's dice."""
    return seed + (seat + 1 << 60)


@compiled
def share_won(board: Any, seat: int) -> int:
    """In twelfths."""
    return WHOLE // size(board.winners) if has(board.winners, seat) else 0


@compiled
def begin(lineup: Lineup, seed: int) -> None:
    """For a new game, give each seat the luck of `bot(level, seed_of(seat, seed))`."""
    lineup.moves = 0
    for seat in range(MAX_PLAYERS):
        lineup.whims[seat].position = seed_of(seat, seed) ^ Stream.BOT.value


@compiled
def play_on(
    game: Any, analysis: Any, lineup: Lineup, dice: Dice, options: Options, journal: Any, given: int
) -> int:
    """Play as `Game` would with the same dice, until one of the caller's seats must act.

    Gives that seat, whose move is `given` in the next call; or NONE at the end; or PAGE_FULL when
    the journal, which may be None, can log no more.
    """
    board, box = game.board, analysis.box
    while journal is None or journal.logged < PAGE:
        if chance_is_next(game):
            seat, code = NONE, take_chance(game, box, dice)
        elif board.winners or board.round > lineup.max_rounds:
            return NONE
        else:
            seat = lowest(board.waiting & lineup.early or board.waiting)
            if lineup.levels[seat] != NONE:
                whims = dice if lineup.shares_dice else lineup.whims[seat]
                code = quick_move(game, analysis, seat, lineup.levels[seat], options, whims)
            elif given == NONE:
                return seat
            else:
                code, given = given, NONE
            take_move(game, box, seat, code)
            lineup.moves += 1
        if journal is not None:
            log(journal, seat, code)
    return PAGE_FULL


@long_entry
def play_games(
    start: Any, analysis: Any, lineup: Lineup, first_seed: int, games: int, tally: Tally
) -> None:
    """Play out a position again and again, each time with other dice."""
    game = record_in(start, tally.game)
    for number in range(games):
        tally.dice.position = seed = first_seed + number * STRIDE
        overwrite(game, start)
        begin(lineup, seed)
        play_on(game, analysis, lineup, tally.dice, tally.options, None, NONE)
        tally.moves += lineup.moves
        tally.games += 1
        tally.unfinished += game.board.winners == 0
        for seat in range(game.board.player_count):
            tally.seat_wins[seat] += share_won(game.board, seat)
