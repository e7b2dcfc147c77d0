"""A process for users' code, which its parent can watch and can stop at any moment.

No pool of the standard library's or loky's can start under Dask, whose workers are daemons, and
none tells what a process was doing when it died.
"""

import ctypes
import mmap
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import mkstemp
from typing import Any, TypeVar

import cloudpickle
import psutil
from numba.core import event

from daytrip.engine.errors import DaytripError

TICK_SECONDS = 0.02
EXIT_SECONDS = 5
_START = """
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
_, parent, clock, *sys.path[:] = sys.argv
from daytrip.arena.worker import serve
serve(int(parent), clock)
"""

Answer = TypeVar("Answer")


class Clock(ctypes.Structure):
    """Who is thinking. It is in shared memory, so it costs a move little and outlives a crash."""

    _fields_ = (
        ("seconds", ctypes.c_double),  # that the bot has; 0 while none is thinking
        ("row", ctypes.c_int64),  # of the game, in its schedule
        ("seat", ctypes.c_int64),
        ("move", ctypes.c_int64),
        ("compiling", ctypes.c_int64),
    )


class WorkerLost(DaytripError):
    """It ran out of time, or its process ended. The message is the rest of a sentence."""


class Worker:
    def __init__(self) -> None:
        descriptor, name = mkstemp(prefix="daytrip-clock-")
        self._clock_file = Path(name)
        with os.fdopen(descriptor, "wb") as file:
            file.write(bytes(Clock()))
        self.clock = _clock_in(self._clock_file)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, str(os.getpid()), name, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as answers, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._answers.put(pickle.load(answers))

    def call(self, function: Callable[..., Answer], *arguments: object) -> Answer:
        """`function(clock, *arguments)`, over there."""
        assert self._process.stdin
        # Plain pickle cannot send a class that was written in a script or a notebook.
        request = cloudpickle.dumps((function, arguments))
        with suppress(OSError):  # Waiting finds out that it has ended.
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
        answer: Answer
        answer, error = pickle.loads(self._answer())
        if error:
            raise error
        return answer

    def _answer(self) -> bytes:
        """Time is counted in ticks, so that none passes while the whole command is suspended."""
        clock, timed, ticks = self.clock, None, 0
        while True:
            with suppress(Empty):
                return self._answers.get(timeout=TICK_SECONDS)
            if (status := self._process.poll()) is not None:
                how = f"signal {-status}" if status < 0 else f"status {status}"
                raise WorkerLost(f"ended its process, with {how}.")
            seen = Clock.from_buffer_copy(clock)
            now = seen.seconds, seen.row, seen.move
            ticks, timed = ticks + (not seen.compiling) if now == timed else 0, now
            if 0 < seen.seconds <= ticks * TICK_SECONDS:
                self.kill()
                self.clock = seen  # It may have gone on to another bot's move before it died.
                raise WorkerLost(f"took more than {seen.seconds:g} s.")

    def kill(self) -> None:
        """With whatever it has started. Any thread may call this."""
        if self._process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                _kill_children(psutil.Process(self._process.pid))
            self._process.kill()
        self._process.wait()

    def close(self) -> None:
        """An idle one ends by itself, so that what its bots wrote is flushed."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0 if self.clock.seconds else EXIT_SECONDS)
        self.kill()
        self.clock = Clock.from_buffer_copy(self.clock)  # Windows keeps a file that is mapped.
        with suppress(OSError):
            self._clock_file.unlink()


def _clock_in(path: Path) -> Clock:
    with path.open("r+b") as file:
        return Clock.from_buffer(mmap.mmap(file.fileno(), 0))


def _kill_children(process: psutil.Process) -> None:
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            child.kill()


class _Compiling(event.Listener):  # type: ignore[misc]
    """Stops the clock: a bot is not to lose because it was the first to need some compiled code."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def on_start(self, _: object) -> None:
        self._clock.compiling += 1

    def on_end(self, _: object) -> None:
        self._clock.compiling -= 1


def serve(parent: int, clock_file: str) -> None:
    """The worker's side."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A bot, or a library of its own, must not read the requests nor print among the answers.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    clock = _clock_in(Path(clock_file))
    with suppress(OSError):  # Where the system allows it, not even a kill leaves the file behind.
        Path(clock_file).unlink()
    event.register("numba:compiler_lock", _Compiling(clock))
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    with requests, answers, suppress(EOFError, BrokenPipeError):
        while True:
            request = pickle.load(requests)
            outcome: tuple[Any, Exception | None]
            try:
                function, arguments = pickle.loads(request)
                outcome = function(clock, *arguments), None
            except Exception as error:
                outcome = None, error
            clock.seconds = 0
            pickle.dump(pickle.dumps(outcome), answers)
            answers.flush()


def _end_with(parent: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    _kill_children(psutil.Process())
    os._exit(1)
