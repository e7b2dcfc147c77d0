"""The built app on the plainest static host: under a sub-path, uncompressed, with no headers."""

import os
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BUILT = Path(os.environ.get("DAYTRIP_APP") or Path(__file__).parents[2] / "dist" / "app")
PATH = "/family/games/"
LONGEST_STALL = 300  # seconds


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, site, *arguments):
        self.site = site
        super().__init__(*arguments, directory=site.folder)

    def do_GET(self):
        if self.site.online:
            inside = self.path.startswith(PATH)
            self.path = self.path.removeprefix(PATH[:-1]) if inside else f"/outside{self.path}"
            if not Path(self.translate_path(self.path)).exists():
                self.site.missing.append(self.path)
            super().do_GET()

    def copyfile(self, source, output):
        content, site = source.read(), self.site
        room = len(content) if site.allowance is None else max(0, site.allowance - sum(site.sent))
        with suppress(ConnectionError):
            site.sent.append(output.write(content[:room]))  # many threads: a sum would lose some
        if room < len(content) and site.stalls:
            site.closed.wait(LONGEST_STALL)

    def log_message(self, *_):
        pass


class Site:
    """While `online` is false, it drops every request.

    Once it has sent its `allowance` of bytes it cuts each answer short, or `stalls` in it for good.
    """

    def __init__(self, folder=BUILT):
        assert (folder / "index.html").exists(), "Run `make app` first."
        self.folder, self.online, self.sent, self.missing = folder, True, [], []
        self.allowance, self.stalls, self.closed = None, False, threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, self), False)
        self._server.request_queue_size = 128
        self._server.server_bind()
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.address = self.url + PATH

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()
