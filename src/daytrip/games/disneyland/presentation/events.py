"""What the rules told during a step, as JSON data for the page to animate and put into words."""

from typing import TYPE_CHECKING

from daytrip.engine.definition import Json
from daytrip.engine.state import NONE, Event
from daytrip.games.disneyland.presentation.view import alice_data, journey_data
from daytrip.games.disneyland.rules.box import OUTCOMES, SIZES, SOUVENIRS
from daytrip.games.disneyland.rules.state import State, Told
from daytrip.games.disneyland.rules.travel import Journey

if TYPE_CHECKING:
    from daytrip.games.disneyland.edition.packing import DisneylandEdition


def narrate(edition: "DisneylandEdition", before: State, after: State) -> list[Json]:
    return [
        {"type": Told(event.kind).name.lower(), "seat": event.a, **_details(edition, before, event)}
        for event in after.news.events[: after.news.count]
    ]


def _details(edition: "DisneylandEdition", before: State, event: Event) -> Json:
    board, b, c = before.board, event.b, event.c
    match event.kind:
        case Told.ROLL | Told.CONTACTS:
            return {"pips": b}
        case Told.TRAVEL:
            journey = Journey(event.a, b, bool(c), event.d)
            return {"seat": board.mover, **journey_data(board, edition.box, journey)}
        case Told.SUMMON:
            return {"opponent": b, "space": c}
        case Told.MARBLE:
            return {"door": bool(b), "ramp": bool(c)}
        case Told.FLY:
            return {"space": b}
        case Told.NEEDS_BAG | Told.CHALLENGE | Told.PASS | Told.WON | Told.LOST:
            return {"souvenir": SOUVENIRS[b]}
        case Told.NUGGET:
            return {"chute": OUTCOMES[b]}
        case Told.ALICE:
            return {
                "was": SIZES[board.alice.size],
                "size": SIZES[c],
                **alice_data(edition, board.alice, b),
            }
        case Told.RAMP:
            return {"displaced": None if b == NONE else b}
    return {}
