"""A true thing to say about a move, from what its seat has seen."""

from collections.abc import Iterator

from daytrip.engine.layout import copy_of
from daytrip.engine.sets import only
from daytrip.engine.state import NONE
from daytrip.games.disneyland.ai.analysis import Analysis
from daytrip.games.disneyland.ai.strategy import is_goal, to_next_goal
from daytrip.games.disneyland.edition.maze import reach_index
from daytrip.games.disneyland.presentation.schema import Facts, Reason
from daytrip.games.disneyland.rules import turn as rules
from daytrip.games.disneyland.rules.box import (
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
from daytrip.games.disneyland.rules.operations import fits
from daytrip.games.disneyland.rules.state import Alice, Board, Player, State, Where
from daytrip.games.disneyland.rules.travel import JOURNEYS, PIPS, Journey


def reasons(
    seen: State, analysis: Analysis, seat: int, moves: list[int], move: int
) -> Iterator[Reason]:
    board, box, player = seen.board, analysis.box, seen.board.players[seat]
    if move < SUMMON:
        yield from _for_journey(board, box, player, JOURNEYS[move - TRAVEL])
    elif move < FLY_TO:
        yield Reason("summon", Facts(seat=move - SUMMON))
    elif move < STAY:
        yield from _for_landing(board, box, player, move - FLY_TO)
    elif move == TRY:
        yield Reason("challenge", Facts(souvenir=SOUVENIRS[box.spaces[player.space]]))
    elif LAY <= move < GO_TO:
        yield Reason("lay")
    elif move == GO_TO + CENTRE:
        yield Reason("centre")
    elif GO_TO <= move < GO_TO + BOTTLES:
        sure = _can_always_go_on(box, board.alice, move - GO_TO)
        yield Reason("sure_bottle" if sure else "best_bottle")
    yield Reason("best")


def _for_landing(board: Board, box: Box, player: Player, space: int) -> Iterator[Reason]:
    kind, after = box.spaces[space], copy_of(board)
    rules.place(after, board.mover, space, Where.FOOTPATH)
    if is_goal(box, player, space):
        if kind == Kind.TINKER_BELL:
            yield Reason("tinker_bell")
        else:
            yield Reason("challenge", Facts(souvenir=SOUVENIRS[kind]))
    elif kind == Kind.CASTLE:
        yield Reason("castle")
    elif kind >= Kind.TINKER_BELL and rules.summonable(after):
        yield Reason("summon_space")


def _for_journey(board: Board, box: Box, player: Player, journey: Journey) -> Iterator[Reason]:
    space = rules.onward(box, player.space, journey.advance)
    train = rules.onward(box, board.train, journey.train)
    finishes = player.souvenirs == ALL_SOUVENIRS and space == box.tinker_bell
    if not journey.aboard and (journey.advance or finishes):
        after = copy_of(board)
        if journey.put_down != NONE:
            platform = rules.onward(box, board.train, journey.put_down)
            rules.place(after, board.rider, platform, Where.FOOTPATH)
        yield from _for_landing(after, box, player, space)
    if journey.put_down != NONE:
        yield Reason("put_down", Facts(seat=board.rider))
    to_go = to_next_goal(box, player, player.space)
    if board.roll < journey.advance < to_go:
        yield Reason("ride")
    if journey.aboard:
        yield Reason("stay_aboard")
    if 0 < journey.advance < to_go:
        kind = box.spaces[(player.space + to_go) % box.loop]
        yield Reason(
            "closer", Facts(souvenir=None if kind == Kind.TINKER_BELL else SOUVENIRS[kind])
        )
    if journey.train and board.rider not in (NONE, board.mover):
        yield Reason("carry", Facts(seat=board.rider))
    if journey.train and rules.ahead(box, space, train) < PIPS <= rules.ahead(
        box, space, board.train
    ):
        yield Reason("train_near")


def _can_always_go_on(box: Box, alice: Alice, circle: int) -> bool:
    sizes = {sizes[circle] for layout, sizes in enumerate(LAYOUTS.tolist()) if fits(alice, layout)}
    return all(box.maze[reach_index(circle, size, alice.bottles & ~only(circle))] for size in sizes)
