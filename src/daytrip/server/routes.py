"""The HTTP side of the protocol."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from daytrip import registry
from daytrip.engine.definition import Definition, Edition
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.forms import MAX_EDITION_BYTES
from daytrip.engine.record import MAX_RECORD_BYTES
from daytrip.server import coaching, limits, store
from daytrip.server.guard import device_of
from daytrip.server.hall import Hall, new_id
from daytrip.server.messages import REACTIONS, QrWanted, TableWanted, decode, encode
from daytrip.server.refusal import Refusal, refusal_for
from daytrip.server.replays import record_of, replay_of
from daytrip.server.seating import Device, Seating
from daytrip.server.table import Table
from daytrip.server.visitors import Visitors

_TABLE, _QR = msgspec.json.Decoder(TableWanted), msgspec.json.Decoder(QrWanted)
_ANYTHING: msgspec.json.Decoder[Any] = msgspec.json.Decoder()


def json_response(data: object, status: int = 200, **headers: str) -> Response:
    content = data if isinstance(data, bytes) else encode(data)
    return Response(content, status, headers, "application/json")


def refusing(error: Exception) -> Response:
    refusal = refusal_for(error)
    return json_response(refusal.as_dict(), refusal.status)


def _route(method: str, path: str, answer: Callable[[Request], Awaitable[object]]) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            answered = await answer(request)
            return answered if isinstance(answered, Response) else json_response(answered)
        except Exception as error:
            return refusing(error)

    return Route(path, endpoint, methods=[method])


async def _body(request: Request, limit: int) -> bytes:
    too_large = Refusal("too_large", limit=limit)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    content = bytearray()
    try:
        async for chunk in request.stream():
            content += chunk
            if len(content) > limit:
                raise too_large
    except ClientDisconnect:
        raise Refusal("bad_message", detail="It was cut short.") from None
    return bytes(content)


def _device(request: Request) -> Device:
    if device := device_of(request):
        return device
    raise Refusal("not_allowed")


def _definition(request: Request) -> Definition:
    if definition := registry.GAMES.get(request.path_params["game"]):
        return definition
    raise Refusal("not_found")


def _edition_for(wanted: TableWanted) -> Edition:
    definition = registry.definition_of(wanted.game)
    if isinstance(wanted.edition, str):
        return definition.edition(wanted.edition)  # only ever a shipped name, never a path
    return registry.find_edition(definition.name, registry.edition_from(wanted.edition))


class Api:
    def __init__(self, hall: Hall, visitors: Visitors, address: str | None) -> None:
        self._hall, self._visitors, self._address = hall, visitors, address
        self._files = hall.background.files

    def routes(self) -> list[BaseRoute]:
        return [
            _route("GET", "/healthz", self.health),
            _route("GET", "/api/status", self.status),
            _route("GET", "/api/games/{game}/editions/{name}", self.shipped_edition),
            _route("POST", "/api/games/{game}/score", self.score),
            _route("POST", "/api/editions", self.check_edition),
            _route("POST", "/api/replays", self.open_record),
            _route("POST", "/api/chances", self.chances_in_record),
            _route("POST", "/api/qr", self.qr_code),
            _route("GET", "/api/tables", self.my_tables),
            _route("POST", "/api/tables", self.make_table),
            _route("GET", "/api/tables/{id}", self.watch),
            _route("DELETE", "/api/tables/{id}", self.withdraw),
            _route("GET", "/api/tables/{id}/record", self.record),
            _route("GET", "/api/tables/{id}/replay", self.replay),
            _route("GET", "/api/tables/{id}/chances", self.chances),
        ]

    async def _upload(self, request: Request, limit: int) -> bytes:
        self._visitors.charge(request)
        return await _body(request, limit)

    async def _table(self, request: Request) -> Table:
        return await self._hall.open(request.path_params["id"])

    async def health(self, request: Request) -> object:
        await store.check_health(self._hall.database)
        return {"ok": True, "ready": self._hall.ready.is_set(), "tables": len(self._hall.tables)}

    async def status(self, request: Request) -> object:
        return {
            "ready": self._hall.ready.is_set(),
            "games": [
                {
                    "name": definition.name,
                    "house_rules": definition.house_rules,
                    "editions": definition.editions,
                    "toys": list(definition.toys),
                    "practices": definition.practices,
                    "score_pad": definition.score_pad is not None,
                }
                for definition in registry.GAMES.values()
            ],
            "bots": self._hall.autoplay.bots,
            "reactions": REACTIONS,
            "address": self._address,
            "limits": {
                "name": limits.NAME_LENGTH,
                "edition": MAX_EDITION_BYTES,
                "record": MAX_RECORD_BYTES,
            },
        }

    async def shipped_edition(self, request: Request) -> object:
        try:
            edition = await self._hall.background.loading.run(
                _definition(request).edition, request.path_params["name"]
            )
        except InvalidSetup:
            raise Refusal("not_found") from None
        return edition.data

    async def score(self, request: Request) -> object:
        if (score_pad := _definition(request).score_pad) is None:
            raise Refusal("not_found")
        tallies = decode(await _body(request, limits.MESSAGE_BYTES), _ANYTHING)
        return await self._hall.background.loading.run(score_pad, tallies)

    async def check_edition(self, request: Request) -> object:
        content = await self._upload(request, MAX_EDITION_BYTES)
        edition = await self._files.read(registry.read_edition, content)
        return {"game": edition.definition.name, "name": edition.name, "edition": edition.data}

    async def open_record(self, request: Request) -> object:
        content = await self._upload(request, MAX_RECORD_BYTES)
        await self._hall.ready.wait()
        return await self._files.read(replay_of, content)

    async def qr_code(self, request: Request) -> object:
        text = decode(await self._upload(request, limits.MESSAGE_BYTES), _QR).text
        code = await self._files.run(segno.make_qr, text)
        return {"image": code.svg_data_uri(light="#fff", omitsize=True)}

    async def my_tables(self, request: Request) -> object:
        return {"tables": await store.tables_of(self._hall.database, _device(request))}

    async def make_table(self, request: Request) -> object:
        wanted = decode(await self._upload(request, limits.REQUEST_BYTES), _TABLE)
        seating = Seating.wanted(wanted, _device(request), self._hall.autoplay.bots)
        lane = self._hall.background.loading if isinstance(wanted.edition, str) else self._files
        edition = await lane.run(_edition_for, wanted)
        start = seating.full and not wanted.lobby
        return {"id": (await self._hall.create(new_id(), edition, seating, start=start)).id}

    async def watch(self, request: Request) -> object:
        table = await self._table(request)
        watched = {"id": table.id, "table": table.shown_to(None), "rev": 0}
        if play := table.play:
            return play.game.view(None).as_dict() | watched | {"rev": play.rev}
        return watched

    async def withdraw(self, request: Request) -> object:
        await self._hall.withdraw(request.path_params["id"], _device(request))
        return {}

    async def record(self, request: Request) -> object:
        self._visitors.charge(request)
        record = await record_of(await self._table(request))
        download = {"content-disposition": f'attachment; filename="daytrip-{record.game}.json"'}
        return json_response(record.encode(), 200, **download)

    async def replay(self, request: Request) -> object:
        self._visitors.charge(request)
        record = await record_of(await self._table(request))
        return await self._files.read(replay_of, record.encode())

    async def chances(self, request: Request) -> object:
        self._visitors.charge(request)
        return await coaching.chances_at(await self._table(request))

    async def chances_in_record(self, request: Request) -> object:
        content = await self._upload(request, MAX_RECORD_BYTES)
        return await self._hall.background.reviews.read(coaching.chances_in_file, content)
