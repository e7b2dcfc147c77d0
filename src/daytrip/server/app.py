"""The whole server as one ASGI application."""

import gc
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from time import monotonic

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from daytrip.server import warm_up
from daytrip.server.autoplay import Autoplay, OwnBots
from daytrip.server.background import Background
from daytrip.server.database import Database
from daytrip.server.guard import Guard
from daytrip.server.hall import Hall
from daytrip.server.refusal import Refusal, log
from daytrip.server.routes import Api, refusing
from daytrip.server.sockets import socket_routes
from daytrip.server.visitors import Visitors

WEB = Path(__file__).parent.parent / "web"


def create_app(database: Database, address: str | None, own_bots: OwnBots) -> Starlette:
    """`address` is where other devices reach the server, if they can."""
    hall, visitors = Hall(database, Background(), Autoplay(own_bots)), Visitors()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        hall.background.start(_prepare(hall))
        hall.background.start(hall.sweep())
        yield
        await hall.background.stop()

    # Windows' registry can call scripts plain text, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Starlette(
        routes=[
            *socket_routes(hall, visitors),
            *Api(hall, visitors, address).routes(),
            Mount("/typeface", StaticFiles(packages=[("fontpkg_fredoka", "files")])),
            Mount("/", StaticFiles(directory=WEB, html=True)),
        ],
        middleware=[
            Middleware(Guard, [address] if address else []),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={HTTPException: _no_such_page},
        lifespan=lifespan,
    )
    app.state.hall = hall
    return app


async def _no_such_page(request: Request, error: Exception) -> Response:
    return refusing(Refusal("not_found"))


async def _prepare(hall: Hall) -> None:
    """Compile, or load from the cache, behind a server that is already answering."""
    began, lane = monotonic(), hall.background.reviews
    try:
        await lane.run(warm_up.rules)
    finally:
        hall.ready.set()  # after a failure too: requests then fail with a cause, and do not hang
    log.info("Ready to play after %.1f s", monotonic() - began)
    try:
        await lane.run(warm_up.the_rest)
    finally:
        hall.autoplay.compiler_free.set()
    gc.freeze()  # Numba leaves so many objects that each full collection would stall every table
