"""Listening on a port: on this machine, on the home network or behind a proxy."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

from daytrip.engine.errors import DaytripError
from daytrip.server import limits
from daytrip.server.access import NetworkAccess
from daytrip.server.app import create_app
from daytrip.server.built_app import BuiltApp
from daytrip.server.home_network import HomeNetwork, home_numbers
from daytrip.server.listening import BACKLOG, listen, url
from daytrip.server.log_filter import Rationed
from daytrip.server.storage import Storage
from daytrip.tables.autoplay import OwnBots
from daytrip.tables.limits import MESSAGE_BYTES


class Host:
    """A server that holds its port and its folder. Browsers that come early wait for `run`."""

    def __init__(
        self,
        host: str,
        port: int,
        folder: Path,
        address: str | None,
        own_bots: OwnBots,
        built: BuiltApp | None = None,
    ) -> None:
        public = address and _origin(address)
        self._listener = listen(host, port)
        try:
            self._storage = Storage(folder)
        except DaytripError:
            self._listener.close()
            raise
        bound, self._port = self._listener.getsockname()[:2]
        everywhere = ip_address(bound).is_unspecified
        loopback = "::1" if ":" in bound else "127.0.0.1"
        self.local = url(loopback if everywhere else bound, self._port)
        """Where this machine reaches the server."""
        self.access, name = NetworkAccess(), self._storage.name
        if public or not (everywhere or limits.is_local(bound)):
            self.access.fixed = public or self.local
        else:
            accepting = None if everywhere else self._accepting
            self.access.home = HomeNetwork(name, self._port, accepting, self._note_address)
        self.addresses = self.access.addresses
        """Where other devices will, once it runs."""
        if everywhere and not public and (numbers := home_numbers()):
            self.addresses = [url(each, self._port) for each in (name, numbers[0])]
        self._note_address()
        self.app = create_app(self._storage.database, self.access, own_bots, built)

    def run(self) -> None:
        """Serve until told to stop."""
        allow_many_sockets()
        for handler in logging.getLogger().handlers:
            handler.addFilter(Rationed())
        sys.setswitchinterval(0.001)  # how long a thread of Python can keep the event loop waiting
        # Collecting stalls every table. Moves make no cycles, so it can wait for real growth.
        gc.set_threshold(50_000, 3, 5)
        with closing(self._storage), self._listener:
            uvicorn.Server(config(self.app)).run([self._listener])

    def _note_address(self) -> None:
        self._storage.note_address(self.access.address() or self.local)

    @asynccontextmanager
    async def _accepting(self, number: str) -> AsyncIterator[None]:
        """A second server of the same application, since one cannot take or give up a socket."""
        with listen(number, self._port) as listener:
            server = uvicorn.Server(config(self.app, lifespan="off"))
            serving = asyncio.create_task(server.serve([listener]))
            try:
                yield
            finally:
                server.should_exit = True
                await asyncio.shield(serving)


def config(app: ASGIApp, lifespan: Literal["on", "off"] = "on") -> uvicorn.Config:
    return uvicorn.Config(
        app,
        backlog=BACKLOG,
        lifespan=lifespan,
        # Windows' usual loop stops listening if a client resets as it is being accepted.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        # uvicorn's own lines would name each table, and a table's id is an invitation.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=3,
        ws="websockets-sansio",
        # Past this it hangs up. Below it, a message that is too large gets an answer.
        ws_max_size=16 * MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it would take more memory than the tables do
        ws_ping_interval=20,
        ws_ping_timeout=10,
    )


def _origin(address: str) -> str:
    """An address spelt as a browser spells its origin."""
    with suppress(ValueError):
        parts = urlsplit(address.strip().lower())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and parts.port != 0 and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual}')}"
    raise DaytripError(f"--address takes a site, like https://games.example.org, not {address!r}.")


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 200
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
