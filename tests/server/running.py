"""The real server, with a real database, in a process of its own on a free loopback port.

with Server(tmp_path) as server:
    page.goto(server.url)
    server.restart()  # SIGKILL, then the same port and folder
"""

import logging
import multiprocessing
import sqlite3
from contextlib import closing
from random import Random
from zlib import crc32

import msgspec

from daytrip.bots import LEVELS, bot
from daytrip.server import guard
from daytrip.server import limits as server_limits
from daytrip.server.built_app import BuiltApp
from daytrip.server.hosting import Host
from daytrip.server.storage import FILE_NAME
from daytrip.tables import autoplay, coaching, limits, play, practice, store, toy_run
from daytrip.tables.collection import new_id
from daytrip.tables.messages import ChoicesWanted
from daytrip.tables.seating import Seating, hashed

if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES = multiprocessing.get_context("forkserver")
    # What each server would otherwise import as it starts.
    LATE = ["pytest", "anyio._backends._asyncio", "uvloop", "uvicorn.protocols.websockets.auto"]
    PROCESSES.set_forkserver_preload(["tests.server.warmed", __name__, *LATE])
else:
    PROCESSES = multiprocessing.get_context("spawn")

SAME_IN_EVERY_GAME = "by the step"
"""Luck for a server that tests share, which does not depend on the order in which they run."""


def _repeat_luck():
    """Of the dice, the deals, the toys and the coach."""
    after, update, toys = play.Play.after, play.Play.update, Random()

    def after_seeding(self, *steps):
        play.LUCK = practice.LUCK = Random(self.game.step_count)
        return after(self, *steps)

    def update_seeding(self, *steps, **options):
        """A planted table comes to its toy by updates alone."""
        update(self, *steps, **options)
        toys.seed(self.game.step_count)

    play.Play.after, play.Play.update = after_seeding, update_seeding
    toy_run.Random = lambda: Random(toys.random())
    coaching.randbits = lambda _: 1


def _choose_repeatably(level, view):
    return bot(level, crc32(repr(view.legal).encode())).choose(view)


def _serve(folder, port, luck, other_limits, address, own_bots, app, parent):
    multiprocessing.current_process().daemon = False  # or it could start no process of its own
    logging.basicConfig(filename=folder / "server.log", format="%(levelname)s %(message)s")
    logging.getLogger("daytrip").setLevel(logging.INFO)
    if luck is not None:
        autoplay.choose = _choose_repeatably
    if luck == SAME_IN_EVERY_GAME:
        _repeat_luck()
    elif luck is not None:
        play.LUCK = Random(luck)
    for name, value in other_limits.items():
        (module,) = (each for each in (limits, server_limits) if hasattr(each, name))
        setattr(module, name, value)
    host = Host("127.0.0.1", port, folder, address, own_bots, app and BuiltApp(app))
    parent.send(int(host.local.rpartition(":")[2]))
    host.run()


class Server:
    """`luck` seeds the dice, deals and bots. Other keywords replace those of the two `limits`."""

    def __init__(self, folder, *, luck=None, address=None, own_bots=None, app=None, **other_limits):
        self.folder, self.port, self.app = folder, 0, app
        self._options = luck, other_limits, address, own_bots or {}

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        _, fault, details = self.log.partition("ERROR Unexpected error")
        assert not fault, details[:3000]
        assert "Exception in ASGI" not in self.log, self.log[-3000:]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "server.log").read_text(encoding="utf-8")

    def start(self):
        mine, theirs = PROCESSES.Pipe(duplex=False)
        given = (self.folder, self.port, *self._options, self.app, theirs)
        self.process = PROCESSES.Process(target=_serve, args=given, daemon=True)
        self.process.start()
        theirs.close()
        with mine:
            self.port = mine.recv()

    def kill(self):
        self.process.kill()
        self.process.join()

    def restart(self):
        self.kill()
        self.start()

    def database(self):
        return closing(sqlite3.connect(self.folder / FILE_NAME, isolation_level=None))

    def cookie(self, key):
        """For Playwright's `add_cookies`: the browser becomes the device with this key."""
        return {"name": guard.COOKIE, "value": key, "url": self.url}

    def plant(self, game, seats, *keys, **options):
        """Store a `Game`, at any position, as a table, and give the table's id.

        `seats` is as in POST /api/tables. The people get the device `keys` (see `guard.new_key`)
        in order, and the last key gets all who are left.
        """
        table_id, rows = planted(game, seats, *keys, **options)
        with self.database() as database, database:
            database.execute("BEGIN")
            for row in rows:
                database.execute(*row)
        return table_id


def planted(game, seats, *keys, maker=None, big_screen=False):
    """The id and the rows of a table for `Server.plant`."""
    setup, table_id = game.setup, new_id()
    options = {"house_rules": setup.house_rules, "first": setup.first}
    wanted = msgspec.convert({"seats": seats, **options}, ChoicesWanted)
    seating = Seating.wanted(wanted, hashed(maker or keys[0]), LEVELS)
    seating.practice, seating.big_screen = setup.practice, big_screen
    for number, seat in enumerate(seating.seats):
        seat.character = setup.character(number)
    for number, seat in enumerate(seat for seat in seating.seats if seat.device):
        seat.device = hashed(keys[min(number, len(keys) - 1)])
    rows = store.new_table(table_id, game.edition, seating)
    for update in _updates(game):
        rows.append(store.updated(table_id, update, None))
    rows += store.in_phase(table_id, "over" if game.result else "playing")
    return table_id, rows


def _updates(game):
    update, steps = play.Play(game.edition, game.setup), []
    ahead = update.game.copy()
    for seat, words in game.steps:
        if seat is not None or ahead.chance.toy:
            yield (update := update.after(*steps))
            steps = []
        steps.append((seat, words))
        ahead.resolve(words) if seat is None else ahead.play(seat, words)
    yield update.after(*steps)
