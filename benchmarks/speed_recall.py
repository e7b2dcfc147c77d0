"""What it costs to recall a game at every move: OpenSpiel's keys, and a view's history."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

import pyspiel
from speed_drivers import Driver, spiel_played, timed
from speed_rows import Row, in_turns, one_turn, tables

import daytrip
from daytrip import View, research

MOST_ROUNDS = 100
"""Random Disneyland goes on for hundreds. Sensible play takes about 20."""
WARM_UP = 100
"""Games. The first that are read also work out Disneyland's journeys, once for a process."""


def keys(name: str) -> Iterator[Row]:
    research.register_openspiel()
    for title, players, rules in tables(name):
        options = {"players": players, "house_rules": "+".join(rules), "max_rounds": MOST_ROUNDS}
        ours = pyspiel.load_game(f"daytrip_{name}", options)
        peer = pyspiel.load_game("oh_hell", {"players": max(players, 3)})  # It takes no fewer.
        sides = (partial(one_turn, spiel_played(game, keys=True)) for game in (ours, peer))
        rate, peers_rate = in_turns(*sides)
        yield Row(f"keys: {title}", rate, "oh_hell, with keys", peers_rate, 1 / 4)


class Reader:
    """`steady`, but it first asks for its history."""

    def __init__(self, seed: int) -> None:
        self.steady = daytrip.bot("steady", seed)

    def choose(self, view: View) -> str:
        self.history = view.history
        return self.steady.choose(view)


def in_every_seat(bot: Any, name: str, players: int, rules: tuple[str, ...]) -> Driver:
    def play(seed: int) -> int:
        moves, game = 0, daytrip.new(name, players, seed, house_rules=rules)
        while waiting := game.waiting:
            game.play(waiting[0], bot.choose(game.view(waiting[0])))
            moves += 1
        return moves

    return timed(play)


def history(name: str) -> Iterator[Row]:
    for title, players, rules in tables(name):
        bots = Reader(0), daytrip.bot("steady", 0)
        drivers = [in_every_seat(bot, name, players, rules) for bot in bots]
        for driver in drivers:
            list(islice(driver, WARM_UP))
        rate, peers_rate = in_turns(*(partial(one_turn, driver) for driver in drivers))
        yield Row(f"history: {title}", rate, "a bot that does not read it", peers_rate, 1 / 3)
