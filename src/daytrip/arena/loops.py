"""The compiled code of matches and tournaments."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.dice import Dice
from daytrip.engine.layout import Int16, Int32, Layout, overwrite, record_in
from daytrip.engine.playouts import Lineup, begin, play_on, share_won
from daytrip.engine.stepping import PAGE, PAGE_FULL
from daytrip.engine.strategy import Options

DEALS = 10**17
"""A game's seed is its seating order times this, plus its deal."""
UNDEALT = -3


class Sheet(Layout):
    """What is kept beside a game's state."""

    lineup: Lineup
    dice: Dice
    logged: Int32
    page: Annotated[list[Int16], PAGE]  # the latest steps


class Block(NamedTuple):
    """Games that are played side by side, with a row for each."""

    seeds: NDArray[np.int64]
    levels: NDArray[np.int8]
    states: NDArray[np.uint8]
    sheets: NDArray[np.uint8]
    seats: NDArray[np.int8]
    """Where `play_on` stopped, or UNDEALT."""
    actions: NDArray[np.int64]
    """That seat's answer, or NONE."""
    wins: NDArray[np.int64]
    points: NDArray[np.int64]
    moves: NDArray[np.int64]


@compiled
def note_result(board: Any, wins: Any, points: Any) -> None:
    for seat in range(board.player_count):
        wins[seat], points[seat] = share_won(board, seat), board.points[seat]


@long_entry
def play_rows(
    opening: Any,
    analysis: Any,
    max_rounds: int,
    block: Block,
    rows: NDArray[np.intp],
    options: Options,
) -> None:
    """Play on in some of a block's games. A sheet starts as zeros, and a full page is wiped."""
    for index in range(len(rows)):
        row = rows[index]
        game, sheet = record_in(opening, block.states[row]), record_in(Sheet, block.sheets[row])
        lineup = sheet.lineup
        if block.seats[row] == UNDEALT:
            overwrite(game, opening)
            begin(lineup, int(block.seeds[row]))
            sheet.dice.position, lineup.max_rounds = int(block.seeds[row]) % DEALS, max_rounds
            for seat in range(game.board.player_count):
                lineup.levels[seat] = block.levels[row, seat]
        elif block.seats[row] == PAGE_FULL:
            sheet.logged = 0
        given = int(block.actions[row])
        block.seats[row] = play_on(game, analysis, lineup, sheet.dice, options, sheet, given)
        block.moves[row] = lineup.moves
        note_result(game.board, block.wins[row], block.points[row])
