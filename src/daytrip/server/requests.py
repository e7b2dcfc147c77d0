"""HTTP requests, carried to the tables, and the two that only a server answers."""

import asyncio
from contextlib import ExitStack
from typing import Annotated

import msgspec
import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from daytrip.server import limits
from daytrip.server.guard import device_of
from daytrip.server.visitors import Visitors, charge, holding
from daytrip.tables import api
from daytrip.tables.collection import Tables
from daytrip.tables.host import Job
from daytrip.tables.messages import decode
from daytrip.tables.refusal import Refusal


class QrWanted(msgspec.Struct, forbid_unknown_fields=True):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=500)]


class QrCode(msgspec.Struct):
    image: str


class Health(msgspec.Struct):
    ok: bool
    ready: bool
    tables: int


def own_routes(tables: Tables) -> list[api.Route]:
    async def health(request: api.Request) -> Health:
        await tables.database.read("SELECT 1 FROM sqlite_schema LIMIT 1")
        return Health(True, tables.ready.is_set(), len(tables.in_memory))

    async def qr_code(request: api.Request) -> QrCode:
        text = decode(request.body, msgspec.json.Decoder(QrWanted)).text
        code = await tables.workers.run(Job.LOADING, segno.make_qr, text)
        return QrCode(code.svg_data_uri(light="#fff", omitsize=True))

    return [
        api.Route("GET", "/healthz", health),
        api.Route("POST", "/api/qr", qr_code, costly=True),
    ]


def over_http(answer: api.Response) -> Response:
    download = {"content-disposition": f'attachment; filename="{answer.filename}"'}
    headers = download if answer.filename else None
    return Response(answer.body, answer.status, headers, "application/json")


async def carry_request(answerer: api.Api, visitors: Visitors, request: Request) -> Response:
    method, path = request.method.replace("HEAD", "GET"), request.scope["path"]
    try:
        with visitors.admit(request), ExitStack() as held:
            held.enter_context(holding("requests", limits.OPEN_REQUESTS))
            route, _ = answerer.find(method, path)
            if route.costly:
                charge()
            body = await _body(request, route.body_limit, held)
            answering = asyncio.create_task(answerer.answer(method, path, device_of(request), body))
            return await _unless_abandoned(answering, request)
    except Refusal as refusal:
        return over_http(api.Response.refusing(refusal))


async def _unless_abandoned(answering: asyncio.Task[api.Response], request: Request) -> Response:
    leaving = asyncio.ensure_future(request.receive())  # after the body, only a disconnect comes
    try:
        await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        return over_http(answering.result()) if answering.done() else Response(status_code=408)
    finally:
        answering.cancel()
        leaving.cancel()


async def _body(request: Request, limit: int, held: ExitStack) -> bytes:
    too_large = Refusal("too_large", limit=limit)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    # A body that does not give its length may run to the limit.
    unknown = limit if "transfer-encoding" in request.headers else 0
    size = unknown or int(request.headers.get("content-length", 0))
    held.enter_context(holding("bytes", limits.BODY_BYTES_HELD, size))
    content = bytearray()
    try:
        async for chunk in request.stream():
            content += chunk
            if len(content) > limit:
                raise too_large
    except ClientDisconnect:
        raise Refusal("bad_message", detail="It was cut short.") from None
    return bytes(content)
