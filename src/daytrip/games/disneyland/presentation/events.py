"""What the rules told during a step, as data for the page to animate and put into words."""

from collections.abc import Iterator

from msgspec.structs import asdict

from daytrip.engine.presentation import Data
from daytrip.engine.state import NONE
from daytrip.games.disneyland.edition.packing import DisneylandEdition
from daytrip.games.disneyland.presentation import schema
from daytrip.games.disneyland.presentation.view import journey_data, walk_data
from daytrip.games.disneyland.rules.box import RUBBLE, SHOVEL, SIZES, SOUVENIRS, TROLLEY
from daytrip.games.disneyland.rules.state import State, Told
from daytrip.games.disneyland.rules.travel import Journey

CHUTES: dict[int, schema.Chute] = {TROLLEY: "trolley", SHOVEL: "shovel", RUBBLE: "rubble"}
OF_A_SEAT = {
    Told.TURN: schema.Turn,
    Told.NOBODY: schema.Nobody,
    Told.STAY: schema.Stay,
    Told.BOTTLES_LAID: schema.BottlesLaid,
    Told.GIVE_UP: schema.GiveUp,
    Told.PARADE: schema.Parade,
}
OF_A_SOUVENIR = {
    Told.NEEDS_BAG: schema.NeedsBag,
    Told.CHALLENGE: schema.Challenge,
    Told.PASS: schema.Pass,
    Told.WON: schema.Won,
}


def narrate(edition: DisneylandEdition, before: State, after: State) -> Iterator[Data]:
    board = before.board
    for event in after.news.events[: after.news.count]:
        seat, b, c = event.a, event.b, event.c
        match told := Told(event.kind):
            case Told.ROLL:
                yield schema.Roll(seat, b)
            case Told.CONTACTS:
                yield schema.Contacts(seat, b)
            case Told.TRAVEL:
                journey = journey_data(board, edition.box, Journey(seat, b, bool(c), event.d))
                yield schema.Travel(**asdict(journey), seat=board.mover)
            case Told.SUMMON:
                yield schema.Summon(seat, b, c)
            case Told.MARBLE:
                yield schema.Marble(seat, door=bool(b), ramp=bool(c))
            case Told.FLY:
                yield schema.Fly(seat, b)
            case Told.NUGGET:
                yield schema.Nugget(seat, CHUTES[b])
            case Told.ALICE:
                bottle, route = walk_data(edition, board.alice, b)
                yield schema.Walk(seat, SIZES[board.alice.size], SIZES[c], bottle, route)
            case Told.LOST:
                shut_in = after.news.events[0].kind == Told.ALICE
                yield schema.Lost(seat, SOUVENIRS[b], shut_in)
            case Told.RAMP:
                yield schema.Ramp(seat, None if b == NONE else b)
            case _ if told in OF_A_SOUVENIR:
                yield OF_A_SOUVENIR[told](seat, SOUVENIRS[b])
            case _:
                yield OF_A_SEAT[told](seat)
