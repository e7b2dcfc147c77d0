"""The options and the table that `match` and `tournament` share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

from typer import Argument, Exit, Option

from daytrip.engine.errors import DaytripError

FORFEITED = 3
INTERRUPTED = 130
BOTS = "random, gentle, steady, sharp, expert[:EFFORT], file.py:Class[:ARGS] or module:Class[:ARGS]"

GameName = Annotated[str, Argument(metavar="GAME", help="goofy or disneyland.")]
Games = Annotated[int, Option(help="In all: up to 10**9 in a match, and 10**6 in a tournament.")]
Seed = Annotated[int | None, Option(help="Repeat the same games.", show_default="random")]
Jobs = Annotated[int | None, Option(help="Games at once, up to 256.", show_default="all cores")]
EditionName = Annotated[
    str | None, Option(metavar="FILE", help="An edition's TOML file, or short.")
]
HouseRules = Annotated[list[str] | None, Option(help="Switch one on.")]
Effort = Annotated[float, Option(help="Scale the thinking of an expert that names no effort.")]
MaxRounds = Annotated[
    int | None, Option(min=1, help="A longer game is unfinished.", show_default="10,000")
]
MoveSeconds = Annotated[
    float | None,
    Option(
        help="The limit, by the clock, on each answer of a bot of your own. Its constructor has "
        "ten times that. Time in Numba's compiler does not count.",
        show_default="60",
    ),
]
Cluster = Annotated[
    str | None,
    Option(
        metavar="ADDRESS",
        help="Play on this Dask scheduler's workers. Needs the cluster extra, and the same Daytrip "
        "on each. They are sent a bot's file, but nothing that it imports or opens.",
    ),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON, not a table.")]


def say_who_was_thinking(interrupt: KeyboardInterrupt) -> None:
    from daytrip.arena.progress import say

    for note in getattr(interrupt, "__notes__", ()):
        say(note)


@contextmanager
def naming_bots() -> Iterator[None]:
    """Round a whole command, for whatever ends it early."""
    try:
        yield
    except DaytripError as error:
        from daytrip.arena.forfeits import printable_lines

        raise DaytripError(printable_lines(str(error))) from None
    except KeyboardInterrupt as interrupt:
        say_who_was_thinking(interrupt)
        raise Exit(INTERRUPTED) from None


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Each row is a bot's name, and a figure for each heading."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from daytrip.arena.forfeits import printable

    numbers = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    table = Table(Column("Bot", overflow="fold"), *numbers, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 10_000  # A name in a log or a pipe stays on one line.
    console.print(table)
