"""Legal moves in words. Each list is worded once, since that takes longer than a move does."""

from daytrip.engine.sets import listed
from daytrip.engine.state import MAX_LEGAL, Moves
from daytrip.engine.stepping import Journal

Menu = tuple[str, ...]
Turn = tuple[tuple[int, ...], object, Menu]
"""The waiting seats; the first of them; and its moves, if those are in the key."""

MOST_KEPT = 50_000
_NOBODY = object()
_HEADER = len(bytes(Moves())) - 2 * MAX_LEGAL  # the bytes before the codes


class Menus:
    """One edition's. They show what hands have been held, so no view may reach them."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self._words = words
        self._by_codes: dict[bytes, Menu] = {}
        self.turns: dict[int, Turn] = {}
        """By their `turn_key`."""

    def turn(self, key: int, seats: int, journal: Journal) -> Turn:
        if len(self.turns) >= MOST_KEPT:
            self.turns.clear()
        waiting = listed(seats)
        menu = self.of(journal.legal[waiting[0]]) if key != seats else ()
        turn = waiting, waiting[0] if waiting else _NOBODY, menu
        self.turns[key] = turn
        return turn

    def of(self, moves: Moves) -> Menu:
        codes = bytes(moves)[: _HEADER + 2 * moves.count]
        if (menu := self._by_codes.get(codes)) is None:
            if len(self._by_codes) >= MOST_KEPT:
                self._by_codes.clear()
            menu = tuple(self._words[code] for code in moves.codes[: moves.count])
            self._by_codes[codes] = menu
        return menu
