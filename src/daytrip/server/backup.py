"""A whole copy of the saved games, made whether or not a server is running on them."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from daytrip.engine.errors import DaytripError
from daytrip.server.storage import FILE_NAME, opened


def back_up(folder: Path, target: Path) -> int:
    """Gives the number of games. The file appears whole or not at all, and replaces none."""
    if target.exists():
        raise DaytripError(f"{target} exists already. Give the backup another name.")
    if not target.parent.is_dir():
        raise DaytripError(f"There is no folder {target.parent}.")
    with opened(folder, "backed up") as sql, TemporaryDirectory(dir=target.parent) as scratch:
        copy = Path(scratch, FILE_NAME).resolve()
        copy.touch(0o600)  # it holds everyone's cards
        sql.execute("VACUUM INTO ?", [str(copy)])  # reads one moment, and holds up no move
        sql.execute("ATTACH ? AS copy", [str(copy)])
        games: int = sql.execute("SELECT count(*) FROM copy.tables").fetchone()[0]
        sql.execute("DETACH copy")
        with copy.open("r+b") as written:
            os.fsync(written.fileno())
        copy.rename(target)
    return games
