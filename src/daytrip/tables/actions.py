"""What each message does at a table."""

from functools import partial
from typing import assert_never

from daytrip.engine.errors import IllegalMove
from daytrip.tables import coaching, ownership
from daytrip.tables import messages as said
from daytrip.tables.collection import Tables
from daytrip.tables.connection import Connection
from daytrip.tables.lobby import arrange
from daytrip.tables.play import TAKE_BACK
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import OfferMade, Reacted, Thrown
from daytrip.tables.seating import Device
from daytrip.tables.table import Table
from daytrip.tables.table_toys import lend_a_hand, work_toy


async def attend(tables: Tables, table_id: str, connection: Connection) -> None:
    """Keep a connection at a table until it closes."""
    table = await tables.open(table_id)
    async with table.lock:  # a toy may be half-way through a move that is not yet stored
        await tables.following(table)
        table.join(connection)
    try:
        tables.autoplay.wake(table)
        await connection.listen(said.AT_TABLE, partial(_hear, tables, table, connection))
    finally:
        table.leave(connection)


async def _hear(
    tables: Tables, table: Table, connection: Connection, message: said.AtTable
) -> None:
    async with table.lock:
        if isinstance(message, said.Answer) and not _still_asked(table, connection, message):
            connection.refuse(Refusal("stale_prompt"))
            table.tell_position([connection])
        else:
            await _obey(tables, table, connection, message)
    tables.autoplay.wake(table)


def _still_asked(table: Table, connection: Connection, answer: said.Answer) -> bool:
    if answer.seat not in table.seating.played_by(connection.device):
        raise Refusal("not_your_seat")
    return answer.prompt == table.playing.prompts[answer.seat]


async def _obey(
    tables: Tables, table: Table, connection: Connection, message: said.AtTable
) -> None:
    device = connection.device
    match message:
        case said.Move():
            if message.move == TAKE_BACK:
                raise IllegalMove(f"{TAKE_BACK!r} is not a move.")
            await table.advance(table.playing.after((message.seat, message.move)))
        case said.TakeBack():
            await table.advance(table.playing.after((message.seat, TAKE_BACK)))
        case said.WorkToy():
            await work_toy(table, message.seat, message.input, tables.autoplay.wake)
        case said.Wander():
            table.wander(connection, message)
        case said.HelpingHand():
            await lend_a_hand(table, message.seat)
        case said.Hint():
            coaching.give_hint(table, connection, message, tables.shared)
        case said.StandIn():
            await ownership.stand_in(table, device, message.seat)
        case said.Resume():
            await ownership.resume(table, device, message.seat)
        case said.Offer():
            key = await ownership.offer(table, device, message.seat)
            connection.say(OfferMade(message.seat, key))
        case said.Claim():
            await ownership.claim(table, device, message.key)
        case said.React():
            _react(table, connection, message)
        case said.Throw():
            _pass_on(table, device, message)
        case said.Here():
            await ownership.note_place(table, device, message.place)
        case said.Rematch():
            connection.charge()
            await tables.rematch(table, device)
        case _ if isinstance(message, said.InLobby):
            bots = tables.autoplay.bots_for(table.edition.definition.name)
            await arrange(table, device, message, bots)
        case _:
            assert_never(message)


def _pass_on(table: Table, device: Device | None, throw: said.Throw) -> None:
    table.seating.check_holder(throw.seat, device)
    last = table.thrown.get(throw.seat)
    further = (throw.rev, throw.step) > ((last.rev, last.step) if last else (0, said.LAST_STEP))
    if further and throw.rev <= table.playing.rev:
        table.thrown[throw.seat] = Thrown(throw.seat, throw.rev, throw.step, throw.speed)
        table.tell_all(table.thrown[throw.seat])


def _react(table: Table, connection: Connection, message: said.React) -> None:
    seat = message.seat
    if seat is None:
        seat = next(iter(table.seating.held_by(connection.device)), None)
    else:
        table.seating.check_holder(seat, connection.device)
    connection.hints_and_reactions.spend()
    table.tell_all(Reacted(seat, message.reaction))
