"""One real server for all the tests; each visitor is a device of its own."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import PATIENCE_MS, Visitor
from tests.server.house import home as home
from tests.server.house import pytest_pyfunc_call as pytest_pyfunc_call
from tests.server.running import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    """Closed after each file, because Playwright keeps an event loop running in this thread."""
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, server):
    """Makes a `Visitor`. The test fails if its page raises or logs an error."""
    visitors = []

    def arrive(server=server, **options):
        visitors.append(Visitor(browser, server, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
