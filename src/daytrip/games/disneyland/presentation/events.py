"""What the rules told during a step, as data for the page to animate and put into words."""

from collections.abc import Callable
from typing import get_args

from msgspec import Struct
from msgspec.structs import astuple

from daytrip.engine.presentation import Data
from daytrip.engine.state import NONE
from daytrip.games.disneyland.edition.packing import DisneylandEdition
from daytrip.games.disneyland.presentation import schema
from daytrip.games.disneyland.presentation.view import journey_data, walk_data
from daytrip.games.disneyland.rules import codes
from daytrip.games.disneyland.rules.box import LAYOUTS, SIZES, SOUVENIRS
from daytrip.games.disneyland.rules.journeys import JOURNEYS, journeys
from daytrip.games.disneyland.rules.movement import situation
from daytrip.games.disneyland.rules.news import Event, EventType, News
from daytrip.games.disneyland.rules.state import Board, Prompt, Secrets, next_seat

CHUTES = {codes.OUTCOMES.index(chute): chute for chute in get_args(schema.Chute)}


class Step(Struct):
    edition: DisneylandEdition
    before: Board
    after: Board
    news: list[Event]


def narrate(edition: DisneylandEdition, before: Board, after: Board, news: News) -> list[Data]:
    step = Step(edition, before, after, news.events[: news.count])
    return [_WORDING[event.type](step, event) for event in step.news]


def _travel(step: Step, event: Event) -> Data:
    board, box, end = step.before, step.edition.box, JOURNEYS[event.journey]
    journey = journey_data(board, box, end, journeys(situation(board, box))[end])
    return schema.Travel(*astuple(journey), seat=event.seat)  # type: ignore[misc]


def _marble(step: Step, event: Event) -> Data:
    return schema.Marble(event.seat, event.outcome == codes.DOOR, step.before.prompt == Prompt.RAMP)


def _walk(step: Step, event: Event) -> Data:
    alice = step.before.alice
    walk = walk_data(step.edition, alice, event.stop)
    return schema.Walk(event.seat, SIZES[alice.size], SIZES[event.size], *walk)


def _lost(step: Step, event: Event) -> Data:
    shut_in = step.news[0].type == EventType.ALICE
    return schema.Lost(event.seat, SOUVENIRS[event.souvenir], shut_in)


def _second_try(step: Step, event: Event) -> Data:
    souvenir = None if event.souvenir == NONE else SOUVENIRS[event.souvenir]
    return schema.SecondTry(event.seat, souvenir, step.after.second_tries[event.seat])


def _ramp(_: Step, event: Event) -> Data:
    return schema.Ramp(event.seat, None if event.opponent == NONE else event.opponent)


_WORDING: dict[int, Callable[[Step, Event], Data]] = {
    EventType.TURN: lambda _, event: schema.Turn(event.seat),
    EventType.ROLL: lambda _, event: schema.Roll(event.seat, codes.pips_of(event.outcome)),
    EventType.TRAVEL: _travel,
    EventType.SUMMON: lambda _, event: schema.Summon(event.seat, event.opponent, event.space),
    EventType.NOBODY: lambda _, event: schema.Nobody(event.seat),
    EventType.MARBLE: _marble,
    EventType.FLY: lambda _, event: schema.Fly(event.seat, event.space),
    EventType.STAY: lambda _, event: schema.Stay(event.seat),
    EventType.NEEDS_BAG: lambda _, event: schema.NeedsBag(event.seat, SOUVENIRS[event.souvenir]),
    EventType.CHALLENGE: lambda _, event: schema.Challenge(event.seat, SOUVENIRS[event.souvenir]),
    EventType.PASS: lambda _, event: schema.Pass(event.seat, SOUVENIRS[event.souvenir]),
    EventType.NUGGET: lambda _, event: schema.Nugget(event.seat, CHUTES[event.outcome]),
    EventType.CONTACTS: lambda _, event: schema.Contacts(event.seat, codes.pips_of(event.outcome)),
    EventType.BOTTLES_LAID: lambda _, event: schema.BottlesLaid(event.opponent),
    EventType.ALICE: _walk,
    EventType.GIVE_UP: lambda _, event: schema.GiveUp(event.seat),
    EventType.WON: lambda _, event: schema.Won(event.seat, SOUVENIRS[event.souvenir]),
    EventType.LOST: _lost,
    EventType.RAMP: _ramp,
    EventType.PARADE: lambda _, event: schema.Parade(event.seat),
    EventType.SECOND_TRY: _second_try,
}


def confide(
    _: DisneylandEdition, seat: int, before: Board, after: Board, knew: Secrets, knows: Secrets
) -> list[Data]:
    if before.prompt != after.prompt == Prompt.LABYRINTH and seat == next_seat(after):
        return [schema.Laid([SIZES[size] for size in LAYOUTS[knows.layout]])]
    return []
