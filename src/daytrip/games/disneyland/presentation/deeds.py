"""The stamps that a day at the park earns, and the feats that its medals are for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from daytrip.engine.keepsakes import Deeds
from daytrip.engine.presentation import Data
from daytrip.games.disneyland.edition.packing import DisneylandEdition
from daytrip.games.disneyland.presentation import schema


def deeds(
    edition: DisneylandEdition, events: Sequence[Data], view: schema.View, seat: int
) -> Deeds:
    own = [event for event in events if getattr(event, "seat", None) == seat]
    journeys = [event for event in own if isinstance(event, schema.Travel)]
    times = Counter(map(type, own))
    first_win = next((event for event in events if isinstance(event, schema.Won)), None)
    feats = {
        "ride": max((_spaces(journey, "ride") for journey in journeys), default=0),
        "first": int(first_win is not None and first_win.seat == seat),
        "flights": times[schema.Fly],
        "sixes": own.count(schema.Roll(seat, 6)),
        "tries": times[schema.Challenge],
        "calls": times[schema.Summon],
        "steps": sum(_spaces(journey, "walk") for journey in journeys),
    }
    stamps = {stamp for event in own for stamp in _stamps(edition, event)}
    won = view.result is not None and seat in view.result.winners
    return Deeds(stamps, feats, view.round if won else None)


def _spaces(journey: schema.Travel, way: str) -> int:
    return sum(len(leg.pawn) - 1 for leg in journey.legs if leg.leg == way)


def _stamps(edition: DisneylandEdition, event: Data) -> Iterator[str]:
    if isinstance(event, schema.Won):
        yield event.souvenir
    if isinstance(event, schema.Fly):
        yield "fly"
    if isinstance(event, schema.Travel) and _spaces(event, "ride"):
        yield "train"
    if isinstance(event, schema.Fly) or (isinstance(event, schema.Travel) and not event.aboard):
        kind = edition.form.park.spaces[event.space].kind
        if kind not in ("path", "main_street"):
            yield kind
