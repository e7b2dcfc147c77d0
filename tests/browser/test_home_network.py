"""Letting phones join, on a network that the test makes for itself."""

import io
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from websockets.exceptions import ConnectionClosed
from zeroconf import AddressResolverIPv4, Zeroconf

from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.server.devices import Device
from tests.server.running import Server
from tests.server.test_command import serving


def scan(page):
    """What a phone's camera would read."""
    code = page.locator("img.qr[src]")
    return zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text


def look_up(name):
    def ask():
        with Zeroconf(["192.168.7.99"]) as asking:
            resolver = AddressResolverIPv4(f"{name}.")
            resolver.request(asking, 1000)
            return resolver.parsed_addresses()

    with ThreadPoolExecutor(1) as thread:  # this one has Playwright's event loop
        return thread.submit(ask).result()


def wait_for_name(name, number):
    deadline = time.monotonic() + 30
    while look_up(name) != [number]:
        assert time.monotonic() < deadline, f"{name} is not at {number}."
        time.sleep(0.1)


def by_name(link, number, key=None):
    """A phone that has looked up the link's name, and sends it as a browser would."""
    parts = urlsplit(link)
    place = SimpleNamespace(url=f"http://{number}:{parts.port}")
    return Device(place, key, origin=f"http://{parts.netloc}", host=parts.netloc)


def test_a_phone_scans_sits_keeps_its_seat_at_a_new_number_and_is_shut_out(home, tmp_path):
    machine, phone = home.machine, home.phone
    machine.take_number("100.64.7.20")  # a provider's network is nobody's home
    with machine, serving(tmp_path) as (_, server), sync_playwright() as playwright:
        server.cookie = lambda key: Server.cookie(server, key)
        zoe = Visitor(chromium.launch(playwright), server)
        table = zoe.device.make("goofy", "human", "open")
        zoe.open(f"table/{table}")

        zoe.button("Let phones join").click()
        expect(zoe.page.get_by_role("alert").filter(has_text="on no home network")).to_be_visible()
        machine.take_number("192.168.7.20")
        own = {"origin": server.url}
        proxied = ({"host": "192.168.7.20", "origin": "http://192.168.7.20"},)
        proxied += {"x_forwarded_for": "127.0.0.1"}, {"forwarded": "for=x"}, {"via": "1.1 proxy"}
        for headers in ({}, *(own | each for each in proxied)):
            assert Device(server, **headers).ask("POST", "/api/network").status_code == 403
        with phone, pytest.raises(httpx.ConnectError):
            httpx.get(f"http://192.168.7.20:{server.port}", trust_env=False)

        zoe.double_tap(zoe.button("Let phones join"))
        link = scan(zoe.page)
        name = urlsplit(link).hostname
        assert link == f"http://{name}:{server.port}/#table/{table}"
        assert name.endswith(".local")
        assert zoe.violations() == []
        zoe.page.get_by_label("Use the number, 192.168.7.20").check()
        assert scan(zoe.page) == link.replace(name, "192.168.7.20")

        with phone:
            wait_for_name(name, "192.168.7.20")
            granny = by_name(link, "192.168.7.20")
            granny.join(table).does("sit", seat=1, name="Granny")
            assert granny.get("/api/network")["switch"] is None
            posing = Device(granny.server, host="localhost", origin="http://localhost")
            for each in (granny, posing):
                assert each.ask("DELETE", "/api/network").json()["code"] == "not_this_machine"
        expect(zoe.page.locator("#name-1")).to_have_value("Granny")

        machine.take_number("192.168.7.31")
        with phone:
            wait_for_name(name, "192.168.7.31")
            granny = by_name(link, "192.168.7.31", granny.key)
            seated = granny.join(table)
        assert seated.table["seats"][1]["mine"]

        zoe.button("Stop letting phones join").click()
        zoe.page.get_by_role("dialog").get_by_text("Stop letting phones join", exact=True).click()
        expect(zoe.button("Let phones join")).to_be_visible()
        with pytest.raises(ConnectionClosed):
            seated.until("update")
        with phone:
            assert look_up(name) == []
            with pytest.raises(httpx.ConnectError):
                granny.get("/api/status")

        zoe.button("Let phones join").click()
        zoe.page.get_by_label("Use the number, 192.168.7.31").uncheck()
        assert scan(zoe.page) == link
        with phone:
            assert granny.join(table).table["seats"][1]["mine"]
        assert zoe.faults == []
