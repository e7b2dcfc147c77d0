"""Who may ask, which device is asking, and the headers on every answer."""

import re
import secrets
import socket
from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from daytrip.tables.refusal import Refusal, log
from daytrip.tables.seating import Device, hashed

COOKIE = "daytrip_device"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it
GIVES_KEYS = ("/", "/api/status", "/api/tables")  # an installed app never asks for the page

POLICY = (
    "default-src 'none'; script-src {scripts}; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}

_KEY = re.compile(r"[\w-]{43}", re.ASCII)


def new_key() -> str:
    return secrets.token_urlsafe(32)


def device_of(asking: HTTPConnection) -> Device | None:
    device: Device | None = asking.scope["device"]
    return device


class Guard:
    def __init__(
        self, app: ASGIApp, addresses: Collection[str], names: Collection[str], scripts: str
    ) -> None:
        """`scripts` is what the content security policy lets the page run."""
        self._app = app
        self._headers = HEADERS | {"content-security-policy": POLICY.format(scripts=scripts)}
        self._origins = set(addresses)
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local", *names}
        self._names |= {urlsplit(address).hostname or "" for address in addresses}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        asking = HTTPConnection(scope)
        key = asking.cookies.get(COOKIE, "")
        gives_key = scope["type"] == "http" and scope["path"] in GIVES_KEYS
        if not _KEY.fullmatch(key):
            key = new_key() if gives_key else ""
        scope["device"] = hashed(key) if key else None
        refusal = self._objection(asking)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                headers["cache-control"] = _caching(scope["path"], is_file="etag" in headers)
                if gives_key and not refusal:
                    headers["set-cookie"] = _cookie(key, secure=scope["scheme"] == "https")
                _lighten(headers, scope["path"])
            await send(message)

        answer = self._app
        if refusal:
            log.warning("Refused a request: %s", refusal)
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
                return
            answer = JSONResponse(refusal.as_dict(), refusal.status)
        await answer(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _objection(self, asking: HTTPConnection) -> Refusal | None:
        host, origin = asking.headers.get("host", "").lower(), asking.headers.get("origin")
        if not self._goes_by(host):
            return Refusal("bad_host")
        if origin not in (None, f"http://{host}", f"https://{host}", *self._origins):
            return Refusal("bad_origin")
        return None

    def _goes_by(self, host: str) -> bool:
        """Another site can point a name of its own at this server, but never a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False


def _caching(path: str, *, is_file: bool) -> str:
    """The page's files are checked by their ETag, so an upgrade shows at once. A sheet of pictures
    would be checked for every picture that is drawn, so it is trusted for ten minutes."""
    if not is_file:
        return "no-store"
    return "max-age=600" if path.endswith(".svg") else "no-cache"


def _lighten(headers: MutableHeaders, path: str) -> None:
    """A table loads some 150 modules and styles. Only a document or a worker obeys a policy, and
    an ETag does the work of a date, so these would be a seventh of the download for nothing."""
    if "etag" in headers and re.fullmatch(r"/(shell|games|text)/.+\.(js|css)", path):
        policies = "content-security-policy", "cross-origin-opener-policy", "referrer-policy"
        for name in (*policies, "last-modified", "accept-ranges"):
            del headers[name]


def _cookie(key: str, *, secure: bool) -> str:
    # Lax, because a browser that kept a Strict key back from an invitation would be given another.
    cookie = f"{COOKIE}={key}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
    return f"{cookie}; Secure" if secure else cookie
