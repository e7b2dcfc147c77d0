"""Fifty tables at the Orbitron on the real server, while another table plays Goofy."""

import asyncio
import sys
from dataclasses import dataclass, field
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from msgspec.json import decode, encode
from websockets.asyncio.client import ClientConnection, connect

from daytrip.games.disneyland.toys import spacepath
from daytrip.games.disneyland.toys.pilot import module_in

# The tests know how to start a server, and how to seat a table at a toy.
sys.path.append(str(Path(__file__).parents[1]))
running = import_module("tests.server.running")
devices = import_module("tests.server.devices")
positions = import_module("tests.toys.positions")

RUNS, SECONDS, MOVE_EVERY = 50, 8, 0.02
LEAD = 44
"""How far behind the module the ship is held."""


@dataclass
class Load:
    moves: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)
    gaps: list[float] = field(default_factory=list)
    cpu: float = 0


def join(device: Any, table: str) -> connect:
    address = f"ws://127.0.0.1:{device.server.port}/api/tables/{table}/socket"
    return connect(address, additional_headers=device.headers, proxy=None, compression=None)


async def hear(socket: ClientConnection, kind: str) -> Any:
    while (message := decode(await socket.recv()))["type"] != kind:
        if message["type"] == "error":
            raise RuntimeError(message["message"])
    return message


async def fly(device: Any, table: str, load: Load, start: asyncio.Barrier) -> None:
    """Steer after every frame, as the page does, and go on at once after a contact."""
    async with join(device, table) as socket:
        message = await hear(socket, "welcome")
        while not message["toy"]:
            message |= decode(await socket.recv())
        seat = message["toy"]["seat"]
        prompt = message["seats"][seat]["prompt"]

        async def send(**given: object) -> None:
            message = {"type": "toy", "seat": seat, "prompt": prompt, "input": given}
            await socket.send(encode(message), text=True)

        await start.wait()
        await send(do="go")
        path = spacepath.COURSES[0].path
        times, frames, along = [perf_counter()], 0, spacepath.SQUARE / 2
        while times[-1] < times[0] + SECONDS:
            message = await hear(socket, "toy")
            times.append(perf_counter())
            frames += len(message["frames"])
            if message["toy"] and not message["toy"]["scene"]["running"]:
                await send(do="go")
            module = module_in(message["frames"][-1])
            along = path.follow(module, along)
            x, y = module - (path.point(along + LEAD) - module).normalized() * LEAD
            await send(do="steer", x=x, y=y)
        load.rates.append(frames / (times[-1] - times[0]))
        load.gaps += [after - before for before, after in pairwise(times)]


async def play_goofy(device: Any, tables: list[str], load: Load, start: asyncio.Barrier) -> None:
    await start.wait()
    end = perf_counter() + SECONDS
    while perf_counter() < end:
        async with join(device, tables.pop()) as socket:
            position = await hear(socket, "welcome")
            while position["waiting"] and perf_counter() < end:
                await asyncio.sleep(MOVE_EVERY)
                held = position["seats"][position["waiting"][0]]
                move = {"seat": held["seat"], "prompt": held["prompt"]}
                move |= {"type": "move", "move": held["view"]["legal"][0]}
                began = perf_counter()
                await socket.send(encode(move), text=True)
                position = await hear(socket, "update")
                load.moves.append(perf_counter() - began)


async def drive(server: Any, runs: int) -> Load:
    device, load, start = devices.Device(server), Load(), asyncio.Barrier(runs + 1)
    game = positions.at_orbitron(contacts=6)
    tables = [server.plant(game, ["human"] * 2, device.key) for _ in range(runs)]
    goofy = [device.make("goofy", *["human"] * 4) for _ in range(20)]
    process = psutil.Process(server.process.pid)
    process.cpu_percent()
    flights = (fly(device, table, load, start) for table in tables)
    await asyncio.gather(play_goofy(device, goofy, load, start), *flights)
    load.cpu = process.cpu_percent() / 100
    return load


def measure() -> tuple[Load, Load]:
    """The Goofy table alone, and then beside the crowd."""
    with TemporaryDirectory() as folder, running.Server(Path(folder)) as server:
        return asyncio.run(drive(server, 0)), asyncio.run(drive(server, RUNS))
