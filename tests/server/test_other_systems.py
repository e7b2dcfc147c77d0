"""What Windows and macOS do otherwise, acted out here."""

import asyncio
import mimetypes
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest

from daytrip.server import hosting
from daytrip.server.app import WEB, create_app
from daytrip.server.reach import Reach
from daytrip.server.storage import Storage

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@pytest.mark.parametrize("suffix", TYPES)
def test_the_pages_files_keep_their_types_whatever_windows_registry_says(tmp_path, suffix):
    async def fetch(app, path):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as browser:
            return await browser.get(path)

    mimetypes.add_type("text/plain", suffix)
    path = next(WEB.rglob(f"*{suffix}")).relative_to(WEB).as_posix()
    with closing(Storage(tmp_path)) as storage:
        answer = asyncio.run(fetch(create_app(storage.database, Reach(), {}), path))
    assert answer.headers["content-type"].partition(";")[0] == TYPES[suffix]


def test_on_windows_the_server_runs_on_the_loop_that_outlasts_a_reset(tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "sys", SimpleNamespace(platform="win32"))
    host = hosting.Host("127.0.0.1", 0, tmp_path, None, {})
    with closing(host._storage), host._listener:
        assert host.server.config.get_loop_factory() is asyncio.SelectorEventLoop


def test_a_commit_asks_macos_to_empty_the_drives_cache(tmp_path):
    async def writers_settings(database):
        both = "SELECT * FROM pragma_synchronous, pragma_fullfsync"
        return await database._write(lambda sql: sql.execute(both).fetchone())

    with closing(Storage(tmp_path)) as storage:
        assert asyncio.run(writers_settings(storage.database)) == (2, 1)  # FULL, and on
