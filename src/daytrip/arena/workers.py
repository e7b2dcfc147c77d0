"""Sharing a contest's games among threads, processes or a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from math import inf
from typing import Protocol

import cloudpickle

from daytrip.arena.cluster import Play, on_cluster
from daytrip.arena.forfeits import BotFailed
from daytrip.arena.match import Match
from daytrip.arena.outcomes import FailedBlock, Outcomes, forfeited
from daytrip.arena.play import timed
from daytrip.arena.pool import Pool
from daytrip.arena.referee import Referee
from daytrip.arena.schedule import Schedule
from daytrip.arena.standings import Standings
from daytrip.bots.named import Given
from daytrip.engine.backend import cores
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.integers import checked_int

MAX_JOBS = 256


class Contest(Protocol):
    @property
    def referee(self) -> Referee: ...

    @property
    def games(self) -> int:
        """It grows if some are to be played again."""

    def part(self, first: int, count: int) -> Schedule:
        """`count` games, or a block of another size."""


def run(match: Match, jobs: int = 1) -> Standings:
    standings = Standings(match.names)
    with playing(match, jobs) as parts:
        for outcomes in parts:
            standings.add(outcomes)
    return standings


@contextmanager
def playing(
    contest: Contest,
    jobs: int | None = None,
    cluster: str | None = None,
    *,
    one_by_one: bool = False,
) -> Iterator[Iterator[Outcomes]]:
    """Gives the games in order, a few tenths of a second's worth at a time, until a bot fails.

    `one_by_one` gives each as it ends, and a bot that fails forfeits or gives back its block.
    Either way, a KeyboardInterrupt is given a note for each bot that was thinking.
    """
    referee = contest.referee
    given = any(isinstance(maker, Given) for maker in referee.makers)
    if jobs is None:
        jobs = 1 if given else min(cores(), MAX_JOBS)
    jobs = checked_int(jobs, f"There are 1 to {MAX_JOBS} jobs, not {{}}.", range(1, MAX_JOBS + 1))
    if referee.has_own_bots:
        # Objects are the caller's to look at afterwards, and a debugger needs the terminal.
        stays = referee.move_seconds in (None, inf) if given else referee.move_seconds == inf
        apart = jobs > 1 or not stays or (one_by_one and not given)
    else:
        apart = False  # The levels think in compiled code, which lets go of the GIL.
    if given and (cluster or apart):
        _check_sendable(referee)
    thinking: list[str] = []
    try:
        with ExitStack() as stack:
            executor: Executor | None = None
            play: Play = partial(timed, referee)
            if cluster and contest.games:
                executor, play, jobs = stack.enter_context(on_cluster(cluster, referee, thinking))
            elif apart or jobs > 1:
                executor = ThreadPoolExecutor(jobs)
                stack.callback(executor.shutdown, wait=apart, cancel_futures=True)
                if apart:
                    pool = Pool(referee)
                    stack.callback(lambda: thinking.extend(pool.close()))
                    play = pool.play
            if one_by_one and referee.has_own_bots:
                play = partial(_or_forfeit, play)
            most = 1 if one_by_one and not referee.is_compiled else contest.games
            if executor:
                yield _shared_out(contest, play, most, executor, jobs, in_order=not one_by_one)
            else:
                yield _in_turn(contest, play, most)
    except KeyboardInterrupt as interrupt:
        for line in thinking:
            interrupt.add_note(line)
        raise


def _check_sendable(referee: Referee) -> None:
    for name, maker in zip(referee.names, referee.makers, strict=True):
        try:
            cloudpickle.dumps(maker)
        except Exception as error:
            raise InvalidSetup(
                f"The bot {name} cannot be sent to another process ({error}). "
                "Play with jobs=1 and no move_seconds."
            ) from None


def _or_forfeit(play: Play, games: Schedule) -> tuple[Outcomes, int]:
    try:
        return play(games)
    except BotFailed as failure:
        if len(games.seeds) == 1:
            return forfeited(games, failure.forfeit), 1
        failed = FailedBlock(games, failure.bot, failure.forfeit.cause)
        return Outcomes.blank(games.rows(0, 0))._replace(failed_block=failed), 1


def _in_turn(contest: Contest, play: Play, most: int) -> Iterator[Outcomes]:
    played, size = 0, 1
    while played < contest.games:
        part = contest.part(played, min(size, most, contest.games - played))
        (outcomes, size), played = play(part), played + len(part.seeds)
        yield outcomes


def _shared_out(
    contest: Contest, play: Play, most: int, executor: Executor, jobs: int, in_order: bool
) -> Iterator[Outcomes]:
    pending: list[Future[tuple[Outcomes, int]]] = []
    played, size = 0, 1
    at_once = 1  # The first game compiles what the other workers then find on disk.
    while pending or played < contest.games:
        while len(pending) < at_once and played < contest.games:
            count = min(size, most, 1 + (contest.games - played) // (2 * jobs))
            part = contest.part(played, count)
            pending.append(executor.submit(play, part))
            played += len(part.seeds)
        # Windows lets Ctrl-C through only between waits.
        done = wait(pending[:1] if in_order else pending, 1, FIRST_COMPLETED).done
        for future in sorted(done, key=lambda future: future.exception() is not None):
            pending.remove(future)
            (outcomes, size), at_once = future.result(), 3 * jobs
            yield outcomes
