"""A class behind one address asks for hints, charts and replays at once, while another table's
quick bot is timed."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

import daytrip

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT))

from tests.server.devices import Device  # noqa: E402
from tests.server.running import Server  # noqa: E402

GAMES = ("goofy", "disneyland")
SCHOOL = "203.0.113.9"  # sent as a proxy would send it; nothing connects to this address


def finished(name: str, seed: int) -> daytrip.Game:
    game, bot = daytrip.new(name, 2, seed), daytrip.bot("steady", seed)
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    return game


def hint_given(link: Any) -> bool:
    link.send("hint", **link.answer(0))
    while (kind := link.hear()["type"]) not in ("hint", "error"):
        pass
    return bool(kind == "hint")


def answered(pupil: Any, path: str) -> bool:
    return bool(pupil.ask("GET", path).status_code == 200)


def bots_wait(server: Any) -> float:
    device = Device(server)
    link = device.join(device.make("goofy", "human", "steady", lobby=True))
    began = perf_counter()
    link.send("start")
    link.wait_for(lambda link: link.position["waiting"] == [0])
    waited = perf_counter() - began
    link.close()
    return waited


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--devices", type=int, default=30)
    parser.add_argument("--check", action="store_true", help="exit 1 if the target is missed")
    options = parser.parse_args()
    os.chdir(ROOT)  # where the process that servers are forked from finds the tests
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        asks: list[Any] = []
        for number in range(options.devices):
            pupil, name = Device(server, x_forwarded_for=SCHOOL), GAMES[number % 2]
            over = server.plant(finished(name, number), ["human"] * 2, pupil.key)
            asks.append((hint_given, pupil.join(pupil.make(name, "human", "human"))))
            asks += [(answered, pupil, f"/api/tables/{over}/{it}") for it in ("replay", "chances")]
        began, waits = perf_counter(), []
        with ThreadPoolExecutor(len(asks)) as pupils:
            answers = [pupils.submit(*ask) for ask in asks]
            while not all(answer.done() for answer in answers):
                waits.append(bots_wait(server))
                sleep(0.1)
        refused = sum(not answer.result() for answer in answers)
        print(f"{len(asks)} requests, {refused} refused, over in {perf_counter() - began:.1f} s")
        print(f"The quick bot's slowest of {len(waits)} moves took {1000 * max(waits):.0f} ms")
        for link in Device.links:
            link.close()
    sys.exit(1 if options.check and (refused or max(waits) > 1) else 0)


if __name__ == "__main__":
    main()
