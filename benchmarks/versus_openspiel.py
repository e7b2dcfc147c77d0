"""`expert` against three of OpenSpiel's ISMCTS, each given at least the CPU time that it takes.

It is OpenSpiel's Python ISMCTS, with one random rollout: the C++ one cannot search a Python game.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time
from typing import Any, NamedTuple

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import daytrip
from daytrip import registry, research
from daytrip.bots.shares import Share, share_of
from daytrip.engine.backend import cores

PLAYERS = 4
EXPLORATION = 1.0  # for returns from 0 to 1
TARGET = 0.6
LEAST_SECONDS = 0.075  # a move: in less, the peer makes too few simulations to be a fair rival


class Clock:
    """CPU time spent on moves where there was a choice."""

    def __init__(self) -> None:
        self.seconds, self.moves = 0.0, 0

    def add(self, seconds: float, moves: int = 1) -> None:
        self.seconds, self.moves = self.seconds + seconds, self.moves + moves

    @property
    def a_move(self) -> float:
        return self.seconds / max(self.moves, 1)


class TimedISMCTS:
    """OpenSpiel's bot counts simulations, so it is given as many as fit in the time it is owed."""

    def __init__(self, game: Any, luck: np.random.RandomState) -> None:
        self._game, self._luck, self._cost = game, luck, 0.002
        self._sampler = pyspiel.UniformProbabilitySampler(luck.randint(2**31), 0.0, 1.0)
        self.clock, self.simulations = Clock(), 0

    def choose(self, state: Any, seconds_a_move: float) -> int:
        owed = seconds_a_move * (self.clock.moves + 1) - self.clock.seconds
        simulations = max(len(state.legal_actions()) + 1, round(owed / self._cost))
        rollouts = RandomRolloutEvaluator(1, self._luck)
        bot = ISMCTSBot(self._game, rollouts, EXPLORATION, simulations, random_state=self._luck)
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, self._sampler))
        began = process_time()
        action = int(bot.step(state))
        self.clock.add(seconds := process_time() - began)
        self._cost, self.simulations = seconds / simulations, self.simulations + simulations
        return action


class Outcome(NamedTuple):
    games: int
    share: Share
    """The expert's."""
    experts_seconds: float
    """A move."""
    peers_seconds: float
    peers_simulations: float

    def __str__(self) -> str:
        return (
            f"expert won {self.share} of {self.games} games against three ISMCTS, at "
            f"{1000 * self.experts_seconds:.0f} ms a move to their {1000 * self.peers_seconds:.0f} "
            f"({self.peers_simulations:.0f} simulations)"
        )


def play_one(name: str, effort: float, seed: int) -> tuple[float, Clock, Clock, int]:
    """The expert's share of one game, both sides' clocks, and the peer's count of simulations."""
    research.register_openspiel()
    game, luck = pyspiel.load_game(f"daytrip_{name}"), np.random.RandomState(seed)
    expert, seat, clock = daytrip.bot("expert", seed, effort=effort), seed % PLAYERS, Clock()
    state, peer = game.new_initial_state(), TimedISMCTS(game, luck)
    first_guess = _first_move_seconds(name, effort)
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            action = luck.choice(outcomes, p=odds)
        elif len(legal := state.legal_actions()) == 1:
            action = legal[0]
        elif state.current_player() == seat:
            began = process_time()
            action = state.string_to_action(expert.choose(state.game.view(seat)))
            clock.add(process_time() - began)
        else:
            action = peer.choose(state, max(LEAST_SECONDS, clock.a_move or first_guess))
        state.apply_action(action)
    return state.returns()[seat], clock, peer.clock, peer.simulations


def _first_move_seconds(name: str, effort: float) -> float:
    view = daytrip.new(name, seed=0).view(0)
    view.imagine(0)  # This and the next line may compile, which is nobody's thinking.
    daytrip.bot("expert", 0, effort=effort / 100).choose(view)
    began = process_time()
    daytrip.bot("expert", 0, effort=effort).choose(view)
    return process_time() - began


def expert_against_ismcts(name: str, games: int, effort: float = 1, seed: int = 0) -> Outcome:
    """Play on all cores, the expert moving on one seat each game."""
    _first_move_seconds(name, effort / 100)
    with ProcessPoolExecutor(cores()) as pool:
        played = list(pool.map(partial(play_one, name, effort), range(seed, seed + games)))
    expert, peer = Clock(), Clock()
    for _, experts, peers, _ in played:
        expert.add(experts.seconds, experts.moves)
        peer.add(peers.seconds, peers.moves)
    share = share_of(sum(won for won, *_ in played), games)
    simulations = sum(count for *_, count in played) / peer.moves
    return Outcome(games, share, expert.a_move, peer.a_move, simulations)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help=f"exit 1 below a share of {TARGET}")
    parser.add_argument("--game", choices=registry.GAMES, default="goofy")
    parser.add_argument("--games", type=int, default=16)
    parser.add_argument("--effort", type=float, default=1, help="scales the expert's thinking")
    options = parser.parse_args()
    print(outcome := expert_against_ismcts(options.game, options.games, options.effort))
    return int(options.check and outcome.share.win_share < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
