"""A table's game, one update at a time. An update is a move and all the chance that follows it."""

from collections.abc import Iterable, Iterator
from secrets import SystemRandom

from msgspec import Struct

from daytrip.engine.definition import Edition, Setup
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
    def __init__(self, edition: Edition, setup: Setup) -> None:
        self.game = Game(edition, setup, manual=True)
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
    def standing(self) -> Standing:
        result = self.game.result
        return Standing(
            self.game._state.board.round, self.waiting, result.winners if result else ()
        )

    def moves_by(self, seat: int) -> int:
        return sum(mover == seat for mover, _ in self.game.steps)

    def after(self, *steps: Step) -> "Play":
        """The next revision. This one is untouched, and stands if the next cannot be stored."""
        following = Play.__new__(Play)
        following.__dict__ |= self.__dict__
        following.game = self.game.copy()
        following.update(following._and_luck(steps))
        return following

    def _and_luck(self, steps: Iterable[Step]) -> Iterator[Step]:
        yield from steps
        while (chance := self.game.chance) and not chance.toy:
            yield None, drawn(chance)

    def update(self, steps: Iterable[Step], *, narrated: bool = True) -> None:
        game = self.game
        self.rev += 1
        self.steps, self.events = [], []
        if self.toy:
            self.toy_steps = {**self.toy_steps, self.rev: game.step_count}
        for step in steps:
            self._take(*step)
            self.steps.append(step)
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
