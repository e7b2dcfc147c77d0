"""What a Goofy edition file holds, and what can be wrong with one."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from daytrip.engine.errors import Problem
from daytrip.engine.forms import (
    Extent,
    Form,
    Format,
    Name,
    Point,
    folded,
    nearest,
    off_the_drawing,
)
from daytrip.engine.state import MAX_PLAYERS
from daytrip.games.goofy.rules.box import (
    HAND,
    KINDS,
    MAX_CARDS,
    MAX_FACES,
    MAX_PILES,
    MAX_ROADS,
    MAX_SPACES,
    MAX_SYMBOLS,
    PILE,
    SLOTS,
)

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Colour = Literal["blue", "pink", "orange", "green"]
Token = Literal["cactus", "camera", "microphone", "rod", "car", "joker"]
Tokens = Annotated[list[Token], Meta(max_length=MAX_PILES * PILE)]
Face = Annotated[list[Literal["powerline", "goofy"]], Meta(max_length=MAX_SYMBOLS)]
Road = Annotated[list[Name], Meta(min_length=2, max_length=2 * MAX_SPACES)]
Landmark = Literal[
    "arch", "barn", "beach", "bridge", "cactus", "canyon", "cave", "diner", "dome", "factory",
    "forest", "geyser", "guitar", "house", "lake", "liberty", "lighthouse", "mesa", "mission",
    "mountains", "neon", "palms", "peach", "rocket", "saucer", "skyline", "steamboat", "swamp",
    "tent", "waterfall", "wheel",
]  # fmt: skip


class Card(Form, frozen=True):
    number: Positive
    colour: Colour
    moves: Annotated[list[Annotated[int, Meta(ge=1, le=2)]], Meta(min_length=1, max_length=2)]


class Character(Form, frozen=True):
    name: Name
    cards: Annotated[list[Card], Meta(min_length=HAND, max_length=MAX_CARDS)]


class Scrapbook(Form, frozen=True):
    cactus: Count
    camera: Count
    microphone: Count
    rod: Count
    car: Count

    def counts(self) -> list[int]:
        return [getattr(self, kind) for kind in KINDS]


class Space(Form, frozen=True):
    name: Name
    kind: Literal["start", "pin", "die", "bonus", "concert"]
    at: Point
    colour: Colour | None = None
    landmark: Landmark | None = None


class Map(Form, frozen=True):
    size: tuple[Extent, Extent]
    spaces: Annotated[list[Space], Meta(min_length=4, max_length=MAX_SPACES)]
    roads: Annotated[list[Road], Meta(min_length=1, max_length=MAX_SPACES * MAX_ROADS)]
    outline: Annotated[list[Point], Meta(min_length=3, max_length=2000)] | None = None

    def numbers(self) -> dict[str, int]:
        return {folded(space.name): number for number, space in enumerate(self.spaces)}

    def neighbours(self) -> list[list[int]]:
        """For each space, the spaces that one stretch of road joins it to."""
        numbers = self.numbers()
        joined: list[set[int]] = [set() for _ in self.spaces]
        for road in self.roads:
            for one, other in pairwise(numbers.get(folded(name)) for name in road):
                if one is not None and other is not None and one != other:
                    joined[one].add(other)
                    joined[other].add(one)
        return [sorted(spaces) for spaces in joined]

    def of_kind(self, kind: str) -> list[int]:
        return [number for number, space in enumerate(self.spaces) if space.kind == kind]


class GoofyForm(Form, frozen=True):
    format: Format
    game: Literal["goofy"]
    name: Name
    seats: Annotated[list[Positive], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)]
    powerline: Annotated[int, Meta(ge=1, le=60)]
    die: Annotated[list[Face], Meta(min_length=1, max_length=MAX_FACES)]
    tokens: Tokens
    scrapbook: Scrapbook
    characters: Annotated[list[Character], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)]
    map: Map


def problems(form: GoofyForm) -> Iterator[Problem]:
    if any(better <= worse for better, worse in pairwise(form.seats)):
        what = "Each seat must be worth less than the one before."
        yield Problem("seats", what, "List them best first, such as [8, 6, 4, 2].")
    if sum(form.scrapbook.counts()) <= SLOTS:
        what = "The deck would be empty before the first round."
        yield Problem("scrapbook", what, f"Give more than {SLOTS} cards in all.")
    piles = len(form.map.of_kind("bonus"))
    if len(form.tokens) != piles * PILE:
        what = f"There are {len(form.tokens)} tokens for {piles} Bonus spaces."
        yield Problem(
            "tokens", what, f"Give two for each Bonus space, with {MAX_PILES} such spaces at most."
        )
    yield from _twin_cards(form)
    yield from _space_problems(form.map)
    yield from _road_problems(form.map)
    yield from _unreachable_spaces(form.map)


def _twin_cards(form: GoofyForm) -> Iterator[Problem]:
    owners: dict[tuple[int, str], str] = {}
    for deck, character in enumerate(form.characters, 1):
        for number, card in enumerate(character.cards, 1):
            if owner := owners.get((card.number, card.colour)):
                yield Problem(
                    f"characters[{deck}].cards[{number}]",
                    f"{character.name}'s {card.number} {card.colour} is the twin of "
                    f"a card of {owner}'s.",
                    "Change the number or the colour of one, so that a contest cannot tie.",
                )
            owners[card.number, card.colour] = character.name


def _space_problems(board: Map) -> Iterator[Problem]:
    for kind in ("start", "concert"):
        if (count := len(board.of_kind(kind))) != 1:
            yield Problem(
                "map.spaces", f'{count} spaces are of kind "{kind}".', "Have exactly one."
            )
    names = Counter(folded(space.name) for space in board.spaces)
    positions: dict[Point, Space] = {}
    for number, space in enumerate(board.spaces, 1):
        where = f"map.spaces[{number}] ({space.name})"
        if names[folded(space.name)] > 1:
            yield Problem(where, "Another space has the same name.", "Rename one of them.")
        if space.kind == "pin" and not space.colour:
            yield Problem(where, "A pin needs a colour.", 'Add one, such as colour = "blue".')
        if space.kind != "pin" and space.colour:
            yield Problem(where, "Only a pin has a colour.", 'Remove it, or set kind = "pin".')
        if (other := positions.setdefault(space.at, space)) is not space:
            yield Problem(where, f"It is drawn on top of {other.name}.", "Change its `at`.")
        yield from off_the_drawing(where, space.at, board.size)
    for number, point in enumerate(board.outline or (), 1):
        yield from off_the_drawing(f"map.outline[{number}]", point, board.size)


def _road_problems(board: Map) -> Iterator[Problem]:
    numbers = board.numbers()
    for number, road in enumerate(board.roads, 1):
        where = f"map.roads[{number}]"
        for name in road:
            if folded(name) not in numbers:
                guess = nearest(folded(name), numbers)
                mend = (
                    f"Did you mean {board.spaces[numbers[guess]].name!r}?"
                    if guess
                    else "Add that space, or take it off the road."
                )
                yield Problem(where, f"It leads to {name!r}, but no space has that name.", mend)
        for one, other in pairwise(road):
            if folded(one) == folded(other):
                yield Problem(where, f"It leads from {one} to itself.", "Remove the repeat.")
    for space, neighbours in zip(board.spaces, board.neighbours(), strict=True):
        if len(neighbours) > MAX_ROADS:
            what = f"{len(neighbours)} roads meet at {space.name}."
            yield Problem("map.roads", what, f"Keep it to {MAX_ROADS}.")


def _unreachable_spaces(board: Map) -> Iterator[Problem]:
    neighbours, reached = board.neighbours(), board.of_kind("start")
    for here in reached:
        if board.spaces[here].kind != "concert":
            reached += [space for space in neighbours[here] if space not in reached]
    for number, space in enumerate(board.spaces):
        if reached and number not in reached:
            what = "No road leads to it from the start."
            if space.kind == "concert":
                what = "No road leads to the concert from the start."
            yield Problem(
                f"map.spaces[{number + 1}] ({space.name})",
                what,
                "Join it to a road. Nobody drives on past the concert.",
            )
