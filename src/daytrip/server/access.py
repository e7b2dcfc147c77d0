"""Where other devices reach the server, and the switch that only its own machine may work."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from daytrip.server import limits
from daytrip.server.home_network import HomeNetwork
from daytrip.server.requests import over_http
from daytrip.tables import api, tasks
from daytrip.tables.messages import encode
from daytrip.tables.refusal import Refusal
from daytrip.tables.replies import Network

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


class NetworkAccess(msgspec.Struct):
    """A server has an address that it was given, or the home network, or neither."""

    fixed: str | None = None
    home: HomeNetwork | None = None

    @property
    def addresses(self) -> list[str]:
        return [self.fixed] if self.fixed else self.home.addresses if self.home else []

    def address(self) -> str | None:
        return next(iter(self.addresses), None)

    async def answer(self, request: Request) -> Response:
        home = self.home if self.home and self.home.switchable and _at_machine(request) else None
        try:
            if request.method in ("POST", "DELETE"):
                # The guard has checked that an origin is this page's. Browsers always send one.
                if home is None or "origin" not in request.headers:
                    raise Refusal("not_this_machine")
                switching = home.open() if request.method == "POST" else home.close()
                await asyncio.shield(tasks.start(switching))
        except Refusal as refusal:
            return over_http(api.Response.refusing(refusal))
        network = Network(self.addresses, ("open" if home.is_open else "closed") if home else None)
        return over_http(api.Response(200, encode(network)))


def _at_machine(request: Request) -> bool:
    """A proxy's requests come from loopback too, but name another host or say who sent them."""
    return (
        request.client is not None
        and limits.is_local(request.client.host)
        and limits.is_local(request.url.hostname or "")
        and not any(header.startswith(PROXY_HEADERS) for header in request.headers)
    )
