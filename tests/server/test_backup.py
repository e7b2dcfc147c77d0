"""`daytrip backup`, and restoring as the manual says."""

import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from daytrip import DaytripError
from daytrip.cli import app
from daytrip.server.backup import back_up
from daytrip.server.storage import FILE_NAME, Storage
from tests.server.devices import Device


def test_a_backup_of_a_running_server_restores_the_latest_move(own_server, tmp_path):
    device = Device(server := own_server())
    table_id = device.make("goofy", "human", "human")
    link = device.join(table_id)
    link.does("move", **link.first_move(0))
    (tmp_path / "restored").mkdir()
    copy = tmp_path / "restored" / FILE_NAME
    run = CliRunner().invoke(app, ["backup", str(copy), "--data", str(server.folder)])
    assert run.output == f"Saved 1 game in {copy}\n"
    assert list(copy.parent.iterdir()) == [copy]
    assert sys.platform == "win32" or copy.stat().st_mode & 0o077 == 0
    backed_up = link.position["seats"]
    link.does("move", **link.first_move(1))

    again = Device(own_server("restored"), device.key).join(table_id)
    assert again.position["seats"] == backed_up
    again.does("move", **again.first_move(1))


def test_the_name_on_the_home_network_goes_with_the_games(tmp_path):
    (tmp_path / "restored").mkdir()
    with closing(Storage(tmp_path)) as first:
        back_up(tmp_path, tmp_path / "restored" / FILE_NAME)
    with closing(Storage(tmp_path / "restored")) as second:
        assert second.name == first.name


@pytest.mark.parametrize(
    ("data", "target", "cause"),
    [
        ("sound", "spoilt/daytrip.sqlite3", "exists already"),
        ("sound", "missing/copy", "no folder"),
        (".", "copy", "No games are saved"),
        ("spoilt", "copy", "cannot be backed up: file is not a database"),
    ],
)
def test_a_backup_that_fails_says_why_and_changes_nothing(tmp_path, data, target, cause):
    Storage(tmp_path / "sound").close()
    (tmp_path / "spoilt").mkdir()
    (tmp_path / "spoilt" / FILE_NAME).write_text("Not a database.\n" * 99)
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    with pytest.raises(DaytripError, match=cause):
        back_up(tmp_path / data, tmp_path / target)
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before
