"""The manual's Caddyfile, on a free loopback port, with a certificate of Caddy's own."""

import json
import os
import socket
import ssl
import subprocess
import time
from contextlib import suppress

import httpx

from tests.server.test_another_town import CADDY, documented

OPTIONS = """{
	admin off
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}
"""


class Caddy:
    def __init__(self, folder):
        assert CADDY, "There is no Caddy: run `make test-browsers`."
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.url = f"https://localhost:{free.getsockname()[1]}"
        self._folder, self._process = folder, None

    def start(self, server):
        site = documented("caddyfile").replace("localhost {", f"{self.url} {{\n\timport logged")
        logged = "(logged) {\n\tlog {\n\t\toutput file access.log\n\t}\n}\n"
        config = OPTIONS + logged + site.replace(":8000", f":{server.port}")
        (self._folder / "Caddyfile").write_text(config)
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        self._process = subprocess.Popen([CADDY, "run"], cwd=self._folder, env=os.environ | folders)
        for _ in range(600):
            with suppress(OSError, httpx.HTTPError):
                authority = self._folder / "caddy/pki/authorities/local/root.crt"
                trust = ssl.create_default_context(cafile=authority)
                httpx.get(f"{self.url}/healthz", verify=trust, trust_env=False).raise_for_status()
                return
            time.sleep(0.1)
        raise AssertionError("Nothing answers behind Caddy.")

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def sent_to(self, agent):
        """The path and the size of each answer that a browser has had."""
        entries = map(json.loads, (self._folder / "access.log").read_text().splitlines())
        return [
            (entry["request"]["uri"], entry["size"])
            for entry in entries
            if entry["request"]["headers"].get("User-Agent") == [agent]
        ]
