"""What a bot works out about an edition before it plays: the labyrinth, and the race.

The race is solved as if run alone, with the rivals as weather: between a player's turns, each may
shunt the train, take it over, or summon them. With no rivals the answer is exact.
"""

from functools import cache
from statistics import fmean
from typing import Annotated

from daytrip.disneyland import rules
from daytrip.disneyland.box import (
    ALL_SOUVENIRS,
    BAG,
    BOTTLES,
    CENTRE,
    GATEWAY,
    LAYOUTS,
    MAX_SPACES,
    NORMAL,
    SIZES,
    SOUVENIRS,
    TICKETS,
    Box,
    Kind,
)
from daytrip.disneyland.maze import reach_index
from daytrip.disneyland.state import Player, Table, Where
from daytrip.disneyland.travel import JOURNEY_TABLE, PIPS, RAIL, situation_number, timetable
from daytrip.engine.compiled import compiled, long_entry
from daytrip.engine.judgement import OpenGuide
from daytrip.engine.layout import Float32, Int8, Layout
from daytrip.engine.sets import first, has, listed, only
from daytrip.engine.state import NONE

ABOARD = MAX_SPACES
"""In place of a space, for a pawn on the train."""
PLACINGS = (MAX_SPACES // RAIL) * (ABOARD + 1)  # of the train and one pawn
POSITIONS = (ALL_SOUVENIRS + 1) * PLACINGS
SHUNTS, TAKES_OVER, SUMMONS = 0.6, 0.08, 0.02  # how often one rival's turn does so to a player
MAX_SWEEPS, SETTLED = 80, 0.001
SHOWINGS = len(SIZES) + 1  # a bottle is face down, or has shown one of the sizes


class Guide(OpenGuide):
    box: Box
    odds: Annotated[list[Float32], len(SOUVENIRS)]  # of one try at each challenge
    # The chance of the White Rabbit with best play, by `drink_index`
    after_drinking: Annotated[list[Float32], SHOWINGS**BOTTLES * BOTTLES]
    # The fewest turns that a player can expect to need after this one, by `position`
    resting: Annotated[list[Float32], POSITIONS]
    landing: Annotated[list[Float32], POSITIONS]


class Workings(Layout):
    table: Table
    rivals: Int8
    summoned: Float32  # the turns needed from the spaces that summon, on average
    before_roll: Annotated[list[Float32], PLACINGS]  # the turns needed, this one included


def study(box: Box, players: int) -> Guide:
    guide, odds = Guide(), box.odds
    guide.box = box
    guide.simulations, guide.horizon = 300_000, 1
    guide.whim, guide.gentleness = 0.1, 12
    from_the_top = odds.mountain_top.trolley / (TICKETS - odds.mountain_top.shovel)
    guide.odds[:] = [
        (odds.mountain.trolley + odds.mountain.shovel * from_the_top) / TICKETS,
        odds.galleon / TICKETS,
        _solve_labyrinth(guide),
        fmean(odds.orbitron) / TICKETS,
    ]
    workings = Workings()
    workings.table.rider, workings.rivals = NONE, players - 1
    _solve_race(guide, workings)
    return guide


# The labyrinth, against a shuffled layout


@compiled
def showing(circle: int, size: int) -> int:
    """What one turned bottle adds to the number for all that have been."""
    return (size + 1) << 2 * circle


@compiled
def drink_index(shown: int, circle: int) -> int:
    return shown * BOTTLES + circle


def _solve_labyrinth(guide: Guide) -> float:
    @cache
    def drink(circle: int, bottles: int, shown: int, left: tuple[int, ...]) -> float:
        chance = fmean(
            stand(
                circle,
                size,
                bottles & ~only(circle),
                shown + showing(circle, size),
                left[:index] + left[index + 1 :],
            )
            for index, size in enumerate(left)
        )
        guide.after_drinking[drink_index(shown, circle)] = chance
        return chance

    @cache
    def stand(place: int, size: int, bottles: int, shown: int, left: tuple[int, ...]) -> float:
        stops = guide.box.maze[reach_index(place, size, bottles)]
        chances = [drink(circle, bottles, shown, left) for circle in listed(stops & bottles)]
        return 1.0 if has(stops, CENTRE) else max(chances, default=0.0)

    return stand(GATEWAY, NORMAL, first(BOTTLES), 0, tuple(LAYOUTS[0].tolist()))


# The race, by value iteration


@compiled
def position(souvenirs: int, train: int, space: int) -> int:
    return (souvenirs * (MAX_SPACES // RAIL) + train // RAIL) * (ABOARD + 1) + space


@compiled
def turns_needed(guide: Guide, player: Player, train: int) -> float:
    space = ABOARD if player.where == Where.TRAIN else player.space
    return guide.resting[position(player.souvenirs, train, space)]


@compiled
def turns_after_journey(table: Table, guide: Guide, journey: int) -> float:
    player, advance = table.players[table.mover], JOURNEY_TABLE[journey, 0]
    train = rules.onward(guide.box, table.train, JOURNEY_TABLE[journey, 1])
    if JOURNEY_TABLE[journey, 2]:
        return guide.resting[position(player.souvenirs, train, ABOARD)]
    space = rules.onward(guide.box, player.space, advance)
    if advance or (player.souvenirs == ALL_SOUVENIRS and space == guide.box.tinker_bell):
        return guide.landing[position(player.souvenirs, train, space)]
    return guide.resting[position(player.souvenirs, train, space)]


@compiled
def turns_before_roll(table: Table, guide: Guide) -> float:
    if rules.ready_for_the_ramp(table.players[0], guide.box):
        return TICKETS / guide.box.odds.castle
    total = 0.0
    for pips in range(1, PIPS + 1):
        table.roll = pips
        number, fewest = situation_number(rules.situation(table, guide.box)), 1e9
        for entry in range(timetable(number), timetable(number + 1)):
            fewest = min(fewest, turns_after_journey(table, guide, timetable(entry)))
        total += fewest
    return 1 + total / PIPS


@compiled
def weigh_landings(guide: Guide, player: Player, train: int) -> None:
    box, start, best_flight = guide.box, position(player.souvenirs, train, 0), 1e9
    for space in range(box.loop):
        kind, turns = box.spaces[space], guide.resting[start + space]
        if player.souvenirs == ALL_SOUVENIRS and space == box.tinker_bell:
            turns -= 1  # the first marble drops on arrival
        elif rules.can_take_up(player, kind):
            won = guide.resting[position(player.souvenirs | only(kind), train, space)]
            turns -= guide.odds[kind] * max(0, turns - won)
        guide.landing[start + space] = turns
        if kind != Kind.CASTLE:
            best_flight = min(best_flight, turns)
    for space in range(box.loop):
        if box.spaces[space] == Kind.CASTLE:
            saved = max(0, guide.resting[start + space] - best_flight)
            guide.landing[start + space] -= saved * box.odds.castle / TICKETS


@compiled
def turns_after_rivals(box: Box, workings: Workings, space: int) -> float:
    table, needed, rivals = workings.table, workings.before_roll, workings.rivals
    turns, shunted = needed[position(0, table.train, space)], 0.0
    for pips in range(1, PIPS + 1):
        shunted += needed[position(0, rules.onward(box, table.train, RAIL * pips), space)] / PIPS
    turns += (1 - (1 - SHUNTS) ** rivals) * (shunted - turns)
    if space == ABOARD:
        turns += TAKES_OVER * rivals * (needed[position(0, table.train, table.train)] - turns)
    if not rules.ready_for_the_ramp(table.players[0], box):
        turns += SUMMONS * rivals * (workings.summoned - turns)
    return turns


@compiled
def sweep(guide: Guide, workings: Workings) -> float:
    """Improve each estimate for one set of souvenirs, and give the largest change."""
    box, table, player, change = guide.box, workings.table, workings.table.players[0], 0.0
    for train in range(box.loop - RAIL, -1, -RAIL):
        table.train, summoned, summoners = train, 0.0, 0
        weigh_landings(guide, player, train)
        for spot in range(box.loop + 1):
            if spot == box.loop:
                rules.place(table, 0, train, Where.TRAIN)
            else:
                rules.place(table, 0, spot, Where.FOOTPATH)
            space = ABOARD if spot == box.loop else spot
            workings.before_roll[position(0, train, space)] = turns = turns_before_roll(
                table, guide
            )
            if space != ABOARD and box.spaces[space] >= Kind.TINKER_BELL:
                summoned, summoners = summoned + turns, summoners + 1
            turns = turns_after_rivals(box, workings, space)
            change = max(
                change, abs(turns - guide.resting[position(player.souvenirs, train, space)])
            )
            guide.resting[position(player.souvenirs, train, space)] = turns
        workings.summoned = summoned / summoners
        weigh_landings(guide, player, train)
    return change


@long_entry
def _solve_race(guide: Guide, workings: Workings) -> None:
    for souvenirs in range(ALL_SOUVENIRS, -1, -1):
        if souvenirs and not has(souvenirs, BAG):
            continue
        # With long odds the sweeps run out first, so start from a guess of the right size.
        guess, a_try = TICKETS / guide.box.odds.castle, 1 + guide.box.loop / 20
        for souvenir in range(len(SOUVENIRS)):
            guess += (not has(souvenirs, souvenir)) * a_try / guide.odds[souvenir]
        start = position(souvenirs, 0, 0)
        for placing in range(PLACINGS):
            guide.resting[start + placing] = guide.landing[start + placing] = guess
            workings.before_roll[placing] = guess
        workings.table.players[0].souvenirs, workings.summoned = souvenirs, guess
        for _ in range(MAX_SWEEPS):
            if sweep(guide, workings) < SETTLED:
                break
