"""Arranging the seats and options of a game: in set-up, before its table exists, or in a lobby."""

from collections.abc import Collection

from daytrip import registry
from daytrip.engine.state import MAX_PLAYERS
from daytrip.tables import limits, store
from daytrip.tables.messages import (
    AddSeat,
    Change,
    Configure,
    InLobby,
    RemoveSeat,
    SetSeat,
    SetupWanted,
    Sit,
    Start,
)
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import Choices, SeatChoice
from daytrip.tables.seating import (
    HUMAN,
    OPEN,
    STAND_IN,
    Device,
    Seat,
    Seating,
    check_count,
    checked_name,
)
from daytrip.tables.table import Table


def set_up(wanted: SetupWanted, bots: Collection[str]) -> Choices:
    """A page's choices after a change. It may remember a bot or a house rule that has gone."""
    definition, maker = registry.definition_of(wanted.game), "whoever asks"
    named = [seat if isinstance(seat, str) else seat.player for seat in wanted.choices.seats]
    seating = Seating.wanted(wanted.choices, maker, named)
    seating.house_rules = tuple(filter(definition.house_rules.__contains__, seating.house_rules))
    for seat in seating.seats:
        if seat.player not in (HUMAN, OPEN, *bots):
            seat.player = STAND_IN
    if wanted.change:
        _apply(wanted.change, seating, maker, bots)
    definition.check(seating.setup)
    seats = [
        SeatChoice(seat.player, seat.name, seat.character, seat.help) for seat in seating.seats
    ]
    return Choices(seats, seating.house_rules, seating.first, seating.hints, seating.big_screen)


async def arrange(
    table: Table, device: Device | None, message: InLobby, bots: Collection[str]
) -> None:
    seating = table.seating.copy()
    if isinstance(message, Sit) and message.seat in seating.held_by(device):
        return
    if device is None or not isinstance(message, Sit):
        seating.check_member(device)
    if isinstance(message, Start):
        if not seating.full:
            raise Refusal("seat_open")
        if not table.play:
            await table.start()
        return
    if table.play:
        if not isinstance(message, SetSeat) or (message.player, message.character) != (None, None):
            raise Refusal("already_started")
        seating.check_holder(message.seat, device)

    _apply(message, seating, device, bots)
    table.edition.definition.check(seating.setup)
    if not seating.members:
        seating.host = device  # or nobody could arrange the table, or delete it
    renumbered = range(MAX_PLAYERS if len(seating.seats) < len(table.seating.seats) else 0)
    await table.rearrange(seating, store.offers_void(table.id, renumbered))


def _apply(
    change: Change | Sit, seating: Seating, device: Device | None, bots: Collection[str]
) -> None:
    match change:
        case Sit():
            if seating.is_big_screen(device):
                raise Refusal("not_allowed")
            if seating.seat(change.seat).player != OPEN:
                raise Refusal("seat_taken")
            seating.removed = tuple(other for other in seating.removed if other != device)
            _set_seat(
                SetSeat(change.seat, change.name or None, player=HUMAN), seating, device, bots
            )
        case SetSeat():
            _set_seat(change, seating, device, bots)
        case AddSeat():
            check_count(len(seating.seats) + 1)
            taken = {seat.character for seat in seating.seats}
            seating.seats.append(Seat(OPEN, min(set(range(MAX_PLAYERS)) - taken)))
            seating.seats[-1].give_to(change.player, device, bots)
        case RemoveSeat():
            _remove_seat(change, seating, device)
        case Configure():
            if change.big_screen not in (None, seating.big_screen):
                _switch_big_screen(seating, device)
            for option in change.__struct_fields__:
                if (value := getattr(change, option)) is not None:
                    setattr(seating, option, value)
    seating.clear_big_screen()


def _switch_big_screen(seating: Seating, device: Device | None) -> None:
    if device != seating.host:
        raise Refusal("not_allowed")
    free = [seat for seat in seating.seats if seat.player == OPEN]
    if seating.big_screen and free:  # the device is somebody's to play on again
        free[0].give_to(HUMAN, device, ())


def _set_seat(
    wish: SetSeat, seating: Seating, device: Device | None, bots: Collection[str]
) -> None:
    seat = seating.seat_to_change(wish.seat, device)
    if wish.player not in (None, seat.player):
        _unseat(seat, seating, device)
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


def _remove_seat(wish: RemoveSeat, seating: Seating, device: Device | None) -> None:
    number, characters = wish.seat, dict(enumerate(seating.setup.characters))
    if wish.character not in (None, characters.get(number)):
        return  # it has gone already
    _unseat(seating.seat_to_change(number, device), seating, device)
    check_count(len(seating.seats) - 1)
    del seating.seats[number]
    seating.first = (seating.first - (seating.first > number)) % len(seating.seats)


def _unseat(seat: Seat, seating: Seating, device: Device | None) -> None:
    """If the seat is somebody else's, note that they must be told."""
    if seat.device and seat.device != device:
        seat.name = ""
        seating.removed = (*seating.removed, seat.device)[-limits.REMOVED_GUESTS_REMEMBERED :]
