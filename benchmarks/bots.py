"""The bots' strength and speed, and the balance of the stand-in editions.

Seats are rotated, intervals are 95%, and fixed seeds make all but the timed figures repeat.
So that a run is short, the expert plays its matches with a small part of its usual thinking,
except in `full_strength`.
"""

import argparse
import random
from collections.abc import Iterator
from time import process_time

import balance
import pyspiel
import solo_race
import versus_openspiel
from balance import DISNEYLAND, GOOFY, Verdicts

import daytrip
from daytrip import View
from daytrip.arena.match import Match
from daytrip.arena.workers import run
from daytrip.bots.levels import Expert
from daytrip.engine.backend import cores
from daytrip.engine.definition import Edition

# Each edition's games against steady, and the share that the expert must win
TRIALS = {GOOFY: (200, 0.5), DISNEYLAND: (1200, 0.35)}
FULL_GAMES, FULL_SEED, FULL_SHARE = 1000, 918_273_645, 0.82  # Nothing is tuned on this seed.
SHARP_SHARES = {GOOFY: 0.6, DISNEYLAND: 0.3}
THINKING = {GOOFY: (0, 88), DISNEYLAND: (100, 300)}  # milliseconds a move
PEERS_SIMULATIONS = 2000


class Child:
    """A scripted young player: half the moves are sensible and half any, but it never gives up."""

    def __init__(self) -> None:
        self._luck, self._steady = random.Random(0), daytrip.bot("steady", 0)

    def choose(self, view: View) -> str:
        keen = [move for move in view.legal if move not in ("pass", "give up", "stay")]
        return self._steady.choose(view) if self._luck.random() < 0.5 else self._luck.choice(keen)


def strength(scale: float, effort: float) -> Verdicts:
    for edition, (expert_games, expert_share) in TRIALS.items():
        name = edition.definition.name
        for level, rival, games, least in (
            ("steady", "random", 10_000, 0.7),
            ("sharp", "steady", 10_000, SHARP_SHARES[edition]),
            ("expert", "random", 60, 0.88),
            ("expert", "steady", expert_games, expert_share),
        ):
            match = Match.between(edition, [level, *[rival] * 3], int(games * scale), effort=effort)
            share = run(match, cores()).shares[0]
            wording = f"{name}: {level} wins {share} of {match.games:,} against three {rival}"
            yield f"{wording}, at least {least:.0%}", share.win_share >= least
        share = balance.against(name, Child(), daytrip.bot("gentle", 0), 2, int(600 * scale))
        yield (
            f"{name}: a scripted child wins {share} against gentle, at least a third",
            share.win_share >= 1 / 3,
        )


def full_strength(scale: float, effort: float) -> Verdicts:
    """Always the same games, with all of the expert's thinking."""
    games = int(FULL_GAMES * max(1, scale))
    match = Match.between(GOOFY, ["expert", *["steady"] * 3], games, FULL_SEED)
    share = run(match, cores()).shares[0]
    wording = f"goofy: expert wins {share} of {games:,} against three steady"
    yield f"{wording}, at least {FULL_SHARE:.0%}", share.win_share >= FULL_SHARE


def solo(scale: float, effort: float) -> Verdicts:
    race, expert = solo_race.Race(DISNEYLAND), daytrip.bot("expert", 0, effort=effort)
    wasted, margin = race.turns_wasted(expert, int(100 * scale))
    extra = wasted / race.fewest_turns
    yield (
        f"the fewest turns are {race.fewest_turns:.2f}, and expert needs {wasted:.2f} more "
        f"(give or take {margin:.2f}): {extra:.1%}, at most 3%",
        extra <= 0.03,
    )
    share = solo_race.labyrinth_share(DISNEYLAND, "expert")
    wording = f"expert wins {share:.1%} of the labyrinth's layouts, as best play does"
    yield wording, abs(share - race.labyrinth) < 1e-9


def searches(edition: Edition) -> Iterator[tuple[float, int]]:
    """The CPU seconds and simulations of each search by one expert, through one game."""
    game, expert, steady = (
        daytrip.new(edition.definition.name, seed=0),
        Expert(0),
        daytrip.bot("steady", 0),
    )
    Expert(0, 0.001).choose(game.view(game.waiting[0]))  # which may compile
    while game.waiting:
        view, began, before = game.view(game.waiting[0]), process_time(), expert.simulations
        move = (expert if view.seat == 0 else steady).choose(view)
        if expert.simulations > before:
            yield process_time() - began, expert.simulations - before
        game.play(game.waiting[0], move)


def peers_searches() -> Iterator[tuple[float, int]]:
    """Likewise for OpenSpiel's C++ ISMCTS, with one random rollout."""
    luck = random.Random(0)
    state = pyspiel.load_game("oh_hell(players=4,num_tricks_fixed=10)").new_initial_state()
    rollouts, policy = pyspiel.RandomRolloutEvaluator(1, 0), pyspiel.ISMCTSFinalPolicyType
    bot = pyspiel.ISMCTSBot(
        0, rollouts, 2.0, PEERS_SIMULATIONS, -1, policy.MAX_VISIT_COUNT, False, False
    )
    while not state.is_terminal():
        action = luck.choice(state.legal_actions())
        if not state.is_chance_node() and len(state.legal_actions()) > 1:
            began, action = process_time(), bot.step(state)
            yield process_time() - began, PEERS_SIMULATIONS
        state.apply_action(action)


def rate(timed: list[tuple[float, int]]) -> float:
    return sum(count for _, count in timed) / sum(seconds for seconds, _ in timed)


def speed(scale: float, effort: float) -> Verdicts:
    ours, peers = {edition: list(searches(edition)) for edition in TRIALS}, list(peers_searches())
    for edition, timed in ours.items():
        think = 1000 * sum(seconds for seconds, _ in timed) / len(timed)
        least, most = THINKING[edition]
        yield (
            f"{edition.definition.name}: expert thinks {think:.0f} ms a move, {least} to {most}",
            least <= think <= most,
        )
    ratio = rate(ours[GOOFY]) / rate(peers)
    yield (
        f"goofy: {rate(ours[GOOFY]):,.0f} simulations a second over a game, to ISMCTS's "
        f"{rate(peers):,.0f} on oh_hell: {ratio:.1f} times, at least 3",
        ratio >= 3,
    )


def ismcts(scale: float, effort: float) -> Verdicts:
    outcome = versus_openspiel.expert_against_ismcts("goofy", int(8 * scale))
    yield f"goofy: {outcome}, at least 60%", outcome.share.win_share >= versus_openspiel.TARGET


def editions(scale: float, effort: float) -> Verdicts:
    yield from balance.goofy(scale)
    yield from balance.disneyland(scale)


def main() -> int:
    every = strength, full_strength, solo, speed, ismcts, editions
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the counts of games")
    parser.add_argument("--effort", type=float, default=0.02, help="scales the expert's thinking")
    options, missed = parser.parse_args(), False
    for name in options.only:
        print(name)
        for wording, met in parts[name](options.scale, options.effort):
            print(f"  {'met   ' if met else 'MISSED'} {wording}", flush=True)
            missed |= not met
    return int(options.check and missed)


if __name__ == "__main__":
    raise SystemExit(main())
