"""What a Goofy edition file holds, and what can be wrong with one."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from daytrip.engine.errors import KeyPath, Problem, problem
from daytrip.engine.forms import (
    Extent,
    Form,
    Format,
    Name,
    Point,
    if_readable,
    not_one_of_kind,
    off_the_drawing,
)
from daytrip.engine.routes import routes_from
from daytrip.engine.state import MAX_PLAYERS
from daytrip.engine.text import folded, nearest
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

    def tidied(self) -> Self:
        """With each road spelling its spaces' names as they do."""
        names = {folded(space.name): space.name for space in self.map.spaces}
        roads = [[names.get(folded(name), name) for name in road] for road in self.map.roads]
        return replace(self, map=replace(self.map, roads=roads))


def problems(form: GoofyForm) -> Iterator[Problem]:
    for check in (_seats, _deck, _tokens, _twin_cards):
        with if_readable:
            yield from check(form)
    for map_check in (_ends, _spaces, _outline, _roads, _junctions, _unreachable_spaces):
        with if_readable:
            yield from map_check(form.map)


def _seats(form: GoofyForm) -> Iterator[Problem]:
    if any(better <= worse for better, worse in pairwise(form.seats)):
        what = "Each seat must be worth less than the one before."
        yield problem(("seats",), "seat_order", what, "List them best first, such as [8, 6, 4, 2].")


def _deck(form: GoofyForm) -> Iterator[Problem]:
    if sum(form.scrapbook.counts()) <= SLOTS:
        what = "The deck would be empty before the first round."
        mend = "Give more than {slots} cards in all."
        yield problem(("scrapbook",), "small_deck", what, mend, slots=SLOTS)


def _tokens(form: GoofyForm) -> Iterator[Problem]:
    count, piles = len(form.tokens), len(form.map.of_kind("bonus"))
    if count != piles * PILE:
        what = "There are {count} tokens for {piles} Bonus spaces."
        mend = "Give two for each Bonus space, with {most} such spaces at most."
        yield problem(("tokens",), "tokens", what, mend, count=count, piles=piles, most=MAX_PILES)


def _twin_cards(form: GoofyForm) -> Iterator[Problem]:
    owners: dict[tuple[int, str], str] = {}
    for deck, character in enumerate(form.characters):
        with if_readable:
            for index, card in enumerate(character.cards):
                with if_readable:
                    if other := owners.get((card.number, card.colour)):
                        yield _twin(("characters", deck, "cards", index), card, character, other)
                    owners[card.number, card.colour] = character.name


def _twin(path: KeyPath, card: Card, character: Character, other: str) -> Problem:
    what = "{owner}'s {number} {colour} is the twin of a card of {other}'s."
    mend = "Change the number or the colour of one, so that a contest cannot tie."
    owner, number, colour = character.name, card.number, card.colour
    return problem(
        path, "twin_card", what, mend, owner=owner, number=number, colour=colour, other=other
    )


def _ends(road_map: Map) -> Iterator[Problem]:
    for kind in ("start", "concert"):
        paths: list[KeyPath] = [("map", "spaces", index) for index in road_map.of_kind(kind)]
        for path in paths or [("map", "spaces")]:
            yield from not_one_of_kind(path, kind, len(paths))


def _spaces(road_map: Map) -> Iterator[Problem]:
    names: Counter[str] = Counter()
    for space in road_map.spaces:
        with if_readable:
            names[folded(space.name)] += 1
    positions: dict[Point, Space] = {}
    for index, space in enumerate(road_map.spaces):
        path = ("map", "spaces", index)
        with if_readable:
            if names[folded(space.name)] > 1:
                what, mend = "Another space has the same name.", "Rename one of them."
                yield problem(path, "same_name", what, mend, space=space.name)
        with if_readable:
            if space.kind == "pin" and not space.colour:
                what, mend = "A pin needs a colour.", 'Add one, such as colour = "blue".'
                yield problem(path, "colourless_pin", what, mend, space=space.name)
            if space.kind != "pin" and space.colour:
                what, mend = "Only a pin has a colour.", 'Remove it, or set kind = "pin".'
                yield problem(path, "stray_colour", what, mend, space=space.name)
        with if_readable:
            if (other := positions.setdefault(space.at, space)) is not space:
                what, mend = "It is drawn on top of {other}.", "Change its `at`."
                yield problem(path, "overlap", what, mend, space=space.name, other=other.name)
            yield from off_the_drawing((*path, "at"), space.at, road_map.size)


def _outline(road_map: Map) -> Iterator[Problem]:
    for index, point in enumerate(road_map.outline or ()):
        yield from off_the_drawing(("map", "outline", index), point, road_map.size)


def _roads(road_map: Map) -> Iterator[Problem]:
    numbers = road_map.numbers()
    for index, road in enumerate(road_map.roads):
        for stop, name in enumerate(road):
            path, what = (
                ("map", "roads", index),
                "It leads to {name!r}, but no space has that name.",
            )
            if stop and folded(name) == folded(road[stop - 1]):
                what = "It leads from {name} to itself."
                yield problem(path, "road_to_itself", what, "Remove the repeat.", name=name)
            elif folded(name) in numbers:
                continue
            elif near := nearest(folded(name), numbers):
                mend, guess = "Did you mean {guess!r}?", road_map.spaces[numbers[near]].name
                yield problem(path, "misspelt_road", what, mend, name=name, guess=guess)
            else:
                mend = "Add that space, or take it off the road."
                yield problem(path, "road_to_nowhere", what, mend, name=name)


def _junctions(road_map: Map) -> Iterator[Problem]:
    for index, neighbours in enumerate(road_map.neighbours()):
        if (count := len(neighbours)) > MAX_ROADS:
            path, name = ("map", "spaces", index), road_map.spaces[index].name
            what, mend = "{count} roads meet there.", "Keep it to {most}."
            yield problem(path, "many_roads", what, mend, space=name, count=count, most=MAX_ROADS)


def _unreachable_spaces(road_map: Map) -> Iterator[Problem]:
    neighbours = road_map.neighbours()
    for concert in road_map.of_kind("concert"):
        neighbours[concert] = []
    starts = road_map.of_kind("start")
    reached = {space for start in starts for space in routes_from(start, neighbours.__getitem__)}
    for index, space in enumerate(road_map.spaces):
        if reached and index not in reached:
            path = ("map", "spaces", index)
            target = "the concert" if space.kind == "concert" else "it"
            what = f"No road leads to {target} from the start."
            mend = "Join it to a road. Nobody drives on past the concert."
            yield problem(path, "unreachable", what, mend, space=space.name)
