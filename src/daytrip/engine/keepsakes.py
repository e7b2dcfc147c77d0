"""What a player takes home from a game: stamps, a score, and a medal for something they did."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from msgspec import Struct

GOOD_COMPANY = "company"
"""The medal of someone with no feat left to be given. It counts the game's rounds."""


class Deeds(NamedTuple):
    """What one seat has done, as its game counts it."""

    stamps: set[str]
    feats: Mapping[str, int]
    """How much of each thing that a medal can be given for. All seats list the same."""
    score: int | None
    """What a passport may keep as a best."""


class Medal(Struct, frozen=True):
    feat: str
    count: int
    most: bool
    """Nobody else did as much."""


def medals(feats: Sequence[Mapping[str, int]], rounds: int) -> list[Medal]:
    """One for each seat, all for different feats, and as many as can be for doing the most."""
    offers = [_deserved(feats, seat)[: len(feats)] for seat in range(len(feats))]
    fallback = (0.0, Medal(GOOD_COMPANY, rounds, most=False))

    def differ(choice: Sequence[tuple[float, Medal]]) -> bool:
        named = [medal.feat for _, medal in choice if medal.feat != GOOD_COMPANY]
        return len(named) == len(set(named))

    choices = filter(differ, product(*([*offer, fallback] for offer in offers)))
    best = max(choices, key=lambda choice: sum(merit for merit, _ in choice))
    return [medal for _, medal in best]


def _deserved(feats: Sequence[Mapping[str, int]], seat: int) -> list[tuple[float, Medal]]:
    """With their merit, best first: any feat beats none, and doing the most beats any other."""
    found = []
    for feat, count in feats[seat].items():
        rival = max(others[feat] for other, others in enumerate(feats) if other != seat)
        lead = (count - rival) / (count + rival + 2)  # so that five to two beats one to none
        if count:
            found.append((100 + 10 * (count > rival) + lead, Medal(feat, count, count > rival)))
    return sorted(found, key=lambda offer: -offer[0])
