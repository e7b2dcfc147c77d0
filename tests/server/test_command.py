"""`daytrip serve`, as a process started from the command line."""

import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from daytrip import DaytripError
from daytrip.server.hosting import Host
from daytrip.server.storage import FILE_NAME
from tests.server.devices import Device


def command(folder, *options):
    return [sys.executable, "-m", "daytrip", "--no-browser", "--data", str(folder), *options]


@contextmanager
def serving(folder, *options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command(folder, "--port", "0", *options), **pipes) as process:
        try:
            url = process.stdout.readline().split()[-1]
            yield process, SimpleNamespace(url=url, port=int(url.rpartition(":")[2]))
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without asking it.")
def test_it_serves_on_loopback_seats_the_hosts_bot_and_stops_cleanly(tmp_path):
    (tmp_path / "mine.py").write_text("class Last:\n    def choose(_, view): return view.legal[-1]")
    with serving(tmp_path, "--bot", f"{tmp_path}/mine.py:Last") as (process, server):
        device = Device(server)
        assert server.url.startswith("http://127.0.0.1:")
        assert device.get("/api/status")["address"] is None
        link = device.join(device.make("goofy", "human", "Last"))
        link.wait_for(lambda link: link.position["waiting"] == [0])
        process.send_signal(signal.SIGTERM)
        printed = process.stdout.read()
        assert process.wait() == 0
    assert "--share" in printed
    assert "Traceback" not in printed
    assert [file.name for file in tmp_path.glob("*.sqlite3*")] == [FILE_NAME]


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        run = subprocess.run(command(tmp_path, "--port", port), capture_output=True, text=True)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1
    assert port in line
    assert "--port" in line


@pytest.mark.parametrize("folder", ["file/games", "."])
def test_a_folder_that_cannot_hold_games_gets_one_line(tmp_path, folder):
    (tmp_path / "file").touch()
    (tmp_path / FILE_NAME).write_text("Not a database, whatever its name says.\n" * 9)
    with pytest.raises(DaytripError, match=r"^Games cannot be saved in .*--data\.$"):
        Host("127.0.0.1", 0, tmp_path / folder, None, {})


@pytest.mark.parametrize("address", ["games.example", "https://games.example/daytrip", "http://["])
def test_an_address_must_be_a_whole_site(tmp_path, address):
    with pytest.raises(DaytripError, match="--address takes"):
        Host("127.0.0.1", 0, tmp_path, address, {})


def test_share_lets_in_the_home_network_from_the_start_and_prints_its_name(home, tmp_path):
    home.machine.take_number("192.168.7.20")
    with home.machine, serving(tmp_path, "--share") as (process, server), home.phone:
        process.stdout.readline()
        name, number = re.findall(r"http://\S+", process.stdout.readline())
        assert number == f"http://192.168.7.20:{server.port}"
        phone = Device(SimpleNamespace(url=number), host=name.removeprefix("http://"))
        deadline = time.monotonic() + 60
        while phone.get("/api/network") != {"addresses": [name, number], "switch": None}:
            assert time.monotonic() < deadline
            time.sleep(0.1)


def test_it_stops_cleanly_while_phones_are_let_in(home, tmp_path):
    home.machine.take_number("192.168.7.20")
    with home.machine, serving(tmp_path) as (process, server):
        number = Device(server, origin=server.url).post("/api/network")["addresses"][-1]
        with home.phone:
            phone = Device(SimpleNamespace(url=number))
            phone.join(phone.make("goofy", "human", "human"))
        process.send_signal(signal.SIGINT)
        printed = process.stdout.read()
        assert process.wait() == 0
    assert "ERROR" not in printed
    assert "Traceback" not in printed
    assert [file.name for file in tmp_path.glob("*.sqlite3*")] == [FILE_NAME]
