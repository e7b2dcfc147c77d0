"""Every request that the page makes, and every socket that it opens."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

import msgspec

from daytrip import registry
from daytrip.engine.definition import Definition, Json
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.files import MAX_EDITION_BYTES
from daytrip.engine.record import MAX_RECORD_BYTES
from daytrip.engine.toy_box import Contest, Standings
from daytrip.tables import (
    actions,
    drafts,
    editions,
    hats,
    keepsakes,
    lessons,
    limits,
    listing,
    lobby,
    replays,
    replies,
    tasks,
    trials,
)
from daytrip.tables.collection import Tables
from daytrip.tables.connection import Connection
from daytrip.tables.host import Job, Socket
from daytrip.tables.messages import REACTIONS, SetupWanted, TableWanted, decode, encode
from daytrip.tables.practice import practise
from daytrip.tables.refusal import Refusal, refusal_for
from daytrip.tables.seating import Device, Seating

_TABLE, _SETUP = msgspec.json.Decoder(TableWanted), msgspec.json.Decoder(SetupWanted)
_DRAFT, _TRIAL = msgspec.json.Decoder(Json), msgspec.json.Decoder(trials.TrialWanted)
_CONTEST, _COLLECTION = msgspec.json.Decoder(Contest), msgspec.json.Decoder(hats.Collection)
_ANYTHING: msgspec.json.Decoder[Any] = msgspec.json.Decoder()


class Request(NamedTuple):
    device: Device | None
    body: bytes
    names: tuple[str, ...]
    """What the path has in place of each `*`."""

    @property
    def member(self) -> Device:
        if self.device is None:
            raise Refusal("not_allowed")
        return self.device

    @property
    def page(self) -> int:
        """The number that the path ends in, or else 0."""
        number = self.names[-1] if self.names else "0"
        if not re.fullmatch("[0-9]{1,6}", number):
            raise Refusal("not_found")
        return int(number)


class Response(NamedTuple):
    status: int
    body: bytes
    """JSON."""
    filename: str | None = None
    """If it is a download."""

    @classmethod
    def refusing(cls, error: Exception) -> "Response":
        refusal = refusal_for(error)
        return cls(refusal.status, encode(refusal.as_dict()))


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[Request], Awaitable[object]]
    body_limit: int = limits.MESSAGE_BYTES
    costly: bool = False
    """Whether a host with many visitors should ration it."""
    writes: bool = False


def _names_in(path: str, pattern: str) -> tuple[str, ...] | None:
    found = re.fullmatch(pattern.replace("*", "([^/]+)"), path)
    return found and found.groups()


def _definition(request: Request) -> Definition:
    if definition := registry.GAMES.get(request.names[0]):
        return definition
    raise Refusal("not_found")


class Api:
    """`address` gives where other devices reach the host, if they can. `tables_of` gives a page of
    a device's list, for a host whose database holds only the tables in use."""

    def __init__(
        self,
        tables: Tables,
        address: Callable[[], str | None] = lambda: None,
        tables_of: Callable[[Device, int], Awaitable[replies.TableList]] | None = None,
    ) -> None:
        self._tables, self._address = tables, address
        self._tables_of = tables_of or partial(listing.tables_of, tables)
        self._run = tables.workers.run
        self.routes = [
            Route("GET", "/api/status", self._status),
            Route("GET", "/api/games/*/editions/*", self._shipped_edition),
            Route("POST", "/api/games/*/score", self._score),
            Route("POST", "/api/games/*/contest", self._standings),
            Route("POST", "/api/hats", self._hats),
            Route("POST", "/api/setups", self._set_up),
            Route("POST", "/api/editions", self._check_edition, MAX_EDITION_BYTES, costly=True),
            Route("POST", "/api/drafts", self._check_draft, limits.REQUEST_BYTES, costly=True),
            Route("POST", "/api/drafts/read", self._read_draft, MAX_EDITION_BYTES, costly=True),
            Route("POST", "/api/drafts/file", self._write_draft, limits.REQUEST_BYTES, costly=True),
            Route("POST", "/api/drafts/trial", self._try_draft, limits.REQUEST_BYTES, costly=True),
            Route("POST", "/api/replays", self._replay_of_file, MAX_RECORD_BYTES, costly=True),
            Route("POST", "/api/chances", self._chances_in_file, MAX_RECORD_BYTES, costly=True),
            Route("GET", "/api/tables", self._list),
            Route("GET", "/api/lists/*", self._list),
            Route(
                "POST", "/api/tables", self._make, limits.REQUEST_BYTES, costly=True, writes=True
            ),
            Route("GET", "/api/tables/*", self._watch),
            Route("DELETE", "/api/tables/*", self._withdraw, writes=True),
            Route("POST", "/api/tables/*/rematch", self._rematch, costly=True, writes=True),
            Route("GET", "/api/tables/*/keepsakes", self._keepsakes, costly=True),
            Route("GET", "/api/tables/*/record", self._record, costly=True),
            Route("GET", "/api/tables/*/replay", self._replay, costly=True),
            Route("GET", "/api/tables/*/chances", self._chances, costly=True),
        ]
        self.sockets: dict[str, Callable[..., Awaitable[None]]] = {}
        """The host's own, by path. Each is given the connection, and what stands for each `*`."""

    def find(self, method: str, path: str) -> tuple[Route, tuple[str, ...]]:
        for route in self.routes:
            if route.method == method and (names := _names_in(path, route.path)) is not None:
                return route, names
        raise Refusal("not_found")

    async def answer(self, method: str, path: str, device: Device | None, body: bytes) -> Response:
        """Cancel this if the page stops waiting: slow work is dropped, and a write is finished."""
        try:
            route, names = self.find(method, path)
            if len(body) > route.body_limit:
                raise Refusal("too_large", limit=route.body_limit)
        except Refusal as refusal:
            return Response.refusing(refusal)
        answering = self._answer(route, Request(device, body, names))
        return await (asyncio.shield(tasks.start(answering)) if route.writes else answering)

    async def _answer(self, route: Route, request: Request) -> Response:
        try:
            answer = await route.handler(request)
            return answer if isinstance(answer, Response) else Response(200, encode(answer))
        except Exception as error:
            return Response.refusing(error)

    async def serve_socket(
        self,
        address: str,
        device: Device | None,
        socket: Socket,
        charge: Callable[[], None] = lambda: None,
    ) -> None:
        """Returns once the socket has closed. `charge` may refuse a costly message."""
        connection = Connection(socket, device, charge)
        path, _, query = address.partition("?")
        try:
            if names := _names_in(path, "/api/tables/*/socket"):
                await actions.attend(self._tables, names[0], connection)
            elif names := _names_in(path, "/api/practice/*/*"):
                await practise(connection, self._tables, names[0], names[1], query)
            else:
                await self._own_socket(connection, path)
        except Exception as error:
            connection.turn_away(error)

    async def _own_socket(self, connection: Connection, path: str) -> None:
        for pattern, serve in self.sockets.items():
            if (names := _names_in(path, pattern)) is not None:
                return await serve(connection, *names)
        raise Refusal("not_found")

    async def _status(self, request: Request) -> replies.Status:
        games = [
            replies.GameStatus(
                game.name,
                game.house_rules,
                game.editions,
                tuple(game.toys),
                tuple(game.practices),
                score_pad=game.score_pad is not None,
                bots=self._tables.autoplay.bots_for(game.name),
            )
            for game in registry.GAMES.values()
        ]
        sizes = replies.Limits(limits.NAME_LENGTH, MAX_EDITION_BYTES, MAX_RECORD_BYTES)
        ready, bots = self._tables.ready.is_set(), self._tables.autoplay.bots
        return replies.Status(ready, games, bots, REACTIONS, self._address(), sizes)

    async def _shipped_edition(self, request: Request) -> object:
        try:
            edition = await self._run(Job.LOADING, _definition(request).edition, request.names[1])
        except InvalidSetup:
            raise Refusal("not_found") from None
        return edition.data

    async def _score(self, request: Request) -> object:
        if (score_pad := _definition(request).score_pad) is None:
            raise Refusal("not_found")
        return await self._run(Job.LOADING, score_pad, decode(request.body, _ANYTHING))

    async def _standings(self, request: Request) -> Standings:
        if (toy_box := _definition(request).toy_box) is None:
            raise Refusal("not_found")
        return toy_box.standings(decode(request.body, _CONTEST))

    async def _hats(self, request: Request) -> hats.Hats:
        return hats.hats_for(decode(request.body, _COLLECTION))

    async def _set_up(self, request: Request) -> replies.Choices:
        wanted = decode(request.body, _SETUP)
        return lobby.set_up(wanted, self._bots_for(wanted.game))

    def _bots_for(self, game: str) -> tuple[str, ...]:
        return self._tables.autoplay.bots_for(registry.definition_of(game).name)

    async def _check_edition(self, request: Request) -> replies.CheckedEdition:
        return await self._run(Job.FILE, editions.checked, request.body)

    async def _check_draft(self, request: Request) -> replies.CheckedDraft:
        return await self._run(Job.FILE, drafts.checked, decode(request.body, _DRAFT))

    async def _read_draft(self, request: Request) -> replies.CheckedEdition:
        return await self._run(Job.FILE, drafts.read, request.body)

    async def _write_draft(self, request: Request) -> replies.EditionFile:
        return await self._run(Job.FILE, drafts.written, decode(request.body, _DRAFT))

    async def _try_draft(self, request: Request) -> trials.Trial:
        wanted = decode(request.body, _TRIAL)
        await self._tables.ready.wait()
        return await self._run(Job.CHART, trials.next_batch, wanted)

    async def _read(self, job: Job, reader: Callable[[bytes], bytes], record: bytes) -> Response:
        """Equal requests are worked out once, and not at all if every one is aborted first."""
        await self._tables.ready.wait()
        reading = partial(self._run, job, reader, record)
        return Response(200, await self._tables.shared.result((job, record), reading))

    async def _replay_of_file(self, request: Request) -> Response:
        return await self._read(Job.FILE, replays.replay_of, request.body)

    async def _chances_in_file(self, request: Request) -> Response:
        return await self._read(Job.CHART, replays.chances_in, request.body)

    async def _list(self, request: Request) -> replies.TableList:
        return await self._tables_of(request.member, request.page)

    async def _make(self, request: Request) -> replies.TableMade:
        wanted = decode(request.body, _TABLE)
        seating = Seating.wanted(wanted, request.member, self._bots_for(wanted.game))
        seating.practice = wanted.practice
        definition = registry.definition_of(wanted.game)
        if wanted.lesson:
            lessons.arrange(seating, definition)
            wanted.edition = lessons.EDITION
        if isinstance(wanted.edition, str):
            await self._tables.ready.wait()  # by when the shipped editions are in memory
            edition = definition.edition(wanted.edition)  # never a path
        else:
            edition = await self._run(Job.OWN_EDITION, editions.own, wanted.game, wanted.edition)
        if wanted.level and not wanted.lesson:
            edition = await self._run(
                Job.OWN_EDITION, editions.at_level, edition, wanted.practice, wanted.level
            )
        table = await self._tables.create(edition, seating, start=seating.full and not wanted.lobby)
        return replies.TableMade(table.id)

    async def _watch(self, request: Request) -> object:
        table = await self._tables.open(*request.names)
        view, rev = (
            (table.play.game.view(None).as_dict(), table.play.rev) if table.play else ({}, 0)
        )
        return view | {"id": table.id, "table": table.shown_to(None), "rev": rev}

    async def _withdraw(self, request: Request) -> object:
        await self._tables.withdraw(request.names[0], request.member)
        return {}

    async def _rematch(self, request: Request) -> replies.TableMade:
        table = await self._tables.open(*request.names)
        async with table.lock:
            return replies.TableMade(await self._tables.rematch(table, request.device))

    async def _keepsakes(self, request: Request) -> replies.Keepsakes:
        table = await self._tables.open(*request.names)
        play = table.playing
        return await self._run(Job.LOADING, keepsakes.left_by, play.game, table.seating, play.rev)

    async def _record(self, request: Request) -> Response:
        table = await self._tables.open(*request.names)
        name = f"daytrip-{table.edition.definition.name}.json"
        return Response(200, await replays.record_of(table), name)

    async def _replay(self, request: Request) -> Response:
        table = await self._tables.open(*request.names)
        return await self._read(Job.FILE, replays.replay_of, await replays.record_of(table))

    async def _chances(self, request: Request) -> Response:
        table = await self._tables.open(*request.names)
        if table.chances is None:
            record = await replays.record_of(table)
            table.chances = (await self._read(Job.CHART, replays.chances_in, record)).body
        return Response(200, table.chances)
