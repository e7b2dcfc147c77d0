"""`daytrip match`: play bots against each other."""

import json
import secrets
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from daytrip.engine.errors import DaytripError

if TYPE_CHECKING:
    from daytrip.arena.match import Match
    from daytrip.arena.standings import Standings

INTERRUPTED = 130


def match(
    game: Annotated[str, typer.Argument(metavar="GAME", help="goofy or disneyland.")],
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...", help="2 to 4 of random, gentle, steady, expert or file.py:Class."
        ),
    ],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Repeat a match.", show_default="random")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Games at once.", show_default="all cores")
    ] = None,
    edition: Annotated[
        str | None, typer.Option(metavar="FILE", help="An edition's TOML file, or short.")
    ] = None,
    house_rule: Annotated[list[str] | None, typer.Option(help="Switch one on.")] = None,
    effort: Annotated[float, typer.Option(help="Scale the expert's 200 ms a move.")] = 1,
    max_rounds: Annotated[
        int | None,
        typer.Option(min=1, max=10**6, help="A longer game is unfinished.", show_default="10,000"),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's record in this folder.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play bots against each other, in every seating order, and print their win shares."""
    from daytrip import registry
    from daytrip.arena.match import Match
    from daytrip.arena.standings import Standings
    from daytrip.engine.definition import Setup
    from daytrip.engine.state import MAX_ROUNDS

    with redirect_stdout(sys.stderr):  # Loading a user's bot may print.
        planned = Match.between(
            registry.find_edition(game, edition),
            bots,
            games,
            secrets.randbelow(10**9) if seed is None else seed,
            setup=Setup(len(bots), tuple(house_rule or ())),
            max_rounds=max_rounds or MAX_ROUNDS,
            effort=effort,
            keeps_records=records is not None,
        )
    standings = Standings(planned.names)
    try:
        _play(planned, standings, jobs, cluster, records)
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {standings.games:,} of {games:,} games.", err=True)
    if as_json:
        typer.echo(json.dumps({**standings.as_dict(), "seed": planned.seed}))
    else:
        _print_table(planned, standings)
    if standings.games < games:
        raise typer.Exit(INTERRUPTED)


def _play(
    planned: "Match",
    standings: "Standings",
    jobs: int | None,
    cluster: str | None,
    records: Path | None,
) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from daytrip.arena.workers import batches
    from daytrip.engine.backend import cores

    if records:
        records.mkdir(parents=True, exist_ok=True)
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
        closing(batches(planned, jobs or cores(), cluster)) as played,
    ):
        task = bar.add_task("Playing", total=planned.games)
        for batch in played:
            for name, record in batch.records.items():
                if records:
                    _save(records / name, record)
            standings.add(batch)
            bar.update(task, completed=standings.games)


def _save(path: Path, record: bytes) -> None:
    """Never over another game: the same seed with other bots has the same name."""
    if path.exists() and path.read_bytes() != record:
        raise DaytripError(f"{path} holds another game. Give --records a folder of its own.")
    path.write_bytes(record)


def _print_table(planned: "Match", standings: "Standings") -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    numbers = (Column(heading, justify="right") for heading in ("Wins", "95% interval"))
    table = Table(Column("Bot", overflow="fold"), *numbers, box=None, pad_edge=False)
    for name, (share, low, high) in zip(standings.names, standings.shares, strict=True):
        table.add_row(Text(name), f"{share:.1%}", f"{low:.1%} to {high:.1%}")
    Console().print(table)
    typer.echo(f"\nGames: {standings.games:,}. Moves: {standings.moves:,}. Seed: {planned.seed}.")
    if standings.unfinished:
        typer.echo(
            f"Unfinished after round {planned.max_rounds:,}: {standings.unfinished:,}. "
            "The shares are of the others."
        )
