"""Playing on a Dask scheduler's workers."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from functools import partial
from uuid import uuid4

from daytrip.arena.outcomes import Outcomes
from daytrip.arena.play import timed
from daytrip.arena.pool import Pool
from daytrip.arena.referee import Referee
from daytrip.arena.schedule import Schedule
from daytrip.engine.errors import DaytripError
from daytrip.engine.extras import needs_extra

CLUSTER_SECONDS = 10

Play = Callable[[Schedule], tuple[Outcomes, int]]

# On each Dask worker. A contest has processes of its own, which import its bots as they are now.
_pools: dict[str, Pool | None] = {}
_lock = threading.Lock()


@contextmanager
def on_cluster(
    address: str, referee: Referee, thinking: list[str]
) -> Iterator[tuple[Executor, Play, int]]:
    """Gives where to play, how, and how many at once. Adds to `thinking` as it ends."""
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
        contest = uuid4().hex
        play = partial(_play, contest, referee)
        try:
            yield client.get_executor(pure=False), play, sum(client.nthreads().values())
        except KilledWorker:
            raise DaytripError(
                "Dask's workers keep dying on these games. See their logs."
            ) from None
        finally:
            with suppress(OSError):
                for lines in client.run(_close, contest, on_error="ignore").values():
                    thinking += lines


def _play(contest: str, referee: Referee, games: Schedule) -> tuple[Outcomes, int]:
    if not referee.has_own_bots:
        return timed(referee, games)
    with _lock:
        if contest not in _pools:
            for other in filter(None, _pools.values()):  # Its command may have been killed.
                other.close_idle()
            _pools[contest] = Pool(referee)
        pool = _pools[contest]
    if not pool:
        raise DaytripError("Play has stopped.")
    return pool.play(games)


def _close(contest: str) -> list[str]:
    with _lock:
        pool, _pools[contest] = _pools.get(contest), None
    return pool.close() if pool else []
