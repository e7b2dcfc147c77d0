"""A whole copy of the saved games, made whether or not a server is running on them."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from daytrip.engine.errors import DaytripError
from daytrip.server import repair
from daytrip.server.storage import FILE_NAME, opened


class BackedUp(NamedTuple):
    games: int
    harmed: int | None
    """If the database is damaged, how many of the games have lost something."""


def back_up(folder: Path, target: Path) -> BackedUp:
    """The file appears whole or not at all, and replaces none."""
    if target.exists():
        raise DaytripError(f"{target} exists already. Give the backup another name.")
    if not target.parent.is_dir():
        raise DaytripError(f"There is no folder {target.parent}.")
    with opened(folder, "backed up") as sql, TemporaryDirectory(dir=target.parent) as scratch:
        copy, harmed = Path(scratch, FILE_NAME).resolve(), None
        copy.touch(0o600)  # it holds everyone's cards
        try:
            repair.check_length(folder / FILE_NAME, sql)
            sql.execute("VACUUM INTO ?", [str(copy)])  # reads one moment, and holds up no move
        except sqlite3.Error as error:
            if not repair.is_damage(error):
                raise
            sql.close()
            copy.write_bytes(b"")
            harmed = repair.write_sound_copy(folder / FILE_NAME, copy)
        with closing(sqlite3.connect(copy)) as copied:
            (games,) = copied.execute("SELECT count(*) FROM tables").fetchone()
        repair.flush(copy)
        copy.rename(target)
    return BackedUp(games, harmed)
