"""Letting in the home network while the server runs, under a name that outlasts its number.

A browser keeps its cookie, and so its seats, for the name or number by which it came.
"""

import asyncio
import re
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from ipaddress import ip_address

import ifaddr
import psutil
import zeroconf
from zeroconf.asyncio import AsyncZeroconf

from daytrip.engine.errors import DaytripError
from daytrip.server import limits
from daytrip.server.listening import url
from daytrip.tables import tasks
from daytrip.tables.refusal import Refusal, log

Accepting = Callable[[str], AbstractAsyncContextManager[object]]
"""Serves on one more of this machine's numbers, and on leaving hangs up on all who came by it."""

MDNS = ("224.0.0.251", 5353)
SERVICE = "_http._tcp.local."

# Windows marks no adapter as a tunnel, and no system marks a virtual machine's, so names must tell.
_NO_HOME = re.compile(
    r"(?<!wi-fi direct )virtual|vpn|tunnel|wintun|wireguard|zerotier|tailscale|hamachi|loopback"
    r"|^(tap|tun|vboxnet|vmnet|virbr|vnic|docker|podman|lx[cd]br|br-|bridge1\d\d|feth|zt|ham\d)",
    re.IGNORECASE,
)


def home_numbers() -> list[str]:
    """This machine's private addresses, the likeliest to be the home's first. A public address
    would let in the world, a VPN's a whole firm, and a virtual machine's no phone."""
    states = psutil.net_if_stats()
    devices = {ip.ip: adapter.nice_name for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        if name in states and states[name].isup and "pointopoint" not in states[name].flags
        if any(entry.family == psutil.AF_LINK for entry in entries)  # a tunnel has no such address
        for entry in entries
        if entry.family == socket.AF_INET and ip_address(entry.address).is_private
        if not entry.address.startswith(("127.", "169.254.")) and entry.netmask != "255.255.255.255"
        if not _NO_HOME.search(devices.get(entry.address, name))
    ]
    with socket.socket(type=socket.SOCK_DGRAM) as asking:
        with suppress(OSError):
            asking.connect(MDNS)  # sends nothing, but has the system choose its usual network
        usual = asking.getsockname()[0]
    return sorted(found, key=lambda each: (each != usual, not each.startswith("192.168.")))


class HomeNetwork:
    """With no `accepting`, the server listens on every network already, and only gains a name."""

    def __init__(
        self, name: str, port: int, accepting: Accepting | None, changed: Callable[[], None]
    ) -> None:
        self.name, self._port = name, port
        self._accepting, self._changed = accepting, changed
        self._number: str | None = None
        self._named = False
        self._held = AsyncExitStack()
        self._following: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    @property
    def switchable(self) -> bool:
        return self._accepting is not None

    @property
    def is_open(self) -> bool:
        return self._following is not None

    @property
    def addresses(self) -> list[str]:
        """Where other devices reach the server now: by name, if announced, then by number."""
        hosts = (self.name if self._named else None, self._number)
        return [url(host, self._port) for host in hosts if host]

    async def open(self) -> None:
        async with self._lock:
            await self._move()
            if self._number is None and self.switchable:
                raise Refusal("no_home_network")
            self._following = self._following or tasks.start(self._follow())

    async def close(self) -> None:
        async with self._lock:
            if self._following:
                self._following.cancel()
            self._following = None
            await self._leave()

    async def _follow(self) -> None:
        while True:
            await asyncio.sleep(limits.NETWORK_CHECK_SECONDS)
            async with self._lock:
                with suppress(Refusal):
                    await self._move()

    async def _move(self) -> None:
        """Take up the machine's present number, unless the one in use is still its own."""
        numbers = await asyncio.to_thread(home_numbers)
        if self._number in numbers:
            return
        await self._leave()
        if not numbers:
            return
        number = numbers[0]
        try:
            if self._accepting:
                await self._held.enter_async_context(self._accepting(number))
        except DaytripError as error:
            raise Refusal("cannot_listen", detail=str(error)) from None
        try:
            await self._held.enter_async_context(_announced(self.name, number, self._port))
            self._named = True
        except (OSError, zeroconf.Error) as error:
            log.warning("%s cannot be announced, so use the number: %r", self.name, error)
        self._number = number
        log.info("Open to the home network at %s", " and ".join(self.addresses))
        self._changed()

    async def _leave(self) -> None:
        if self._number:
            log.info("No longer open at %s", self._number)
            self._number, self._named = None, False
            self._changed()
        await self._held.aclose()


@asynccontextmanager
async def _announced(name: str, number: str, port: int) -> AsyncIterator[None]:
    service = zeroconf.ServiceInfo(
        SERVICE,
        f"{name.removesuffix('.local')}.{SERVICE}",
        port,
        server=f"{name}.",
        parsed_addresses=[number],
    )
    async with AsyncZeroconf([number]) as responder:
        await responder.async_register_service(service)
        yield
