"""Showing how far a contest has got, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from daytrip.arena.forfeits import printable_lines

LINE_SECONDS = 10


def say(text: str) -> None:
    """Bots' names and errors may hold escape codes."""
    print(printable_lines(text), file=sys.stderr, flush=True)


@contextmanager
def progress(games: int, played: int = 0) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the games played. A terminal gets a bar, and a log lines."""
    console, said = Console(stderr=True), time.monotonic()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=games, completed=played)

        def show(played: int) -> None:
            nonlocal said
            bar.update(task, completed=played)
            if bar.disable and time.monotonic() - said >= LINE_SECONDS:
                said = time.monotonic()
                console.out(f"Played {played:,} of {games:,} games.", highlight=False)

        yield show
