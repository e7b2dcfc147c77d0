"""`make test-browsers` runs these on Debian, and `ARGS="-k webkit-served"` picks one place.

They drive recent desktop windows with no animation, sound or voice. Touch and phones are left to
Chromium's tests, and the oldest versions to tools/browser-floor.

A picture that covers its label in WebKit is usually an SVG in a grid: give it a width, and no
height in per cent. To fill a column, use `flex`.
"""

import pytest

from tests.offline.site import Site
from tests.other_browsers import engines
from tests.other_browsers.driven import AtServer, InApp
from tests.server.running import SAME_IN_EVERY_GAME, Server

PLACES = [
    pytest.param((engine, host), id=f"{engine}-{host}")
    for engine in ("webkit", "firefox")
    for host in ("served", "app")
]


@pytest.fixture(scope="session", params=PLACES)
def window(request, tmp_path_factory):
    engine, host = request.param
    served = host == "served"
    place = Server(tmp_path_factory.mktemp("data"), luck=SAME_IN_EVERY_GAME) if served else Site()
    with place, getattr(engines, engine)() as driver:
        yield (AtServer if served else InApp)(driver, place, f"{engine}-{host}")


@pytest.fixture
def zoe(window, request):
    """The test fails if her page raises."""
    if request.node.get_closest_marker("served_only") and isinstance(window, InApp):
        pytest.skip("The app lacks it, or draws it as the server's page does.")
    failures = request.session.testsfailed
    yield window
    if request.session.testsfailed > failures:
        window.screenshot(f"failure-{failures + 1}")
    assert window.evaluate("() => faults.splice(0)") == []
