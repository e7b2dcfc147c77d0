"""What every try at a toy has: a state that can be stored, its frames, and an outcome."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, get_args

import msgspec

from daytrip.engine.toy import BadToyInput, Frame, Motion, Recording, read_input

GRAVITY = (0, 900)

Point = tuple[float, float]


class Input(msgspec.Struct, tag_field="do", forbid_unknown_fields=True):
    """Something that a player does to a toy."""


class GiveUp(Input, tag="give_up"):
    pass


class Progress(msgspec.Struct, kw_only=True):
    """How far a try has got. Each toy adds where its own pieces are."""

    easy: bool
    frames: list[Frame] = []
    outcome: str | None = None


P = TypeVar("P", bound=Progress)


def tenths(*numbers: float) -> list[int]:
    return [round(10 * number) for number in numbers]


class Attempt(ABC, Generic[P]):
    """The class is a `Toy`, and an instance is a `Try`."""

    name: ClassVar[str]
    inputs: ClassVar[Any]
    """The union of the inputs that it takes."""
    forfeit: ClassVar[str] = "lost"
    progress_type: type[P]
    running = False

    def __init__(self, progress: P, luck: Random) -> None:
        self.progress, self.luck = progress, luck

    @classmethod
    def start(cls, luck: Random, *, easy: bool = False, contacts: int = 0) -> Self:
        attempt = cls(cls.progress_type(easy=easy), luck)
        attempt.progress.frames.append(attempt.set_up(contacts))
        return attempt

    @classmethod
    def restore(cls, snapshot: dict[str, Any], luck: Random) -> Self:
        return cls(msgspec.convert(snapshot, cls.progress_type), luck)

    @abstractmethod
    def set_up(self, contacts: int) -> Frame:
        """Put the pieces in their places, and give the opening frame."""

    @abstractmethod
    def layout(self) -> dict[str, Any]:
        """The parts that stand still, for the page to draw."""

    @abstractmethod
    def work(self, doing: Any) -> Motion:
        """Carry out one of the toy's own inputs."""

    @abstractmethod
    def play_out(self) -> None: ...

    @property
    def outcome(self) -> str | None:
        return self.progress.outcome

    def scene(self) -> dict[str, Any]:
        return {
            **self.layout(),
            "frame": self.progress.frames[-1],
            "running": self.running,
            "over": self.outcome is not None,
            "optional": GiveUp in get_args(self.inputs),
        }

    def act(self, sent: object) -> Motion:
        doing = read_input(sent, self.inputs)
        if self.outcome:
            raise BadToyInput("This try is over.")
        if isinstance(doing, GiveUp):
            self.pause()
            self.progress.outcome = self.forfeit
            return Motion(store=True)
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
        return Recording(self.name, {**self.layout(), "frame": opening}, frames, self.outcome)
