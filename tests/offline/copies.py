"""Games as a device stores them."""

import json
import sqlite3
from contextlib import closing
from random import Random

from daytrip import registry
from daytrip.tables import copies, schema
from daytrip.tables.messages import encode
from daytrip.tables.play import Play
from tests.server.running import planted


def copy_of(game, seats, toys=None):
    """A `Game`, as JSON data. If `toys` is a dictionary, a try is recorded for each, by update."""
    table_id, rows = planted(game, seats, "app")
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as sql:
        schema.upgrade(sql)
        for row in rows:
            sql.execute(*row)
        if toys is not None:
            toys |= _tries(game, sql.execute("SELECT steps FROM updates ORDER BY rev").fetchall())
            recorded = [(encode(recording).decode(), rev) for rev, recording in toys.items()]
            sql.executemany("UPDATE updates SET recording = ? WHERE rev = ?", recorded)
        return json.loads(encode(copies.copy_of(copies.read_rows(sql, table_id, copies.DEVICE))))


def _tries(game, updates):
    play, toys = Play(game.edition, game.setup), registry.GAMES[game.edition.definition.name].toys
    for (steps,) in updates:
        if chance := play.toy:
            attempt = toys[chance.toy].start(Random(play.rev), contacts=chance.contacts)
            attempt.play_out()
            yield play.rev + 1, attempt.recording()
        play.update(json.loads(steps), narrated=False)
