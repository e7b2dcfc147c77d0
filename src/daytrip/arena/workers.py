"""Sharing a contest's games among threads, processes or a Dask cluster."""

import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ThreadPoolExecutor,
    wait,
)
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

import cloudpickle
import psutil
from anyio import to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal
from loky import ProcessPoolExecutor

from daytrip.arena.match import Match
from daytrip.arena.referee import Batch, Referee
from daytrip.arena.schedule import Schedule
from daytrip.arena.standings import Standings
from daytrip.arena.tournament import Tournament
from daytrip.bots.named import Given
from daytrip.engine.backend import cores
from daytrip.engine.errors import DaytripError, InvalidSetup
from daytrip.engine.extras import needs_extra
from daytrip.engine.whole import whole

BATCH_SECONDS = 0.2
CLUSTER_SECONDS = 10
MAX_JOBS = 256

Contest = Match | Tournament

_kept_open = ExitStack()


def run(match: Match, jobs: int = 1) -> Standings:
    standings = Standings(match.names)
    for batch in batches(match, jobs):
        standings.add(batch)
    return standings


def batches(
    contest: Contest,
    jobs: int | None = None,
    cluster: str | None = None,
    *,
    as_they_end: bool = False,
) -> Generator[Batch]:
    """The games in order, a few tenths of a second's worth at a time, or each as it ends."""
    referee, games = contest.referee, contest.games
    given = any(isinstance(maker, Given) for maker in referee.makers)
    if jobs is None:
        jobs = 1 if given else min(cores(), MAX_JOBS)
    jobs = whole(jobs, f"There are 1 to {MAX_JOBS} jobs, not {{}}.", range(1, MAX_JOBS + 1))
    if given and (cluster or jobs > 1):
        _check_sendable(referee)
    most = 1 if as_they_end and not referee.is_compiled else games
    if not games:
        return
    if cluster:
        with _cluster(cluster) as (executor, threads):
            play = _timed_apart if referee.has_own_bots else _timed
            yield from _shared_out(play, contest, executor, threads, 0, most, as_they_end)
        return
    # Compile once here, not in every worker.
    batch, size = _timed(referee, contest.part(0, 1))
    yield batch
    played, jobs = 1, min(jobs, games - 1)
    if jobs > 1:
        # Compiled code lets go of the GIL. A user's bot, and writing records, do not.
        pool = _processes if referee.has_own_bots or referee.keeps_records else _threads
        with pool(jobs) as executor:
            yield from _shared_out(_timed, contest, executor, jobs, played, most, as_they_end)
        return
    while played < games:
        batch, size = _timed(referee, contest.part(played, min(size, most, games - played)))
        played += len(batch.seeds)
        yield batch


def _check_sendable(referee: Referee) -> None:
    for name, maker in zip(referee.names, referee.makers, strict=True):
        try:
            cloudpickle.dumps(maker)
        except Exception as error:
            raise InvalidSetup(
                f"The bot {name} cannot be sent to another process ({error}). Play with jobs=1."
            ) from None


def _timed(referee: Referee, games: Schedule) -> tuple[Batch, int]:
    """A batch, and the size that the next should have."""
    began, count = time.perf_counter(), len(games.seeds)
    batch = referee.play(games)
    fitting = count * BATCH_SECONDS / max(time.perf_counter() - began, 1e-6)
    return batch, max(1, min(8 * count, int(fitting)))


def _timed_apart(referee: Referee, games: Schedule) -> tuple[Batch, int]:
    """Play in a process of its own, because a Dask worker also draws on the global `random`.

    Dask's workers are daemons, which `multiprocessing` does not allow children.
    """
    # Plain pickle cannot send a class that was written in a script or a notebook.
    return _portal().call(to_process.run_sync, _timed_pickled, cloudpickle.dumps(referee), games)


def _timed_pickled(referee: bytes, games: Schedule) -> tuple[Batch, int]:
    return _timed(cloudpickle.loads(referee), games)


@cache
def _portal() -> BlockingPortal:
    """An event loop that lasts as long as the worker, so that its processes are used again."""
    return _kept_open.enter_context(start_blocking_portal())


def _shared_out(
    play: Callable[[Referee, Schedule], tuple[Batch, int]],
    contest: Contest,
    executor: Executor,
    jobs: int,
    played: int,
    most: int,
    as_they_end: bool,
) -> Iterator[Batch]:
    pending: list[Future[tuple[Batch, int]]] = []
    size, games = 1, contest.games
    while pending or played < games:
        while len(pending) < 3 * jobs and played < games:
            count = min(size, most, 1 + (games - played) // (2 * jobs))
            pending.append(executor.submit(play, contest.referee, contest.part(played, count)))
            played += count
        # Windows lets Ctrl-C through only between waits.
        done = wait(pending if as_they_end else pending[:1], 1, FIRST_COMPLETED).done
        for future in sorted(done, key=lambda future: future.exception() is not None):
            pending.remove(future)
            batch, size = future.result()
            yield batch


@contextmanager
def _threads(jobs: int) -> Iterator[Executor]:
    executor = ThreadPoolExecutor(jobs)
    try:
        yield executor
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    # Unlike the standard library's, loky's pool can stop a bot that never returns.
    executor = ProcessPoolExecutor(jobs, initializer=_serve, initargs=(os.getpid(),))
    try:
        yield executor
    except BrokenExecutor:
        raise DaytripError("A worker process died. Run with --jobs 1 to see why.") from None
    finally:
        executor.shutdown(kill_workers=True)


def _serve(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    with needs_extra("cluster"):
        from distributed import Client, KilledWorker

    try:
        client = Client(address, timeout=CLUSTER_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise DaytripError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CLUSTER_SECONDS)
        except TimeoutError:
            raise DaytripError(f"The Dask scheduler at {address} has no workers.") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except KilledWorker:
            raise DaytripError(
                "Dask's workers keep dying on these games. See their logs."
            ) from None
