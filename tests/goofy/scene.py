"""A small Goofy edition, and a game that a test can arrange.

Start - A - B - C - D - E - Los Angeles      A and E are die spaces, D is a Bonus space.
        |       |                            The pins: B blue, C pink, F orange, G green.
        F ----- G - H                        H is the other Bonus space, and a dead end.
"""

from msgspec.structs import replace

from daytrip import registry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.engine.state import NONE
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.rules.box import COLOURS, KINDS

MAX, ROXANNE, PJ, BOBBY = range(4)
SPACES = {
    "Start": "start", "A": "die", "B": "blue", "C": "pink", "D": "bonus", "E": "die",
    "Los Angeles": "concert", "F": "orange", "G": "green", "H": "bonus",
}  # fmt: skip
NAMES = list(SPACES)
DIE = [[], ["powerline"], ["goofy"], ["powerline", "goofy"], ["goofy", "goofy"]]


def deck(shift):
    """Cards 1 to 4 move 1 or 2, cards 5 to 8 move 2, and cards 9 to 12 move 1."""
    return [
        {
            "number": number,
            "colour": ["blue", "orange", "pink", "green"][(number + shift) % 4],
            "moves": [[1, 2], [2], [1]][(number - 1) // 4],
        }
        for number in range(1, 13)
    ]


def edition_data():
    return {
        "format": 1,
        "game": "goofy",
        "name": "Test",
        "seats": [8, 6, 4, 2],
        "powerline": 3,
        "die": DIE,
        "tokens": ["cactus", "camera", "car", "joker"],
        "scrapbook": {"cactus": 10, "camera": 10, "microphone": 10, "rod": 90, "car": 10},
        "characters": [
            {"name": name, "cards": deck(shift)}
            for name, shift in {"Max": 0, "Roxanne": 2, "P.J.": 3, "Bobby": 1}.items()
        ],
        "map": {
            "size": [100, 100],
            "spaces": [
                {"name": name, "at": [10 * number, 50]}
                | ({"kind": "pin", "colour": kind} if kind in COLOURS else {"kind": kind})
                for number, (name, kind) in enumerate(SPACES.items())
            ],
            "roads": [NAMES[:7], ["A", "F", "G", "C"], ["G", "H"]],
        },
    }


EDITION = registry.edition_from(edition_data())


class Scene:
    """Begins with cactus, camera, microphone and car face up. Every later card is a rod.

    The tokens are cactus and camera on D, car and the Joker on H. Chance stops only for the die.
    """

    def __init__(
        self,
        *spaces,
        characters=(),
        house_rules=(),
        deck=None,
        powerline=0,
        roads=None,
        head_starts=(),
    ):
        edition = EDITION
        if roads:  # packed unchecked, so that a test can cut spaces off
            edition = GoofyEdition(
                EDITION.definition,
                replace(EDITION.form, map=replace(EDITION.form.map, roads=roads)),
            )
        setup = Setup(len(spaces), house_rules, characters, head_starts=head_starts)
        self.game = Game(edition, setup, manual=True)
        self.events = []
        for token in EDITION.form.tokens:
            self.game.resolve(f"lay {token} token")
        for kind in ("cactus", "camera", "microphone", "car"):
            self.game.resolve(f"turn up {kind}")
        self._settle()
        self.events.clear()
        board = self.game._state.board
        board.powerline = powerline
        for player, space in zip(board.players, spaces, strict=False):
            player.space = NAMES.index(space)
            if space == "Los Angeles":
                player.concert_seat = board.seats_taken
                board.seats_taken += 1
        if deck is not None:
            board.deck_size, board.deck[:] = deck, [deck * (kind == "rod") for kind in KINDS]

    def _settle(self):
        self.events += self.game.events
        while (chance := self.game.chance) and chance.name != "roll":
            self.game.resolve(
                "turn up rod" if chance.name == "turn_up" else next(iter(chance.odds))
            )
            self.events += self.game.events

    def empty(self, *colours):
        for colour in colours:
            self.game._state.board.slots[COLOURS.index(colour)] = NONE
            self.game._state.board.empty_slots |= 1 << COLOURS.index(colour)
        return self

    def hand(self, seat, *numbers):
        game = self.game
        game._state.secrets[seat].hand = sum(1 << number - 1 for number in numbers)
        self.game = Game._at(game.edition, game.setup, game._state, None, manual=True)
        return self

    def cards(self, *numbers):
        """Each seat plays its card of this number, which is first put into its hand."""
        game = self.game
        for secrets, number in zip(game._state.secrets, numbers, strict=False):
            if not secrets.hand >> number - 1 & 1:
                secrets.hand = secrets.hand & secrets.hand - 1 | 1 << number - 1
        self.game = Game._at(game.edition, game.setup, game._state, None, manual=True)
        for seat, number in enumerate(numbers):
            (move,) = (move for move in self.game.legal(seat) if move.split()[1] == str(number))
            self.play(move, seat)
        return self

    def play(self, move, seat=None):
        self.game.play(self.game.waiting[0] if seat is None else seat, move)
        self._settle()
        return self

    def move(self, *spaces):
        for space in spaces:
            self.play(f"move to {space}")
        return self

    def roll(self, *symbols):
        self.game.resolve(f"roll face {DIE.index(list(symbols)) + 1}")
        self._settle()
        return self

    def finish_round(self):
        """First legal moves and blank rolls, until new cards are asked for or the game is over."""
        while not self.game.result and self.view()["prompt"] != "play_card":
            self.play(self.game.legal(self.mover)[0]) if self.game.waiting else self.roll()
        return self

    @property
    def mover(self):
        (seat,) = self.game.waiting
        return seat

    @property
    def roller(self):
        return self.game.chance and self.game.chance.seat

    @property
    def destinations(self):
        return {move.removeprefix("move to ") for move in self.game.legal(self.mover)}

    def view(self, seat=None):
        return self.game.view(seat).as_dict()

    def told(self, kind, *keys):
        """The given keys of each event of one type."""
        return [tuple(event[key] for key in keys) for event in self.events if event["type"] == kind]

    def taken(self, why):
        takes = self.told("take", "seat", "kind", "why")
        return [(seat, kind) for seat, kind, reason in takes if reason == why]
