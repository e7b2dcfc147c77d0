"""OpenSpiel's information state strings: short keys that are equal just when histories are.

A key has two digests: of the public news, and of the seat's own moves and secrets. The news shows
when each of those came, so nothing is lost by keeping them apart.
"""

from hashlib import blake2s
from typing import Any

from msgspec.msgpack import encode

from daytrip.engine.game import Game, View
from daytrip.engine.history import Chose, own_sightings, told_in
from daytrip.engine.positions import cutter
from daytrip.research.observations import check_view


def information_state(view: View) -> str:
    """A seat's history as OpenSpiel's string, whatever the order in which cards were laid."""
    check_view(view)
    return _key(view.seat, _public_digest(view), _own_digest(view))


def _key(seat: int | None, public: blake2s, own: blake2s) -> str:
    return f"Seat {seat}: {public.hexdigest()} {own.hexdigest()}"


def _public_digest(view: View) -> blake2s:
    digest = blake2s(told_in(view.edition, view._log), digest_size=16)
    if view._seen.board.winners:  # The news does not say what the tokens turned out to be.
        digest.update(encode(view._final()))
    return digest


def _own_digest(view: View) -> blake2s:
    sightings = own_sightings(view.edition, view.seat, view._log)
    return blake2s(b"".join(map(encode, sightings)), digest_size=16)


class Keys:
    """Every seat's `information_state` in a manual game that is not over, with no view made."""

    __slots__ = ("_own", "_parts", "_position", "_public")

    def __init__(self, game: Game) -> None:
        views = [game.view(seat) for seat in range(game.setup.players)]
        self._public, self._own = _public_digest(views[0]), list(map(_own_digest, views))
        self._parts = cutter(game.edition.definition.state)
        self._position = self._parts.cut(game._state)

    def __deepcopy__(self, memo: object) -> "Keys":
        twin = Keys.__new__(Keys)
        twin._public, twin._own = self._public.copy(), [own.copy() for own in self._own]
        twin._parts, twin._position = self._parts, self._position
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        """As None, since a digest cannot be pickled and the game can give it again."""
        return type(None), ()

    def of(self, seat: int) -> str:
        return _key(seat, self._public, self._own[seat])

    def follow(self, game: Game, mover: int, code: int) -> None:
        """Take in the game's latest step. A mover that is no seat stands for chance."""
        parts, was, state = self._parts, self._position, game._state
        self._position = now = parts.cut(state)
        board = was[0]
        self._public.update(parts.told(board, now[-1]))
        if mover < 0 and was[1:-1] == now[1:-1]:
            return
        for seat, own in enumerate(self._own):
            knew, knows = was[seat + 1], now[seat + 1]
            if moved := seat == mover:
                own.update(encode(Chose(game.edition.moves[code])))
            if (moved or knew != knows) and parts.may_teach(board, knew, knows, moved):
                edition = game.edition
                for secret in edition.definition.presentation.confide(
                    edition,
                    seat,
                    parts.board(board),
                    state.board,
                    *map(parts.secrets, (knew, knows)),
                ):
                    own.update(encode(secret))
