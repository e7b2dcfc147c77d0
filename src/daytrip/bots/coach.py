"""Hints during a game, and each player's winning chances after it."""

from itertools import pairwise
from typing import TypedDict

from msgspec import to_builtins

from daytrip import registry
from daytrip.bots.levels import Expert, seat_to_move
from daytrip.engine.definition import Json
from daytrip.engine.game import Game, View
from daytrip.engine.playouts import STRIDE, Lineup, Tally, play_games
from daytrip.engine.policies import Level
from daytrip.engine.quick_levels import analysis_of
from daytrip.engine.record import Record
from daytrip.engine.state import MAX_PLAYERS

MAX_POINTS = 200
PLAYOUTS, BATCH = 600, 50
MAX_MOVES, MAX_ROUNDS = 100_000, 1000  # for each point, so that no edition makes the chart slow
TURNING_POINTS, LEAST_TURN = 3, 0.1


class Moment(TypedDict):
    step: int
    chances: list[float]


class TurningPoint(TypedDict):
    step: int
    seat: int
    change: float


class Chances(TypedDict):
    points: list[Moment]
    turning_points: list[TurningPoint]


def hint(view: View, seed: int | None = None) -> tuple[str, Json]:
    """The expert's move, and a true reason for it as {code, params}."""
    move = Expert(seed).choose(view)
    return move, reason_for(view, move)


def reason_for(view: View, move: str) -> Json:
    codes, analysis = view.edition.move_codes, analysis_of(view.edition, view.setup.players)
    legal = [codes[words] for words in view.legal]
    true = view.edition.definition.reasons(
        view._seen, analysis, seat_to_move(view), legal, codes[move]
    )
    reason: Json = to_builtins(next(true))
    return reason


def winning_chances(game: Game) -> list[float]:
    """Each seat's share of the wins when `steady` plays every seat on from here.

    This reads every secret. Each position gets the same dice, which keeps a chart smooth.
    """
    lineup, tally, players = Lineup(), Tally(), game.setup.players
    analysis = analysis_of(game.edition, players)
    lineup.levels[:] = [Level.STEADY] * MAX_PLAYERS
    lineup.max_rounds = game._state.board.round + MAX_ROUNDS
    while tally.games < PLAYOUTS and tally.moves < MAX_MOVES:
        play_games(game._state, analysis, lineup, tally.games * STRIDE, BATCH, tally)
    wins = tally.seat_wins[:players] if any(tally.seat_wins) else [1] * players
    return [round(won / sum(wins), 3) for won in wins]


def chances(record: Record) -> Chances:
    """Winning chances through a game, by steps taken, and the few steps that moved them most."""
    last, points, due = len(record.steps), [], 0
    for step, game in enumerate(registry.replaying(record)):
        if (game.waiting and step >= due) or step == last:
            points.append((step, winning_chances(game)))
            due = step + 1 + last // MAX_POINTS
    turns = []
    for (_, before), (step, after) in pairwise(points):
        change, seat = max((now - before[seat], seat) for seat, now in enumerate(after))
        if change >= LEAST_TURN:
            turns.append((round(change, 3), step, seat))
    greatest = sorted(turns, reverse=True)[:TURNING_POINTS]
    return {
        "points": [{"step": step, "chances": shares} for step, shares in points],
        "turning_points": [
            {"step": step, "seat": seat, "change": change}
            for change, step, seat in sorted(greatest, key=lambda turn: turn[1])
        ],
    }
