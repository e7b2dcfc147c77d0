"""The share of the server that each network address may use. The host's machine has no limit."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from daytrip.server import limits
from daytrip.tables.limits import Allowance
from daytrip.tables.refusal import Refusal

ADDRESSES_REMEMBERED = 10_000


def _remote_address(asking: HTTPConnection) -> str | None:
    host = asking.client.host if asking.client else ""
    return None if limits.is_local(host) else host


class Visitors:
    def __init__(self) -> None:
        self._allowances: OrderedDict[str, Allowance] = OrderedDict()
        self._sockets: Counter[str | None] = Counter()
        self._open = 0

    def charge(self, asking: HTTPConnection) -> None:
        """Count a request that costs more than a move does."""
        if (address := _remote_address(asking)) is not None:
            allowance = self._allowances.pop(address, None) or Allowance(*limits.COSTLY_REQUESTS)
            self._allowances[address] = allowance
            if len(self._allowances) > ADDRESSES_REMEMBERED:
                self._allowances.popitem(last=False)
            allowance.spend()

    @contextmanager
    def socket(self, asking: HTTPConnection) -> Iterator[None]:
        address = _remote_address(asking)
        greedy = address is not None and self._sockets[address] >= limits.SOCKETS_FROM_AN_ADDRESS
        if greedy or self._open >= limits.SOCKETS:
            raise Refusal("server_full")
        self._sockets[address] += 1
        self._open += 1
        try:
            yield
        finally:
            self._open -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
