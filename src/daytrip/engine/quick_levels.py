"""Python's side of the levels that compiled code plays: their names, analyses and playouts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from daytrip.engine.definition import Edition
from daytrip.engine.dice import Stream, seeded
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.integers import checked_int
from daytrip.engine.playouts import STRIDE, Lineup, Tally, play_games
from daytrip.engine.policies import Level
from daytrip.engine.state import MAX_ROUNDS

QUICK_LEVELS = {level.name.lower(): level.value for level in Level if level != Level.EXPERT}
_SOLVING = frozenset((Level.SHARP.value, Level.EXPERT.value))
MAX_PLAYOUTS = 10**9
_AT_A_TIME = 1000  # so that Ctrl-C is heard
_SEEDS = 2**62


@lru_cache(maxsize=32)
def quick_analysis_of(edition: Edition, players: int) -> Any:
    """All that the levels that go by rules of thumb need to know."""
    return edition.definition.analyse(edition.box, players)


@lru_cache(maxsize=32)
def analysis_of(edition: Edition, players: int) -> Any:
    if not edition.definition.solve:
        return quick_analysis_of(edition, players)
    analysis = edition.definition.analyse(edition.box, players)
    edition.definition.solve(analysis, players)
    return analysis


def analysis_for(edition: Edition, players: int, levels: Iterable[int]) -> Any:
    """What these levels read. NONE, for a seat that Python plays, may be among them."""
    return (quick_analysis_of if _SOLVING.isdisjoint(levels) else analysis_of)(edition, players)


def quick_level(name: str) -> int:
    """The number of a level that whole games can be played by in compiled code."""
    if not isinstance(name, str) or name not in QUICK_LEVELS:
        *others, last = QUICK_LEVELS
        raise InvalidSetup(f"The bot here is {', '.join(others)} or {last}, not {name!r}.")
    return QUICK_LEVELS[name]


def for_each_seat(names: str | Sequence[str], players: int) -> Sequence[str]:
    if isinstance(names, str):
        return [names] * players
    if not hasattr(names, "__len__") or len(names) != players:
        raise InvalidSetup(f"Name one level, or one for each of the {players} seats.")
    return names


def win_shares(
    edition: Edition, state: Any, count: int, bot: str | Sequence[str], seed: int | None
) -> list[float]:
    refusal, players = f"Play 1 to {MAX_PLAYOUTS:,} playouts, not {{}}.", state.board.player_count
    count = checked_int(count, refusal, range(1, MAX_PLAYOUTS + 1))
    lineup, tally, first = Lineup(), Tally(), seeded(seed, Stream.PLAYOUTS).position
    lineup.levels[:players] = levels = [quick_level(name) for name in for_each_seat(bot, players)]
    lineup.max_rounds = state.board.round + MAX_ROUNDS
    analysis = analysis_for(edition, players, levels)
    for done in range(0, count, _AT_A_TIME):
        games = min(_AT_A_TIME, count - done)
        play_games(state, analysis, lineup, (first + done * STRIDE) % _SEEDS, games, tally)
    wins = tally.seat_wins[:players]
    return [won / (sum(wins) or 1) for won in wins]
