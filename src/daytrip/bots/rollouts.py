"""`Game.playouts`: compiled games from any position, for anybody's search."""

from collections.abc import Sequence
from typing import Any

from daytrip.bots.levels import quick_analysis_of
from daytrip.bots.named import for_each_seat, quick_level
from daytrip.bots.playouts import STRIDE, Lineup, Tally, play_games
from daytrip.engine.definition import Edition
from daytrip.engine.dice import Stream, seeded
from daytrip.engine.integers import checked_int
from daytrip.engine.state import MAX_ROUNDS

MAX_PLAYOUTS = 10**9
_AT_A_TIME = 1000  # so that Ctrl-C is heard
_SEEDS = 2**62


def win_shares(
    edition: Edition, state: Any, count: int, bot: str | Sequence[str], seed: int | None
) -> list[float]:
    refusal = f"Play 1 to {MAX_PLAYOUTS:,} playouts, not {{}}."
    count, players = (
        checked_int(count, refusal, range(1, MAX_PLAYOUTS + 1)),
        state.board.player_count,
    )
    lineup, tally, first = Lineup(), Tally(), seeded(seed, Stream.PLAYOUTS).position
    lineup.levels[:players] = [quick_level(name) for name in for_each_seat(bot, players)]
    lineup.max_rounds = state.board.round + MAX_ROUNDS
    analysis = quick_analysis_of(edition, players)
    for done in range(0, count, _AT_A_TIME):
        games = min(_AT_A_TIME, count - done)
        play_games(state, analysis, lineup, (first + done * STRIDE) % _SEEDS, games, tally)
    wins = tally.seat_wins[:players]
    return [won / (sum(wins) or 1) for won in wins]
