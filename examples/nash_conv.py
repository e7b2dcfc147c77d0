"""How far each level is from an equilibrium of examples/tiny.toml, a one-round game for two.

NashConv adds up what each seat would gain, in wins, by the best answer to the other's play.
OpenSpiel finds that answer over the whole tree, so the figure is exact for the policy that it is
given: in each information state, how often a level makes each move over a fixed number of seeds.
"""

import argparse
from collections import Counter
from pathlib import Path

from open_spiel.python.algorithms.exploitability import nash_conv
from open_spiel.python.policy import Policy

import daytrip
from daytrip.bots import LEVELS
from daytrip.engine.quick_levels import QUICK_LEVELS
from daytrip.research.spiel import SpielGame, SpielState

EDITION = Path(__file__).resolve().with_name("tiny.toml")


class DealtInOrder(SpielState):
    """Each hand is a whole deck, so one order of drawing stands for all 576."""

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes, chance = super().chance_outcomes(), self.game.chance
        return [(outcomes[0][0], 1.0)] if chance and chance.name == "draw" else outcomes


class Tiny(SpielGame):
    name = "goofy"

    def __init__(self) -> None:
        super().__init__({"players": 2, "edition": str(EDITION)})

    def new_initial_state(self) -> SpielState:
        return DealtInOrder(self)


class Level(Policy):  # type: ignore[misc]
    def __init__(self, game: Tiny, level: str, seeds: int) -> None:
        super().__init__(game, [0, 1])
        self.bots = [daytrip.bot(level, seed) for seed in range(seeds)]
        self.odds: dict[str, dict[int, float]] = {}

    def action_probabilities(self, state: SpielState, _: int | None = None) -> dict[int, float]:
        if (key := state.information_state_string()) not in self.odds:
            view = state.game.view(state.current_player())
            made = Counter(view.edition.move_codes[bot.choose(view)] for bot in self.bots)
            self.odds[key] = {move: made[move] / made.total() for move in state.legal_actions()}
        return self.odds[key]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Each level's NashConv on examples/tiny.toml.")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--seeds", type=int, default=1000, help="for a quick level")
    parser.add_argument("--search-seeds", type=int, default=10, help="for a level that searches")
    options, game = parser.parse_args(), Tiny()
    for level in options.levels:
        seeds = options.seeds if level in QUICK_LEVELS else options.search_seeds
        distance = nash_conv(game, Level(game, level, seeds), use_cpp_br=False)
        print(f"{level:8} NashConv {distance:.4f} over {seeds} seeds", flush=True)
