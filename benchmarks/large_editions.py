"""An edition of each game that is as large as the formats allow, made from its stand-in."""

from copy import deepcopy
from itertools import product

from daytrip import registry
from daytrip.engine.definition import Edition, Json
from daytrip.games.goofy.rules.box import COLOURS, KINDS, MAX_CARDS, TOKENS

COLUMNS, ROWS = 12, 8


def goofy(data: Json) -> None:
    """96 spaces in a grid, 24 cards each, 200 Scrapbook cards and six Bonus spaces."""
    spaces: list[Json] = []
    ends = {0: {"kind": "start"}, COLUMNS * ROWS - 1: {"kind": "concert"}}
    for number, (row, column) in enumerate(product(range(ROWS), range(COLUMNS))):
        pin = {"kind": "pin", "colour": COLOURS[number // 2 % 4]}
        kind = {"kind": "bonus"} if number % 16 == 7 else pin if number % 2 else {"kind": "die"}
        kind = ends.get(number, kind)
        spaces.append({"name": f"{row} {column}", "at": [80 * column + 40, 70 * row + 40], **kind})
    across = [[f"{row} {column}" for column in range(COLUMNS)] for row in range(ROWS)]
    roads = [*across, *map(list, zip(*across, strict=True))]
    data["map"] = {"size": [1000, 620], "spaces": spaces, "roads": roads}
    data.update(powerline=60, tokens=[*TOKENS, *TOKENS], scrapbook=dict.fromkeys(KINDS, 40))
    for deck, character in enumerate(data["characters"]):
        character["cards"] = [
            {"number": number, "colour": COLOURS[(number + deck) % 4], "moves": [1, 2]}
            for number in range(1, MAX_CARDS + 1)
        ]


def disneyland(data: Json) -> None:
    """A loop of 96 spaces, with the stand-in's special ones spread out along it."""
    kinds, size = [space["kind"] for space in data["park"]["spaces"]], COLUMNS * ROWS
    spread = {number * size // len(kinds): kind for number, kind in enumerate(kinds)}
    data["park"]["spaces"] = [
        {"kind": spread.get(number, "path"), "at": [number + 1, 1]}
        | ({} if number % 2 else {"rail": [number + 1, 2]})
        for number in range(size)
    ]


def large_edition(name: str) -> Edition:
    data = deepcopy(registry.find_edition(name).data)
    {"goofy": goofy, "disneyland": disneyland}[name](data)
    return registry.edition_from(data | {"name": "Large"})
