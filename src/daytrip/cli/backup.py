"""`daytrip backup`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from daytrip.cli.serve import DataFolder, data_folder


def backup(
    file: Annotated[Path, Argument(help="The new file to write.", show_default=False)],
    data: DataFolder = None,
) -> None:
    """Copy every saved game to one file. The server can stay running."""
    from daytrip.server.backup import back_up

    games, harmed = back_up(data_folder(data), file)
    echo(f"Saved {games} {'game' if games == 1 else 'games'} in {file}")
    if harmed is not None:
        lost = f"{harmed} of them had lost something" if harmed else "no game had lost anything"
        echo(f"The database is damaged, so the backup was rebuilt from it: {lost}.", err=True)
