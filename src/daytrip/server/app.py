"""The whole server as one ASGI application."""

import asyncio
import gc
import mimetypes
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from functools import partial
from time import monotonic

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from daytrip.server import limits, typeface, warm_up
from daytrip.server.access import NetworkAccess
from daytrip.server.built_app import WEB, BuiltApp
from daytrip.server.guard import Guard
from daytrip.server.requests import carry_request, over_http, own_routes
from daytrip.server.sockets import carry_socket
from daytrip.server.storage import SharedDatabase
from daytrip.server.visitors import Visitors
from daytrip.server.workers import Threads
from daytrip.tables import api, backups, tasks
from daytrip.tables.autoplay import OwnBots
from daytrip.tables.codes import Codes
from daytrip.tables.collection import Tables
from daytrip.tables.expiry import expire
from daytrip.tables.host import Job
from daytrip.tables.refusal import Refusal, log

PACKED = "application/octet-stream"  # the app's Python, which is compressed already


def create_app(
    database: SharedDatabase,
    access: NetworkAccess,
    own_bots: OwnBots,
    built: BuiltApp | None = None,
) -> ASGIApp:
    threads, visitors = Threads(), Visitors()
    tables = Tables(database, threads, own_bots)
    answerer = api.Api(tables, access.address)
    answerer.routes += own_routes(tables) + backups.routes(tables)
    codes = Codes(tables, visitors.guessing)
    answerer.sockets |= {"/api/tables/*/door": codes.keep_door, "/api/knock": codes.arrive}

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tasks.start(_prepare(tables, threads))
        tasks.start(database.erasure.run())
        tasks.start(_forget_the_old(tables, visitors))
        if access.home and not access.home.switchable:
            tasks.start(access.home.open())
        yield
        if access.home:
            await access.home.close()
        await tasks.stop()

    # Windows' registry can give these other types, and browsers then refuse them.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".packed": PACKED,
    }.items():
        mimetypes.add_type(kind, suffix)
    carry = partial(carry_request, answerer, visitors)
    whole = (*DEFAULT_EXCLUDED_CONTENT_TYPES, PACKED)
    http = Starlette(
        routes=[
            Route("/api/network", access.answer, methods=["GET", "POST", "DELETE"]),
            Route("/api/{path:path}", carry, methods=["GET", "POST", "DELETE"]),
            Route("/healthz", carry),
            *(built.routes if built else ()),
            Mount("/typeface", StaticFiles(directory=typeface.folder_to_serve())),
            Mount("/", StaticFiles(directory=WEB, html=True)),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6, exclude_content_types=whole)],
        exception_handlers={HTTPException: _no_such_page},
        lifespan=lifespan,
    )

    def dispatch(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] == "websocket":  # every layer above it would be resumed at every move
            return carry_socket(answerer, visitors, scope, receive, send)
        if built and scope["type"] == "http" and built.supersedes(scope):
            return Response(status_code=412)(scope, receive, send)
        return http(scope, receive, send)

    addresses, names = (
        [access.fixed] if access.fixed else [],
        [access.home.name] if access.home else [],
    )
    return Guard(dispatch, addresses, names, built.scripts if built else "'self'")


async def _no_such_page(request: Request, error: Exception) -> Response:
    return over_http(api.Response.refusing(Refusal("not_found")))


async def _forget_the_old(tables: Tables, visitors: Visitors) -> None:
    while True:
        await asyncio.sleep(limits.EXPIRY_SECONDS)
        visitors.forget_the_absent()
        with suppress(Refusal):  # a failure of storage has been logged, and may pass
            await expire(tables)


async def _prepare(tables: Tables, threads: Threads) -> None:
    """Compile, or load from the cache, behind a server that is already answering."""
    began = monotonic()
    try:
        await threads.run(Job.CHART, warm_up.rules)
    finally:
        tables.start()  # after a failure too: requests then fail with a cause, and do not hang
    log.info("Ready to play after %.1f s", monotonic() - began)
    try:
        await threads.run(Job.CHART, warm_up.the_rest)
    finally:
        threads.compiler_free.set()
    gc.freeze()  # Numba leaves so many objects that each full collection would stall every table
