"""A table's game, one update at a time. An update is a move and all the chance that follows it."""

from collections.abc import Iterable, Iterator
from secrets import SystemRandom

from msgspec import Struct

from daytrip.engine.definition import Edition, Setup
from daytrip.engine.errors import IllegalMove
from daytrip.engine.game import Chance, Game
from daytrip.engine.presentation import Data
from daytrip.engine.record import Step

TAKE_BACK = "take back"
"""Stored in place of a move, because it counts as an update. Records leave it out."""

LUCK = SystemRandom()


def drawn(chance: Chance) -> str:
    """An outcome at the edition's odds, from the operating system: there is no seed to leak."""
    return LUCK.choices(list(chance.odds), list(chance.odds.values()))[0]


class Standing(Struct, array_like=True):
    """What a list of tables says of a game."""

    round: int
    waiting: tuple[int, ...]
    winners: tuple[int, ...]


class Play:
    def __init__(self, edition: Edition, setup: Setup, script: tuple[Step, ...] = ()) -> None:
        self.game = Game(edition, setup, manual=True)
        self.script = script
        """In a lesson, the steps that are still to come."""
        self.rev = 0
        self.prompts = (0,) * setup.players
        """For each seat, the revision at which it last acted or was asked something new."""
        self.waiting: tuple[int, ...] = ()
        self.toy: Chance | None = None
        """The chance step that a toy must decide next, if one must."""
        self.toy_steps: dict[int, int] = {}
        """Where in the record each toy's outcome is, by the revision that it made."""
        self.steps: list[Step] = []
        self.events: list[Data] = []
        """Those of the latest update, like `steps`."""

    @property
    def over(self) -> bool:
        return self.rev > 0 and not self.waiting

    @property
    def asked(self) -> tuple[int, ...]:
        """The seats whose answers are taken now. A lesson takes them one at a time."""
        seat = self.script[0][0] if self.script else None
        return self.waiting if seat is None else (seat,)

    @property
    def scripted(self) -> str | None:
        """In a lesson, the next move or outcome."""
        return self.script[0][1] if self.script else None

    @property
    def standing(self) -> Standing:
        result = self.game.result
        return Standing(
            self.game._state.board.round, self.waiting, result.winners if result else ()
        )

    def after(self, *steps: Step) -> "Play":
        """The next revision. This one is untouched, and stands if the next cannot be stored."""
        if self.script and steps != self.script[: len(steps)]:
            raise IllegalMove(f"The lesson's next step is {self.scripted!r}.")
        following = Play.__new__(Play)
        following.__dict__ |= self.__dict__
        following.game = self.game.copy()
        following.update(following._and_luck(steps))
        return following

    def _and_luck(self, steps: Iterable[Step]) -> Iterator[Step]:
        yield from steps
        while (chance := self.game.chance) and not chance.toy:
            yield None, self.scripted or drawn(chance)

    def update(self, steps: Iterable[Step], *, narrated: bool = True) -> None:
        game = self.game
        self.rev += 1
        self.steps, self.events = [], []
        if self.toy:
            self.toy_steps = {**self.toy_steps, self.rev: game.step_count}
        for step in steps:
            self._take(*step)
            self.steps.append(step)
            # A lesson that was stored under another script goes on as a real game.
            self.script = self.script[1:] if self.script[:1] == (step,) else ()
            if narrated:
                self.events += game.event_data
        acted = self.waiting if self.toy else [seat for seat, _ in self.steps]
        self.toy = game.chance
        waiting = (self.toy.seat or 0,) if self.toy else game.waiting
        self.prompts = tuple(
            self.rev if seat in acted or (seat in waiting and seat not in self.waiting) else prompt
            for seat, prompt in enumerate(self.prompts)
        )
        self.waiting = waiting

    def _take(self, seat: int | None, words: str) -> None:
        if seat is None:
            self.game.resolve(words)
        elif words == TAKE_BACK:
            self.game.take_back(seat)
        else:
            self.game.play(seat, words)
