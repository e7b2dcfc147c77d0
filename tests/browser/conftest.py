"""One real server and one browser for all the tests; each visitor is a device of its own."""

from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.visitor import PATIENCE_MS, Visitor
from tests.server.house import home as home
from tests.server.house import pytest_pyfunc_call as pytest_pyfunc_call
from tests.server.running import SAME_IN_EVERY_GAME, Server

expect.set_options(timeout=PATIENCE_MS)
RUNNING = ExitStack()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), luck=SAME_IN_EVERY_GAME) as running:
        yield running


@cache
def launched():
    return RUNNING.enter_context(chromium.launch(RUNNING.enter_context(sync_playwright())))


@pytest.fixture(scope="module")
def browser():
    return launched()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright keeps an event loop running in this thread, which other tests cannot have."""
    try:
        return (yield)
    finally:
        if not (nextitem and (nextitem.path == item.path or "browser" in nextitem.fixturenames)):
            launched.cache_clear()
            RUNNING.close()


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
