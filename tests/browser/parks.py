"""Disneyland positions and editions for the page to show."""

from copy import deepcopy
from math import cos, sin, tau
from random import Random

from daytrip import registry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.games.disneyland.edition.form import ONE_EACH

DEFINITION = registry.GAMES["disneyland"]


def played_until(wanted, edition=None, players=4):
    """A game, played for its souvenirs, whose waiting seat has a view that is `wanted`."""
    luck = Random(1)
    for _ in range(30):
        game = Game(edition or DEFINITION.edition("standin"), Setup(players), manual=True)
        while not game.result:
            if game.chance:
                game.resolve(luck.choice(list(game.chance.odds)))
                continue
            view = asked(game)
            if wanted(view):
                return game
            game.play(view["seat"], luck.choice(landings_on_goals(view) or view["legal"]))
    raise AssertionError("No game came to such a position.")


def landings_on_goals(view):
    goals = view["goals"][view["seat"]]
    landings = [c for c in view["choices"] if c.get("advance") != 0 and not c.get("aboard")]
    return [choice["move"] for choice in landings if choice.get("space") in goals]


def asked(game):
    return game.view(game.waiting[0]).as_dict()


def odd_edition(count, size, outline, rail=1.2, castle=(0, 0), maze=None):
    """`outline(angle)` and `castle` are within 1 of the middle; `rail` scales the outline."""

    def position(point, scale=1):
        return [extent * (0.5 + 0.4 * scale * at) for extent, at in zip(size, point, strict=True)]

    kinds = dict(zip(range(0, count, count // len(ONE_EACH)), ONE_EACH, strict=False))
    kinds |= {1: "castle", 2: "mickey", count - 1: "minnie"}
    points = [outline(tau * n / count) for n in range(count)]
    spaces = [{"kind": kinds.get(n, "path"), "at": position(at)} for n, at in enumerate(points)]
    for space, point in zip(spaces[::2], points[::2], strict=True):
        space["rail"] = position(point, rail)
    data = deepcopy(DEFINITION.edition("short").data)
    data["park"] = {"size": size, "castle": position(castle), "spaces": spaces}
    data["labyrinth"]["maze"] = maze or data["labyrinth"]["maze"]
    return registry.edition_from(data)


def circle(angle):
    return -sin(angle), cos(angle)


def clover(angle):
    return [part * (0.82 + 0.18 * cos(4 * angle)) for part in circle(angle)]


def scattered(angle):
    luck = Random(angle)
    return luck.uniform(-1, 1), luck.uniform(-1, 1)


def meadow():
    """The largest maze, as an untidy typist would draw it: no outer hedge, and mostly lawn."""
    rows = [["."] * 31 for _ in range(31)]
    for n in range(6):
        rows[5 * n + 2][28 if n % 2 else 2] = "O"
    rows[14][14:17], rows[15][14:17], rows[16][14:17] = "#s#", "brb", "#n#"
    rows[30][15] = "g"
    return "\r\n".join(" ".join(row) for row in rows)
