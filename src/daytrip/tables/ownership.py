"""A seat goes to a bot and back, or to another device. No hand is shown on the way."""

import secrets

from daytrip.tables import editions, fair_play, store
from daytrip.tables.database import Statement
from daytrip.tables.messages import Place
from daytrip.tables.refusal import Refusal
from daytrip.tables.seating import OPEN, STAND_IN, Device, Seating, hashed
from daytrip.tables.table import Table


async def stand_in(table: Table, device: Device | None, number: int) -> None:
    table.seating.check_member(device)
    holder = table.seating.seat(number).device
    if holder is None or table.playing.over or table.seating.lesson:
        raise Refusal("not_allowed")
    if holder != device and table.present(holder):
        raise Refusal("player_present")
    await _set_stand_in(table, number, stand_in=True)


async def resume(table: Table, device: Device | None, number: int) -> None:
    table.seating.check_holder(number, device)
    await _set_stand_in(table, number, stand_in=False)


async def _set_stand_in(table: Table, number: int, *, stand_in: bool) -> None:
    seating = table.seating.copy()
    seating.seats[number].lend(_moves_by(table, number), stand_in=stand_in)
    await table.rearrange(seating)


def _moves_by(table: Table, number: int) -> int:
    return sum(seat == number for seat, _ in table.play.game.steps) if table.play else 0


def new_offer(
    table_id: str, seating: Seating, number: int, *, lost: bool = False
) -> tuple[str, Statement]:
    """A one-time key to a person's seat, and the row that makes it work."""
    if (holder := seating.seat(number).device) is None or seating.practice:
        raise Refusal("not_allowed")
    key = secrets.token_urlsafe(16)
    return key, store.offered(table_id, number, hashed(key), holder, lost=lost)


async def offer(table: Table, device: Device | None, number: int) -> str:
    table.seating.check_holder(number, device)
    key, row = new_offer(table.id, table.seating, number)
    await table.write([row])
    return key


async def claim(table: Table, device: Device | None, key: str) -> None:
    if device is None or table.seating.is_big_screen(device):
        raise Refusal("not_allowed")
    for number, holder, lost in await store.offers(table.database, table.id, hashed(key)):
        if number in table.seating.held_by(holder):
            if holder == device:
                raise Refusal("same_device")
            seating = table.seating.copy()
            seat = seating.seats[number]
            seat.lend(_moves_by(table, number), stand_in=False)
            seat.device, seat.place = device, None
            if lost and seating.maker == holder:
                seating.maker = device
            await table.rearrange(seating, store.offers_void(table.id, range(number, number + 1)))
            return
    raise Refusal("bad_key")


async def note_place(table: Table, device: Device | None, place: Place) -> None:
    seating = table.seating.copy()
    for number in seating.held_by(device):
        seating.seats[number].place = place
    if seating != table.seating:
        await table.rearrange(seating)


def without(table: Table, device: Device) -> Seating:
    """The others keep the game as it was played, with each name and face, and no more of anyone
    who has deleted it."""
    seating = table.seating.copy()
    for seat in map(seating.seat, seating.held_by(device)):
        name, face, hat = seat.name, seat.face, seat.hat
        seat.forget_person()
        seat.device, seat.stand_in, seat.place = None, False, None
        seat.auto -= {"player"}
        if table.play:
            seat.name, seat.face, seat.hat = name, face, hat
            seat.help, seat.left = "none", True
        if table.phase != "over":
            seat.player = STAND_IN if table.play else OPEN
    if not table.play:
        fair_play.arrange(seating, table.edition.definition, editions.shipped_name(table.edition))
    if seating.maker == device:
        seating.maker, seating.big_screen = None, False
    seating.removed = tuple(other for other in seating.removed if other != device)
    return seating
