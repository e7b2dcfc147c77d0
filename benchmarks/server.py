"""The server beside boardgame.io: flat out, with 2,500 tables, and with 100,000 games stored.

Each server has one core, and the tables that drive it have another. The peer needs Node, and is
installed with npm into a temporary folder.
"""

import argparse
import asyncio
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter, sleep
from typing import NamedTuple

import psutil
from server_load import DaytripTable, Load, PeerTable, ask, drive

from daytrip.server import warm_up
from daytrip.server.guard import new_key
from daytrip.server.hosting import allow_many_sockets
from daytrip.server.storage import FILE_NAME
from daytrip.tables.collection import new_id

FLAT_OUT_TABLES, PACED_TABLES, STORED_GAMES = 250, 2_500, 100_000
PARTS = ("flat", "paced", "stored")
PRODUCTION = {"NODE_ENV": "production"}

ME = psutil.Process()
CORES = ME.cpu_affinity() if hasattr(ME, "cpu_affinity") else []  # macOS cannot pin a process


class Running(NamedTuple):
    process: psutil.Process
    port: int
    start_seconds: float


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def _running(command: list[str], port: int, status: str, log: Path) -> Iterator[Running]:
    if CORES:
        ME.cpu_affinity(CORES[:1])  # which the server inherits
    began = perf_counter()
    with log.open("w") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env=os.environ | PRODUCTION
        )
    try:
        if CORES:
            ME.cpu_affinity(CORES[-1:])
        while not _ready(port, status):
            if process.poll() is not None or perf_counter() - began > 600:
                sys.exit(f"{command[0]} did not start:\n{log.read_text()}")
            sleep(0.02)
        server, seconds = psutil.Process(process.pid), perf_counter() - began
        while server.cpu_percent(0.2) > 10:  # it may still be loading its bots
            pass
        yield Running(server, port, seconds)
    finally:
        process.kill()
        process.wait()


def _ready(port: int, status: str) -> bool:
    with suppress(OSError):
        answer = ask(port, status)
        return isinstance(answer, list) or bool(answer["ready"])
    return False


@contextmanager
def daytrip(folder: Path) -> Iterator[Running]:
    port = _free_port()
    command = [sys.executable, "-m", "daytrip", "serve"]
    command += ["--no-browser", "--port", str(port), "--data", str(folder)]
    with _running(command, port, "/healthz", folder / "log") as running:
        yield running


def daytrip_load(scratch: Path, tables: int, seconds: float, *, paced: bool) -> Load:
    with daytrip(Path(mkdtemp(dir=scratch))) as (server, port, _):
        return asyncio.run(drive(server, lambda: DaytripTable(port), tables, seconds, paced))


def peer_load(folder: Path, seconds: float, *, files: bool) -> Load:
    port = _free_port()
    command = ["node", str(folder / "serve.js"), str(port), *[str(folder / "matches")] * files]
    with _running(command, port, "/games", folder / "log") as (server, _, _):
        return asyncio.run(drive(server, lambda: PeerTable(port), FLAT_OUT_TABLES, seconds, False))


def show(name: str, load: Load) -> None:
    print(
        f"  {name:<22}{load.moves_a_second:>7,.0f} moves/s{load.moves_a_cpu_second:>8,.0f} a CPU s"
        f"   p50 {load.p50_ms:5.1f} ms   p99 {load.p99_ms:5.1f} ms{load.megabytes:>6.0f} MB"
    )


def target(wording: str, met: bool) -> bool:
    print(f"  {'met   ' if met else 'MISSED'} {wording}")
    return met


def flat(scratch: Path, seconds: float) -> list[bool]:
    print(f"Flat out, {FLAT_OUT_TABLES} tables")
    if not (npm := shutil.which("npm")):
        sys.exit("The comparison with boardgame.io needs Node and npm.")
    peer = Path(shutil.copytree(Path(__file__).parent / "boardgame_io", scratch / "peer"))
    subprocess.run([npm, "install", "--silent", "--no-audit", "--no-fund"], cwd=peer, check=True)
    show("Daytrip", ours := daytrip_load(scratch, FLAT_OUT_TABLES, seconds, paced=False))
    show("boardgame.io, files", files := peer_load(peer, seconds, files=True))
    show("boardgame.io, memory", memory := peer_load(peer, seconds, files=False))
    ratio, goal = (ours.moves_a_second / other.moves_a_second for other in (files, memory))
    return [target(f"2 times with files: {ratio:.2f} (and {goal:.2f} times in memory)", ratio >= 2)]


def paced(scratch: Path, seconds: float) -> list[bool]:
    print(f"{PACED_TABLES:,} tables at a move a second each")
    show("Daytrip", load := daytrip_load(scratch, PACED_TABLES, seconds, paced=True))
    return [
        target("keeps the pace", load.moves_a_second > 0.95 * PACED_TABLES),
        target("p99 under 50 ms", load.p99_ms < 50),
        target("under 600 kB a table", 1000 * load.megabytes < 600 * PACED_TABLES),
    ]


async def _whole_game(port: int, key: str) -> list[float]:
    table = DaytripTable(port, key)
    await table.open()
    times = [perf_counter()]
    while await table.move():
        times.append(perf_counter())
    await asyncio.gather(*(each.close() for each in table.sockets))
    return [end - start for start, end in pairwise(times)]


def _timings(folder: Path, key: str) -> dict[str, float]:
    starts, pages, moves = [], [], []
    for _ in range(3):
        with daytrip(folder) as (_, port, seconds):
            starts.append(seconds)
            moves += asyncio.run(_whole_game(port, key))
            for _ in range(10):
                began = perf_counter()
                ask(port, "/api/tables", key=key)
                pages.append(perf_counter() - began)
    times = {"start-up": starts, "front page": pages, "a move": moves}
    return {name: 1000 * median(each) for name, each in times.items()}


def _copy_a_finished_game(folder: Path) -> None:
    """Every copy belongs to the same devices, which is the worst case for their front page."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("PRAGMA journal_mode = OFF")
        model = database.execute("SELECT id FROM tables WHERE phase = 'over'").fetchone()
        database.execute("CREATE TEMP TABLE copies (copy TEXT PRIMARY KEY) WITHOUT ROWID")
        ids = ([new_id()] for _ in range(STORED_GAMES))
        database.executemany("INSERT INTO copies VALUES (?)", ids)
        for name, key, others in (
            ("tables", "id", "edition, phase, seating, toy"),
            ("members", "table_id", "device, joined, over"),
            ("updates", "table_id", "rev, at, steps, recording, standing"),
        ):
            source = f"copies CROSS JOIN {name} WHERE {key} = ?"
            database.execute(f"INSERT INTO {name} SELECT copy, {others} FROM {source}", model)


def stored(scratch: Path, seconds: float) -> list[bool]:
    folder, key = Path(mkdtemp(dir=scratch)), new_key()
    empty = _timings(folder, key)
    _copy_a_finished_game(folder)
    size = (folder / FILE_NAME).stat().st_size / 1e6
    print(f"With none stored, then {STORED_GAMES:,} finished games ({size:.0f} MB): medians")
    full = _timings(folder, key)
    unnoticed = {"start-up": 300, "front page": 20, "a move": 2}
    return [
        target("ready within 3 s", full["start-up"] < 3000),
        *(
            target(
                f"{name} under {margin} ms longer: {empty[name]:.1f}, then {full[name]:.1f} ms",
                full[name] - empty[name] < margin,
            )
            for name, margin in unnoticed.items()
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--seconds", type=float, default=10, help="how long each load is measured")
    options = parser.parse_args()
    allow_many_sockets()
    warm_up.the_rest()  # so that the servers find their code compiled, as on any run but the first
    parts = [part for part in (flat, paced, stored) if options.only in (None, part.__name__)]
    with TemporaryDirectory() as scratch:
        met = [each for part in parts for each in part(Path(scratch), options.seconds)]
    sys.exit(1 if options.check and not all(met) else 0)


if __name__ == "__main__":
    main()
