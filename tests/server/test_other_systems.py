"""What Windows and macOS do otherwise, acted out here."""

import asyncio
import mimetypes
import socket
from asyncio.selector_events import BaseSelectorEventLoop
from contextlib import closing
from types import SimpleNamespace

import httpx
import ifaddr
import psutil
import pytest
from loky import BrokenProcessPool

from daytrip.server import home_network, hosting, limits
from daytrip.server.access import NetworkAccess
from daytrip.server.app import WEB, create_app
from daytrip.server.storage import Storage
from daytrip.server.workers import Threads
from daytrip.tables.host import Job

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@pytest.mark.parametrize("suffix", TYPES)
def test_the_pages_files_keep_their_types_whatever_windows_registry_says(tmp_path, suffix):
    async def fetch(app, path):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as browser:
            return await browser.get(path)

    mimetypes.add_type("text/plain", suffix)
    path = next(WEB.rglob(f"*{suffix}")).relative_to(WEB).as_posix()
    with closing(Storage(tmp_path)) as storage:
        answer = asyncio.run(fetch(create_app(storage.database, NetworkAccess(), {}), path))
    assert answer.headers["content-type"].partition(";")[0] == TYPES[suffix]


@pytest.fixture
def windows_loop(monkeypatch):
    """The loop that the server takes on Windows, where it can start no process."""
    monkeypatch.setattr(hosting, "sys", SimpleNamespace(platform="win32"))
    factory = hosting.config(None).get_loop_factory()
    assert factory is asyncio.SelectorEventLoop  # which outlasts a reset
    with asyncio.Runner(loop_factory=BaseSelectorEventLoop) as runner:
        yield runner


def test_a_large_file_is_read_in_another_process_on_windows_loop(windows_loop, tmp_path):
    large = b" " * (limits.LARGE_FILE_BYTES + 1)
    noting = f"import os, time; open({str(tmp_path / 'pid')!r}, 'w').write(f'{{os.getpid()}}.')"

    async def read_three():
        threads = Threads()
        endless = f"{noting}; time.sleep(100)".encode() + large
        abandoned = asyncio.create_task(threads.run(Job.FILE, exec, endless))
        while not any(each.read_text().endswith(".") for each in tmp_path.iterdir()):
            assert not abandoned.done(), abandoned.result()
            await asyncio.sleep(0.02)
        abandoned.cancel()
        while psutil.pid_exists(int((tmp_path / "pid").read_text()[:-1])):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        with pytest.raises(BrokenProcessPool):
            await threads.run(Job.FILE, exec, b"import os; os._exit(1)" + large)
        return await threads.run(Job.FILE, len, large)

    assert windows_loop.run(read_three()) == len(large)


WIFI = ("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7")


@pytest.mark.parametrize(
    ("name", "device", "options"),
    [
        ("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", {}),
        ("VMware Network Adapter VMnet8", "VMware Virtual Ethernet Adapter for VMnet8", {}),
        ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", {}),
        ("Ethernet 3", "TAP-Windows Adapter V9", {}),
        ("Ethernet 4", "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", {}),
        ("office", "WireGuard Tunnel", {"hardware": False}),
        ("Work", "Work", {"hardware": False}),
        ("Ethernet 5", "An unheard-of firm's", {"netmask": "255.255.255.255"}),
        *((name, name, {}) for name in ("vboxnet0", "docker0", "virbr0", "bridge100", "tap0")),
    ],
)
def test_no_vpn_or_virtual_machine_is_taken_for_the_home(monkeypatch, name, device, options):
    """psutil gives no flags on Windows."""

    def plug_in(name, device, number, netmask="255.255.255.0", hardware=True):
        entries[name] = [SimpleNamespace(family=socket.AF_INET, address=number, netmask=netmask)]
        entries[name] += [SimpleNamespace(family=psutil.AF_LINK)] * hardware
        states[name] = SimpleNamespace(isup=True, flags="")
        adapters.append(ifaddr.Adapter("{GUID}", device, [ifaddr.IP(number, 24, name)]))

    entries, states, adapters = {}, {}, []
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(home_network, "MDNS", ("127.0.0.1", 5353))
    plug_in(name, device, "192.168.56.1", **options)
    assert home_network.home_numbers() == []
    plug_in(*WIFI)
    assert home_network.home_numbers() == ["10.0.0.7"]
    plug_in("Local Area Connection* 2", "Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1")
    assert "192.168.137.1" in home_network.home_numbers()  # the machine's own hotspot


def test_a_commit_asks_macos_to_empty_the_drives_cache(tmp_path):
    async def writers_settings(database):
        both = "SELECT * FROM pragma_synchronous, pragma_fullfsync"
        return await database._write(lambda sql: sql.execute(both).fetchone())

    with closing(Storage(tmp_path)) as storage:
        assert asyncio.run(writers_settings(storage.database)) == (2, 1)  # FULL, and on
