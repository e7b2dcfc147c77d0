"""True things to say about a move, from what its seat has seen, best first.

Each speaks of what the move itself does: rivals can change anything before the next turn.
"""

from collections.abc import Iterator

from daytrip.engine.sets import has, listed, without
from daytrip.engine.state import NONE
from daytrip.games.disneyland.ai.analysis import Analysis, drink_index
from daytrip.games.disneyland.ai.imagination import fits
from daytrip.games.disneyland.ai.strategy import bottles_shown, setback, to_next_goal
from daytrip.games.disneyland.presentation.schema import Facts, Reason
from daytrip.games.disneyland.presentation.view import landing_after
from daytrip.games.disneyland.rules import codes
from daytrip.games.disneyland.rules.box import CENTRE, LAYOUTS, SOUVENIRS, Box, stops_open_to
from daytrip.games.disneyland.rules.journeys import JOURNEYS, PIPS
from daytrip.games.disneyland.rules.movement import ahead, onward
from daytrip.games.disneyland.rules.state import Alice, Board, Prompt, State


def reasons(
    seen: State, analysis: Analysis, seat: int, moves: list[int], move: int
) -> Iterator[Reason]:
    board, box, space = seen.board, analysis.box, seen.board.players[seat].space
    if len(moves) == 1:
        yield Reason("only_move")
    if board.prompt == Prompt.TRAVEL:
        yield from _for_journey(board, box, move)
    elif board.prompt == Prompt.SUMMON:
        if setback(box, board.players[move - codes.SUMMON], space) > 0:
            yield Reason("summon", Facts(seat=move - codes.SUMMON))
    elif board.prompt == Prompt.FLY and move != codes.STAY:
        yield from _for_landing(board, box, move, move - codes.FLY_TO)
    elif move == codes.TRY:
        yield Reason("challenge", Facts(souvenir=SOUVENIRS[box.spaces[space].souvenir]))
    elif board.prompt == Prompt.LAY_BOTTLES:
        yield Reason("lay")
    elif board.prompt == Prompt.LABYRINTH and move != codes.GIVE_UP:
        yield from _for_walk(analysis, board.alice, move - codes.GO_TO)
    yield Reason("best")


def _for_landing(board: Board, box: Box, move: int, space: int) -> Iterator[Reason]:
    match landing_after(board, box, move):
        case "ramp":
            yield Reason("tinker_bell")
        case "challenge":
            yield Reason("challenge", Facts(souvenir=SOUVENIRS[box.spaces[space].souvenir]))
        case "castle":
            yield Reason("castle")
        case "summon":
            yield Reason("summon_space")


def _for_journey(board: Board, box: Box, move: int) -> Iterator[Reason]:
    player, journey = board.players[board.mover], JOURNEYS[move - codes.TRAVEL]
    space = onward(box, player.space, journey.advance)
    yield from _for_landing(board, box, move, space)
    if journey.put_down_after != NONE:
        yield Reason("put_down", Facts(seat=board.rider))
    to_go = to_next_goal(box, player, player.space)
    if board.roll < journey.advance < to_go:
        yield Reason("ride")
    if journey.aboard:
        yield Reason("stay_aboard")
    if 0 < journey.advance < to_go:
        souvenir = box.spaces[(player.space + to_go) % box.loop].souvenir
        yield Reason("closer", Facts(souvenir=None if souvenir == NONE else SOUVENIRS[souvenir]))
    if journey.train and board.rider not in (NONE, board.mover):
        yield Reason("carry", Facts(seat=board.rider))
    train = onward(box, board.train, journey.train)
    if ahead(box, space, train) < PIPS <= ahead(box, space, board.train):
        yield Reason("train_near")


def _for_walk(analysis: Analysis, alice: Alice, stop: int) -> Iterator[Reason]:
    if stop == CENTRE:
        yield Reason("centre")
        return
    box, shown = analysis.box, bottles_shown(alice)
    sizes = {sizes[stop] for layout, sizes in enumerate(LAYOUTS) if fits(alice, layout)}
    if all(stops_open_to(box, stop, size, without(alice.bottles, stop)) for size in sizes):
        yield Reason("sure_bottle")
    stops = stops_open_to(box, alice.place, alice.size, alice.bottles)
    if not has(stops, CENTRE):
        chances = {
            other: analysis.after_drinking[drink_index(shown, other)] for other in listed(stops)
        }
        if chances[stop] == max(chances.values()) > 0:
            yield Reason("best_bottle")
