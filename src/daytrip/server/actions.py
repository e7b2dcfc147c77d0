"""What each message does at a table."""

from copy import deepcopy
from typing import assert_never

from daytrip.engine.errors import IllegalMove
from daytrip.server import coaching, hand_over, store
from daytrip.server import messages as said
from daytrip.server.connection import Connection
from daytrip.server.hall import Hall, new_id
from daytrip.server.lobby import arrange
from daytrip.server.play import TAKE_BACK
from daytrip.server.refusal import Refusal
from daytrip.server.table import Table
from daytrip.server.table_toys import work_toy


async def hear(hall: Hall, table: Table, connection: Connection, message: said.AtTable) -> None:
    async with table.lock:
        if isinstance(message, said.Answer) and not _still_asked(table, connection, message):
            connection.refuse(Refusal("stale_prompt"))
            table.tell_position([connection])
        else:
            await _obey(hall, table, connection, message)
    hall.autoplay.stir(table)


def _still_asked(table: Table, connection: Connection, answer: said.Answer) -> bool:
    if answer.seat not in table.seating.played_by(connection.device):
        raise Refusal("not_your_seat")
    return answer.prompt == table.playing.prompts[answer.seat]


async def _obey(hall: Hall, table: Table, connection: Connection, message: said.AtTable) -> None:
    device = connection.device
    match message:
        case said.Move():
            if message.move == TAKE_BACK:
                raise IllegalMove(f"{TAKE_BACK!r} is not a move.")
            await table.advance(table.playing.after((message.seat, message.move)))
        case said.TakeBack():
            await table.advance(table.playing.after((message.seat, TAKE_BACK)))
        case said.WorkToy():
            await work_toy(table, message.seat, message.input)
        case said.Hint():
            coaching.give_hint(table, connection, message)
        case said.StandIn():
            await hand_over.stand_in(table, device, message.seat)
        case said.Resume():
            await hand_over.resume(table, device, message.seat)
        case said.Offer():
            key = hand_over.offer(table, device, message.seat)
            connection.say({"type": "offer", "seat": message.seat, "key": key})
        case said.Claim():
            await hand_over.claim(table, device, message.key)
        case said.React():
            _react(table, connection, message)
        case said.Rematch():
            await _rematch(hall, table, connection)
        case _ if isinstance(message, said.InLobby):
            await arrange(table, device, message, hall.autoplay.bots)
        case _:
            assert_never(message)


def _react(table: Table, connection: Connection, message: said.React) -> None:
    seat = message.seat
    if seat is None:
        seat = next(iter(table.seating.held_by(connection.device)), None)
    else:
        table.seating.check_holder(seat, connection.device)
    connection.favours.spend()
    table.tell_all({"type": "reaction", "seat": seat, "reaction": message.reaction})


async def _rematch(hall: Hall, table: Table, connection: Connection) -> None:
    table.seating.check_member(connection.device)
    if table.phase != "over":
        raise Refusal("not_over")
    if table.seating.rematch:
        return
    connection.charge()
    here, there = deepcopy(table.seating), deepcopy(table.seating)
    here.rematch = new_id()
    if not here.practice:
        there.first = (here.first + 1) % len(here.seats)
    link = store.seated(table.id, here.members, here)
    await hall.create(here.rematch, table.edition, there, start=True, also=link)
    table.reseat(here)
