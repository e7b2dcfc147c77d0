"""A scripted hand for the galleon. It sees what the page shows, and sends what a player would."""

from dataclasses import dataclass
from random import Random

from pymunk import Vec2d

from daytrip.games.disneyland.toys.inputs import Lift, Place
from daytrip.games.disneyland.toys.scenes import GalleonScene

CHESTS_IN_MIND = 3
HEAVY_FIRST, FEAR_OF_HEIGHTS, FEAR_OF_PILES = 90, 0.45, 50
"""For each unit of a chest's weight, in the units of weight times distance from the middle."""


def chests_aboard(scene: GalleonScene) -> list[Vec2d]:
    """Where each chest is, as if the ship were level."""
    _, heel, *poses = scene.frame
    places = zip(poses[::3], poses[1::3], strict=True)
    return [Vec2d(x, y).rotated_degrees(-heel / 10) / 10 for x, y in places]


def waiting(scene: GalleonScene) -> list[int]:
    return [chest for chest in range(len(scene.weights)) if chest not in scene.loaded]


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
        aboard = zip(scene.loaded, chests_aboard(scene), strict=True)
        lean = sum(weights[chest] * at.x for chest, at in aboard)
        lean *= self.luck.gauss(1, self.misjudging)
        choices = []
        for chest in chests[:CHESTS_IN_MIND]:
            guess = weights[chest] * self.luck.lognormvariate(0, self.misjudging)
            for berth in scene.berths:
                x, y = berth.nearest(-lean / guess)
                risk = FEAR_OF_PILES * (berth.name == "chest") - FEAR_OF_HEIGHTS * y - HEAVY_FIRST
                choices.append((abs(lean + guess * x) + guess * risk, chest, x, y))
        return Place(*min(choices)[1:])
