"""The speed benchmark's rows for judging an agent, recording games and meeting a strong rival."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import numpy as np
from numpy.typing import NDArray
from speed_drivers import BATCH, Driver, timed
from speed_rows import Row, in_turns, one_turn, tables

import daytrip
from daytrip import registry, research

GAMES, HIDDEN = 1000, 64
LONGER_THAN_A_LOOP = 1.5
RECORDED_IN_1_1 = 1 / 32e-6
"""Moves a second, in release 1.1.0."""


class Network:
    """One hidden layer, with fixed random weights."""

    def __init__(self, name: str) -> None:
        luck, actions = np.random.default_rng(0), len(registry.find_edition(name).moves)
        self._first = luck.standard_normal((research.features(name).itemsize, HIDDEN), np.float32)
        self._second = luck.standard_normal((HIDDEN, actions), np.float32)
        self.moves = 0

    def choose_batch(self, observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> Any:
        self.moves += len(masks)
        hidden = np.maximum(observations.astype(np.float32) @ self._first, 0)
        return np.where(masks, hidden @ self._second, -np.inf).argmax(axis=1)


def _matched(name: str, rivals: list[str], rules: tuple[str, ...], games: int) -> Driver:
    net = Network(name)

    def play(seed: int) -> int:
        net.moves = 0
        daytrip.match(name, [net, *rivals], games, seed, house_rules=rules)
        return net.moves

    return timed(play)


def _looped(name: str, rivals: list[str], rules: tuple[str, ...]) -> Driver:
    """At its best: the batch is always full, and every move counts."""
    net = Network(name)
    batch = research.batch(name, GAMES, opponents=rivals, seed=0, threads=1, house_rules=rules)

    def play(_: int) -> int:
        batch.step(net.choose_batch(batch.latest.observations, batch.latest.masks))
        return GAMES

    return timed(play)


def network(name: str) -> Iterator[Row]:
    """In the network's moves, against `steady`."""
    for title, players, rules in tables(name):
        rivals = ["steady"] * (players - 1)
        sides = _matched(name, rivals, rules, GAMES), _looped(name, rivals, rules)
        rate, loops = in_turns(*(partial(one_turn, side) for side in sides))
        yield Row(f"network: {title}", rate, "a batch loop", loops, 1 / LONGER_THAN_A_LOOP)


def _recorded(name: str, players: int, rules: tuple[str, ...]) -> Driver:
    for seed in count():
        with TemporaryDirectory() as folder:
            bots, began = ["steady"] * players, process_time()
            played = daytrip.match(name, bots, GAMES, seed, house_rules=rules, records=folder)
            seconds = process_time() - began
        yield played.moves, seconds


def records(name: str) -> Iterator[Row]:
    """Between `steady`, with the writing of the files."""
    for title, players, rules in tables(name):
        (rate,) = in_turns(partial(one_turn, _recorded(name, players, rules)))
        yield Row(f"records: {title}", rate, "32 microseconds a move", RECORDED_IN_1_1, 5)


def _against_sharp(name: str, players: int, rules: tuple[str, ...]) -> Driver:
    rivals = ["sharp"] * (players - 1)
    batch = research.batch(name, BATCH, opponents=rivals, seed=0, threads=1, house_rules=rules)
    return timed(lambda _: len(batch.step(batch.random_actions()).seats))


def sharp(name: str) -> Iterator[Row]:
    """In the learner's steps. The experts' turns are whole games, so there are fewer."""
    for title, players, rules in tables(name):
        experts = _matched(name, ["expert"] * (players - 1), rules, 1)
        sides = _against_sharp(name, players, rules), experts
        rate, slow = in_turns(*(partial(one_turn, side) for side in sides), turns=3)
        yield Row(f"sharp: {title}", rate, "a match against experts", slow, 200)
