"""The moves that a child is offered, judged by the rules of thumb from what its seat has seen."""

from typing import Any

from daytrip.bots.levels import seat_to_move
from daytrip.engine.backend import entry
from daytrip.engine.game import View
from daytrip.engine.operations import list_moves
from daytrip.engine.quick_levels import quick_analysis_of
from daytrip.engine.strategy import Options, rate_by_thumb


@entry
def rate(seen: Any, analysis: Any, seat: int, options: Options) -> None:
    list_moves(seen, analysis.box, seat, options.moves)
    rate_by_thumb(seen, analysis, seat, options)


def shortlist(view: View, *, few: bool) -> list[str]:
    """The moves that make sense, the best first. `few` keeps only the good ones, up to three."""
    edition, options = view.edition, Options()
    rate(view._seen, quick_analysis_of(edition, view.setup.players), seat_to_move(view), options)
    count = options.moves.count
    rated = zip(options.ratings[:count], options.moves.codes[:count], strict=True)
    best_first = sorted(rated, key=lambda move: -move[0])
    codes = edition.definition.for_children.shortlist(
        view._seen.board, edition.box, best_first, few
    )
    return [edition.moves[code] for code in codes]
