"""Hints during a game, and winning chances after it."""

from secrets import randbits

from daytrip.bots import coach
from daytrip.engine.record import Record, read_record
from daytrip.engine.view import View
from daytrip.server.connection import Connection
from daytrip.server.messages import Hint, encode
from daytrip.server.refusal import Refusal
from daytrip.server.replays import record_of
from daytrip.server.table import Table


def give_hint(table: Table, connection: Connection, asked: Hint) -> None:
    """The coach thinks with the table unlocked, and sees only what the seat sees."""
    if not table.seating.hints:
        raise Refusal("no_hints")
    view = table.playing.game.view(asked.seat)
    if not view.legal:
        raise Refusal("illegal_move", detail="That seat has no move to choose now.")
    connection.favours.spend()
    table.background.start(_hint(table, connection, asked, view))


async def _hint(table: Table, connection: Connection, asked: Hint, view: View) -> None:
    try:
        move, reason = await table.background.thinking.run(coach.hint, view, randbits(63))
    except Exception as error:
        connection.refuse(error)
    else:
        about = {"seat": asked.seat, "prompt": asked.prompt}
        connection.say({"type": "hint", **about, "move": move, "reason": reason})


def chances_in(record: Record) -> bytes:
    return encode(coach.chances(record))


def chances_in_file(content: bytes) -> bytes:
    return chances_in(read_record(content))


async def chances_at(table: Table) -> bytes:
    """Worked out once, so that everybody at the table sees the same chart."""
    async with table.reviewing:
        if table.chances is None:
            table.chances = await table.background.reviews.run(chances_in, await record_of(table))
        return table.chances
