"""The stamps that a road trip earns, and the feats that its medals are for."""

from collections.abc import Iterator, Sequence

from daytrip.engine.keepsakes import Deeds
from daytrip.engine.presentation import Data
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.presentation import schema


def deeds(edition: GoofyEdition, events: Sequence[Data], view: schema.View, seat: int) -> Deeds:
    own = [event for event in events if isinstance(event, schema.SeatEvent) and event.seat == seat]
    drives = [event for event in own if isinstance(event, schema.Move)]
    player = view.players[seat]
    feats = {
        "concert": int(player.concert_seat == 0),
        **{str(kind): count for kind, count in player.scrapbook.items()},
        "jumps": sum(len(drive.jumped) for drive in drives),
        "drive": max((len(drive.route) - 1 for drive in drives), default=0),
        "contests": sum(isinstance(event, schema.Take) and bool(event.beat) for event in own),
        "tokens": len(player.tokens),
        "sights": len({drive.space for drive in drives if _landmark(edition, drive)}),
    }
    stamps = {stamp for event in own for stamp in _stamps(edition, event)}
    return Deeds(stamps, feats, view.sheet.lines[seat].total if view.sheet else None)


def _landmark(edition: GoofyEdition, drive: schema.Move) -> str | None:
    return edition.form.map.spaces[drive.space].landmark


def _stamps(edition: GoofyEdition, event: schema.SeatEvent) -> Iterator[str]:
    match event:
        case schema.Move():
            if landmark := _landmark(edition, event):
                yield landmark
            if event.jumped:
                yield "jump"
        case schema.Take():
            if event.kind:
                yield "photo"
            if event.why == "joker":
                yield "joker"
        case schema.TakeToken():
            yield "token"
        case schema.Concert():
            yield "concert"
