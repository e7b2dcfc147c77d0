"""Worker processes that play one referee's games. One that is lost is replaced."""

import threading
from collections.abc import Mapping, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from daytrip.arena.forfeits import MAKING, MOVE_SECONDS, checked_seconds
from daytrip.arena.outcomes import Outcomes
from daytrip.arena.play import timed
from daytrip.arena.referee import Entrants, Referee
from daytrip.arena.schedule import Schedule
from daytrip.arena.worker import Clock, Worker, WorkerLost
from daytrip.bots import own
from daytrip.bots.named import is_own
from daytrip.engine.errors import DaytripError, InvalidSetup

_referee: Referee  # in a worker
_loadable: set[object] = set()


class Pool:
    """Each thread that plays at once has a worker."""

    def __init__(self, referee: Referee) -> None:
        self._referee, self._lock, self._closed = referee, threading.Lock(), False
        self._idle: list[Worker] = []
        self._busy: dict[Worker, Schedule] = {}

    def play(self, games: Schedule) -> tuple[Outcomes, int]:
        with self._lock:
            if self._closed:
                raise DaytripError("Play has stopped.")
            is_new = not self._idle
            worker = Worker() if is_new else self._idle.pop()
            self._busy[worker] = games
        is_lost = False
        try:
            if is_new:
                worker.call(_begin, self._referee)
            return worker.call(_play, games)
        except WorkerLost as loss:
            is_lost, clock = True, worker.clock
            if clock.seconds:
                raise self._referee.failure(games, clock, str(loss)) from None
            seed, bots = self._referee.seated(games, 0)
            raise DaytripError(
                f"While no bot was thinking, the worker for {', '.join(bots)} {loss} "
                f"It had been given the game with seed {seed}."
            ) from None
        finally:
            with self._lock:
                del self._busy[worker]
                if is_kept := not (is_lost or self._closed):
                    self._idle.append(worker)
            if not is_kept:
                worker.close()

    def close_idle(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        with ThreadPoolExecutor(max(1, len(idle))) as together:
            together.map(Worker.close, idle)

    def close(self) -> list[str]:
        """Stop every game, and say which bots were thinking."""
        thinking = []
        with self._lock:
            self._closed = True
            for worker, games in self._busy.items():
                worker.kill()
                if worker.clock.seconds:
                    thinking.append(self._referee.was_thinking(games, worker.clock))
        self.close_idle()
        return thinking


def _begin(_: Clock, referee: Referee) -> None:
    """Importing is not part of any game's time, and a machine that cannot is no bot's fault."""
    global _referee
    _referee = referee
    for maker in referee.makers:
        if isinstance(maker, own.OwnBot):
            own.check_chooses(maker.kind, maker.class_name)


def _play(clock: Clock, games: Schedule) -> tuple[Outcomes, int]:
    return timed(_referee, games, clock)


def try_loading(bots: Entrants, move_seconds: float | None) -> None:
    """Refuse a bot that would hang or end this process merely by being imported."""
    if isinstance(bots, str) or not isinstance(bots, Sized):
        raise InvalidSetup(f"Give the bots as a list, not as {bots!r}.")
    given = bots.values() if isinstance(bots, Mapping) else bots
    found = {name: own.find(name) for name in given if isinstance(name, str) and is_own(name)}
    names = {(bot.home, bot.source): name for name, bot in found.items()}
    if not (untried := [(code, name) for code, name in names.items() if code not in _loadable]):
        return
    seconds = max(MOVE_SECONDS, MAKING * checked_seconds(move_seconds))
    with closing(Worker()) as worker:
        for number, (code, name) in enumerate(untried):
            try:
                worker.call(_load, name, number, seconds)
            except WorkerLost as loss:
                raise InvalidSetup(f"Cannot load {name}. It {loss}") from None
            except KeyboardInterrupt as interrupt:
                interrupt.add_note(f"The bot {name} was being loaded.")
                raise
            _loadable.add(code)


def _load(clock: Clock, name: str, number: int, seconds: float) -> None:
    clock.row, clock.seconds = number, seconds
    own.load(name)
