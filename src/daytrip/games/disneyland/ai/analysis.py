"""What a bot works out about an edition before it plays: the labyrinth, and the race.

The race is solved as if run alone, with the rivals as chance: between a player's turns, each may
shunt the train, take it over, or summon them. With no rivals the answer is exact.
"""

from functools import cache
from statistics import fmean
from typing import Annotated

from daytrip.engine.backend import compiled, long_entry
from daytrip.engine.layout import Float64, Int8, Layout
from daytrip.engine.sets import first, has, including, listed, without
from daytrip.engine.state import NONE
from daytrip.engine.strategy import OpenGuide
from daytrip.games.disneyland.rules import challenges, finish, movement, spaces
from daytrip.games.disneyland.rules.box import (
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
    SpaceKind,
    stops_open_to,
)
from daytrip.games.disneyland.rules.journeys import PIPS, RAIL
from daytrip.games.disneyland.rules.state import Board, Player, Where
from daytrip.games.disneyland.rules.timetable import entries_for, journey_at, timetable

ABOARD = MAX_SPACES
"""In place of a space, for a pawn on the train."""
PLACINGS = (MAX_SPACES // RAIL) * (ABOARD + 1)  # of the train and one pawn
POSITIONS = (ALL_SOUVENIRS + 1) * PLACINGS
SHUNTS, TAKES_OVER, SUMMONS = 0.6, 0.08, 0.02  # how often one rival's turn does so to a player
MAX_SWEEPS, SETTLED = 80, 0.001
BOTTLE_STATES = len(SIZES) + 1  # a bottle is face down, or has shown one of the sizes


class Analysis(OpenGuide):
    box: Box
    odds: Annotated[list[Float64], len(SOUVENIRS)]  # of one try at each challenge
    # The chance of the White Rabbit with best play, by `drink_index`
    after_drinking: Annotated[list[Float64], BOTTLE_STATES**BOTTLES * BOTTLES]
    # The fewest turns that a player can expect to need after this one, by `position`
    resting: Annotated[list[Float64], POSITIONS]
    landing: Annotated[list[Float64], POSITIONS]


class Workspace(Layout):
    board: Board
    rivals: Int8
    summoned: Float64  # the turns needed from the spaces that summon, on average
    before_roll: Annotated[list[Float64], PLACINGS]  # the turns needed, this one included


def analyse(box: Box, players: int) -> Analysis:
    analysis = Analysis()
    analysis.box = box
    analysis.simulations, analysis.horizon = 300_000, 1
    analysis.trust, analysis.whim, analysis.gentleness = 5, 0.1, 12
    return analysis


def solve(analysis: Analysis, players: int) -> None:
    odds = analysis.box.odds
    from_the_top = odds.mountain_top.trolley / (TICKETS - odds.mountain_top.shovel)
    analysis.odds[:] = [
        (odds.mountain.trolley + odds.mountain.shovel * from_the_top) / TICKETS,
        odds.galleon / TICKETS,
        _solve_labyrinth(analysis),
        fmean(odds.orbitron) / TICKETS,
    ]
    workspace = Workspace()
    workspace.board.rider, workspace.rivals = NONE, players - 1
    _solve_race(analysis, workspace)


# The labyrinth, against a shuffled layout


@compiled
def shown_code(circle: int, size: int) -> int:
    """What one turned bottle adds to the number for all that have been."""
    return (size + 1) << 2 * circle


@compiled
def drink_index(shown: int, circle: int) -> int:
    return shown * BOTTLES + circle


def _solve_labyrinth(analysis: Analysis) -> float:
    @cache
    def drink(circle: int, bottles: int, shown: int, left: tuple[int, ...]) -> float:
        chance = fmean(
            stand(
                circle,
                size,
                without(bottles, circle),
                shown + shown_code(circle, size),
                left[:index] + left[index + 1 :],
            )
            for index, size in enumerate(left)
        )
        analysis.after_drinking[drink_index(shown, circle)] = chance
        return chance

    @cache
    def stand(place: int, size: int, bottles: int, shown: int, left: tuple[int, ...]) -> float:
        stops = stops_open_to(analysis.box, place, size, bottles)
        chances = [drink(circle, bottles, shown, left) for circle in listed(stops & bottles)]
        return 1.0 if has(stops, CENTRE) else max(chances, default=0.0)

    return stand(GATEWAY, NORMAL, first(BOTTLES), 0, LAYOUTS[0])


# The race, by value iteration


@compiled
def position(souvenirs: int, train: int, space: int) -> int:
    return (souvenirs * (MAX_SPACES // RAIL) + train // RAIL) * (ABOARD + 1) + space


@compiled
def turns_needed(analysis: Analysis, player: Player, train: int) -> float:
    space = ABOARD if player.where == Where.TRAIN else player.space
    return analysis.resting[position(player.souvenirs, train, space)]


@compiled
def turns_for_a_try(box: Box) -> float:
    """About how long it takes to come back to a lost challenge."""
    return 1 + box.loop / 20


@compiled
def turns_saved(board: Board, analysis: Analysis, seat: int) -> float:
    """By second tries, which the race is solved without. Challenges use them first."""
    tries = board.second_tries[seat]
    if tries == 0:
        return 0.0
    losses = 0.0
    for souvenir in range(len(SOUVENIRS)):
        if not has(board.players[seat].souvenirs, souvenir):
            losses += 1 / analysis.odds[souvenir] - 1
    at_challenges = min(1.0 * tries, losses)
    on_the_ramp = min(tries - at_challenges, TICKETS / analysis.box.odds.castle - 1)
    return at_challenges * turns_for_a_try(analysis.box) + on_the_ramp


@compiled
def turns_after_journey(board: Board, analysis: Analysis, code: int) -> float:
    box, player, journey = analysis.box, board.players[board.mover], journey_at(code)
    train = movement.onward(box, board.train, journey.train)
    if journey.aboard:
        return analysis.resting[position(player.souvenirs, train, ABOARD)]
    space = movement.onward(box, player.space, journey.advance)
    if journey.advance or (player.souvenirs == ALL_SOUVENIRS and space == box.tinker_bell):
        return analysis.landing[position(player.souvenirs, train, space)]
    return analysis.resting[position(player.souvenirs, train, space)]


@compiled
def turns_before_roll(board: Board, analysis: Analysis) -> float:
    if finish.ready_for_the_ramp(board.players[0], analysis.box):
        return TICKETS / analysis.box.odds.castle
    total = 0.0
    for pips in range(1, PIPS + 1):
        board.roll, fewest = pips, 1e9
        for entry in entries_for(movement.situation(board, analysis.box)):
            fewest = min(fewest, turns_after_journey(board, analysis, timetable(entry)))
        total += fewest
    return 1 + total / PIPS


@compiled
def weigh_landings(analysis: Analysis, player: Player, train: int) -> None:
    box, start, best_flight = analysis.box, position(player.souvenirs, train, 0), 1e9
    for space in range(box.loop):
        souvenir, turns = box.spaces[space].souvenir, analysis.resting[start + space]
        if player.souvenirs == ALL_SOUVENIRS and space == box.tinker_bell:
            turns -= 1  # the first marble drops on arrival
        elif challenges.can_take_up(player, souvenir):
            won = analysis.resting[position(including(player.souvenirs, souvenir), train, space)]
            turns -= analysis.odds[souvenir] * max(0, turns - won)
        analysis.landing[start + space] = turns
        if box.spaces[space].kind != SpaceKind.CASTLE:
            best_flight = min(best_flight, turns)
    for space in range(box.loop):
        if box.spaces[space].kind == SpaceKind.CASTLE:
            saved = max(0, analysis.resting[start + space] - best_flight)
            analysis.landing[start + space] -= saved * box.odds.castle / TICKETS


@compiled
def turns_after_rivals(box: Box, workspace: Workspace, space: int) -> float:
    board, needed, rivals = workspace.board, workspace.before_roll, workspace.rivals
    turns, shunted = needed[position(0, board.train, space)], 0.0
    for pips in range(1, PIPS + 1):
        shunted += needed[position(0, movement.onward(box, board.train, RAIL * pips), space)] / PIPS
    turns += (1 - (1 - SHUNTS) ** rivals) * (shunted - turns)
    if space == ABOARD:
        turns += TAKES_OVER * rivals * (needed[position(0, board.train, board.train)] - turns)
    if not finish.ready_for_the_ramp(board.players[0], box):
        turns += SUMMONS * rivals * (workspace.summoned - turns)
    return turns


@compiled
def sweep(analysis: Analysis, workspace: Workspace) -> float:
    """Improve each estimate for one set of souvenirs, and give the largest change."""
    box, board, player, change = analysis.box, workspace.board, workspace.board.players[0], 0.0
    for train in range(box.loop - RAIL, -1, -RAIL):
        board.train, summoned, summoners = train, 0.0, 0
        weigh_landings(analysis, player, train)
        for spot in range(box.loop + 1):
            if spot == box.loop:
                movement.place(board, 0, train, Where.TRAIN)
            else:
                movement.place(board, 0, spot, Where.FOOTPATH)
            space = ABOARD if spot == box.loop else spot
            workspace.before_roll[position(0, train, space)] = turns = turns_before_roll(
                board, analysis
            )
            if space != ABOARD and spaces.summons(box.spaces[space].kind):
                summoned, summoners = summoned + turns, summoners + 1
            turns = turns_after_rivals(box, workspace, space)
            change = max(
                change, abs(turns - analysis.resting[position(player.souvenirs, train, space)])
            )
            analysis.resting[position(player.souvenirs, train, space)] = turns
        workspace.summoned = summoned / summoners
        weigh_landings(analysis, player, train)
    return change


@long_entry
def _solve_race(analysis: Analysis, workspace: Workspace) -> None:
    for souvenirs in range(ALL_SOUVENIRS, -1, -1):
        if souvenirs and not has(souvenirs, BAG):
            continue
        # With long odds the sweeps run out first, so start from a guess of the right size.
        guess, a_try = TICKETS / analysis.box.odds.castle, turns_for_a_try(analysis.box)
        for souvenir in range(len(SOUVENIRS)):
            guess += (not has(souvenirs, souvenir)) * a_try / analysis.odds[souvenir]
        start = position(souvenirs, 0, 0)
        for placing in range(PLACINGS):
            analysis.resting[start + placing] = analysis.landing[start + placing] = guess
            workspace.before_roll[placing] = guess
        workspace.board.players[0].souvenirs, workspace.summoned = souvenirs, guess
        for _ in range(MAX_SWEEPS):
            if sweep(analysis, workspace) < SETTLED:
                break
