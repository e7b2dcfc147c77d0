"""What every try at a toy has: a state that can be stored, its frames, and an ending."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from daytrip.engine.toy import BadToyInput, Frame, Motion, Recording
from daytrip.games.disneyland.toys.inputs import Ease, GiveUp, Hand
from daytrip.games.disneyland.toys.scenes import Ending, Scene


class Progress(msgspec.Struct, kw_only=True):
    """How far a try has got. Each toy adds where its own pieces are."""

    easy: bool
    guided: bool = False
    level: int = 0
    frames: list[Frame] = []
    ending: Ending | None = None


P = TypeVar("P", bound=Progress)
S = TypeVar("S", bound=Scene)


def tenths(*numbers: float) -> list[int]:
    return [round(10 * number) for number in numbers]


class Attempt(ABC, Generic[P]):
    """An instance is a `Try`."""

    name: ClassVar[str]
    inputs: ClassVar[Any]
    """The union of the inputs that it takes."""
    forfeit: ClassVar[str] = "lost"
    top_level: ClassVar[int] = 0
    progress_type: type[P]
    running = False

    def __init__(self, progress: P, luck: Random) -> None:
        self.progress, self.luck = progress, luck

    @classmethod
    def start(cls, luck: Random, *, easy: bool = False, contacts: int = 0, level: int = 0) -> Self:
        if not 0 <= level <= cls.top_level:
            raise BadToyInput(f"The {cls.name} has no level {level}.")
        attempt = cls(cls.progress_type(easy=easy, level=level), luck)
        attempt.progress.frames.append(attempt.set_up(contacts))
        return attempt

    @classmethod
    def restore(cls, snapshot: dict[str, Any], luck: Random) -> Self:
        return cls(msgspec.convert(snapshot, cls.progress_type), luck)

    @abstractmethod
    def set_up(self, contacts: int) -> Frame:
        """Put the pieces in their places, and give the opening frame."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def work(self, doing: Any) -> Motion:
        """Carry out one of the toy's own inputs."""

    @abstractmethod
    def play_out(self) -> None: ...

    @property
    def outcome(self) -> str | None:
        return self.progress.ending.outcome if self.progress.ending else None

    @property
    def easy(self) -> bool:
        return self.progress.easy

    @property
    def guided(self) -> bool:
        return self.progress.guided

    def ease(self) -> None:
        self.progress.easy = True

    def lend_a_hand(self) -> None:
        self.ease()
        self.progress.guided = True

    def as_it_stands(self, layout: S) -> S:
        """Add to a toy's own parts what every scene has."""
        return replace(
            layout,
            frame=self.progress.frames[-1],
            running=self.running,
            optional=GiveUp in get_args(self.inputs),
            level=self.progress.level,
            easy=self.easy,
            guided=self.guided,
            ending=self.progress.ending,
        )

    def act(self, sent: object) -> Motion:
        try:
            doing = msgspec.convert(sent, self.inputs | Ease | Hand)
        except msgspec.ValidationError as error:
            raise BadToyInput(f"The toy cannot take that input: {error}.") from None
        if self.outcome:
            raise BadToyInput("This try is over.")
        if isinstance(doing, GiveUp):
            self.pause()
            self.progress.ending = Ending(self.forfeit, "gave_up", self.progress.frames[-1][0])
            return Motion(store=True)
        if isinstance(doing, Ease | Hand):
            stopped = self.pause()
            (self.ease if isinstance(doing, Ease) else self.lend_a_hand)()
            return Motion(stopped.frames, store=True)
        return self.work(doing)

    def tick(self) -> Motion:
        return Motion()

    def pause(self) -> Motion:
        return Motion()

    def snapshot(self) -> dict[str, Any]:
        snapshot: dict[str, Any] = msgspec.to_builtins(self.progress)
        return snapshot

    def recording(self) -> Recording:
        opening, *frames = self.progress.frames
        return Recording(self.name, replace(self.scene(), frame=opening), frames, self.outcome)
