"""What one seat, or a spectator, knows of a game."""

from typing import TYPE_CHECKING, Any

from daytrip.engine.definition import Edition, Json, Setup
from daytrip.engine.dice import seeded
from daytrip.engine.layout import copy_of
from daytrip.engine.sets import listed
from daytrip.engine.state import NONE
from daytrip.engine.stepping import fill_in

if TYPE_CHECKING:
    from daytrip.engine.game import Game


class View:
    """A snapshot that holds the open table and its own seat's secrets, and nothing else."""

    __slots__ = ("edition", "legal", "seat", "seen", "setup")

    def __init__(
        self, edition: Edition, setup: Setup, seat: int | None, seen: Any, legal: tuple[str, ...]
    ) -> None:
        self.edition = edition
        self.setup = setup
        self.seat = seat
        self.seen = seen
        """A state in which all that the seat cannot know is blank."""
        self.legal = legal

    def as_dict(self) -> Json:
        """The view as JSON data."""
        edition, seat = self.edition, self.seat
        view = described(edition, self.seen, () if seat is None else (seat,))
        view["seat"] = seat
        view["can_take_back"] = seat is not None and self.seen.board.together and not self.legal
        if seat is not None and self.legal:
            codes = [edition.move_codes[move] for move in self.legal]
            view["legal"] = list(self.legal)
            view["choices"] = edition.choices(self.seen, seat, codes)
        return view

    def imagine(self, seed: int | None = None, *, manual: bool = False) -> "Game":
        """A whole game that fits this view, with the unknown filled in at random."""
        from daytrip.engine.game import Game

        state, dice = copy_of(self.seen), seeded(seed)
        fill_in(state, self.edition.box, NONE if self.seat is None else self.seat, dice)
        return Game.at(self.edition, self.setup, state, dice.position, manual=manual)

    def __str__(self) -> str:
        return as_text(self.edition, self.as_dict())


def described(edition: Edition, seen: Any, known: tuple[int, ...]) -> Json:
    """A position as JSON data: the keys that both games share, then the game's own."""
    board = seen.board
    result = None
    if board.winners:
        result = {
            "winners": list(listed(board.winners)),
            "points": board.points[: board.player_count],
            "ending": edition.definition.endings[board.ending],
        }
    return {
        "game": edition.definition.name,
        "seat": None,
        "round": board.round,
        "waiting": list(listed(board.waiting)),
        "legal": [],
        "choices": [],
        "can_take_back": False,
        "result": result,
        **edition.describe(seen, known),
    }


def as_text(edition: Edition, view: Json) -> str:
    seats = (view["result"] or {}).get("winners") or view["waiting"]
    who = " and ".join(f"seat {seat}" for seat in seats) or "chance"
    last = f"Won by {who}" if view["result"] else f"Waiting for {who}"
    return f"{edition.text(view)}\n{last}" + (f": {view['prompt']}" if view["prompt"] else "")
