"""A server and a browser of their own, for the scripts that drive the page."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.server.running import Server


@contextmanager
def served(**options):
    """Gives the browser and the server. `options` are those of `Server`."""
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), **options) as server,
        sync_playwright() as playwright,
    ):
        yield chromium.launch(playwright), server
