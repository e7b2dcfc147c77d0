"""Hints during a game. The coach thinks with the table unlocked, and sees what the seat sees."""

from collections.abc import Sequence
from functools import partial
from secrets import randbits

from daytrip.bots import coach
from daytrip.engine.definition import Json
from daytrip.engine.game import View
from daytrip.tables import fair_play
from daytrip.tables.connection import Connection
from daytrip.tables.host import Job
from daytrip.tables.messages import Hint
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import HintGiven
from daytrip.tables.table import Table
from daytrip.tables.tasks import SharedWork


def give_hint(table: Table, connection: Connection, asked: Hint, shared: SharedWork) -> None:
    """Each prompt has one hint, however often it is asked for."""
    if not table.seating.hints:
        raise Refusal("no_hints")
    view = table.playing.game.view(asked.seat)
    if not view.legal:
        raise Refusal("illegal_move", detail="That seat has no move to choose now.")
    if (given := table.hints.get(asked.seat)) and given.prompt == asked.prompt:
        connection.say(given)
        return
    connection.hints_and_reactions.spend()

    def wanted() -> bool:
        return (
            connection in table.connections
            and asked.seat in table.seating.played_by(connection.device)
            and asked.prompt == table.playing.prompts[asked.seat]
        )

    async def answer() -> None:
        try:
            key = table.id, asked.seat, asked.prompt
            connection.say(await shared.result(key, partial(_think, table, asked, view)))
        except Exception as error:
            connection.refuse(error)

    table.work_while(wanted, answer())


def hint_among(view: View, offered: Sequence[str], seed: int) -> tuple[str, Json]:
    """If the expert's move is not on a child's shortlist, the best one that is."""
    move, reason = coach.hint(view, seed)
    return (move, reason) if move in offered else (offered[0], coach.reason_for(view, offered[0]))


async def _think(table: Table, asked: Hint, view: View) -> HintGiven:
    offered = fair_play.moves_offered(table.seating, view)
    move, reason = await table.workers.run(Job.HINT, hint_among, view, offered, randbits(63))
    table.hints[asked.seat] = HintGiven(asked.seat, asked.prompt, move, reason)
    return table.hints[asked.seat]
