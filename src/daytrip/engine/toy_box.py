"""How a table's host scores a game's toys when they are played by themselves."""

from typing import Annotated, Any, Protocol

from msgspec import Meta, Struct

from daytrip.engine.state import MAX_PLAYERS, MIN_PLAYERS


class Walk(Struct):
    """How a piece has been walked about during a try, which the rules do not see."""

    at: tuple[int, int] | None = None
    """Where it has got to since its last move."""
    steps: int = 0
    bumps: set[str] = set()
    led: bool = False


class Finish(Struct):
    """A try that is over, and the help that it had."""

    toy: str
    won: bool
    scene: Any
    """The last physical toy's, if there was one."""
    walk: Walk
    easy: bool
    guided: bool
    streak: int
    """The wins in a row before it."""


class Award(Struct):
    stars: int
    """In a contest."""
    kept: int
    """The stars that go in a passport."""
    most: int
    score: float | None
    lowest: bool
    """Whether the lowest score is the best."""
    helped: bool
    """Whether help kept it from a best and from the most stars."""
    streak: int


class Contest(Struct, forbid_unknown_fields=True):
    level: Annotated[int, Meta(ge=0)]
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    stars: list[Annotated[int, Meta(ge=0)]] = []
    """Of each try so far, in order."""


class Go(Struct):
    """One of a contest's tries."""

    toy: str
    level: int
    seat: int
    most: int
    stars: int | None


class Standings(Struct):
    goes: list[Go]
    next: Go | None
    totals: list[int]
    winners: list[int]
    """None until it is over, or if nobody has a star."""


class ToyBox(Protocol):
    def wander(self, walk: Walk, view: Any, square: tuple[int, int]) -> None:
        """Count a step, or a bump into a square that the player's view does not leave open."""

    def award(self, finish: Finish) -> Award: ...

    def standings(self, contest: Contest) -> Standings:
        """Or raise InvalidSetup."""
