"""Arranging a table before its game."""

from collections.abc import Collection
from copy import deepcopy

from daytrip.engine.state import MAX_PLAYERS
from daytrip.server.messages import AddSeat, Configure, InLobby, RemoveSeat, SetSeat, Sit, Start
from daytrip.server.refusal import Refusal
from daytrip.server.seating import HUMAN, OPEN, Device, Seat, Seating, check_count, checked_name
from daytrip.server.table import Table


async def arrange(
    table: Table, device: Device | None, message: InLobby, bots: Collection[str]
) -> None:
    seating = deepcopy(table.seating)
    if table.play:
        if not isinstance(message, SetSeat) or (message.player, message.character) != (None, None):
            raise Refusal("already_started")
        seating.check_holder(message.seat, device)
    elif device is None or not isinstance(message, Sit):
        seating.check_member(device)

    match message:
        case Start():
            if not seating.full:
                raise Refusal("seat_open")
            await table.start()
            return
        case Sit():
            seat = seating.seat(message.seat)
            if seat.player != OPEN:
                raise Refusal("seat_taken")
            seat.give_to(HUMAN, device, bots)
            seat.name = checked_name(message.name)
        case SetSeat():
            _set_seat(seating, device, message, bots)
        case AddSeat():
            check_count(len(seating.seats) + 1)
            taken = {seat.character for seat in seating.seats}
            seating.seats.append(Seat(OPEN, min(set(range(MAX_PLAYERS)) - taken)))
            seating.seats[-1].give_to(message.player, device, bots)
        case RemoveSeat():
            _remove_seat(seating, message.seat)
        case Configure():
            for option in message.__struct_fields__:
                if (value := getattr(message, option)) is not None:
                    setattr(seating, option, value)
    table.edition.definition.check(seating.setup)
    if not seating.members:
        seating.host = device  # or nobody could arrange the table, or delete it
    await table.rearrange(seating)
    if isinstance(message, RemoveSeat):
        table.offers.clear()  # they name seats by number
    elif isinstance(message, SetSeat) and message.player:
        table.offers.pop(message.seat, None)


def _set_seat(
    seating: Seating, device: Device | None, wish: SetSeat, bots: Collection[str]
) -> None:
    seat = seating.seat(wish.seat)
    if wish.player not in (None, seat.player):
        seat.give_to(wish.player, device, bots)
    if wish.name is not None:
        seat.name = checked_name(wish.name)
    if wish.help is not None:
        seat.help = wish.help
    if wish.character is not None:
        for other in seating.seats:
            if other.character == wish.character:
                other.character = seat.character
        seat.character = wish.character


def _remove_seat(seating: Seating, number: int) -> None:
    seating.seat(number)
    check_count(len(seating.seats) - 1)
    del seating.seats[number]
    if seating.first >= number:
        seating.first = 0 if seating.first == number else seating.first - 1
