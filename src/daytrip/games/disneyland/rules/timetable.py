"""Every situation's journeys, listed once so that compiled code can look them up."""

from itertools import accumulate, chain, product

from daytrip.engine.backend import compiled, lookup
from daytrip.engine.state import NONE
from daytrip.games.disneyland.rules.journeys import (
    FAR,
    JOURNEYS,
    LONGEST_RIDE,
    PIPS,
    Footplate,
    Situation,
    journeys,
)

_GAPS, _FINISHES = range(-LONGEST_RIDE, FAR + 1), range(NONE, LONGEST_RIDE + 1)
_GAP_COUNT, _FOOTPLATES = len(_GAPS), len(Footplate)

journey_at = lookup(lambda: JOURNEYS)


@compiled
def entries_for(start: Situation) -> range:
    """Where in `timetable` the codes of a situation's journeys are."""
    number = (start.finish - NONE) * _FOOTPLATES + start.footplate
    number = (number * _GAP_COUNT + start.gap + LONGEST_RIDE) * PIPS + start.roll - 1
    return range(timetable(number), timetable(number + 1))


@lookup
def timetable() -> list[int]:
    """Where each situation's list begins, and then the lists."""
    codes = {journey: code for code, journey in enumerate(JOURNEYS)}
    lists = [
        sorted(codes[journey] for journey in journeys(Situation(roll, gap, footplate, finish)))
        if footplate != Footplate.MINE or gap == 0
        else []
        for finish, footplate, gap, roll in product(_FINISHES, Footplate, _GAPS, range(1, PIPS + 1))
    ]
    return [*accumulate(map(len, lists), initial=len(lists) + 1), *chain(*lists)]
