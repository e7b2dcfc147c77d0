"""The share of the server that each network address may use. The host's machine has no limit.

Addresses are kept in memory only.
"""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from ipaddress import IPv6Address, IPv6Network
from time import monotonic

from starlette.requests import HTTPConnection

from daytrip.server import limits
from daytrip.tables.host import Job
from daytrip.tables.limits import Allowance
from daytrip.tables.refusal import Refusal


class Visitor:
    """All the devices at one address."""

    def __init__(self) -> None:
        self.requests = Allowance(*limits.REQUESTS)
        self.costly_requests = Allowance(*limits.COSTLY_REQUESTS)
        self.messages = Allowance(*limits.MESSAGES_FROM_AN_ADDRESS)
        self.wrong_codes = Allowance(*limits.WRONG_CODES)
        daily = limits.STORED_BYTES_A_DAY
        self.stored_bytes = Allowance(daily / limits.DAY, daily + limits.BYTES_TO_FINISH_GAMES)
        self.queued: dict[Job, asyncio.Semaphore] = {}
        self.held: Counter[str] = Counter()
        self.last_seen = monotonic()


asking: ContextVar[Visitor | None] = ContextVar("asking", default=None)
"""Whose request or socket this is. A task that it starts, such as a bot's turn, inherits it."""


def charge() -> None:
    """Count a request that costs more than a move does."""
    if visitor := asking.get():
        visitor.costly_requests.spend()


@contextmanager
def holding(what: str, most: int, amount: int = 1) -> Iterator[None]:
    held = visitor.held if (visitor := asking.get()) else None
    if held is None:
        yield
        return
    if held[what] + amount > most:
        raise Refusal("server_full")
    held[what] += amount
    try:
        yield
    finally:
        held[what] -= amount


def _subscriber(host: str) -> str:
    """Whoever has one IPv6 address has its whole /64."""
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


class Visitors:
    def __init__(self) -> None:
        self._known: OrderedDict[str, Visitor] = OrderedDict()
        self._sockets = 0
        self._wrong_codes = Allowance(*limits.WRONG_CODES_IN_ALL)
        self._own_wrong_codes = Allowance(*limits.WRONG_CODES)

    @contextmanager
    def admit(self, connection: HTTPConnection) -> Iterator[None]:
        host = _subscriber(host) if (host := _host_of(connection)) else None
        visitor = self._visitor_at(host) if host else None
        if visitor:
            visitor.requests.spend()
        before = asking.set(visitor)
        try:
            yield
        finally:
            asking.reset(before)

    def _visitor_at(self, address: str) -> Visitor:
        visitor = self._known[address] = self._known.get(address) or Visitor()
        self._known.move_to_end(address)
        visitor.last_seen = monotonic()
        if len(self._known) > limits.ADDRESSES_REMEMBERED:
            self._known.popitem(last=False)
        return visitor

    def forget_the_absent(self) -> None:
        for address, visitor in list(self._known.items()):
            absent = monotonic() - visitor.last_seen >= limits.ADDRESS_SECONDS
            if absent and not visitor.held.total():
                del self._known[address]

    @contextmanager
    def socket(self) -> Iterator[None]:
        if self._sockets >= limits.SOCKETS:
            raise Refusal("server_full")
        self._sockets += 1
        try:
            with holding("sockets", limits.SOCKETS_FROM_AN_ADDRESS):
                yield
        finally:
            self._sockets -= 1

    @contextmanager
    def guessing(self) -> Iterator[None]:
        """Round the look-up of a short code. Only a wrong one counts, so a class can all join, and
        an address that has used up its own guesses takes no more of everyone's."""
        own = visitor.wrong_codes if (visitor := asking.get()) else self._own_wrong_codes
        if min(own.left, self._wrong_codes.left) < 1:
            raise Refusal("too_many_guesses")
        try:
            yield
        except Refusal:
            own.spend()
            self._wrong_codes.spend()
            raise


def _host_of(connection: HTTPConnection) -> str | None:
    host = connection.client.host if connection.client else "unknown"
    return None if limits.is_local(host) else host
