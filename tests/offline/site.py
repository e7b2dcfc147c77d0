"""The built app on the plainest static host: under a sub-path, uncompressed, with no headers."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BUILT = Path(os.environ.get("DAYTRIP_APP") or Path(__file__).parents[2] / "dist" / "app")
PATH = "/family/games/"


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
        self.site.sent.append(output.write(source.read()))  # many threads: a sum would lose some

    def log_message(self, *_):
        pass


class Site:
    """While `online` is false, it drops every request."""

    def __init__(self, folder=BUILT):
        assert (folder / "index.html").exists(), "Run `make app` first."
        self.folder, self.online, self.sent, self.missing = folder, True, [], []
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
        self._server.shutdown()
        self._server.server_close()
