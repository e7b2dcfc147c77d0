"""Head starts and choices for children. The numbers are fitted with benchmarks/family.py."""

from daytrip.engine.children import FEW, ForChildren, Need, Rated
from daytrip.games.goofy.rules.box import Box
from daytrip.games.goofy.rules.state import Board

POINTS, POINTS_A_WIN, MOST_POINTS = 8.2, 5.6, 28
"""For two players on the small map: at first, for each win short of a fair share, and at most."""
BY_PLAYERS = {2: 1, 3: 0.55, 4: 0.38}
"""With more players each collects fewer cards, so a point goes further."""
ON_A_FULL_MAP = 2.2
NEARLY_AS_GOOD = 3
"""In points."""


def head_start(need: Need) -> int:
    points = min(max(POINTS + POINTS_A_WIN * need.wins, 0), MOST_POINTS)
    return round(points * BY_PLAYERS[need.players] * (1 if need.small_board else ON_A_FULL_MAP))


def shortlist(board: Board, box: Box, moves: list[Rated], few: bool) -> list[int]:
    """There are never many moves, and any may be wanted, so an older child has them all."""
    if few:
        moves = [move for move in moves[:FEW] if move[0] >= moves[0][0] - NEARLY_AS_GOOD]
    return [code for _, code in moves]


FOR_CHILDREN = ForChildren("short", head_start, shortlist)
