"""`daytrip replay`: go through a record."""

from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's JSON record.")],
    positions: Annotated[bool, typer.Option(help="Print the position after each move.")] = False,
) -> None:
    """Check a record, then print its steps and how it ends, with every secret shown."""
    from daytrip import registry

    record = registry.open_record(file)
    end = registry.replay(record)
    games = registry.replaying(record)
    next(games)
    for number, ((seat, words), game) in enumerate(zip(end.steps, games, strict=True), 1):
        typer.echo(f"{number:>5}  {'chance' if seat is None else f'seat {seat}'}  {words}")
        if positions and seat is not None:
            typer.echo(f"\n{game}\n")
    typer.echo(f"\n{end}")
