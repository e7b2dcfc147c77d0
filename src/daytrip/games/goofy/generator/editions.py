"""A whole edition round a network of roads, with a deck and a track that last the journey."""

from string import ascii_uppercase

from daytrip.engine.definition import Edition, Json
from daytrip.engine.integers import checked_int
from daytrip.games.goofy.definition import DEFINITION
from daytrip.games.goofy.generator.draws import Draws
from daytrip.games.goofy.generator.network import Cell, Network, network, stretches
from daytrip.games.goofy.rules.box import COLOURS, PILE, TOKENS

TRAIN_SEEDS = range(10_000)
TEST_SEEDS = range(10_000, 11_000)
"""For reporting only: nothing that comes with Daytrip is fitted to these boards."""

_CHARACTERS = ("Alder", "Birch", "Cedar", "Elm")
_LANDMARKS = ("barn", "bridge", "cave", "forest", "house", "lake", "mountains", "tent", "waterfall")
_POWERLINE, _GOOFY = ["powerline"], ["goofy"]
_FACES = (*[_POWERLINE, _GOOFY] * 3, *[_POWERLINE + _GOOFY] * 2, _POWERLINE * 2, _GOOFY * 2, [])
_KIND_WEIGHTS = {"cactus": 9, "camera": 10, "rod": 11, "car": 12}


def generate(seed: int) -> Edition:
    """The edition that a seed stands for, on every machine and in every release.

    It has 14 to 72 spaces, 6 to 13 steps to the concert, up to 6 Bonus spaces, a die of 4 to 12
    faces and 6 to 20 cards a character. The deck, the seats and the track grow with the journey.
    """
    refusal = "An edition's seed is a whole number from 0 to 2**32 - 1, not {}."
    seed = checked_int(seed, refusal, range(2**32))
    draws = Draws(seed)
    roads = network(draws)
    piles = draws.between(0, 1) + draws.between(0, min(5, len(roads.roads) // 8))
    dice_percent = draws.between(28, 55)
    die, distances = _die(draws), _distances(draws)
    # In hundredths of a round: a pawn goes further the more of its cards can move two.
    far_percent = 100 * sum(2 in moves for moves in distances) // len(distances)
    journey = 100 * (roads.steps + 1) * 165 // (100 + far_percent)
    powerlines = sum(face.count("powerline") for face in die)
    rolls = journey * (dice_percent + 60) * draws.between(95, 135) // 10_000
    return DEFINITION.edition_from(
        {
            "format": 1,
            "game": "goofy",
            "name": f"Generated board {seed}",
            "seats": _seats(draws, journey * draws.between(95, 150) // 10_000),
            "powerline": max(3, (rolls * powerlines // len(die) + 50) // 100),
            "die": die,
            "tokens": draws.evenly(TOKENS, piles * PILE),
            "scrapbook": _scrapbook(draws, journey * draws.between(420, 570) // 10_000),
            "characters": _characters(draws, distances),
            "map": _map(draws, roads, piles, dice_percent),
        }
    )


def _seats(draws: Draws, best: int) -> list[int]:
    seats = [max(best, 4)]
    for behind in (3, 2, 1):
        drop = draws.between(1 + best // 8, 1 + best // 4)
        seats.append(max(behind, seats[-1] - drop))
    return seats


def _die(draws: Draws) -> list[list[str]]:
    """Powerline is on two faces in five or more, and Goofy is on one at least."""
    count = draws.one_of((4, 6, 6, 8, 10, 12))
    while True:
        faces = sorted(draws.one_of(_FACES) for _ in range(count))
        powerlines = sum("powerline" in face for face in faces)
        if 5 * powerlines >= 2 * count and any("goofy" in face for face in faces):
            return faces


def _scrapbook(draws: Draws, cards: int) -> dict[str, int]:
    """Microphones share a fixed prize, so there are about as many of them in a deck of any size."""
    microphones = min(cards // 5, draws.between(5, 8))
    weights = {kind: weight * draws.between(65, 135) for kind, weight in _KIND_WEIGHTS.items()}
    rest, total = cards - microphones, sum(weights.values())
    counts = {kind: (rest * weight + total // 2) // total for kind, weight in weights.items()}
    return counts | {"microphone": microphones}


def _distances(draws: Draws) -> list[list[int]]:
    """For each number. Low cards lose contests, and move further to make up for it."""
    count = draws.one_of((6, 8, 8, 10, 12, 12, 14, 16, 20))
    far, forced = count * draws.between(40, 90) // 100, draws.one_of((0, 0, 20, 40))
    low = [[2] if draws.happens(forced) else [1, 2] for _ in range(far - 1)]
    return [[1, 2], *low, *[[1]] * (count - far)]


def _characters(draws: Draws, distances: list[list[int]]) -> list[Json]:
    """The decks differ only by a turn of the colours, which keeps them fair and free of twins."""
    colours, turns = draws.shuffled(COLOURS), draws.evenly(range(len(COLOURS)), len(distances))
    return [
        {
            "name": name,
            "cards": [
                {"number": number, "colour": colours[(turn + deck) % len(colours)], "moves": moves}
                for number, (turn, moves) in enumerate(zip(turns, distances, strict=True), 1)
            ],
        }
        for deck, name in enumerate(_CHARACTERS)
    ]


def _map(draws: Draws, roads: Network, piles: int, dice_percent: int) -> Json:
    stops = draws.shuffled(cell for cell in roads.roads if cell not in (roads.start, roads.concert))
    dice = (len(stops) - piles) * dice_percent // 100
    pins = draws.evenly(COLOURS, len(stops) - piles - dice)
    kinds: list[Json] = [{"kind": "pin", "colour": colour} for colour in pins]
    kinds += [{"kind": "die"}] * dice + [{"kind": "bonus"}] * piles
    spaces = dict(sorted(zip(stops, kinds, strict=True)))
    spaces = {roads.start: {"kind": "start"}, **spaces, roads.concert: {"kind": "concert"}}
    names = {cell: _grid_reference(cell) for cell in stops}
    names |= {roads.start: "Start", roads.concert: "Concert"}
    return {
        "size": roads.size,
        "spaces": [
            {"name": names[cell], **space, "at": roads.positions[cell]}
            | ({"landmark": draws.one_of(_LANDMARKS)} if draws.happens(30) else {})
            for cell, space in spaces.items()
        ],
        "roads": [[names[one], names[other]] for one, other in stretches(roads.roads)],
    }


def _grid_reference(cell: Cell) -> str:
    column, row = cell
    return f"{ascii_uppercase[column]}{row + 1}"
