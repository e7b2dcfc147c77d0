"""What tests/offline/test_recovery.py does to Chromium, done to WebKit."""

import pytest
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains

from tests.offline.test_recovery import *  # noqa: F403
from tests.offline.unlucky import PATIENCE, Unlucky
from tests.other_browsers import engines


class InWebKit(Unlucky):
    Error = WebDriverException

    def __init__(self, site, driver):
        super().__init__(site)
        self.driver, self.go = driver, driver.get
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(1180, 900)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, x, y):
        chain = ActionChains(self.driver, duration=0)
        chain.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        chain.perform()


@pytest.fixture
def zoe(host):
    with engines.webkit(page_load_strategy="none", environment=engines.FRUGAL) as driver:
        yield InWebKit(host, driver)
