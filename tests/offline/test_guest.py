"""A guest of `daytrip serve --app` downloads as little as a guest of the plain page."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.conftest import visit as visit
from tests.browser.test_arriving import (
    test_a_newcomer_presses_one_button_gets_tips_and_downloads_little as test_arriving,  # noqa: F401
)
from tests.offline.site import BUILT
from tests.server.running import SAME_IN_EVERY_GAME, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), app=BUILT, luck=SAME_IN_EVERY_GAME) as serving:
        yield serving


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, chromium.launch(playwright) as launched:
        yield launched
