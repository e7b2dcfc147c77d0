"""SIGKILL at random moments, under load: no acknowledged move is lost or doubled."""

import asyncio
import json
from contextlib import suppress
from operator import itemgetter
from random import Random
from typing import NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from daytrip import registry
from tests.server.devices import Device
from tests.server.positions import GAMES
from tests.server.running import Server


class Survived(NamedTuple):
    moves: int
    games: int
    interrupted: int


class Player:
    """Holds both seats of one game after another, and notes each move that is acknowledged."""

    def __init__(self, device, game, luck):
        self.device, self.game, self.choose = device, game, luck.choice
        self.games = {}
        self.position = self.unanswered = None
        self.interrupted = 0

    def sit_down(self):
        if self.position is None or not self.position["waiting"]:
            seats = [{"player": "human", "help": "hand"}] * 2
            self.table_id = self.device.make(self.game, *seats, edition="short")
            self.games[self.table_id], self.position = [], None

    async def play(self, busy):
        address = f"ws://127.0.0.1:{self.device.server.port}/api/tables/{self.table_id}/socket"
        async with connect(address, additional_headers=self.device.headers, proxy=None) as socket:
            self.check(json.loads(await socket.recv()))
            busy.set()
            with suppress(ConnectionClosed):
                while self.position["waiting"]:
                    await self.move(socket)

    def check(self, welcome):
        if self.position:
            rev, log = self.position["rev"], {each["rev"]: each for each in welcome["log"]}
            assert welcome["rev"] >= rev
            assert log[rev]["events"] == self.events
            if welcome["rev"] == rev:
                assert welcome["seats"] == self.position["seats"]
            elif self.unanswered:  # it was stored, but its answer died with the server
                self.games[self.table_id].append(self.unanswered)
        self.interrupted += bool(self.unanswered)
        self.position, self.events, self.unanswered = welcome, welcome["log"][-1]["events"], None

    async def move(self, socket):
        asked = [held for held in self.position["seats"] if held["view"]["legal"]]
        if asked:  # or else the helping hand is at work
            held = self.choose(asked)
            seat, move = self.unanswered = held["seat"], self.choose(held["view"]["legal"])
            message = {"type": "move", "seat": seat, "prompt": held["prompt"], "move": move}
            await socket.send(json.dumps(message))
        update = json.loads(await socket.recv())
        assert (update["type"], update["rev"]) == ("update", self.position["rev"] + 1)
        if asked:
            self.games[self.table_id].append(self.unanswered)
        self.position, self.events, self.unanswered = update, update["events"], None


async def play_and_kill(server, players, delay):
    busy = [asyncio.Event() for _ in players]
    async with asyncio.timeout(60), asyncio.TaskGroup() as group:
        for player, event in zip(players, busy, strict=True):
            group.create_task(player.play(event))
        for event in busy:
            await event.wait()
        if delay is not None:
            await asyncio.sleep(delay)
            server.kill()


def survive(folder, kills, tables):
    with Server(folder, MESSAGES=(1e6, 1e6)) as server:
        return _survive(server, kills, tables)


def _survive(server, kills, tables):
    luck = Random(4)
    players = [Player(Device(server), GAMES[number % 2], luck) for number in range(tables)]
    for _ in range(kills):
        for player in players:
            player.sit_down()
        asyncio.run(play_and_kill(server, players, luck.uniform(0, 0.02)))
        server.start()
    for player in players:  # at random, a day at the park can take thousands more moves
        player.choose = itemgetter(0)
    asyncio.run(play_and_kill(server, players, delay=None))

    for player in players:
        for table_id, moves in player.games.items():
            record = registry.read_record(
                player.device.ask("GET", f"/api/tables/{table_id}/record").content
            )
            assert [step for step in record.steps if step[0] is not None] == moves
            assert registry.replay(record).result
    with server.database() as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    games = [moves for player in players for moves in player.games.values()]
    return Survived(sum(map(len, games)), len(games), sum(each.interrupted for each in players))
