"""What the rules told during a step, as data for the page to animate and put into words."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import asdict

from daytrip.engine.presentation import Data
from daytrip.engine.state import NONE
from daytrip.games.disneyland.edition.packing import DisneylandEdition
from daytrip.games.disneyland.presentation import schema
from daytrip.games.disneyland.presentation.view import journey_data, walk_data
from daytrip.games.disneyland.rules import codes
from daytrip.games.disneyland.rules.box import LAYOUTS, SIZES, SOUVENIRS
from daytrip.games.disneyland.rules.journeys import JOURNEYS, journeys
from daytrip.games.disneyland.rules.movement import situation
from daytrip.games.disneyland.rules.news import EventType
from daytrip.games.disneyland.rules.state import Prompt, State, next_seat

CHUTES = {codes.OUTCOMES.index(chute): chute for chute in get_args(schema.Chute)}
OF_A_SEAT = {
    EventType.TURN: schema.Turn,
    EventType.NOBODY: schema.Nobody,
    EventType.STAY: schema.Stay,
    EventType.GIVE_UP: schema.GiveUp,
    EventType.PARADE: schema.Parade,
}
OF_A_SOUVENIR = {
    EventType.NEEDS_BAG: schema.NeedsBag,
    EventType.CHALLENGE: schema.Challenge,
    EventType.PASS: schema.Pass,
    EventType.WON: schema.Won,
}


def narrate(edition: DisneylandEdition, before: State, after: State) -> Iterator[Data]:
    board, box, events = before.board, edition.box, after.news.events[: after.news.count]
    for event in events:
        seat = event.seat
        match what := EventType(event.type):
            case EventType.ROLL:
                yield schema.Roll(seat, codes.pips_of(event.outcome))
            case EventType.CONTACTS:
                yield schema.Contacts(seat, codes.pips_of(event.outcome))
            case EventType.TRAVEL:
                end = JOURNEYS[event.journey]
                journey = journey_data(board, box, end, journeys(situation(board, box))[end])
                yield schema.Travel(**asdict(journey), seat=seat)
            case EventType.SUMMON:
                yield schema.Summon(seat, event.opponent, event.space)
            case EventType.MARBLE:
                yield schema.Marble(seat, event.outcome == codes.DOOR, board.prompt == Prompt.RAMP)
            case EventType.FLY:
                yield schema.Fly(seat, event.space)
            case EventType.NUGGET:
                yield schema.Nugget(seat, CHUTES[event.outcome])
            case EventType.BOTTLES_LAID:
                yield schema.BottlesLaid(event.opponent)
            case EventType.ALICE:
                was, size = SIZES[board.alice.size], SIZES[event.size]
                yield schema.Walk(seat, was, size, *walk_data(edition, board.alice, event.stop))
            case EventType.LOST:
                shut_in = events[0].type == EventType.ALICE
                yield schema.Lost(seat, SOUVENIRS[event.souvenir], shut_in)
            case EventType.SECOND_TRY:
                souvenir = None if event.souvenir == NONE else SOUVENIRS[event.souvenir]
                yield schema.SecondTry(seat, souvenir, after.board.second_tries[seat])
            case EventType.RAMP:
                yield schema.Ramp(seat, None if event.opponent == NONE else event.opponent)
            case _ if what in OF_A_SOUVENIR:
                yield OF_A_SOUVENIR[what](seat, SOUVENIRS[event.souvenir])
            case _:
                yield OF_A_SEAT[what](seat)


def confide(_: DisneylandEdition, before: State, after: State, seat: int) -> Iterator[Data]:
    just_laid = after.board.prompt == Prompt.LABYRINTH != before.board.prompt
    if just_laid and seat == next_seat(after.board):
        yield schema.Laid([SIZES[size] for size in LAYOUTS[after.secrets[seat].layout]])
