"""The manual's service file and Caddyfile, on a loopback of the test's own."""

import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from daytrip.server.backup import back_up
from tests.server.devices import Device
from tests.server.test_built_app import built

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/hosts/hosting.md").read_text("utf-8")
CADDY = shutil.which("caddy") or shutil.which(ROOT / ".conda/caddy/bin/caddy")
SITE = "https://localhost"  # Caddy signs for such a name with an authority of its own


def documented(language):
    (text,) = re.findall(rf"```{language}\n(.*?)```", MANUAL, re.S)
    text = text.replace("/opt/daytrip/bin/daytrip", f"{sys.executable} -m daytrip")
    return text.replace("games.example.org", "localhost")


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed.")
def test_systemd_accepts_the_service_file(tmp_path):
    (unit := tmp_path / "daytrip.service").write_text(documented("ini"))
    run = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "daytrip.service" not in run.stderr  # an unknown setting is only a warning


@pytest.mark.skipif(sys.platform != "linux", reason="The service is for Linux.")
def test_the_service_is_restored_from_a_backup_in_its_own_folder(own_server, tmp_path):
    device = Device(server := own_server())
    backed_up = device.make("goofy", "human", "human")
    back_up(server.folder, tmp_path / "backup.sqlite3")
    later = device.make("goofy", "human", "human")
    server.kill()  # which leaves a log that must not be applied to the backup
    (steps,) = re.findall(r"```sh\n(systemctl stop.*?)```", MANUAL, re.S)
    steps = steps.replace("/var/lib/daytrip", str(server.folder))
    steps = steps.replace("-o daytrip", f"-o {os.getuid()}").replace("systemctl", ":")
    subprocess.run(["sh", "-ec", steps], cwd=tmp_path, check=True)
    server.start()
    assert [each["id"] for each in device.get("/api/tables")["tables"]] == [backed_up]
    (before,) = server.folder.glob("before-*")
    assert "code" not in Device(own_server(before), device.key).get(f"/api/tables/{later}")


def once_answering(authority):
    for _ in range(600):
        with suppress(OSError, httpx.HTTPError):
            trust = ssl.create_default_context(cafile=authority)
            httpx.get(f"{SITE}/healthz", verify=trust, trust_env=False).raise_for_status()
            return trust
        time.sleep(0.1)
    raise AssertionError("Nothing answers behind Caddy.")


@pytest.mark.skipif(not CADDY, reason="Caddy is not installed.")
def test_a_game_is_played_through_caddy(home, tmp_path):
    (service,) = re.findall("ExecStart=(.*)", documented("ini"))
    service = service.replace("/opt/daytrip/app", str(built(tmp_path / "app")))
    service = shlex.split(service.replace("/var/lib/daytrip", str(tmp_path / "games")))
    (tmp_path / "Caddyfile").write_text("{\n\tskip_install_trust\n}\n" + documented("caddyfile"))
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with home.machine, ExitStack() as running:
        for command, env in ((service, {}), ([CADDY, "run"], folders)):
            process = subprocess.Popen(command, cwd=tmp_path, env=os.environ | env)
            running.callback(running.enter_context(process).terminate)
        trust = once_answering(tmp_path / "caddy/pki/authorities/local/root.crt")
        options = {"verify": trust, "trust_env": False, "headers": {"origin": SITE}, "timeout": 120}
        granny = running.enter_context(httpx.Client(base_url=SITE, **options))
        assert granny.get("http://localhost/").headers["location"] == f"{SITE}/"
        cookie = granny.get("/").headers["set-cookie"]
        assert cookie.endswith("; Secure")
        assert granny.get("/api/network").json() == {"addresses": [SITE], "switch": None}
        assert granny.post("/api/network").json()["code"] == "not_this_machine"
        made = granny.post("/api/tables", json={"game": "goofy", "seats": ["human", "human"]})
        with connect(
            f"wss://localhost/api/tables/{made.json()['id']}/socket",
            sock=socket.create_connection(("127.0.0.1", 443)),
            ssl=trust,
            origin=SITE,
            additional_headers={"cookie": cookie.partition(";")[0]},
        ) as link:
            held = json.loads(link.recv(60))["seats"][0]
            move = {"seat": 0, "prompt": held["prompt"], "move": held["view"]["legal"][0]}
            link.send(json.dumps({"type": "move", **move}))
            assert json.loads(link.recv(60))["waiting"] == [1]
