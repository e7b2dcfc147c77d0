"""The built app, served in place of the plain page, so that one address installs and invites."""

import hashlib
import re
from base64 import b64encode
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from daytrip.engine.errors import DaytripError

WEB = Path(__file__).parent.parent / "web"
SOURCES = "app/sources.txt"
NO_SERVER = "data-version=static"
"""On the built page's root, unquoted so that it reads the same inside the service worker."""


def sources_digest() -> str:
    """Tells this release's page from any other's."""
    scripts = sorted(WEB.rglob("*.js"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, scripts))).hexdigest()


class BuiltApp:
    def __init__(self, folder: Path) -> None:
        try:
            page, worker, sources = (
                (folder / name).read_text("utf-8")
                for name in ("index.html", "service-worker.js", SOURCES)
            )
        except (OSError, UnicodeError):
            page = worker = sources = ""
        if sources != sources_digest():
            raise DaytripError(
                f"{folder} does not hold the app of this Daytrip. `make app` builds it in dist/app."
            )
        self._version = hashlib.sha256(worker.encode()).hexdigest()[:16]
        page, worker = (
            text.replace(NO_SERVER, f"data-version={self._version}") for text in (page, worker)
        )
        (inline,) = re.findall("<script>(.*?)</script>", page, re.DOTALL)
        digest = b64encode(hashlib.sha256(inline.encode()).digest()).decode()
        self.scripts = f"'self' blob: 'wasm-unsafe-eval' 'sha256-{digest}'"
        """What the content security policy must allow."""
        self.routes: list[BaseRoute] = [
            _fixed("/", page, "text/html"),
            _fixed("/index.html", page, "text/html"),
            _fixed("/service-worker.js", worker, "text/javascript"),
            Mount("/", StaticFiles(directory=folder)),
        ]

    def supersedes(self, scope: Scope) -> bool:
        """Whether a request is from another version of the app, which must update itself first."""
        return Headers(scope=scope).get("daytrip-app", self._version) != self._version


def _fixed(path: str, text: str, kind: str) -> Route:
    async def answer(_: object) -> Response:
        return Response(text, media_type=kind)

    return Route(path, answer)
