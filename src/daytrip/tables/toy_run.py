"""A person's try at a toy, running in real time: at a table or in practice."""

import asyncio
from collections.abc import Awaitable, Callable
from random import Random
from time import monotonic
from typing import Any

from msgspec import Struct

from daytrip.engine.definition import Definition
from daytrip.engine.game import Chance
from daytrip.engine.toy import TICKS_A_SECOND, BadToyInput, Frame, Motion, Recording, Toy, Try
from daytrip.tables import tasks
from daytrip.tables.host import Job, Workers
from daytrip.tables.messages import Help
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import LiveToy, ToyMoved, ToyResult

# A late clock catches up by this many ticks at most. After that the toy slows down, which is
# kinder than a jump.
MOST_TICKS_AT_ONCE = 4
MOST_REDRAWS = 60
OFF_SCRIPT = "The lesson's try does not end that way."


class Kept(Struct):
    """A try as it is stored."""

    help: Help
    snapshot: dict[str, Any]


def _toy_for(definition: Definition, chance: Chance) -> Toy:
    toy: Toy = definition.toys[chance.toy or ""]
    return toy


def _about(chance: Chance) -> tuple[str, str, int]:
    return chance.toy or "", chance.name, chance.seat or 0


def toy_result(chance: Chance, recording: Recording | None, outcome: str) -> ToyResult:
    """A finished try, for the page to show. One that was drawn at odds has no recording."""
    return ToyResult(*_about(chance), recording, outcome)


class ToyRun:
    def __init__(
        self, definition: Definition, chance: Chance, kept: Kept, scripted: str | None = None
    ) -> None:
        """`scripted` is the outcome that a lesson needs."""
        self.seat, self.kept, self.scripted = chance.seat or 0, kept, scripted
        self.chance, self._toy = chance, _toy_for(definition, chance)
        self.attempt = self.as_kept()
        self._clock: asyncio.Task[None] | None = None

    @classmethod
    def start(
        cls,
        definition: Definition,
        chance: Chance,
        aid: Help,
        level: int = 0,
        scripted: str | None = None,
    ) -> "ToyRun":
        toy = _toy_for(definition, chance)
        attempt = toy.start(Random(), easy=aid == "easy", contacts=chance.contacts, level=level)
        if aid == "together":
            attempt.lend_a_hand()
        return cls(definition, chance, Kept(aid, attempt.snapshot()), scripted)

    def as_kept(self) -> Try:
        """Another try, as this one stood when it was last stored."""
        return self._toy.restore(self.kept.snapshot, Random())

    @property
    def off_script(self) -> bool:
        return bool(self.scripted) and self.attempt.outcome not in (None, self.scripted)

    def shown(self) -> LiveToy:
        return LiveToy(
            *_about(self.chance), self.kept.help, self.attempt.scene(), bool(self.scripted)
        )

    def message(self, motion: Motion) -> ToyMoved:
        shown = self.shown() if motion.store else None
        return ToyMoved(self.seat, motion.frames, shown, decided=bool(self.attempt.outcome))

    async def act(self, sent: object, workers: Workers) -> Motion:
        try:
            if self.attempt.running:  # steering costs less than a trip to a worker would
                return self._act(sent)
            return await workers.run(Job.PHYSICS, self._act, sent)
        except BadToyInput as error:
            raise Refusal("bad_toy_input", detail=str(error)) from None

    def _act(self, sent: object) -> Motion:
        """In a lesson, an input's luck is drawn again until the physics agrees with the script."""
        for _ in range(MOST_REDRAWS):
            motion = self.attempt.act(sent)
            if not self.off_script:
                return motion
            self.attempt = self.as_kept()
        raise BadToyInput(OFF_SCRIPT)

    def tick(self, times: int) -> Motion:
        frames: list[Frame] = []
        store = False
        for _ in range(times):
            if self.attempt.running:
                motion = self.attempt.tick()
                frames += motion.frames
                store |= motion.store
        return Motion(frames, store)

    def keep_time(self, beat: Callable[[int], Awaitable[None]]) -> None:
        """Call `beat` with the number of ticks due, for as long as the try runs."""
        if self.attempt.running and (self._clock is None or self._clock.done()):
            self._clock = tasks.start(self._beat(beat))

    async def _beat(self, beat: Callable[[int], Awaitable[None]]) -> None:
        began, ticks = monotonic(), 0
        while self.attempt.running:
            await asyncio.sleep(began + (ticks + 1) / TICKS_A_SECOND - monotonic())
            due = max(1, int((monotonic() - began) * TICKS_A_SECOND) - ticks)
            ticks += due
            await beat(min(due, MOST_TICKS_AT_ONCE))
