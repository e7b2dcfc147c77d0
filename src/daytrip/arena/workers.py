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
from daytrip.arena.pool import Pool
from daytrip.arena.referee import Batch, Referee, forfeited, timed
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
    def games(self) -> int: ...

    def part(self, first: int, count: int) -> Schedule: ...


def run(match: Match, jobs: int = 1) -> Standings:
    standings = Standings(match.names)
    with playing(match, jobs) as batches:
        for batch in batches:
            standings.add(batch)
    return standings


@contextmanager
def playing(
    contest: Contest,
    jobs: int | None = None,
    cluster: str | None = None,
    *,
    one_by_one: bool = False,
) -> Iterator[Iterator[Batch]]:
    """Gives the games in order, a few tenths of a second's worth at a time, until a bot fails.

    `one_by_one` gives each as it ends, and a bot that fails forfeits. Either way, a
    KeyboardInterrupt is given a note for each bot that was thinking.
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
        apart = jobs > 1 and referee.keeps_records  # Only compiled code lets go of the GIL.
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


def _or_forfeit(play: Play, game: Schedule) -> tuple[Batch, int]:
    try:
        return play(game)
    except BotFailed as failure:
        return forfeited(game, failure.forfeit), 1


def _in_turn(contest: Contest, play: Play, most: int) -> Iterator[Batch]:
    played, size = 0, 1
    while played < contest.games:
        batch, size = play(contest.part(played, min(size, most, contest.games - played)))
        played += len(batch.seeds)
        yield batch


def _shared_out(
    contest: Contest, play: Play, most: int, executor: Executor, jobs: int, in_order: bool
) -> Iterator[Batch]:
    pending: list[Future[tuple[Batch, int]]] = []
    played, size, games = 0, 1, contest.games
    at_once = 1  # The first game compiles what the other workers then find on disk.
    while pending or played < games:
        while len(pending) < at_once and played < games:
            count = min(size, most, 1 + (games - played) // (2 * jobs))
            pending.append(executor.submit(play, contest.part(played, count)))
            played += count
        # Windows lets Ctrl-C through only between waits.
        done = wait(pending[:1] if in_order else pending, 1, FIRST_COMPLETED).done
        for future in sorted(done, key=lambda future: future.exception() is not None):
            pending.remove(future)
            (batch, size), at_once = future.result(), 3 * jobs
            yield batch
