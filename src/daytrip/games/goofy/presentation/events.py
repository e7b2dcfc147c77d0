"""What the rules told during a step, as JSON data for the page to animate and put into words."""

from typing import TYPE_CHECKING

from daytrip.engine.definition import Json
from daytrip.engine.state import Event
from daytrip.games.goofy.presentation.view import KIND_NAMES, card_data, route_data
from daytrip.games.goofy.rules.box import COLOURS, KINDS
from daytrip.games.goofy.rules.roads import routes
from daytrip.games.goofy.rules.state import Ending, State, Told, Why

if TYPE_CHECKING:
    from daytrip.games.goofy.edition.packing import GoofyEdition


def narrate(edition: "GoofyEdition", before: State, after: State) -> list[Json]:
    events = [
        {"type": Told(event.kind).name.lower(), **_details(edition, before, after, event)}
        for event in after.news.events[: after.news.count]
    ]
    cards = next((event["cards"] for event in events if event["type"] == "reveal"), ())
    for event in events:
        if event.get("why") == "contest":
            rivals = (seat for seat, card in enumerate(cards) if card["colour"] == event["colour"])
            event["beat"] = [seat for seat in rivals if seat != event["seat"]]
    return events


def _details(edition: "GoofyEdition", before: State, after: State, event: Event) -> Json:
    a, b, c, d = event.a, event.b, event.c, event.d
    match event.kind:
        case Told.ROUND:
            return {"round": after.board.round, "last": after.board.round == after.board.last_round}
        case Told.REVEAL:
            played = zip(
                after.board.players[: after.board.player_count], (a, b, c, d), strict=False
            )
            return {
                "cards": [card_data(edition, player.character, card) for player, card in played]
            }
        case Told.TAKE:
            return {
                "seat": a,
                "colour": COLOURS[b],
                "kind": KIND_NAMES[c],
                "why": Why(d).name.lower(),
            }
        case Told.TURN_UP:
            return {"colour": COLOURS[a], "kind": KINDS[b], "deck": after.board.deck_size}
        case Told.MOVE:
            route = routes(before.board, edition.box, a)[b]
            return {"seat": a, "space": b, **route_data(before, edition, route)}
        case Told.CONCERT:
            return {"seat": a, "concert_seat": b, "points": edition.form.seats[b]}
        case Told.ROLL:
            return {"seat": a, "face": b, "symbols": list(edition.form.die[b])}
        case Told.POWERLINE:
            return {"space": a}
        case Told.GOOFY:
            return {"colour": COLOURS[a]}
        case Told.TOKEN:
            return {"seat": a, "space": edition.bonus_spaces[b]}
        case Told.JOKER:
            return {"seat": a, "lost": not b}
        case Told.LAST_ROUND:
            return {"ending": Ending(a).name.lower(), "more_rounds": b}
        case Told.DISCARD | Told.END:
            return {}
    return {"seat": a}
