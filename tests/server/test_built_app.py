"""`daytrip serve --app`, with a stand-in for the build. tests/offline has the real one."""

import re

import httpx
import pytest

from daytrip.engine.errors import DaytripError
from daytrip.server.built_app import NO_SERVER, SOURCES, BuiltApp, sources_digest
from tests.server.devices import Device
from tests.server.running import Server


def built(folder):
    (folder / "app").mkdir(parents=True)
    page = f"<html {NO_SERVER}><script>first()</script>"
    (folder / "index.html").write_text(page)
    (folder / "service-worker.js").write_text(f"PAGE = {page!r}")
    (folder / SOURCES).write_text(sources_digest())
    return folder


def test_only_an_app_of_the_servers_version_is_answered(tmp_path):
    with Server(tmp_path / "games", app=built(tmp_path / "app")) as server:

        def get(path, **headers):
            return httpx.get(server.url + path, headers=headers, trust_env=False)

        (version,) = re.findall(r"data-version=(\w{16})", get("/").text)
        assert version in get("/service-worker.js").text
        greeting = get("/api/status", **{"daytrip-app": version})
        assert greeting.is_success
        assert "daytrip_device" in greeting.cookies
        (server.app / "service-worker.js").write_text("another")
        server.restart()
        assert get("/api/status", **{"daytrip-app": version}).status_code == 412
        assert get("/api/status").is_success  # a program, or the page of release 1.1


def test_a_folder_that_is_not_this_releases_app_is_refused(tmp_path):
    (built(tmp_path / "older") / SOURCES).write_text("another release")
    for folder in ("older", "missing"):
        with pytest.raises(DaytripError, match="make app"):
            BuiltApp(tmp_path / folder)


def test_a_table_is_handed_over_only_to_a_device_that_is_alone_at_it(server, device):
    def copies(table_id):
        return [game["id"] for game in device.get(f"/api/tables/{table_id}/copy")["games"]]

    alone = device.make("goofy", "human", "human")
    assert copies(alone) == [alone]
    stranger = Device(server)
    assert stranger.get(f"/api/tables/{alone}/copy")["code"] == "not_allowed"
    watching = stranger.join(alone)
    assert watching.welcome
    assert copies(alone) == []
    assert copies(device.make("goofy", "human", "open")) == []
