"""Putting a sound database in the place of a damaged one, which is never written to."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from time import strftime

from daytrip.server.salvage import salvage

SPARE_BYTES = 2**20


def is_damage(error: sqlite3.Error) -> bool:
    """Text that is not UTF-8 is an error with no code of SQLite's."""
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:
        return isinstance(error, sqlite3.OperationalError)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def check_length(path: Path, sql: sqlite3.Connection) -> None:
    """SQLite notices a file that lacks whole pages, but reads the rest of a cut one as zeros."""
    if path.stat().st_size % sql.execute("PRAGMA page_size").fetchone()[0]:
        raise sqlite3.OperationalError("the file has been cut short")


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def bytes_lacking(path: Path) -> int:
    """How much more room a repair needs."""
    size = sum(each.stat().st_size for each in (path, _beside(path, "-wal")) if each.exists())
    return max(0, size + size // 10 + SPARE_BYTES - shutil.disk_usage(path.parent).free)


def write_sound_copy(path: Path, target: Path) -> int:
    """Gives the number of games that have lost something. Close the database first."""
    if not _beside(path, "-wal").exists():
        return salvage(path, target)
    # Another process has it open, or its latest commits could not be moved into it.
    snapshot = _beside(target, "-snapshot")
    try:
        snapshot.touch(0o600)
        with closing(sqlite3.connect(path)) as sql, closing(sqlite3.connect(snapshot)) as copy:
            sql.execute("PRAGMA writable_schema = ON")  # or a file that was cut is not read at all
            copy.execute("PRAGMA journal_mode = OFF")
            sql.backup(copy)  # page by page, whatever is on them
        return salvage(snapshot, target)
    finally:
        snapshot.unlink(missing_ok=True)


def flush(path: Path) -> None:
    with path.open("r+b") as written:
        os.fsync(written.fileno())


def repair(path: Path) -> tuple[Path, int]:
    """Gives where the damaged file now is, and the number of games that have lost something."""
    sound, kept = _beside(path, ".repaired"), _beside(path, strftime(".damaged-%Y%m%d-%H%M%S"))
    while kept.exists():
        kept = _beside(kept, "+")
    try:
        sound.touch(0o600)
        harmed = write_sound_copy(path, sound)
        flush(sound)
        path.rename(kept)
        with suppress(FileNotFoundError):
            _beside(path, "-wal").rename(_beside(kept, "-wal"))
    finally:
        settle(path)
    return kept, harmed


def settle(path: Path) -> None:
    """Finish a repair that has got as far as moving the damaged file, and undo any other."""
    sound = _beside(path, ".repaired")
    if sound.exists() and not path.exists():
        for ending in ("-wal", "-shm"):
            _beside(path, ending).unlink(missing_ok=True)
        sound.rename(path)
    for litter in path.parent.glob(f"{sound.name}*"):
        litter.unlink()
