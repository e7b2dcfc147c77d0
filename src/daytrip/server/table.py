"""A table in memory. Whoever changes it holds its lock, and nobody hears until the disk has it."""

import asyncio
from collections import deque
from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

import msgspec

from daytrip.bots import Bot
from daytrip.engine.definition import Edition, Json
from daytrip.engine.errors import IllegalMove
from daytrip.engine.toy import Motion, Recording
from daytrip.server import limits, store
from daytrip.server.background import Background
from daytrip.server.connection import Connection
from daytrip.server.database import Database, Statement
from daytrip.server.messages import encode
from daytrip.server.play import Play
from daytrip.server.refusal import Refusal, log
from daytrip.server.seating import Device, Seating
from daytrip.server.toy_run import ToyRun, toy_result


class SeatOffer(NamedTuple):
    key_hash: str
    until: float
    lost_device: Device | None
    """The seat's device, if somebody else made the offer on its behalf."""


class Table:
    def __init__(
        self,
        table_id: str,
        edition: Edition,
        seating: Seating,
        database: Database,
        background: Background,
    ) -> None:
        self.id, self.edition, self.seating = table_id, edition, seating
        self.database, self.background = database, background
        self.play: Play | None = None
        self.toy: ToyRun | None = None
        self.log: deque[msgspec.Raw] = deque(maxlen=limits.UPDATES_IN_THE_LOG)
        self.lock = asyncio.Lock()
        self.connections: list[Connection] = []
        self.offers: dict[int, SeatOffer] = {}
        self.autoplay: asyncio.Task[None] | None = None
        self.own_bots: dict[int, Bot] = {}
        self.reviewing = asyncio.Lock()
        self.chances: bytes | None = None
        self.closed = False
        self.last_used = self._opened = monotonic()
        self._left: dict[Device, float] = {}

    def __str__(self) -> str:
        return f"Table {self.id[:4]}"  # the whole id is an invitation, so it stays out of logs

    @property
    def phase(self) -> str:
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
        for seat in self.seating.held_by(connection.device):
            if seat in self.offers and self.offers[seat].lost_device:
                del self.offers[seat]
        connection.say(
            {
                "type": "welcome",
                "table": self.shown_to(connection.device),
                "edition": self.edition.data,
                "log": list(self.log),
                **self._position(connection.device),
            }
        )
        self._tell_table(but=connection)

    def leave(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.last_used = monotonic()
        if connection.device in self.seating.members:
            self._left[connection.device] = self.last_used
        self._tell_table()

    def present(self, device: Device | None) -> bool:
        return device is not None and any(each.device == device for each in self.connections)

    def away_for(self, device: Device) -> float:
        return 0 if self.present(device) else monotonic() - self._left.get(device, self._opened)

    def close(self) -> None:
        self.closed = True
        for connection in self.connections:
            connection.turn_away(Refusal("not_found"))

    # What each device is told

    def shown_to(self, device: Device | None) -> Json:
        seating, members = self.seating, self.seating.members
        return {
            "id": self.id,
            "game": self.edition.definition.name,
            "edition": self.edition.name,
            "phase": self.phase,
            "house_rules": seating.house_rules,
            "first": seating.first,
            "practice": seating.practice,
            "hints": seating.hints,
            "spectators": sum(each.device not in members for each in self.connections),
            "member": device in members,
            "rematch": seating.rematch,
            "seats": [
                {
                    "player": seat.player,
                    "name": seat.name,
                    "character": seat.character,
                    "help": seat.help,
                    "mine": device is not None and seat.device == device,
                    "connected": self.present(seat.device),
                    "stand_in": seat.stand_in,
                }
                for seat in seating.seats
            ],
        }

    def _position(self, device: Device | None) -> Json:
        if (play := self.play) is None:
            return {"rev": 0, "waiting": [], "seats": [], "view": None, "toy": None}
        seats = [
            {"seat": seat, "prompt": play.prompts[seat], "view": play.game.view(seat).as_dict()}
            for seat in self.seating.played_by(device)
        ]
        return {
            "rev": play.rev,
            "waiting": play.waiting,
            "seats": seats,
            "view": None if len(seats) == 1 else play.game.view(None).as_dict(),
            "toy": self.toy and self.toy.shown(),
        }

    def tell_all(self, message: object) -> None:
        encoded = encode(message)
        for connection in self.connections:
            connection.send(encoded)

    def _tell_table(self, but: Connection | None = None) -> None:
        for connection in self.connections:
            if connection is not but:
                connection.say({"type": "table", "table": self.shown_to(connection.device)})

    def tell_position(self, connections: Sequence[Connection], **news: object) -> None:
        holders = {seat.device for seat in self.seating.seats}
        update = {"type": "update", "events": (), "toys": (), "toy_outcome": None, **news}
        encoded: dict[Device | None, bytes] = {}
        for connection in connections:
            device = connection.device if connection.device in holders else None
            if device not in encoded:
                encoded[device] = encode(update | self._position(device))
            connection.send(encoded[device])

    # Changes

    async def write(self, statements: Sequence[Statement]) -> None:
        if self.closed:
            raise Refusal("not_found")
        await self.database.write(statements)

    async def rearrange(self, seating: Seating) -> None:
        await self.write(store.seated(self.id, self.seating.members, seating))
        self.reseat(seating)

    def reseat(self, seating: Seating) -> None:
        """Take up a seating that has been stored."""
        before, self.seating = self.seating, seating
        self._tell_table()
        if self.play:
            changed = [
                each
                for each in self.connections
                if before.played_by(each.device) != seating.played_by(each.device)
            ]
            self.tell_position(changed)

    async def start(self, also: Sequence[Statement] = ()) -> None:
        await self.advance(Play(self.edition, self.seating.setup).after(), also=also)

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
        statements = [*also, store.updated(self.id, play.rev, play.steps, recording)]
        if toy or self.toy:
            statements.append(store.toy_left(self.id, toy and toy.kept))
        if new_phase:
            statements.append(store.in_phase(self.id, _phase(play)))
        await self.write(statements)

        if watched is not None and self.toy:
            self.tell_all(self.toy.message(watched))
        self.play, self.toy = play, toy
        self.remember(play)
        news: Json = {"events": play.events}
        if before and (chance := before.toy):
            news["toy_outcome"] = outcome = play.steps[0][1]
            if watched is None:
                news["toys"] = [toy_result(chance, recording, outcome)]
        if before is None:
            self._tell_table()
        self.tell_position(self.connections, **news)
        if new_phase:
            log.info("%s (%s) is %s", self, self.edition.definition.name, self.phase)
            if before:
                self._tell_table()

    def remember(self, play: Play) -> None:
        self.log.append(msgspec.Raw(encode({"rev": play.rev, "events": play.events})))

    async def set_up_toy(self, play: Play) -> ToyRun | None:
        """The toy that `play` waits for, if a person is to play it."""
        if play.toy is None or not (seat := self.seating.seats[play.waiting[0]]).plays_toys:
            return None
        definition = self.edition.definition
        return await self.background.physics.run(ToyRun.start, definition, play.toy, seat.help)


def _phase(play: Play | None) -> str:
    return "lobby" if play is None else "over" if play.over else "playing"
