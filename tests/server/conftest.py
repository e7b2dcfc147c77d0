from contextlib import ExitStack

import pytest

from tests.server.devices import Device
from tests.server.house import home as home
from tests.server.house import pytest_pyfunc_call as pytest_pyfunc_call
from tests.server.running import Server

# Scripts act faster than people do. The real rates have tests of their own.
BRISK = {"MESSAGES": (1e6, 1e6), "UNATTENDED_PAUSE_SECONDS": 0.02}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), **BRISK) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """Starts a server for one test, which may then kill it or damage its database."""
    with ExitStack() as started:
        yield lambda name="data", **options: started.enter_context(
            Server(tmp_path / name, **options)
        )


@pytest.fixture
def device(server):
    return Device(server)


@pytest.fixture(autouse=True)
def hang_up():
    yield
    while Device.links:
        Device.links.pop().close()
