"""A socket with no table: one toy, played by the game's own rules."""

import asyncio
from contextlib import suppress
from functools import partial
from time import time
from urllib.parse import parse_qsl

import msgspec
from msgspec import Struct, field

from daytrip import registry
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.errors import IllegalMove
from daytrip.engine.record import Step
from daytrip.engine.toy import Motion
from daytrip.engine.toy_box import Award, Finish, ToyBox, Walk
from daytrip.tables import limits, messages
from daytrip.tables.collection import Tables
from daytrip.tables.connection import Connection
from daytrip.tables.database import Statement
from daytrip.tables.host import Job
from daytrip.tables.messages import Help, PracticeWanted
from daytrip.tables.play import LUCK, TAKE_BACK, Play
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import Outcome, Walking
from daytrip.tables.toy_run import Kept, ToyRun

PLAYER, OPPONENT = 0, 1


class Progress(Struct):
    """A try as it is stored."""

    help: Help
    streak: int
    updates: list[list[Step]] = []
    toy: Kept | None = None
    walk: Walk = field(default_factory=Walk)
    award: Award | None = None


async def practise(connection: Connection, tables: Tables, game: str, toy: str, query: str) -> None:
    definition = registry.GAMES.get(game)
    if definition is None or definition.toy_box is None or toy not in definition.practices:
        raise Refusal("not_found")
    wanted = msgspec.convert(dict(parse_qsl(query)), PracticeWanted, strict=False)
    await tables.ready.wait()
    edition = definition.edition()
    if toy not in definition.toys:
        remake = definition.practices[toy]
        edition = await tables.workers.run(Job.LOADING, remake, edition, wanted.level)
    practice = Practice(connection, tables, edition, definition.toy_box, toy, wanted)
    try:
        await practice.open()
        await connection.listen(messages.IN_PRACTICE, practice.hear)
    finally:
        practice.stop()


class Practice:
    _play: Play
    _progress: Progress

    def __init__(
        self,
        connection: Connection,
        tables: Tables,
        edition: Edition,
        toy_box: ToyBox,
        toy: str,
        wanted: PracticeWanted,
    ) -> None:
        self._connection, self._database, self._workers = (
            connection,
            tables.database,
            tables.workers,
        )
        self._edition, self._toy_box, self._toy, self._wanted = edition, toy_box, toy, wanted
        name = f"{edition.definition.name} {toy} {wanted.level} {wanted.key}"
        self._row = (connection.device, name) if connection.device and wanted.key else None
        self._lock = asyncio.Lock()
        self._run: ToyRun | None = None
        self._unsaved = False

    async def open(self) -> None:
        """Carry on the try that is stored under this key, or else begin one."""
        query = "SELECT progress FROM practices WHERE device = ? AND name = ?"
        for (stored,) in await self._database.read(query, *self._row) if self._row else ():
            with suppress(ValueError, LookupError, TypeError):  # an upgrade has rebuilt the toy
                await self._workers.run(Job.PHYSICS, self._restore, stored)
                return await self._present()
        if self._row:
            self._connection.charge()
        return await self._begin(self._wanted.streak)

    def _restore(self, stored: str) -> None:
        self._progress = progress = msgspec.json.decode(stored, type=Progress)
        self._play, chance = self._opening(), None
        for steps in progress.updates:
            self._play.update(steps, narrated=False)
            chance = self._play.toy or chance
        if progress.toy and chance:
            self._run = ToyRun(self._edition.definition, chance, progress.toy)

    def _opening(self) -> Play:
        return Play(self._edition, Setup(2, practice=self._toy))

    async def _begin(self, streak: int) -> None:
        self.stop()
        self._play, self._progress = self._opening(), Progress(self._wanted.help, streak)
        self._advance()
        await self._present(*self._evictions())

    def _advance(self, *steps: Step) -> None:
        """The opponent, who only ever lays bottles, does so at random."""
        self._play = play = self._play.after(*steps)
        self._progress.updates.append(play.steps)
        if play.game.waiting == (OPPONENT,):
            self._advance((OPPONENT, LUCK.choice(play.game.legal(OPPONENT))))

    async def _present(self, *also: Statement) -> None:
        """Store the try and show it whole, with whatever toy it waits for."""
        chance, wanted = self._play.toy, self._wanted
        if chance and not self._run:
            if not wanted.roll:
                chance = chance._replace(contacts=wanted.contacts)
            start = partial(ToyRun.start, self._edition.definition, chance, self._progress.help)
            self._run = await self._workers.run(Job.PHYSICS, start, wanted.level)
            self._progress.toy = self._run.kept
        await self._store(*also)
        if self._run:
            self._tell(self._run, Motion(store=True))
        else:
            self._tell_walk()

    async def hear(self, message: messages.InPractice) -> None:
        async with self._lock:
            progress, run = self._progress, self._run
            match message:
                case messages.Again():
                    await self._begin(progress.award.streak if progress.award else 0)
                case messages.GoOn():
                    await self._present()
                case messages.PractiseToy() if run and not run.attempt.outcome:
                    await self._show(run, await run.act(message.input, self._workers))
                    run.keep_time(partial(self._beat, run))
                case messages.PractiseToy():
                    raise Refusal("bad_toy_input", detail="No toy is waiting to be played.")
                case _ if self._play.game.waiting != (PLAYER,):
                    raise IllegalMove("No move is waiting to be made.")
                case _:
                    await self._walk(message)

    async def _walk(
        self, message: messages.PractiseMove | messages.PractiseWander | messages.Lead
    ) -> None:
        progress, walk = self._progress, self._progress.walk
        if isinstance(message, messages.PractiseMove):
            if message.rev == self._play.rev and message.move != TAKE_BACK:
                self._advance((PLAYER, message.move))
                walk.at, walk.steps = None, walk.steps + 1
                self._judge(None, easy=progress.help != "none", guided=progress.help == "together")
                await self._present()
            return
        if isinstance(message, messages.Lead):
            walk.led = True
        elif len(walk.bumps) < limits.BUMPS_IN_A_PRACTICE:
            self._toy_box.wander(walk, self._play.game.view_data(PLAYER), message.at)
        await self._store()

    async def _beat(self, run: ToyRun, ticks: int) -> None:
        async with self._lock:
            if run is self._run:
                await self._show(run, run.tick(ticks))

    async def _show(self, run: ToyRun, motion: Motion) -> None:
        progress, attempt = self._progress, run.attempt
        if motion.store:
            progress.help = "together" if attempt.guided else "easy" if attempt.easy else "none"
            progress.toy = Kept(progress.help, attempt.snapshot())
            if attempt.outcome:
                self._advance((None, attempt.outcome))
                self._judge(attempt.scene(), easy=attempt.easy, guided=attempt.guided)
                if not progress.award:
                    self._run = progress.toy = None
            await self._store()
        if motion.frames or motion.store:
            self._tell(run, motion)

    def _judge(self, scene: object, *, easy: bool, guided: bool) -> None:
        progress = self._progress
        if result := self._play.game.result:
            won = PLAYER in result.winners
            finish = Finish(self._toy, won, scene, progress.walk, easy, guided, progress.streak)
            progress.award = self._toy_box.award(finish)

    def _tell(self, run: ToyRun, motion: Motion) -> None:
        self._connection.say(run.message(motion))
        if run.attempt.outcome:
            self._connection.say(Outcome(run.attempt.outcome, self._progress.award))

    def _tell_walk(self) -> None:
        play, walk = self._play, self._progress.walk
        position = play.rev, self._edition.data, play.game.view_data(PLAYER), play.events
        self._connection.say(Walking(*position, walk.at, walk.led, self._progress.award))

    async def _store(self, *also: Statement) -> None:
        """A try that cannot be stored goes on, and its player is told once."""
        if not self._row:
            return
        row = *self._row, time(), messages.encode(self._progress).decode()
        try:
            await self._database.write([("REPLACE INTO practices VALUES (?, ?, ?, ?)", row), *also])
        except Refusal as refusal:
            if not self._unsaved:
                self._connection.refuse(refusal)
            self._unsaved = True

    def _evictions(self) -> list[Statement]:
        older = (
            "DELETE FROM practices WHERE rowid IN"
            " (SELECT rowid FROM practices {} ORDER BY at DESC LIMIT -1 OFFSET ?)"
        )
        return [
            (
                older.format("WHERE device = ?"),
                (self._connection.device, limits.PRACTICES_A_DEVICE),
            ),
            (older.format(""), (limits.PRACTICES_STORED,)),
        ]

    def stop(self) -> None:
        if self._run:
            self._run.attempt.pause()
            self._run = None
