"""A seat changes hands: to a bot and back, or to another device. No hand is shown on the way."""

import secrets
from copy import deepcopy
from time import monotonic

from daytrip.server import limits
from daytrip.server.refusal import Refusal
from daytrip.server.seating import Device, hashed
from daytrip.server.table import SeatOffer, Table


async def stand_in(table: Table, device: Device | None, number: int) -> None:
    table.seating.check_member(device)
    holder = table.seating.seat(number).device
    if holder is None or table.playing.over:
        raise Refusal("not_allowed")
    if holder != device and table.present(holder):
        raise Refusal("player_present")
    await _set_stand_in(table, number, stand_in=True)


async def resume(table: Table, device: Device | None, number: int) -> None:
    table.seating.check_holder(number, device)
    await _set_stand_in(table, number, stand_in=False)


async def _set_stand_in(table: Table, number: int, *, stand_in: bool) -> None:
    seating = deepcopy(table.seating)
    seating.seats[number].stand_in = stand_in
    await table.rearrange(seating)


def offer(table: Table, device: Device | None, number: int) -> str:
    """A one-time key to a seat: the device's own, or one whose device seems lost."""
    table.seating.check_member(device)
    seat = table.seating.seat(number)
    if seat.device is None:
        raise Refusal("not_your_seat")
    lost = None if seat.device == device else seat.device
    if lost and (not seat.stand_in or table.away_for(lost) < limits.LOST_DEVICE_SECONDS):
        raise Refusal("player_present")
    key = secrets.token_urlsafe(16)
    table.offers[number] = SeatOffer(hashed(key), monotonic() + limits.OFFER_SECONDS, lost)
    return key


async def claim(table: Table, device: Device | None, key: str) -> None:
    key_hash = hashed(key)
    for number, offered in table.offers.items():
        if offered.key_hash == key_hash and monotonic() < offered.until:
            if device is None or (offered.lost_device and table.seating.held_by(device)):
                raise Refusal("not_allowed")
            seating = deepcopy(table.seating)
            seating.seats[number].device, seating.seats[number].stand_in = device, False
            await table.rearrange(seating)
            table.offers.pop(number, None)
            return
    raise Refusal("bad_key")
