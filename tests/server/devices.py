"""A device without a browser: it keeps its key, and speaks the protocol."""

import json
import socket
import time
from contextlib import ExitStack
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import ClassVar
from urllib.parse import urlsplit

import httpx
from websockets.sync.client import connect

from daytrip.server.guard import COOKIE, new_key

PATIENCE = 60


@cache
def _http():
    """Shared, because making a client takes longer than most tests do."""
    forgetful = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    once = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(cookies=forgetful, limits=once, timeout=PATIENCE, trust_env=False)


class Device:
    links: ClassVar = []
    """Every socket that has been opened, to be closed when its test ends."""

    def __init__(self, server, key=None, **headers):
        self.server, self.key = server, key or new_key()
        self.headers = {"cookie": f"{COOKIE}={self.key}"}
        self.headers |= {name.replace("_", "-"): value for name, value in headers.items()}

    def ask(self, method, path, **request):
        return _http().request(method, self.server.url + path, headers=self.headers, **request)

    def get(self, path):
        return self.ask("GET", path).json()

    def post(self, path, **request):
        return self.ask("POST", path, **request).json()

    def make(self, game, *seats, **options):
        made = self.post("/api/tables", json={"game": game, "seats": seats, **options})
        assert "id" in made, made
        return made["id"]

    def open(self, path):
        headers, place = dict(self.headers), urlsplit(self.server.url)
        address = f"ws://{headers.pop('host', place.netloc)}{path}"
        line = socket.create_connection((place.hostname, place.port))
        options = {"proxy": None, "max_size": None, "max_queue": None, "ping_interval": None}
        options |= {"close_timeout": 0.5}  # a link that nobody reads may never hear the goodbye
        self.links.append(Link(connect(address, sock=line, additional_headers=headers, **options)))
        return self.links[-1]

    def join(self, table_id):
        link = self.open(f"/api/tables/{table_id}/socket")
        link.welcome = link.until("welcome")
        return link


class Link:
    """One socket. It keeps all that it has heard, and the latest table and position."""

    def __init__(self, connecting):
        self._open = ExitStack()
        self.socket, self.heard = self._open.enter_context(connecting), []
        self.table = self.position = self.toy = None

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        self.table = message.get("table", self.table)
        if message["type"] in ("welcome", "update"):
            self.position, self.toy = message, message["toy"]
        elif message.get("toy"):
            self.toy = message["toy"]
        return message

    def until(self, kind):
        while (message := self.hear())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def wait_for(self, holds):
        while not holds(self):
            message = self.hear()
            assert message["type"] != "error", message

    def catch_up(self):
        """All that the server had to say before now."""
        start = len(self.heard)
        self.send("ping")
        while self.hear()["type"] != "pong":
            pass
        self.heard.pop()
        return self.heard[start:]

    def tries(self, kind, **fields):
        """Send a message, and give the code that it is refused with, if it is."""
        self.send(kind, **fields)
        return next((each["code"] for each in self.catch_up() if each["type"] == "error"), None)

    def does(self, kind, **fields):
        assert self.tries(kind, **fields) is None, self.heard[-2:]

    def seat(self, number):
        return next(held for held in self.position["seats"] if held["seat"] == number)

    def view(self, number):
        return self.seat(number)["view"]

    def answer(self, number, **fields):
        """The fields of a message that answers a seat's present prompt."""
        return {"seat": number, "prompt": self.seat(number)["prompt"], **fields}

    def first_move(self, number):
        return self.answer(number, move=self.view(number)["legal"][0])

    def asked(self):
        """This device's seats that have a move to choose."""
        return [held["seat"] for held in self.position["seats"] if held["view"]["legal"]]

    def close(self):
        self._open.close()


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def seat_everyone(server, game):
    """Plant a game with a device of its own for each seat. Gives the table's id and the devices."""
    devices = [Device(server) for _ in range(game.setup.players)]
    return server.plant(game, ["human"] * len(devices), *(each.key for each in devices)), devices


def join_all(table_id, devices):
    links = [device.join(table_id) for device in devices]
    for link in links:
        link.catch_up()
    return links


def play_on(link, until):
    """Answer each of a device's prompts with the first legal move."""
    while not until(link):
        if asked := link.asked():
            prompt = link.seat(asked[0])["prompt"]
            link.send("move", **link.first_move(asked[0]))
            link.wait_for(lambda link, old=prompt: link.seat(asked[0])["prompt"] != old)
        else:
            assert link.hear()["type"] != "error", link.heard[-1]
