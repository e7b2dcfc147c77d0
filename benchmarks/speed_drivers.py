"""Random play through each interface, Daytrip's and its peer's.

A driver plays a little at a time, for ever, and yields how many moves the players made. Chance is
never counted. Both sides pick moves in the same way, and the peer gets its quickest calls.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import numpy as np
import open_spiel.python.games  # noqa: F401  # registers python_team_dominoes
import pyspiel
import tomlkit
from open_spiel.python.observation import make_observation

import daytrip
from daytrip import research
from daytrip.arena.match import Match
from daytrip.engine.definition import Edition

Driver = Iterator[tuple[int, float]]
"""Moves made, and the CPU seconds that they took."""

BATCH = 1024
CHANCE, TOGETHER, OVER = (
    int(getattr(pyspiel.PlayerId, who)) for who in ("CHANCE", "SIMULTANEOUS", "TERMINAL")
)


def timed(play: Callable[[int], int]) -> Driver:
    for seed in count():
        began = process_time()
        moves = play(seed)
        yield moves, process_time() - began


def compiled_loop(edition: Edition, players: int) -> Driver:
    match, games = Match.between(edition, ["random"] * players, 10**9), 200
    return timed(lambda seed: int(match.play(seed * games, games).moves.sum()))


def peers_compiled_loop(game: Any) -> Driver:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    for first in count(step=50):
        began = process_time()
        states = [game.new_initial_state() for _ in range(50)]
        for seed, state in enumerate(states, first):
            pyspiel.evaluate_bots(state, bots, seed)
        seconds = process_time() - began
        yield sum(step.player >= 0 for state in states for step in state.full_history()), seconds


def stepped(edition: Edition, players: int) -> Driver:
    choice, name = Random(0).choice, edition.definition.name

    def play(first: int) -> int:
        moves = 0
        for seed in range(10 * first, 10 * first + 10):
            game = daytrip.new(name, players, seed, edition)
            while waiting := game.waiting:
                seat = waiting[0]
                game.play(seat, choice(game.legal(seat)))
                moves += 1
        return moves

    return timed(play)


def peer_stepped(game: Any, observe: Callable[[Any, int], object] | None = None) -> Driver:
    choice, seats = Random(0).choice, range(game.num_players())

    def play(_: int) -> int:
        moves = 0
        for _ in range(10):
            state = game.new_initial_state()
            while (player := state.current_player()) != OVER:
                if player == TOGETHER:
                    for seat in seats if observe else ():
                        observe(state, seat)  # type: ignore[misc]
                    state.apply_actions([choice(state.legal_actions(seat)) for seat in seats])
                    moves += len(seats)
                else:
                    if observe and player != CHANCE:
                        observe(state, player)
                    # Both peers' chance outcomes are equally likely, so this is their quickest way.
                    state.apply_action(choice(state.legal_actions()))
                    moves += player != CHANCE
        return moves

    return timed(play)


def batched(
    edition: Edition,
    players: int,
    size: int = BATCH,
    threads: int = 1,
    opponents: Sequence[str] = (),
) -> Driver:
    name = edition.definition.name
    batch = research.batch(
        name, size, players, opponents=opponents, seed=0, threads=threads, edition=edition
    )

    def play(_: int) -> int:
        for _ in range(10):
            batch.step(batch.random_actions())
        return 10 * size

    return timed(play)


def peer_observed(game: Any) -> Driver:
    """With `observation_tensor`, as OpenSpiel's own `rl_environment` reads a state."""
    return peer_stepped(game, pyspiel.State.observation_tensor)


def peer_observed_in_place(game: Any) -> Driver:
    """With an observer, which writes over one array and so makes no list."""
    return peer_stepped(game, make_observation(game).set_from)


def aec(env: Any) -> Driver:
    choice = Random(0).choice

    def play(seed: int) -> int:
        moves = 0
        env.reset(seed=0 if seed == 0 else None)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            over = terminated or truncated
            env.step(None if over else choice(np.flatnonzero(observation["action_mask"])))
            moves += not over
        return moves

    return timed(play)


def in_turn(edition: Edition, players: int) -> Driver:
    return aec(research.env(edition.definition.name, players, edition=edition))


def through_openspiel(edition: Edition, players: int) -> Driver:
    research.register_openspiel()
    with TemporaryDirectory() as folder:
        path = Path(folder, "edition.toml")
        path.write_text(tomlkit.dumps(edition.data), "utf-8")
        parameters = {"players": players, "edition": str(path)}
        return spiel_played(pyspiel.load_game(f"daytrip_{edition.definition.name}", parameters))


def spiel_played(game: Any, keys: bool = False) -> Driver:
    """The loop of OpenSpiel's examples, with chance sampled at its odds. `keys` as in CFR."""
    luck = Random(0)

    def play(_: int) -> int:
        moves, state = 0, game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(pyspiel.sample_action(state.chance_outcomes(), luck.random())[0])
            else:
                if keys:
                    state.information_state_string()
                state.apply_action(luck.choice(state.legal_actions()))
                moves += 1
        return moves

    return timed(play)


def gym_learner(edition: Edition, players: int) -> Driver:
    env = research.gym_env(edition.definition.name, ["steady"] * (players - 1), edition=edition)
    choice = Random(0).choice

    def play(seed: int) -> int:
        steps = 0
        for episode in range(10):
            observation, over = env.reset(seed=None if seed or episode else 0)[0], False
            while not over:
                action = choice(np.flatnonzero(observation["action_mask"]))
                observation, _, terminated, truncated, _ = env.step(action)
                steps, over = steps + 1, terminated or truncated
        return steps

    return timed(play)


def batch_learner(edition: Edition, players: int) -> Driver:
    return batched(edition, players, opponents=["steady"] * (players - 1))
