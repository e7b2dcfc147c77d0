"""A database of many games, and which of them lie on each page, by SQLite's own account."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from functools import cache
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from daytrip.server.storage import FILE_NAME
from daytrip.tables import schema
from tests.server import positions
from tests.server.running import planted

PAGE = 4096
KEY = "k" * 43
SEATS = [{"player": "human", "name": "🎈" * 24}] * 2
POSITIONS = [("goofy", "over"), ("goofy", "use_joker"), ("disneyland", "galleon")]
STORED = {
    "tables": "SELECT id, * FROM tables ORDER BY rowid",
    "updates": "SELECT table_id, * FROM updates ORDER BY table_id, rev",
    "members": "SELECT table_id, device, over FROM members ORDER BY table_id, device",
}


def games_in(path):
    """Each game's rows."""
    games = defaultdict(list)
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not sql.execute("PRAGMA foreign_key_check").fetchall()
        for query in STORED.values():
            for game, *row in sql.execute(query):
                games[game].append(row)
    return dict(games)


class Sound:
    def __init__(self, path):
        self.content, self.games = path.read_bytes(), games_in(path)
        self.pages = len(self.content) // PAGE
        self.on_page = defaultdict(set)
        self.just_before = defaultdict(set)
        """The unfinished games whose last move is followed at once by a row on that page."""
        with closing(sqlite3.connect(path)) as sql:
            self.roots = dict(sql.execute("SELECT name, rootpage FROM sqlite_schema"))
            finished = {
                each for (each,) in sql.execute("SELECT id FROM tables WHERE phase = 'over'")
            }
            for name in ("tables", "updates"):
                before = None
                for (game, *_), pages in zip(
                    sql.execute(STORED[name]), _rows(sql, name), strict=True
                ):
                    for page in pages:
                        self.on_page[page].add(game)
                        if name == "updates" and before not in {None, game, *finished}:
                            self.just_before[page].add(before)
                    before = game

    def spoilt(self, page, filling=bytes(PAGE)):
        return self.content[: (page - 1) * PAGE] + filling + self.content[page * PAGE :]


def _rows(sql, name):
    """The pages that hold each row, in the rows' order."""
    cells = defaultdict(set)
    query = "SELECT path, pageno, pagetype, ncell FROM dbstat WHERE name = ?"
    for path, page, kind, count in sql.execute(query, [name]):
        place = [int(step, 16) for step in path.partition("+")[0].split("/") if step]
        if kind == "overflow":
            cells[*place, inf].add(page)
        elif kind == "leaf" or name == "updates":
            for cell in range(count):
                cells[*place, cell, inf].add(page)
    return [cells[place] for place in sorted(cells)]


@cache
def sound(count):
    """It has long rows, and free pages that still hold the rows of deleted games."""
    luck = Random(count)
    with TemporaryDirectory() as folder:
        path = Path(folder, FILE_NAME)
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.executescript("PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF")
            schema.upgrade(sql)
            sql.execute("BEGIN")
            for number in range(count + 4):
                game = positions.at(*POSITIONS[number % len(POSITIONS)])
                with patch("tests.server.running.new_id", lambda: luck.randbytes(11).hex()):
                    for row in planted(game, SEATS, KEY)[1]:
                        sql.execute(*row)
            sql.execute("UPDATE updates SET recording = ? WHERE rev = 40", [str([1] * 2000)])
            sql.execute("DELETE FROM tables WHERE rowid BETWEEN 2 AND 5")
            sql.execute("COMMIT")
            assert sql.execute("PRAGMA freelist_count").fetchone()[0] > 1
            sql.execute("PRAGMA journal_mode = WAL")
        return Sound(path)
