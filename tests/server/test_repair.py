"""A server on a damaged database: it repairs once, leaves no litter, and makes nothing worse."""

import asyncio
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from daytrip.cli import app
from daytrip.server import repair
from daytrip.server.storage import FILE_NAME, Storage
from daytrip.tables.refusal import Refusal
from tests.server import damage
from tests.server.damage import KEY, PAGE, games_in
from tests.server.devices import Device, eventually
from tests.server.test_storage import full

GAMES = 40
INDEX = "members_by_device"
BY_INDEX = f"SELECT count(device) FROM members INDEXED BY {INDEX} WHERE device > ''"


@pytest.fixture(scope="module")
def sound():
    return damage.sound(GAMES)


@pytest.fixture
def path(tmp_path, sound):
    """A database with a bad index page."""
    (tmp_path / "data").mkdir()
    (path := tmp_path / "data" / FILE_NAME).write_bytes(sound.spoilt(sound.roots[INDEX]))
    return path


def extras(path):
    usual = {"server.lock", "server.lock-journal", "server.log", "address.txt"}
    usual |= {FILE_NAME + ending for ending in ("", "-wal", "-shm")}
    return [each for each in path.parent.iterdir() if each.name not in usual]


def read(storage, query=BY_INDEX):
    return asyncio.run(storage.database.read(query))


@pytest.mark.parametrize(
    "fault", ["tables", "updates", "members", "editions", "first page", "page short", "byte short"]
)
def test_every_game_whose_rows_are_intact_opens(own_server, sound, path, fault):
    page = sound.roots.get(fault) or (1 if fault == "first page" else sound.pages)
    cut = {"page short": PAGE, "byte short": 1}.get(fault)
    path.write_bytes(sound.content[:-cut] if cut else sound.spoilt(page))
    device = Device(server := own_server(ERASURE_REST=0), KEY)
    assert len(device.get("/api/tables")["tables"]) == GAMES
    codes = {game: device.get(f"/api/tables/{game}").get("code") for game in sound.games}
    harmed = {game for game, code in codes.items() if code}
    assert harmed <= sound.on_page[page] < sound.games.keys()
    assert harmed == sound.on_page[page] or fault == "byte short"
    assert {codes[game] for game in harmed} <= {"damaged_table"}
    assert {each["id"] for each in device.get("/api/tables")["tables"] if each["damaged"]} == harmed
    for game in harmed:
        assert device.ask("DELETE", f"/api/tables/{game}").json() == {}
    link = device.join(device.make("goofy", "human", "human"))
    link.does("move", **link.first_move(0))
    assert len(device.get("/api/tables")["tables"]) == GAMES - len(harmed) + 1
    assert f"Games that lost something: {len(harmed)}." in server.log
    eventually(lambda: not path.with_name("deleted.txt").exists())
    (kept,) = extras(path)
    assert kept.name.startswith(f"{FILE_NAME}.damaged-")


@pytest.mark.parametrize("fault", ["first page", "page short", "index, with another reader"])
def test_moves_that_were_only_in_the_log_are_recovered(own_server, sound, path, fault):
    path.write_bytes(sound.content)
    device = Device(server := own_server(), KEY)
    game = next(
        each["id"]
        for each in device.get("/api/tables")["tables"]
        if each["game"] == "goofy" and each["my_turn"]
    )
    link = device.join(game)
    link.does("move", **link.first_move(link.asked()[0]))
    server.kill()
    page = 1 if fault == "first page" else sound.roots[INDEX]
    path.write_bytes(sound.content[:-PAGE] if fault == "page short" else sound.spoilt(page))
    with server.database() as other:
        if "reader" in fault:
            other.execute("SELECT 1 FROM tables").fetchall()
        server.start()
        assert len(device.get("/api/tables")["tables"]) == GAMES
    server.restart()
    assert device.join(game).welcome["rev"] == link.position["rev"]


def test_a_repair_that_fills_the_disk_is_tried_once_and_leaves_nothing(own_server, sound, path):
    device = Device(server := own_server(), KEY)
    assert "code" not in device.get(f"/api/tables/{next(iter(sound.games))}")
    with full(server, room=len(sound.content) // 2):
        answers = [device.get("/api/tables") for _ in range(20)]
    assert {each["code"] for each in answers} == {"storage_failed"}
    assert server.log.count("cannot be repaired") == 1
    assert "restart" in answers[-1]["message"]
    assert extras(path) == []
    assert all("code" not in device.get(f"/api/tables/{game}") for game in sound.games)
    server.restart()
    assert len(device.get("/api/tables")["tables"]) == GAMES


def test_on_a_nearly_full_disk_a_repair_waits_for_room(sound, path, monkeypatch):
    disk = SimpleNamespace(free=len(sound.content))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    with closing(Storage(path.parent)) as storage:
        for _ in range(20):
            with pytest.raises(Refusal, match="needs 2 MB more room"):
                read(storage)
        assert extras(path) == []
        disk.free += 2_000_000
        assert read(storage) == [(GAMES,)]
    assert games_in(path) == sound.games


def test_damage_that_comes_back_makes_no_second_copy(path):
    def damaged(sql):
        sql.execute("SELECT CAST(x'ff' AS TEXT) || 'a card'").fetchall()

    with closing(Storage(path.parent)) as storage:
        for _ in range(5):
            with pytest.raises(Refusal, match="is damaged") as refusal:
                asyncio.run(storage.database.read_with(damaged))
            assert "card" not in str(refusal.value)
    assert len(extras(path)) == 1


@pytest.mark.parametrize("renames", range(3))
def test_a_kill_during_a_repair_loses_nothing(sound, path, monkeypatch, renames):
    class Killed(BaseException):
        pass

    def rename(self, target, left=iter(range(renames)), really=Path.rename):  # noqa: B008
        if next(left, None) is None:
            shutil.copytree(path.parent, path.parent.with_name("killed"))
            raise Killed
        return really(self, target)

    with monkeypatch.context() as dying, suppress(FileExistsError, Killed):
        dying.setattr(Path, "rename", rename)
        repair.repair(path)
    path = path.parent.with_name("killed") / FILE_NAME
    with closing(Storage(path.parent)) as storage:
        assert read(storage) == [(GAMES,)]
    assert games_in(path) == sound.games
    assert len(extras(path)) == 1


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("name", [INDEX, "updates"])
def test_a_damaged_database_is_backed_up_and_left_as_it_is(sound, path, tmp_path, name, running):
    path.write_bytes(content := sound.spoilt(sound.roots[name]))
    copy, harmed = tmp_path / "copy", sound.on_page[sound.roots[name]]
    with closing(sqlite3.connect(path)) as server:
        if running:
            server.execute("SELECT 1 FROM tables").fetchall()
        run = CliRunner().invoke(app, ["backup", str(copy), "--data", str(path.parent)])
    assert f"Saved {GAMES} games" in run.stdout
    assert (f"{len(harmed)} of them had lost" if harmed else "no game had lost") in run.stderr
    assert {game for game, rows in games_in(copy).items() if rows != sound.games[game]} == harmed
    assert sorted(tmp_path.rglob("*")) == [copy, path.parent, path]
    assert path.read_bytes() == content
