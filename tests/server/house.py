"""A home network of two namespaces and a cable, so that no test opens a real one.

Whatever a thread opens or starts `with home.machine` or `with home.phone` stays in that place.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import time

import pytest

CLONE_NEWNET = 0x40000000
AS_ROOT = ["unshare", "--map-root-user", "--net"]
THIS_THREAD = "/proc/thread-self/ns/net"


def _call(name, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


class Place:
    def __init__(self):
        self._came_from = [os.open(THIS_THREAD, os.O_RDONLY)]
        _call("unshare", CLONE_NEWNET)
        self._inside = os.open(THIS_THREAD, os.O_RDONLY)
        self.__exit__()
        self.path = f"/proc/{os.getpid()}/fd/{self._inside}"
        self.ip("link set lo up")

    def __enter__(self):
        self._came_from.append(os.open(THIS_THREAD, os.O_RDONLY))
        _call("setns", self._inside, CLONE_NEWNET)

    def __exit__(self, *_):
        _call("setns", self._came_from[-1], CLONE_NEWNET)
        os.close(self._came_from.pop())

    def ip(self, words):
        with self:
            return subprocess.check_output(["ip", *words.split()], text=True, timeout=10)

    def take_number(self, number):
        self.ip("address flush dev wifi")
        self.ip(f"address add {number}/24 dev wifi")

    def close(self):
        os.close(self._inside)


class House:
    def __init__(self):
        self.machine, self.phone = Place(), Place()
        self.machine.ip(f"link add wifi type veth peer name wifi netns {self.phone.path}")
        for place in self.phone, self.machine:
            place.ip("link set wifi up")
        deadline = time.monotonic() + 10  # Linux can take a second to notice the cable
        while any("state UP" not in end.ip("link show wifi") for end in (self.phone, self.machine)):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.phone.take_number("192.168.7.99")


@pytest.fixture
def home():
    if sys.platform != "linux" or not shutil.which("ip"):
        pytest.skip("A network of the test's own needs Linux and its `ip` command.")
    try:
        built = House()
    except PermissionError:
        if subprocess.run([*AS_ROOT, "true"], capture_output=True).returncode:
            pytest.skip("A network of the test's own needs root, or user namespaces.")
        yield None
        return
    yield built
    built.machine.close()
    built.phone.close()


def pytest_pyfunc_call(pyfuncitem):
    """A test that could not have its `home` is run again, as the root of a user namespace."""
    if pyfuncitem.funcargs.get("home", True) is not None:
        return None
    again = [*AS_ROOT, sys.executable, "-m", "pytest", "--quiet", pyfuncitem.nodeid]
    run = subprocess.run(again, cwd=pyfuncitem.config.rootpath, capture_output=True, text=True)
    assert "1 passed" in run.stdout, run.stdout + run.stderr
    return True
