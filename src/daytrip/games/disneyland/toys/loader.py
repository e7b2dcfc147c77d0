"""The bots' hand and the helping hand at the galleon. They see only what the page shows."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace
from pymunk import Vec2d

from daytrip.games.disneyland.toys.inputs import Lift, Place
from daytrip.games.disneyland.toys.scenes import Berth, GalleonScene

CHESTS_IN_MIND = 3
HEAVY_FIRST, FEAR_OF_HEIGHTS, FEAR_OF_PILES = 90, 0.45, 50
"""For each unit of a chest's weight, in the units of weight times distance from the middle."""
LEEWAY = 60
"""In the same units: how much worse than the best a place may be for the helping hand."""


def chests_aboard(scene: GalleonScene) -> list[Vec2d]:
    """Where each chest is, as if the ship were level."""
    _, heel, *poses = scene.frame
    places = zip(poses[::3], poses[1::3], strict=True)
    return [Vec2d(x, y).rotated_degrees(-heel / 10) / 10 for x, y in places]


def waiting(scene: GalleonScene) -> list[int]:
    return [chest for chest in range(len(scene.weights)) if chest not in scene.loaded]


def lean_of(scene: GalleonScene) -> float:
    aboard = zip(scene.loaded, chests_aboard(scene), strict=True)
    return sum((scene.weights[chest] or 0) * at.x for chest, at in aboard)


def risk_of(berth: Berth) -> float:
    return FEAR_OF_PILES * (berth.name == "chest") - FEAR_OF_HEIGHTS * berth.y


def steady_berths(scene: GalleonScene, chest: int) -> list[Berth]:
    """The stretches where a chest does nearly as well as it can anywhere."""
    weight = scene.weights[chest] or 1
    level = -lean_of(scene) / weight
    best = min(abs(berth.nearest(level)[0] - level) + risk_of(berth) for berth in scene.berths)
    steady = []
    for berth in scene.berths:
        spread = best + LEEWAY / weight - risk_of(berth)
        left, right = max(berth.left, level - spread), min(berth.right, level + spread)
        if left <= right:
            steady.append(replace(berth, left=round(left, 1), right=round(right, 1)))
    return steady


@dataclass(frozen=True)
class Loader:
    """Keeps the ship level and her cargo low, heavy chests first. The default is the bots'."""

    luck: Random
    misjudging: float = 0.55
    """How far out its guesses of the lean and of a chest's weight are, as a share of each."""

    def choose(self, scene: GalleonScene) -> Lift | Place:
        chests = waiting(scene) if scene.held is None else [scene.held]
        self.luck.shuffle(chests)
        if scene.weights[chests[0]] is None:
            return Lift(chests[0])
        weights = [weight or 0 for weight in scene.weights]
        lean = lean_of(scene) * self.luck.gauss(1, self.misjudging)
        choices = []
        for chest in chests[:CHESTS_IN_MIND]:
            guess = weights[chest] * self.luck.lognormvariate(0, self.misjudging)
            for berth in scene.berths:
                x, y = berth.nearest(-lean / guess)
                risk = risk_of(berth) - HEAVY_FIRST
                choices.append((abs(lean + guess * x) + guess * risk, chest, x, y))
        return Place(*min(choices)[1:])
