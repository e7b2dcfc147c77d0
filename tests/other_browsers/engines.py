"""WebKit, which is Safari's engine, and Firefox. Run as a module, install them on Debian."""

import os
import shutil
from pathlib import Path

from selenium import webdriver

from tests import debian

PACKAGES = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "firefox-esr": "firefox-esr",
    "xauth": "xauth",
    "xvfb-run": "xvfb",
}
USUAL = {
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",  # and not through an emulated graphics card
    # On Linux, WebKit signals a worker each time that it has compiled a function of WebAssembly. On
    # x86-64 a signal can corrupt running code, and Python crashes. So the worker waits meanwhile.
    "JSC_useConcurrentJIT": "0",
}
# A third of the work, for tests of what the page does. Screenshots hang with no compositing, so
# test_play.py keeps that, and with it the optimising compiler of WebAssembly.
FRUGAL = USUAL | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}


def program(name):
    """Given its path, Selenium does not try to download it."""
    found = shutil.which(name)
    assert found, f"There is no {name}: run `make test-browsers`."
    return found


def mini_browser():
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))


def webkit(page_load_strategy="normal", any_certificate=False, environment=USUAL):
    options = webdriver.WebKitGTKOptions()
    options.page_load_strategy = page_load_strategy
    options.accept_insecure_certs = any_certificate
    options.binary_location = mini_browser()
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | environment)
    return webdriver.WebKitGTK(options, service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so that it calls nobody
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


if __name__ == "__main__":
    debian.install(PACKAGES)
