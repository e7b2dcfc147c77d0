"""The part of app.py that sets a device with 1,000 games of each title beside one with none."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from figures import Figure

import daytrip
from daytrip import registry

sys.path.append(str(Path(__file__).parents[1]))

from tests.offline.copies import copy_of

GAMES, DIFFERENT, ROUNDS, MOVES = 1000, 10, 5, 12
SEATS = ["human", "steady", "steady"]
HELPED = {"player": "human", "help": "hand"}

FILL = """async ([copies, count]) => {
  const { changeGames } = await import("./shell/store/games.js");
  const used = async () => (await navigator.storage.estimate()).usageDetails.indexedDB ?? 0;
  const before = await used();
  for (const copy of copies) {
    const twin = (_, n) => ({ ...copy, id: copy.id.slice(0, 18) + `${n}`.padStart(4, "0") });
    const twins = Array.from({ length: count / copies.length }, twin);
    await changeGames(twins.map((copy) => ({ copy, kept: 0, version: null })));
  }
  const { currentPlayer } = await import("./shell/people.js");
  (await import("./shell/passports.js")).amend(currentPlayer(), ({ trips }) => {
    const { game, edition, shipped } = JSON.parse(copies[0].listed);
    const outcome = { won: true, score: 30 };
    for (let n = 0; n < count; n++) trips[game + n] = { game, edition, shipped, seat: 0, outcome };
  });
  return ((await used()) - before) / count;
}"""
# From sending each move to hearing that it is stored.
MOVE_TIMES = """async ([id, count]) => {
  const socket = (await import("./shell/net/platform.js")).platform.socket(`tables/${id}/socket`);
  const position = () => new Promise((heard) => {
    socket.onmessage = ({ data }) => JSON.parse(data).waiting && heard(JSON.parse(data));
  });
  const times = [];
  for (let now = await position(); times.length < count; ) {
    const { seat, prompt, view } = now.seats.find((each) => each.view.legal.length);
    const began = performance.now();
    socket.send(JSON.stringify({ type: "move", seat, prompt, move: view.legal[0] }));
    now = await position();
    times.push(performance.now() - began);
  }
  socket.close();
  return times;
}"""
FIND_AND_DELETE = """async () => {
  const { api } = await import("./shell/net/api.js");
  const ids = [];
  for (let page = 0, list = { more: true }; list.more; page++) {
    list = await api(`lists/${page}`);
    ids.push(...list.tables.map(({ id }) => id));
  }
  for (const id of ids) await api(`tables/${id}`, undefined, "DELETE");
}"""


def _played(name: str, seed: int) -> Any:
    game, bot = daytrip.new(name, len(SEATS), seed=seed), daytrip.bot("steady", seed=seed)
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    return copy_of(game, SEATS, toys={})


def _fill(full: Any) -> Iterator[Figure]:
    for name in registry.GAMES:
        copies = [_played(name, seed) for seed in range(DIFFERENT)]
        sizes = [
            len("".join([copy["state"], *copy["parts"]])) * 0.75
            + len(copy["listed"] + copy["trail"])
            for copy in copies
        ]
        on_disk = full.page.evaluate(FILL, [copies, GAMES])
        yield Figure(f"{name}, a stored game, mean", fmean(sizes) / 1e3, "kB", most=40)
        yield Figure(f"{name}, the largest of {DIFFERENT}", max(sizes) / 1e3, "kB", most=40)
        yield Figure(f"{name}, by the browser's own count", on_disk / 1e3, "kB", most=40)


def storage(empty: Any, full: Any, usable: Any) -> Iterator[Figure]:
    """`usable` opens a screen and times it. The two devices take turns, to share the same load."""
    yield from _fill(full.install())
    devices = empty, full
    for device in devices:
        device.start("disneyland", HELPED, HELPED).wait_to_be_asked()
    launches: list[list[float]] = [[], []]
    moves: list[list[float]] = [[], []]
    for _ in range(ROUNDS):
        for device, launched, moved in zip(devices, launches, moves, strict=True):
            launched.append(usable(device.kill().launch(), f"table/{device.table_id}"))
            table = device.api("tables", {"game": "goofy", "seats": [HELPED] * 3})["id"]
            moved += device.page.evaluate(MOVE_TIMES, [table, MOVES])
            device.page.goto("about:blank")
    for what, (none, many) in (("A launch", launches), ("A move", moves)):
        yield Figure(f"{what} with no games stored", median(none), "ms")
        ratio = 100 * median(many) / median(none)
        yield Figure(f"The same with {GAMES} of each title", ratio, "%", most=120)

    with TemporaryDirectory() as folder:
        for device in devices:
            device.context.set_default_timeout(600_000)
        began = perf_counter()
        file = full.back_up(Path(folder, "backup"))
        yield Figure("Saving them all", perf_counter() - began, "s")
        yield Figure("Their backup file", file.stat().st_size / 1e6, "MB")
        full.page.evaluate(FIND_AND_DELETE)
        left = full.call("store/games", "m.gameIds()")
        yield Figure("Games left after deleting all that the list has", len(left), "", most=0)
        began = perf_counter()
        full.restore(file).page.get_by_text("games were restored").wait_for()
        yield Figure("Restoring them", perf_counter() - began, "s")
        back = len(full.call("store/games", "m.gameIds()"))
        yield Figure("Games restored", back, "", least=2 * GAMES)
