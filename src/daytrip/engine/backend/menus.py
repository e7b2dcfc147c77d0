"""Each waiting seat's legal moves in words: `open_menus(words, journal)[seat]`."""

from typing import Any

from daytrip.engine.backend import NAME, compiled

__all__ = ["open_menus", "skip_menu", "write_menu"]


class _Menus:
    """Reads the journal's lists of codes when asked, so that nothing need be written."""

    def __init__(self, words: tuple[str, ...], journal: Any) -> None:
        self._words, self._legal, journal.menus = words, journal.legal, 0

    def __getitem__(self, seat: int) -> tuple[str, ...]:
        moves = self._legal[seat]
        return tuple(map(self._words.__getitem__, moves.codes[: moves.count]))


@compiled
def skip_menu(menus: int, seat: int, moves: Any) -> None:
    pass


open_menus: Any = _Menus
write_menu = skip_menu
if NAME == "numba":
    from daytrip.engine.backend.numba.menus import open_menus, write_menu
