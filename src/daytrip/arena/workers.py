"""Sharing a match's games among threads, processes or a Dask cluster."""

import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ThreadPoolExecutor,
    wait,
)
from contextlib import ExitStack, contextmanager
from functools import cache

from anyio import to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal
from loky import ProcessPoolExecutor

from daytrip.arena.match import Batch, Match
from daytrip.arena.standings import Standings
from daytrip.engine.errors import DaytripError
from daytrip.engine.extras import needs_extra

BATCH_SECONDS = 0.2
CLUSTER_SECONDS = 10

_kept_open = ExitStack()


def run(match: Match, jobs: int = 1) -> Standings:
    standings = Standings(match.names)
    for batch in batches(match, jobs):
        standings.add(batch)
    return standings


def batches(match: Match, jobs: int = 1, cluster: str | None = None) -> Generator[Batch]:
    """The match's games in order, a few tenths of a second's worth at a time."""
    if cluster:
        with _cluster(cluster) as (executor, threads):
            play = _timed_apart if match.own_bots else _timed
            yield from _shared_out(play, match, executor, threads, 0)
        return
    # Compile once here, not in every worker.
    batch, size = _timed(match, 0, 1)
    yield batch
    played, jobs = 1, min(jobs, match.games - 1)
    if jobs > 1:
        # Compiled code lets go of the GIL. A user's bot, and writing records, do not.
        pool = _processes if match.own_bots or match.keeps_records else _threads
        with pool(jobs) as executor:
            yield from _shared_out(_timed, match, executor, jobs, played)
        return
    while played < match.games:
        batch, size = _timed(match, played, min(size, match.games - played))
        played += len(batch.seeds)
        yield batch


def _timed(match: Match, first: int, count: int) -> tuple[Batch, int]:
    """A batch, and the size that the next should have."""
    began = time.perf_counter()
    batch = match.play(first, count)
    fitting = count * BATCH_SECONDS / max(time.perf_counter() - began, 1e-6)
    return batch, max(1, min(8 * count, int(fitting)))


def _timed_apart(match: Match, first: int, count: int) -> tuple[Batch, int]:
    """Play in a process of its own, because a Dask worker also draws on the global `random`.

    Dask's workers are daemons, which `multiprocessing` does not allow children.
    """
    return _portal().call(to_process.run_sync, _timed, match, first, count)


@cache
def _portal() -> BlockingPortal:
    """An event loop that lasts as long as the worker, so that its processes are used again."""
    return _kept_open.enter_context(start_blocking_portal())


def _shared_out(
    play: Callable[[Match, int, int], tuple[Batch, int]],
    match: Match,
    executor: Executor,
    jobs: int,
    played: int,
) -> Iterator[Batch]:
    pending: deque[Future[tuple[Batch, int]]] = deque()
    size = 1
    while pending or played < match.games:
        while len(pending) < 3 * jobs and played < match.games:
            count = min(size, 1 + (match.games - played) // (2 * jobs))
            pending.append(executor.submit(play, match, played, count))
            played += count
        # Windows lets Ctrl-C through only between waits.
        if wait([pending[0]], timeout=1).done:
            batch, size = pending.popleft().result()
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
    executor = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield executor
    except BrokenExecutor:
        raise DaytripError("A worker process died. Run with --jobs 1 to see why.") from None
    finally:
        executor.shutdown(kill_workers=True)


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
            raise DaytripError("Dask's workers keep dying on this match. See their logs.") from None
