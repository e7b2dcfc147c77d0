"""A true thing to say about a move, from what its seat has seen."""

from collections.abc import Iterator

from daytrip.disneyland import rules
from daytrip.disneyland.box import (
    ALL_SOUVENIRS,
    BOTTLES,
    CENTRE,
    FLY_TO,
    GO_TO,
    LAY,
    LAYOUTS,
    SOUVENIRS,
    STAY,
    SUMMON,
    TRAVEL,
    TRY,
    Box,
    Kind,
)
from daytrip.disneyland.guide import Guide
from daytrip.disneyland.maze import reach_index
from daytrip.disneyland.state import Alice, Player, State, Table, Where
from daytrip.disneyland.steps import fits
from daytrip.disneyland.strategy import is_goal, to_next_goal
from daytrip.disneyland.travel import JOURNEYS, PIPS, Journey
from daytrip.engine.judgement import Reason
from daytrip.engine.layout import copy_of
from daytrip.engine.sets import only
from daytrip.engine.state import NONE


def reasons(seen: State, guide: Guide, seat: int, moves: list[int], move: int) -> Iterator[Reason]:
    table, box, player = seen.table, guide.box, seen.table.players[seat]
    if move < SUMMON:
        yield from _for_journey(table, box, player, JOURNEYS[move - TRAVEL])
    elif move < FLY_TO:
        yield Reason("summon", {"seat": move - SUMMON})
    elif move < STAY:
        yield from _for_landing(table, box, player, move - FLY_TO)
    elif move == TRY:
        yield Reason("challenge", {"souvenir": SOUVENIRS[box.spaces[player.space]]})
    elif LAY <= move < GO_TO:
        yield Reason("lay", {})
    elif move == GO_TO + CENTRE:
        yield Reason("centre", {})
    elif GO_TO <= move < GO_TO + BOTTLES:
        sure = _can_always_go_on(box, table.alice, move - GO_TO)
        yield Reason("sure_bottle" if sure else "best_bottle", {})
    yield Reason("best", {})


def _for_landing(table: Table, box: Box, player: Player, space: int) -> Iterator[Reason]:
    kind, after = box.spaces[space], copy_of(table)
    rules.place(after, table.mover, space, Where.FOOTPATH)
    if is_goal(box, player, space):
        if kind == Kind.TINKER_BELL:
            yield Reason("tinker_bell", {})
        else:
            yield Reason("challenge", {"souvenir": SOUVENIRS[kind]})
    elif kind == Kind.CASTLE:
        yield Reason("castle", {})
    elif kind >= Kind.TINKER_BELL and rules.summonable(after):
        yield Reason("summon_space", {})


def _for_journey(table: Table, box: Box, player: Player, journey: Journey) -> Iterator[Reason]:
    space = rules.onward(box, player.space, journey.advance)
    train = rules.onward(box, table.train, journey.train)
    finishes = player.souvenirs == ALL_SOUVENIRS and space == box.tinker_bell
    if not journey.aboard and (journey.advance or finishes):
        after = copy_of(table)
        if journey.put_down != NONE:
            platform = rules.onward(box, table.train, journey.put_down)
            rules.place(after, table.rider, platform, Where.FOOTPATH)
        yield from _for_landing(after, box, player, space)
    if journey.put_down != NONE:
        yield Reason("put_down", {"seat": table.rider})
    to_go = to_next_goal(box, player, player.space)
    if table.roll < journey.advance < to_go:
        yield Reason("ride", {})
    if journey.aboard:
        yield Reason("stay_aboard", {})
    if 0 < journey.advance < to_go:
        kind = box.spaces[(player.space + to_go) % box.loop]
        yield Reason("closer", {"souvenir": None if kind == Kind.TINKER_BELL else SOUVENIRS[kind]})
    if journey.train and table.rider not in (NONE, table.mover):
        yield Reason("carry", {"seat": table.rider})
    if journey.train and rules.ahead(box, space, train) < PIPS <= rules.ahead(
        box, space, table.train
    ):
        yield Reason("train_near", {})


def _can_always_go_on(box: Box, alice: Alice, circle: int) -> bool:
    sizes = {sizes[circle] for layout, sizes in enumerate(LAYOUTS.tolist()) if fits(alice, layout)}
    return all(box.maze[reach_index(circle, size, alice.bottles & ~only(circle))] for size in sizes)
