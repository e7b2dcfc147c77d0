"""Playing any run of games between a referee's bots."""

import random
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout

import numpy as np

from daytrip.arena.blocks import SideBySide
from daytrip.arena.forfeits import MAKING
from daytrip.arena.loops import DEALS, note_result
from daytrip.arena.outcomes import Outcomes
from daytrip.arena.referee import Referee
from daytrip.arena.schedule import Schedule
from daytrip.arena.worker import Clock
from daytrip.bots.levels import Bot
from daytrip.bots.named import BuiltIn
from daytrip.bots.own import what_went_wrong
from daytrip.engine.errors import IllegalMove
from daytrip.engine.game import Game
from daytrip.engine.playouts import seed_of
from daytrip.research.batched_bots import BadAnswer, taking_views

PART_SECONDS = 0.2
_QUICK_AT_ONCE = 1024  # games, which fit in a processor's cache. A block is never cut by this.

_one_own_game_at_a_time = threading.RLock()


def play(referee: Referee, games: Schedule, clock: Clock | None = None) -> Outcomes:
    """Whoever watches the `clock` can tell which of the users' bots is thinking.

    A batched bot's games come as one block, unless it meets a bot that needs views.
    """
    outcomes, clock, count = Outcomes.blank(games), clock or Clock(), len(games.seeds)
    apart = _apart_from_the_caller() if referee.has_own_bots else nullcontext()
    with apart, _blaming(referee, games, clock):
        if referee.need_views(games.seatings).any():
            for row in range(count):
                _play_alone(referee, outcomes, row, clock)
        else:
            _seed_global_luck(referee, int(games.seeds[0]))
            for first in range(0, count, _QUICK_AT_ONCE):
                SideBySide(referee, outcomes, slice(first, first + _QUICK_AT_ONCE), clock).play()
    return outcomes


def timed(referee: Referee, games: Schedule, clock: Clock | None = None) -> tuple[Outcomes, int]:
    """Also gives how many games the next part should have."""
    began, count = time.perf_counter(), len(games.seeds)
    outcomes = play(referee, games, clock)
    fitting = count * PART_SECONDS / max(time.perf_counter() - began, 1e-6)
    return outcomes, max(1, min(8 * count, int(fitting)))


def _play_alone(referee: Referee, outcomes: Outcomes, row: int, clock: Clock) -> None:
    seed, seating, moves = int(outcomes.seeds[row]), outcomes.seatings[row].tolist(), 0
    game = Game(referee.edition, referee.setup, seed % DEALS)
    names = [referee.names[entrant] for entrant in seating]
    makers = [referee.makers[entrant] for entrant in seating]
    seconds = [0 if isinstance(maker, BuiltIn) else referee.seconds for maker in makers]
    bots: dict[int, Bot] = {}
    _seed_global_luck(referee, seed)
    while game.waiting and game._state.board.round <= referee.max_rounds:
        seat, moves = game.waiting[0], moves + 1
        view, clock.row, clock.seat, clock.move = game.view(seat), row, seat, moves
        if seat not in bots:
            clock.seconds = MAKING * seconds[seat]
            bots[seat] = taking_views(makers[seat](seed_of(seat, seed)), names[seat])
        clock.seconds = seconds[seat]
        move = bots[seat].choose(view)
        try:
            game.play(seat, move)
        except IllegalMove as error:
            raise BadAnswer(names[seat], f"chose an illegal move. {error}") from None
        clock.seconds = clock.move = 0
    outcomes.moves[row] = moves
    note_result(game._state.board, outcomes.wins[row], outcomes.points[row])
    if referee.keeps_records:
        outcomes.records.update(referee.record(seed, seating, game.steps))


def _seed_global_luck(referee: Referee, seed: int) -> None:
    if referee.has_own_bots:
        random.seed(seed)
        np.random.seed(divmod(seed, 2**32))


@contextmanager
def _blaming(referee: Referee, games: Schedule, clock: Clock) -> Iterator[None]:
    """Whatever goes wrong while the clock runs is that bot's failure."""
    try:
        yield
    except KeyboardInterrupt as interrupt:
        if clock.move:
            interrupt.add_note(referee.was_thinking(games, clock))
        raise
    except BaseException as error:
        if not clock.seconds:
            raise
        if isinstance(error, BadAnswer):
            raise referee.failure(games, clock, error.cause) from None
        maker = referee.makers[games.seatings[clock.row, clock.seat]]
        cause = f"raised {what_went_wrong(error, getattr(maker, 'home', None))}"
        raise referee.failure(games, clock, cause) from error


@contextmanager
def _apart_from_the_caller() -> Iterator[None]:
    """A user's bot may draw on the global generators, and its prints must stay out of JSON."""
    with _one_own_game_at_a_time, redirect_stdout(sys.stderr):
        pythons, numpys = random.getstate(), np.random.get_state()
        try:
            yield
        finally:
            random.setstate(pythons)
            np.random.set_state(numpys)
