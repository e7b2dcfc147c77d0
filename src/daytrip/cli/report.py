"""`daytrip edition report`: see how a board plays."""

from pathlib import Path
from typing import Annotated

import typer

from daytrip.cli.edition import EditionFile
from daytrip.engine.errors import DaytripError


def report(
    file: EditionFile,
    output: Annotated[
        Path | None, typer.Option(help="The page to write.", show_default="FILE's name with .html")
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=10**6, help="Games at each number of players.")
    ] = 1200,
) -> None:
    """Have bots play an edition, and write one HTML page of plots on its balance."""
    from rich.console import Console

    from daytrip import registry
    from daytrip.arena import report as balance

    edition, page = registry.open_edition(file), output or file.with_suffix(".html")
    if page.exists() and page.samefile(file):
        raise DaytripError(f"The report would replace {file}. Name another file with --output.")
    with Console(stderr=True).status("Playing"):
        page.write_text(balance.report(edition, games), encoding="utf-8")
    typer.echo(f"Wrote {page}")
