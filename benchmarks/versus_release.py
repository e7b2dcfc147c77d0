"""Goofy's expert against the expert of release 1.1.0, each with all of its thinking.

Install that release apart, and name its Python. Each deal is played from every seat.
"""

import argparse
import json
import subprocess
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from versus_openspiel import Clock

import daytrip
from daytrip.bots.shares import Share, share_of
from daytrip.engine.toml import as_toml
from daytrip.goofy import TEST_SEEDS, generate

TARGETS = {4: 0.33, 2: 0.57}
"""On the stand-in edition, by players. On unseen boards it is a fair share."""


class Release:
    def __init__(self, python: Path) -> None:
        command = [python, Path(__file__).with_name("other_expert.py")]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def tell(self, *message: object) -> None:
        print(json.dumps(message), file=self.process.stdin, flush=True)

    def choose(self, seat: int) -> tuple[str, float]:
        """Its move, and the CPU seconds that it took."""
        self.tell("choose", seat)
        assert self.process.stdout
        move, seconds = json.loads(self.process.stdout.readline())
        return move, seconds


class Outcome(NamedTuple):
    share: Share
    ours: Clock
    theirs: Clock

    def __str__(self) -> str:
        ours, theirs = 1000 * self.ours.a_move, 1000 * self.theirs.a_move
        return f"{self.share}, at {ours:.1f} ms a move to {theirs:.1f}"


def play(release: Release, edition: str, players: int, number: int, clocks: list[Clock]) -> float:
    """This expert's share of one game."""
    seed, own_seat = divmod(number, players)
    game, expert = daytrip.new("goofy", players, seed, edition), daytrip.bot("expert", number)
    release.tell("new", players, seed, edition)
    while not game.result:
        seat = game.waiting[0]
        view, began = game.view(seat), process_time()
        if len(view.legal) == 1:
            move = view.legal[0]
        elif seat == own_seat:
            move = expert.choose(view)
            clocks[0].add(process_time() - began)
        else:
            move, seconds = release.choose(seat)
            clocks[1].add(seconds)
        game.play(seat, move)
        release.tell("play", seat, move)
    return (own_seat in game.result.winners) / len(game.result.winners)


def outcomes(release: Release, players: int, unseen: bool, first_deal: int) -> Iterator[Outcome]:
    """After each game, of all so far. Each deal has another of the unseen boards."""
    play(release, "short", 2, 0, [Clock(), Clock()])  # Both may compile, which is not thinking.
    clocks, won = [Clock(), Clock()], 0.0
    with TemporaryDirectory() as folder:
        for games, number in enumerate(count(first_deal * players), 1):
            edition = "standin"
            if unseen:
                seed = TEST_SEEDS[number // players % len(TEST_SEEDS)]
                edition = str(path := Path(folder, f"{seed}.toml"))
                path.write_text(as_toml(generate(seed).data), "utf-8")
            won += play(release, edition, players, number, clocks)
            yield Outcome(share_of(won, games), *clocks)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="the Python that has release 1.1.0")
    parser.add_argument("--players", type=int, choices=TARGETS, default=4)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal")
    parser.add_argument("--unseen", action="store_true", help="play on the generated test boards")
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    options = parser.parse_args()
    target = 1 / options.players if options.unseen else TARGETS[options.players]
    release = Release(options.python)
    with release.process:
        played = outcomes(release, options.players, options.unseen, options.seed)
        for games, outcome in zip(range(1, options.games + 1), played, strict=False):
            if games % 100 == 0 or games == options.games:
                print(f"{games:,} games: {outcome}", flush=True)
    met = outcome.share.win_share >= target and outcome.ours.a_move <= outcome.theirs.a_move
    print(f"{'met' if met else 'MISSED'}: at least {target:.0%}, with no more CPU for a move")
    return int(options.check and not met)


if __name__ == "__main__":
    raise SystemExit(main())
