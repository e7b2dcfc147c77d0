"""Head starts and choices for children. The numbers are fitted with benchmarks/family.py."""

from daytrip.engine.children import FEW, ForChildren, Need, Rated
from daytrip.engine.state import NONE
from daytrip.games.disneyland.ai.strategy import OBVIOUS
from daytrip.games.disneyland.presentation.view import landing_after
from daytrip.games.disneyland.rules import codes
from daytrip.games.disneyland.rules.box import BAG, Box
from daytrip.games.disneyland.rules.journeys import JOURNEYS
from daytrip.games.disneyland.rules.movement import ahead
from daytrip.games.disneyland.rules.state import Board, Prompt

TRIES, TRIES_WITH_EASIER_TOYS, MOST_TRIES = 2.4, 1.4, 9
AMONG_CHILDREN = 0.7
"""More tries, since the other children have help too, and the game is over sooner."""
GROWTH = 3
"""For each win short of a fair share. A try is worth less than the one before, so they multiply."""


def head_start(need: Need) -> int:
    tries = TRIES_WITH_EASIER_TOYS if need.little else TRIES + AMONG_CHILDREN * (need.children > 1)
    return min(int(tries * GROWTH**need.wins), MOST_TRIES)


def shortlist(board: Board, box: Box, moves: list[Rated], few: bool) -> list[int]:
    """Leave out passing, giving up, flying to no purpose, and all but one way to each space."""
    if board.prompt == Prompt.TRAVEL:
        sensible = _towards_the_bag(board, box, _one_way_to_each_space(moves))
    elif board.prompt == Prompt.LABYRINTH:
        # Alice is walked by hand, so no bottle in her reach can be withheld.
        return [code for _, code in moves if code != codes.GIVE_UP]
    else:
        sensible = [code for rating, code in moves if rating > moves[0][0] - OBVIOUS / 2]
    # The bottles come shuffled, and a list of a few layouts would give the secret away.
    return sensible[:FEW] if few and board.prompt != Prompt.LAY_BOTTLES else sensible


def _one_way_to_each_space(moves: list[Rated]) -> list[int]:
    def preference(move: Rated) -> tuple[float, bool, int]:
        """Among equals, leave a rider aboard and push the train no more than is needed."""
        journey = JOURNEYS[move[1] - codes.TRAVEL]
        return -move[0], journey.put_down_after != NONE, journey.train

    by_advance: dict[int, int] = {}
    for _, code in sorted(moves, key=preference):
        advance = JOURNEYS[code - codes.TRAVEL].advance
        if advance or not by_advance:  # staying put is offered only when it is best
            by_advance.setdefault(advance, code)
    return list(by_advance.values())


def _towards_the_bag(board: Board, box: Box, moves: list[int]) -> list[int]:
    """Nothing is won without it. Never pass its corner; if that is out of reach, try a castle."""
    player = board.players[board.mover]
    if player.souvenirs:
        return moves
    to_go = ahead(box, player.space, box.corners[BAG]) or box.loop
    journeys = {code: JOURNEYS[code - codes.TRAVEL] for code in moves}
    if any(journey.advance >= to_go for journey in journeys.values()):
        return [code for code, journey in journeys.items() if journey.advance <= to_go] or moves
    return [code for code in moves if landing_after(board, box, code) == "castle"] or moves


FOR_CHILDREN = ForChildren("castles", head_start, shortlist)
