"""Each of the engine's interfaces beside its peer, in players' moves for each CPU second.

The two sides take short turns, so that a busy machine slows both, and each figure is a median.
The rows gym and learner count only the learner's steps, against `steady` in the other seats.
Only the rows for two cores go by the clock: they need a machine that is otherwise idle.
"""

import os

os.environ["OMP_NUM_THREADS"] = "1"  # NumPy's idle threads spin, and that would count as CPU time.

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from timeit import Timer

import pettingzoo
import pyspiel
import speed_agents
import speed_drivers as drivers
import speed_recall
from large_editions import large_edition
from speed_drivers import Driver
from speed_rows import TURNS, Row, in_turns, one_turn

import daytrip
from daytrip import registry
from daytrip.arena.match import Match
from daytrip.arena.workers import run
from daytrip.engine.backend import cores
from daytrip.engine.definition import Edition

PEERS = {"goofy": "goofspiel(players={},imp_info=True)", "disneyland": "maedn(players={})"}
TARGETS: dict[str, dict[str, float]] = {
    "compiled": {"goofy": 8, "disneyland": 8},
    "python": {"goofy": 1.5, "disneyland": 1.5},
    "batch": {"goofy": 20, "disneyland": 20},
    "observer": {"goofy": 7, "disneyland": 7},
    "aec": {"goofy": 5, "disneyland": 5},
    "openspiel": {"goofy": 3, "disneyland": 3},
    "gym": {"goofy": 8, "disneyland": 8},
    "learner": {"goofy": 8, "disneyland": 8},
}
"""How many times the peer, with four players on the stand-in."""
ON_EVERY_EDITION = ("observer", "openspiel", "gym", "learner")
BOARDS = ("standin", "two", "short", "large")
"""The editions, for four players, and "two" for two players on the stand-in."""
TWO_CORES = 1.8
OWN_PARTS: dict[str, Callable[[str], Iterator[Row]]] = {
    "network": speed_agents.network,
    "records": speed_agents.records,
    "sharp": speed_agents.sharp,
    "keys": speed_recall.keys,
    "history": speed_recall.history,
}
"""Each gives a game's rows, on the stand-in."""
PARTS = (*TARGETS, *OWN_PARTS, "cores", "calls")
WIDE_BATCH = 16_384


def contenders(part: str, edition: Edition, players: int) -> tuple[Driver, str, Driver]:
    """Daytrip's driver, and its peer's name and driver."""
    name = edition.definition.name
    peer = pyspiel.load_game(PEERS[name].format(players))
    called = peer.get_type().short_name
    poker = drivers.aec(pettingzoo.make("aec", "classic/texas_holdem-v4", num_players=players))
    dominoes = drivers.spiel_played(pyspiel.load_game("python_team_dominoes"))
    ours, peers_name, theirs = {
        "compiled": (
            drivers.compiled_loop,
            f"{called}, C++ loop",
            drivers.peers_compiled_loop(peer),
        ),
        "python": (drivers.stepped, f"{called}, from Python", drivers.peer_stepped(peer)),
        "batch": (drivers.batched, f"{called}, observation_tensor", drivers.peer_observed(peer)),
        "observer": (
            drivers.batched,
            f"{called}, observer in place",
            drivers.peer_observed_in_place(peer),
        ),
        "aec": (drivers.in_turn, "texas_holdem", poker),
        "openspiel": (drivers.through_openspiel, "python_team_dominoes", dominoes),
        "gym": (drivers.gym_learner, "texas_holdem", poker),
        "learner": (drivers.batch_learner, "gym_env", drivers.gym_learner(edition, players)),
    }[part]
    return ours(edition, players), peers_name, theirs


def beside_peers(part: str, name: str, boards: Sequence[str]) -> Iterator[Row]:
    for board in boards:
        edition, players = edition_on(board, name), 2 if board == "two" else 4
        ours, peer, theirs = contenders(part, edition, players)
        rate, peers_rate = in_turns(partial(one_turn, ours), partial(one_turn, theirs))
        has_target = board == "standin" or (part in ON_EVERY_EDITION and board != "two")
        target = TARGETS[part][name] if has_target else None
        yield Row(f"{part}: {name}, {board}", rate, peer, peers_rate, target)


def edition_on(board: str, name: str) -> Edition:
    if board == "large":
        return large_edition(name)
    return registry.find_edition(name, "short" if board == "short" else None)


def by_the_clock(play: Callable[[], int]) -> float:
    began = perf_counter()
    return play() / (perf_counter() - began)


def on_two_cores(name: str, boards: Sequence[str]) -> Iterator[Row]:
    for board in boards:
        if board != "two":
            yield from two_beside_one(f"two cores: {name}, {board}", edition_on(board, name))


def two_beside_one(title: str, edition: Edition) -> Iterator[Row]:
    match = Match.between(edition, ["random"] * 4, 1000)
    run(match)
    games = by_the_clock(lambda: run(match).games)  # a second's worth
    match = Match.between(edition, ["random"] * 4, round(games))

    def matched(jobs: int) -> Callable[[], int]:
        return lambda: run(match, jobs).moves

    def batched(threads: int) -> Callable[[], int]:
        driver = drivers.batched(edition, 4, WIDE_BATCH, threads)
        return lambda: sum(moves for moves, _ in islice(driver, 10))

    for what, side in (("match", matched), (f"batch of {WIDE_BATCH:,}", batched)):
        two, one = in_turns(partial(by_the_clock, side(2)), partial(by_the_clock, side(1)))
        yield Row(f"{title}, {what}", two, "one core", one, TWO_CORES)


def costs_of_calls(name: str) -> str:
    """Over the positions of one game between four `steady`. The saved game is the whole of it."""
    game, bot, positions = daytrip.new(name, seed=0), daytrip.bot("steady", 0), []
    while game.waiting:
        positions.append((game.copy(), view := game.view(game.waiting[0])))
        game.play(game.waiting[0], bot.choose(view))
    with TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        calls: dict[str, list[Callable[[], object]]] = {
            "new": [partial(daytrip.new, name, seed=0)],
            "copy": [game.copy for game, _ in positions],
            "view": [partial(game.view, view.seat) for game, view in positions],
            "as_dict": [view.as_dict for _, view in positions],
            "imagine": [partial(view.imagine, 0) for _, view in positions],
            "save": [partial(game.save, path)],
            "load": [partial(daytrip.load, path, 0)],
        }
        costs = ", ".join(f"{call} {microseconds(each):.1f}" for call, each in calls.items())
    return f"microseconds a call: {name} ({game.step_count} steps): {costs}"


def microseconds(calls: list[Callable[[], object]]) -> float:
    number = 1 + 200 // len(calls)
    timer = Timer(lambda: [call() for call in calls], timer=process_time)
    return 1e6 * median(timer.repeat(TURNS, number)) / (number * len(calls))


def rows_of(part: str, name: str, boards: Sequence[str]) -> Iterator[Row]:
    if part in OWN_PARTS:
        return OWN_PARTS[part](name)
    return on_two_cores(name, boards) if part == "cores" else beside_peers(part, name, boards)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=registry.GAMES, default=registry.GAMES)
    parser.add_argument("--boards", nargs="+", choices=BOARDS, default=BOARDS)
    options, missed = parser.parse_args(), False
    for part in options.only:
        for name in options.games:
            if part == "calls":
                print(costs_of_calls(name))
            elif part == "cores" and cores() < 2:
                print(f"two cores: {name}: not measured, since there is only one")
            else:
                for row in rows_of(part, name, options.boards):
                    print(row, flush=True)
                    missed |= row.missed
        print()
    return int(options.check and missed)


if __name__ == "__main__":
    raise SystemExit(main())
