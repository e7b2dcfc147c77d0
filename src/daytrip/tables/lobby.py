"""Arranging the seats and options of a game: in set-up, before its table exists, or in a lobby."""

from collections.abc import Collection

from daytrip import registry
from daytrip.engine.state import MAX_PLAYERS, MIN_PLAYERS
from daytrip.tables import editions, fair_play, limits, store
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
    OPEN_HANDS,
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
    if isinstance(wanted.change, RemoveSeat) and len(seating.seats) == MIN_PLAYERS:
        seating.auto |= {"bots"}  # or the last two could never be changed for others
    if wanted.change:
        _apply(wanted.change, seating, maker, bots)
    advised = None if wanted.edition else fair_play.edition_for(seating, definition)
    fair_play.arrange(seating, definition, wanted.edition or advised)
    definition.check(seating.setup)
    return Choices(
        seats=[SeatChoice(**seat.choices) for seat in seating.seats],
        house_rules=seating.house_rules,
        first=seating.first,
        hints=seating.hints,
        big_screen=seating.big_screen,
        by_the_book=seating.by_the_book,
        auto=sorted(seating.auto),
        board=advised,
    )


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
    if table.play or seating.lesson:
        if not isinstance(message, SetSeat) or not _may_change_in_play(message, seating):
            raise Refusal("already_started")
        seating.check_holder(message.seat, device)

    _apply(message, seating, device, bots)
    if not table.play:
        fair_play.arrange(seating, table.edition.definition, editions.shipped_name(table.edition))
    table.edition.definition.check(seating.setup)
    if not seating.members:
        seating.maker = device  # or nobody could arrange the table, or delete it
    renumbered = range(MAX_PLAYERS if len(seating.seats) < len(table.seating.seats) else 0)
    await table.rearrange(seating, store.offers_void(table.id, renumbered))


def _may_change_in_play(wish: SetSeat, seating: Seating) -> bool:
    aid = None if seating.lesson else wish.help
    return wish == SetSeat(wish.seat, name=wish.name, help=aid, face=wish.face, hat=wish.hat)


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
            who = SetSeat(change.seat, change.name or None, player=HUMAN, face=change.face)
            who.age, who.hat, who.shortfall = change.age, change.hat, change.shortfall
            _set_seat(who, seating, device, bots)
        case SetSeat():
            _set_seat(change, seating, device, bots)
        case AddSeat():
            _add_seat(change, seating, device, bots)
        case RemoveSeat():
            _remove_seat(change, seating, device)
        case Configure():
            _configure(change, seating, device)
    seating.clear_big_screen()


def _configure(wish: Configure, seating: Seating, device: Device | None) -> None:
    if wish.big_screen not in (None, seating.big_screen):
        _switch_big_screen(seating, device)
    if wish.first is not None:
        seating.auto -= {"first"}
    if wish.house_rules is not None and OPEN_HANDS in {*wish.house_rules} ^ {*seating.house_rules}:
        seating.auto -= {OPEN_HANDS}
    if wish.by_the_book not in (None, seating.by_the_book):  # either way, it starts afresh
        seating.auto |= {OPEN_HANDS}
        for seat in seating.seats:
            seat.auto |= {"head_start"}
    for option in wish.__struct_fields__:
        if (value := getattr(wish, option)) is not None:
            setattr(seating, option, value)


def _switch_big_screen(seating: Seating, device: Device | None) -> None:
    if device != seating.maker:
        raise Refusal("not_allowed")
    free = [seat for seat in seating.seats if seat.player == OPEN]
    if seating.big_screen:  # the device is somebody's to play on again
        for seat in [seat for seat in free if seat.on_a_phone] or free[:1]:
            seat.give_to(HUMAN, device, ())


def _add_seat(
    wish: AddSeat, seating: Seating, device: Device | None, bots: Collection[str]
) -> None:
    if wish.player not in (HUMAN, OPEN):
        seating.auto -= {"bots"}
    check_count(max(len(seating.seats) + 1, MIN_PLAYERS))
    character = seating.free_character if wish.character is None else wish.character
    seating.seats.append(Seat.wanted(wish, character, device, bots))


def _set_seat(
    wish: SetSeat, seating: Seating, device: Device | None, bots: Collection[str]
) -> None:
    seat = seating.seat_to_change(wish.seat, device)
    if wish.player not in (None, seat.player):
        _unseat(seat, seating, device)
        seat.give_to(wish.player, device, bots)
        seating.auto -= {"bots"}
    if wish.name is not None:
        seat.name = checked_name(wish.name)
    for detail in ("help", "face", "age", "hat", "shortfall", "head_start"):
        if (value := getattr(wish, detail)) is not None:
            setattr(seat, detail, value)
    seat.auto = frozenset(part for part in seat.auto if getattr(wish, part) is None) | wish.auto
    if wish.character is not None:
        for other in seating.seats:
            if other.character == wish.character:
                other.character = seat.character
        seat.character = wish.character


def _remove_seat(wish: RemoveSeat, seating: Seating, device: Device | None) -> None:
    number, characters = wish.seat, dict(enumerate(seat.character for seat in seating.seats))
    if wish.character not in (None, characters.get(number)):
        return  # it has gone already
    _unseat(seating.seat_to_change(number, device), seating, device)
    if not seating.seats.pop(number).is_person:
        seating.auto -= {"bots"}
    if "bots" not in seating.auto:
        check_count(len(seating.seats))
    seating.first = (seating.first - (seating.first > number)) % max(len(seating.seats), 1)


def _unseat(seat: Seat, seating: Seating, device: Device | None) -> None:
    """A guest leaves nothing behind, and must be told if it was not their own wish."""
    if seat.device not in (None, seating.maker):
        seat.forget_person()
    if seat.device and seat.device != device:
        seating.removed = (*seating.removed, seat.device)[-limits.REMOVED_GUESTS_REMEMBERED :]
