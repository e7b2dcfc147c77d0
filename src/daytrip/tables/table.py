"""A table in memory. Whoever changes it holds its lock, and nobody hears until the disk has it."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from daytrip.bots import Bot
from daytrip.engine.definition import Edition
from daytrip.engine.errors import IllegalMove
from daytrip.engine.presentation import Data, ViewData
from daytrip.engine.toy import Motion, Recording
from daytrip.tables import editions, fair_play, lessons, limits, replies, store, tasks
from daytrip.tables.connection import Connection
from daytrip.tables.database import Database, Statement
from daytrip.tables.host import Job, Workers
from daytrip.tables.messages import Wander, encode, encoded
from daytrip.tables.play import Play
from daytrip.tables.refusal import Refusal, log
from daytrip.tables.seating import Device, Seating
from daytrip.tables.toy_run import ToyRun, toy_result

Result = TypeVar("Result")
Position = tuple[
    int, tuple[int, ...], list[replies.HeldSeat], ViewData | None, replies.LiveToy | None
]


class Table:
    def __init__(
        self,
        table_id: str,
        edition: Edition,
        seating: Seating,
        database: Database,
        workers: Workers,
    ) -> None:
        self.id, self.edition, self.seating = table_id, edition, seating
        self.database, self.workers = database, workers
        self.play: Play | None = None
        self.toy: ToyRun | None = None
        self.log: deque[replies.LogEntry] = deque(maxlen=limits.UPDATES_IN_THE_LOG)
        self.lock = asyncio.Lock()
        self.connections: list[Connection] = []
        self.autoplay: asyncio.Task[None] | None = None
        self.own_bots: dict[int, Bot] = {}
        self.hints: dict[int, replies.HintGiven] = {}
        self.thrown: dict[int, replies.Thrown] = {}
        """By seat, how far its player's page has got."""
        self._wandered: replies.Wandered | None = None
        self.chances: bytes | None = None
        self.closed = False
        self.last_used = monotonic()
        self._work: dict[asyncio.Task[Any], Callable[[], bool]] = {}

    def __str__(self) -> str:
        return f"Table {self.id[:4]}"  # the whole id is an invitation, so it stays out of logs

    @property
    def phase(self) -> replies.Phase:
        return _phase(self.play)

    @property
    def playing(self) -> Play:
        if self.play is None:
            raise Refusal("not_started")
        return self.play

    # Who is here

    def join(self, connection: Connection) -> None:
        if self.closed:
            raise Refusal("not_found")
        members = self.seating.members  # counted apart, so that spectators cannot crowd them out
        member = connection.device in members
        alike = sum((each.device in members) == member for each in self.connections)
        if alike >= limits.SOCKETS_AT_A_TABLE:
            raise Refusal("server_full")
        self.connections.append(connection)
        position, state = (
            self._position(connection.device, self._public_view()),
            self.shown_to(connection.device),
        )
        connection.say(replies.Welcome(*position, state, self.edition.data, list(self.log)))
        for thrown in self.thrown.values():
            connection.say(thrown)
        if self._wandered:
            connection.say(self._wandered)
        self._tell_table(but=connection)

    def leave(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.last_used = monotonic()
        self._drop_unwanted_work()
        self._tell_table()

    def present(self, device: Device | None) -> bool:
        return device is not None and any(each.device == device for each in self.connections)

    def close(self) -> None:
        self.closed = True
        self._drop_unwanted_work()
        for connection in self.connections:
            connection.turn_away(Refusal("not_found"))

    # Slow work

    def work_while(
        self, wanted: Callable[[], bool], work: Coroutine[Any, Any, Result]
    ) -> asyncio.Task[Result]:
        """Start work that changes nothing, and drop it once the table no longer wants it."""
        task = tasks.start(work)
        self._work[task] = wanted
        task.add_done_callback(self._work.pop)
        return task

    def _drop_unwanted_work(self) -> None:
        for task, wanted in self._work.items():
            if self.closed or not wanted():
                task.cancel()

    # What each device is told

    def shown_to(self, device: Device | None) -> replies.TableState:
        seating, members, game = self.seating, self.seating.members, self.edition.definition.name
        return replies.TableState(
            id=self.id,
            game=game,
            edition=self.edition.name,
            shipped=editions.shipped_name(self.edition),
            phase=self.phase,
            house_rules=seating.house_rules,
            first=seating.first,
            practice=seating.practice,
            lesson=seating.lesson,
            hints=seating.hints,
            big_screen=seating.big_screen,
            by_the_book=seating.by_the_book,
            spectators=sum(each.device not in members for each in self.connections),
            member=device in members,
            maker=device is not None and device == seating.maker,
            maker_left=seating.maker is None,
            removed=device in seating.removed and device not in members,
            rematch=seating.rematch,
            seats=[self._seat_shown_to(device, number) for number in range(len(seating.seats))],
        )

    def _seat_shown_to(self, device: Device | None, number: int) -> replies.SeatState:
        seating, seat = self.seating, self.seating.seats[number]
        mine = device is not None and seat.device == device
        arranges = device in seating.members and not self.play
        winners = self.play.standing.winners if self.play else ()
        # How a child has been doing is for their own device alone.
        choices = seat.choices
        choices["shortfall"] = fair_play.shortfall_after(seating, number, winners) if mine else 0
        return replies.SeatState(
            **choices,
            offered=fair_play.offered_to(seating, number),
            mine=mine,
            makers=seat.device is not None and seat.device == seating.maker,
            editable=mine or (arranges and seating.may_change(seat, device)),
            connected=self.present(seat.device),
            stand_in=seat.stand_in,
            left=seat.left,
            place=seat.place,
        )

    def _public_view(self) -> ViewData | None:
        return self.play.game.view_data(None) if self.play else None

    def _position(self, device: Device | None, public: ViewData | None) -> Position:
        if (play := self.play) is None:
            return 0, (), [], None, None
        seats = [
            replies.HeldSeat(
                seat,
                play.prompts[seat],
                fair_play.shown(self.seating, play, seat, public),
            )
            for seat in self.seating.played_by(device)
        ]
        alone = len(seats) == 1 == len(self.seating.held_by(device))
        view = None if alone else public
        return play.rev, play.waiting, seats, view, self.toy.shown() if self.toy else None

    def tell_all(self, reply: replies.Reply) -> None:
        message = encode(reply)
        for connection in self.connections:
            connection.send(message)

    def wander(self, wanderer: Connection, message: Wander) -> None:
        """Show everyone else, and whoever comes before the next update. Nothing is stored."""
        if message.seat not in self.playing.waiting:
            raise IllegalMove(f"Seat {message.seat} cannot move now.")
        self._wandered = replies.Wandered(message.seat, message.at)
        for connection in self.connections:
            if connection is not wanderer:
                connection.say(self._wandered)

    def _tell_table(self, but: Connection | None = None) -> None:
        for connection in self.connections:
            if connection is not but:
                connection.say(replies.TableChanged(self.shown_to(connection.device)))

    def tell_position(
        self,
        connections: Sequence[Connection],
        events: Sequence[Data] = (),
        toys: Sequence[replies.ToyResult] = (),
        toy_outcome: str | None = None,
    ) -> None:
        public = self._public_view()
        holders = {seat.device for seat in self.seating.seats}
        messages: dict[Device | None, bytes] = {}
        for connection in connections:
            device = connection.device if connection.device in holders else None
            if device not in messages:
                update = replies.Update(*self._position(device, public), events, toys, toy_outcome)
                messages[device] = encode(update)
            connection.send(messages[device])

    # Changes

    async def write(self, statements: Sequence[Statement]) -> None:
        if self.closed:
            raise Refusal("not_found")
        if not self.seating.practice:  # so that abandoned practice leaves nothing behind
            await self.database.write(statements)

    async def rearrange(self, seating: Seating, *also: Statement) -> None:
        await self.write([*store.seated(self.id, self.seating.members, seating), *also])
        self.reseat(seating)

    def reseat(self, seating: Seating) -> None:
        """Take up a seating that has been stored."""
        before, self.seating = self.seating, seating
        self._drop_unwanted_work()
        self._tell_table()
        if self.play:
            changed = [
                each
                for each in self.connections
                if before.played_by(each.device) != seating.played_by(each.device)
            ]
            self.tell_position(changed)

    def opening(self) -> Play:
        return Play(
            self.edition, self.seating.setup, lessons.script_for(self.edition, self.seating)
        )

    async def start(self, also: Sequence[Statement] = ()) -> None:
        await self.advance(self.opening().after(), also=also)

    async def advance(
        self,
        play: Play,
        *,
        recording: Recording | None = None,
        watched: Motion | None = None,
        also: Sequence[Statement] = (),
    ) -> None:
        """Make `play` the present. `watched` ends a try that everybody has been watching."""
        if play.rev > limits.UPDATES_IN_A_GAME:
            raise IllegalMove(f"A game cannot last over {limits.UPDATES_IN_A_GAME} moves.")
        before, toy = self.play, await self.set_up_toy(play)
        new_phase = _phase(play) != _phase(before)
        statements = [*also, store.updated(self.id, play, recording)]
        if toy or self.toy:
            statements.append(store.toy_left(self.id, toy and toy.kept))
        if new_phase:
            statements += store.in_phase(self.id, _phase(play))
        await self.write(statements)

        if watched is not None and self.toy:
            self.tell_all(self.toy.message(watched))
        self.play, self.toy, self._wandered = play, toy, None
        self._drop_unwanted_work()
        self.remember(play)
        outcome, toys = None, []
        if before and before.toy:
            outcome = play.steps[0][1]
            if watched is None:
                toys = [toy_result(before.toy, recording, outcome)]
        if before is None:
            self._tell_table()
        self.tell_position(self.connections, self.log[-1].events, toys, outcome)
        if new_phase:
            log.info("%s (%s) is %s", self, self.edition.definition.name, self.phase)
            if before:
                self._tell_table()

    def remember(self, play: Play) -> None:
        self.log.append(replies.LogEntry(play.rev, encoded(play.events)))

    async def set_up_toy(self, play: Play) -> ToyRun | None:
        """The toy that `play` waits for, if a person is to play it."""
        if play.toy is None or not (seat := self.seating.seats[play.waiting[0]]).plays_toys:
            return None
        start = partial(ToyRun.start, self.edition.definition, play.toy, scripted=play.scripted)
        return await self.workers.run(Job.PHYSICS, start, seat.help)


def _phase(play: Play | None) -> replies.Phase:
    return "lobby" if play is None else "over" if play.over else "playing"
