"""A scripted hand for the galleon. It sees what the page shows, and sends what a player would."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, permutations
from random import Random
from typing import Any

from pymunk import Vec2d

from daytrip.games.disneyland.toys.scenes import GalleonScene


def chests_aboard(scene: GalleonScene) -> list[Vec2d]:
    """Where each chest is, as if the ship were level."""
    _, heel, *poses = scene.frame
    places = zip(poses[::3], poses[1::3], strict=True)
    return [Vec2d(x, y).rotated_degrees(-heel / 10) / 10 for x, y in places]


def free_perches(scene: GalleonScene) -> list[int]:
    aboard = chests_aboard(scene)
    return [
        perch
        for perch, top in enumerate(scene.perches)
        if all(chest.get_distance(top) > 30 for chest in aboard)
    ]


@dataclass(frozen=True)
class Stower:
    """Keeps the ship as level as it can. The defaults are the bots'."""

    luck: Random
    chests_in_mind: int = 2
    misjudging: float = 0.6
    """How far out its guess of a chest's weight is, as a share of that weight."""

    def choose(self, scene: GalleonScene) -> dict[str, Any]:
        aboard, weights = chests_aboard(scene), scene.weights
        lean = sum(weight * chest.x for weight, chest in zip(weights, aboard, strict=False))
        coming = weights[len(aboard) :][: self.chests_in_mind]
        guesses = [weight * self.luck.gauss(1, self.misjudging) for weight in coming]

        def worry(plan: Sequence[int]) -> float:
            pulls = (g * scene.perches[perch][0] for g, perch in zip(guesses, plan, strict=True))
            return float(sum(each**4 for each in accumulate(pulls, initial=lean)))

        perch, *_ = min(permutations(free_perches(scene), len(coming)), key=worry)
        offset = self.luck.uniform(-scene.play, scene.play)
        return {"do": "place", "chest": len(aboard), "perch": perch, "offset": offset}
