"""What each game supplies to show itself: the shapes of its data, and how to fill them in."""

import re
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from daytrip.engine.keepsakes import Deeds


class Data(Struct, frozen=True):
    """Sent as a JSON object. Views share their parts, so the lists in one are never changed."""


def _snake_case(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", name).lower()


class EventData(Data, frozen=True, tag_field="type", tag=_snake_case):
    """Something that everybody saw happen. Its `type` is its class's name, as `face_down`."""

    in_any_order: ClassVar[bool] = False
    """It only shows that a seat has made the secret move that all are making at once."""


class SecretData(EventData, frozen=True):
    """Something that one seat saw or did. It is only in that seat's history."""


class ChoiceData(Data, frozen=True, tag_field="type"):
    """A legal move, and what it would do."""

    move: str


class FinalResult(Data, frozen=True):
    winners: list[int]
    points: list[int]
    ending: str


class ViewData(Data, frozen=True, tag_field="game"):
    """How each game's view begins."""

    seat: int | None
    round: int
    waiting: list[int]
    legal: list[str]
    choices: list[Any]
    can_take_back: bool
    result: FinalResult | None


class Presentation(NamedTuple):
    """The functions all take the edition first."""

    view: type[ViewData]
    event: Any
    """The union of the game's events."""
    reason: type[Data]
    """For a hint."""
    public: Callable[[Any, Any, dict[str, Any]], ViewData]
    """A spectator's view, from the board and the fields that every game's view has."""
    add_secrets: Callable[[Any, Any, Any, Sequence[int]], ViewData]
    """A spectator's view with what some seats know, from that view, a state and those seats."""
    choices: Callable[[Any, Any, int, Sequence[int]], Sequence[Data]]
    """What each would do, from the board, a seat and its legal moves."""
    narrate: Callable[[Any, Any, Any, Any], list[Data]]
    """The events of a step, from the boards before and after it, and its news."""
    confide: Callable[[Any, int, Any, Any, Any, Any], list[Data]]
    """What a seat has learnt, from that seat, the two boards and its secrets beside each."""
    deeds: Callable[[Any, Sequence[Data], Any, int], Deeds]
    """What a seat has done, from every event so far, a spectator's view and that seat."""
    text: Callable[[Any, Any], str]
    """A view, to be read in a terminal."""
