"""Listening on a port: on this machine, on the home network or behind a proxy."""

import gc
import os
import socket
import sys
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import uvicorn

from daytrip.engine.errors import DaytripError
from daytrip.server import limits
from daytrip.server.app import create_app
from daytrip.server.sockets import SharingTransport
from daytrip.server.storage import Storage
from daytrip.tables.autoplay import OwnBots
from daytrip.tables.limits import MESSAGE_BYTES

BACKLOG = 2048


class Host:
    """A server that holds its port and its folder. Browsers that come early wait for `run`."""

    def __init__(
        self, host: str, port: int, folder: Path, address: str | None, own_bots: OwnBots
    ) -> None:
        public = address and _origin(address)
        self._listener = _listen(host, port)
        try:
            self._storage = Storage(folder)
        except DaytripError:
            self._listener.close()
            raise
        bound, port = self._listener.getsockname()[:2]
        everywhere = ip_address(bound).is_unspecified
        loopback = "::1" if ":" in bound else "127.0.0.1"
        self.local = _url(loopback if everywhere else bound, port)
        """Where this machine reaches the server."""
        outside = _home_address() if everywhere else None if limits.is_local(bound) else bound
        self.address = public or (outside and _url(outside, port))
        """Where other devices do, if they can."""
        self._storage.note_address(self.address or self.local)
        self.app = create_app(self._storage.database, self.address, own_bots)
        self.server = uvicorn.Server(
            uvicorn.Config(
                self.app,
                backlog=BACKLOG,
                # Windows' usual loop stops listening if a client resets as it is being accepted.
                loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
                # uvicorn's own lines would name each table, and a table's id is an invitation.
                access_log=False,
                log_config=None,
                log_level="warning",
                server_header=False,
                timeout_graceful_shutdown=3,
                ws=SharingTransport,
                # Past this it hangs up. Below it, a message that is too large gets an answer.
                ws_max_size=16 * MESSAGE_BYTES,
                ws_per_message_deflate=False,  # it would take more memory than the tables do
                ws_ping_interval=20,
                ws_ping_timeout=10,
            )
        )

    def run(self) -> None:
        """Serve until told to stop."""
        allow_many_sockets()
        sys.setswitchinterval(0.001)  # how long a thread of Python can keep the event loop waiting
        # Collecting stalls every table. Moves make no cycles, so it can wait for real growth.
        gc.set_threshold(50_000, 3, 5)
        with closing(self._storage), self._listener:
            self.server.run([self._listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise DaytripError(
            f"Daytrip cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
        ) from None
    # Linux would resend to a sleeping tablet for a quarter of an hour, and so keep it present.
    if (give_up_after := getattr(socket, "TCP_USER_TIMEOUT", None)) is not None:
        listener.setsockopt(socket.IPPROTO_TCP, give_up_after, 30_000)
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _origin(address: str) -> str:
    """An address spelt as a browser spells its origin."""
    with suppress(ValueError):
        parts = urlsplit(address.strip().lower())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and parts.port != 0 and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual}')}"
    raise DaytripError(f"--address takes a site, like https://games.example.org, not {address!r}.")


def _home_address() -> str | None:
    """This machine's address on the home network. Routers favour 192.168, then 10."""
    states = psutil.net_if_stats()
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda address: (not address.startswith("192.168."), address[:3] != "10."))
    return found[0] if found else None


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 200
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
