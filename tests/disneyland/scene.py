"""A small Disneyland edition, and a game that a test can arrange."""

from daytrip import registry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.games.disneyland.rules.box import SOUVENIRS
from daytrip.games.disneyland.rules.state import Where

FRONTIERLAND, ADVENTURELAND, FANTASYLAND, DISCOVERYLAND = 9, 15, 21, 27
MICKEY, MINNIE, TINKER_BELL, CASTLE, OTHER_CASTLE, LOOP = 12, 18, 30, 24, 25, 32
KINDS = {
    0: "main_street", FRONTIERLAND: "frontierland", ADVENTURELAND: "adventureland",
    FANTASYLAND: "fantasyland", DISCOVERYLAND: "discoveryland", MICKEY: "mickey",
    MINNIE: "minnie", TINKER_BELL: "tinker_bell", CASTLE: "castle", OTHER_CASTLE: "castle",
}  # fmt: skip

# Bottles are numbered in reading order. Only a big Alice reaches the White Rabbit.
MAZE = """
#########
#ob...bo#
#s##R##n#
#o##b##o#
#o.....o#
####G####
"""


def edition_data():
    chutes = {"rubble": 0.5, "trolley": 0.3, "shovel": 0.2}
    return {
        "format": 1,
        "game": "disneyland",
        "name": "Test",
        "odds": {
            "castle": 0.4,
            "mountain": chutes,
            "mountain_top": chutes | {"rubble": 0.1, "trolley": 0.7},
            "galleon": 0.6,
            "orbitron": [0.1, 0.2, 0.3, 0.4, 0.5, 0.6],
        },
        "labyrinth": {"maze": MAZE},
        "park": {
            "size": [400, 100],
            "castle": [200, 20],
            "spaces": [
                {"kind": KINDS.get(space, "path"), "at": [10 * space, 50]}
                | ({} if space % 2 else {"rail": [10 * space, 60]})
                for space in range(LOOP)
            ],
        },
    }


EDITION = registry.edition_from(edition_data())


class Scene:
    """Seat 0 is about to roll. `has` lists souvenirs by seat, `where` pawns off the path."""

    def __init__(self, *pawns, train=0, where=None, has=(), house_rules=(), head_starts=()):
        setup = Setup(len(pawns), house_rules, head_starts=head_starts)
        state = Game(EDITION, setup, manual=True)._state
        state.board.train = train
        for player, space in zip(state.board.players, pawns, strict=False):
            player.space = space
        for seat, souvenirs in enumerate(has):
            state.board.players[seat].souvenirs = sum(
                1 << SOUVENIRS.index(won) for won in souvenirs
            )
            state.board.points[seat] = len(souvenirs)
        for seat, place in (where or {}).items():
            state.board.players[seat].where = Where[place.upper()]
            if place == "train":
                state.board.rider = seat
        self.game = Game._at(EDITION, setup, state, None, manual=True)
        self.events = []

    def then(self, *steps):
        """Moves by whoever is waited for, and chance outcomes."""
        for step in steps:
            self.game.play(self.game.waiting[0], step) if self.game.waiting else self.game.resolve(
                step
            )
            self.events += self.game.events
        return self

    def walk(self, pips):
        return self.then(f"roll {pips}", f"go {pips}, train 0")

    @property
    def legal(self):
        return set(self.game.legal(self.game.waiting[0]))

    def view(self, seat=None):
        return self.game.view(seat).as_dict()

    def __getitem__(self, key):
        return self.view()[key]

    @property
    def next(self):
        """Whose turn it is, and what comes next in it."""
        return self["turn"], self["prompt"]


def arriving(space, *others, **arrangement):
    """Seat 0 has just walked one space onto this one."""
    return Scene(space - 1, *(others or [0]), **arrangement).walk(1)
