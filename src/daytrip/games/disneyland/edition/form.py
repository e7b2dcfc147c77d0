"""What a Disneyland edition file holds, and what can be wrong with one."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from daytrip.engine.errors import Problem
from daytrip.engine.forms import Extent, Form, Format, Name, Point, off_the_drawing
from daytrip.games.disneyland.edition.maze import (
    CIRCLE,
    ENTRANCE,
    MAX_SIDE,
    RABBIT,
    SQUARES,
    Maze,
    tidy_rows,
)
from daytrip.games.disneyland.rules.box import BOTTLES, LAYOUTS, MAX_SPACES, SIZES, TICKETS
from daytrip.games.disneyland.rules.travel import MIN_SPACES, PIPS

Share = Annotated[float, Meta(ge=0, le=1)]
LEAST_ODDS = 0.01
ONE_EACH = (
    "main_street",
    "tinker_bell",
    "frontierland",
    "adventureland",
    "fantasyland",
    "discoveryland",
)


class Chutes(Form, frozen=True):
    rubble: Share
    trolley: Share
    shovel: Share


class Odds(Form, frozen=True):
    castle: Share
    mountain: Chutes
    mountain_top: Chutes
    galleon: Share
    orbitron: Annotated[list[Share], Meta(min_length=PIPS, max_length=PIPS)]


class Labyrinth(Form, frozen=True):
    maze: str


class Space(Form, frozen=True):
    kind: Literal[
        "main_street", "path", "castle", "tinker_bell", "mickey", "minnie",
        "frontierland", "adventureland", "fantasyland", "discoveryland",
    ]  # fmt: skip
    at: Point
    rail: Point | None = None


class Park(Form, frozen=True):
    size: tuple[Extent, Extent]
    castle: Point
    spaces: Annotated[list[Space], Meta(min_length=MIN_SPACES, max_length=MAX_SPACES)]


class DisneylandForm(Form, frozen=True):
    format: Format
    game: Literal["disneyland"]
    name: Name
    odds: Odds
    labyrinth: Labyrinth
    park: Park


def problems(form: DisneylandForm) -> Iterator[Problem]:
    yield from _odds_problems(form.odds)
    yield from _park_problems(form.park)
    drawing_problems = list(_drawing_problems(tidy_rows(form.labyrinth.maze)))
    yield from drawing_problems or _lost_causes(Maze(form.labyrinth.maze))


def _odds_problems(odds: Odds) -> Iterator[Problem]:
    for name, chutes in (("mountain", odds.mountain), ("mountain_top", odds.mountain_top)):
        total = chutes.rubble + chutes.trolley + chutes.shovel
        if abs(total - 1) > 10.5 / TICKETS:
            yield Problem(
                f"odds.{name}", f"The three add up to {total:g}.", "Make them add up to 1."
            )
    ways_on = {
        "castle": (odds.castle, "Nobody could slide down the ramp"),
        "mountain": (
            odds.mountain.trolley + odds.mountain.shovel * odds.mountain_top.trolley,
            "Nobody could win the bag",
        ),
        "mountain_top": (
            1 - odds.mountain_top.shovel,
            "The nugget would land in the shovel for ever",
        ),
        "galleon": (odds.galleon, "Nobody could win the ears"),
        "orbitron": (max(odds.orbitron), "Nobody could win the teddy bear"),
    }
    for name, (share, reason) in ways_on.items():
        if share < LEAST_ODDS:
            mend = f"Give it a chance of at least {LEAST_ODDS} to go the player's way."
            yield Problem(f"odds.{name}", f"{reason}, so the game cannot end.", mend)


def _park_problems(park: Park) -> Iterator[Problem]:
    kinds = [space.kind for space in park.spaces]
    if len(kinds) % 2:
        what = (
            f"The loop has an odd number of spaces ({len(kinds)}), so the railway cannot join up."
        )
        yield Problem("park.spaces", what, "Add a space or remove one.")
    for kind in ONE_EACH:
        if (count := sum(kind == found for found in kinds)) != 1:
            none = f'No space is of kind "{kind}", so the game cannot end.'
            what = f'{count} spaces are of kind "{kind}".' if count else none
            yield Problem("park.spaces", what, "Have exactly one.")
    if "main_street" in kinds[1:]:
        yield Problem("park.spaces", "Main Street is not first.", "List the spaces from there.")
    yield from off_the_drawing("park.castle", park.castle, park.size)
    positions: dict[Point, int] = {}
    for number, space in enumerate(park.spaces, 1):
        where = f"park.spaces[{number}]"
        if (other := positions.setdefault(space.at, number)) != number:
            yield Problem(where, f"It is drawn on top of park.spaces[{other}].", "Change its `at`.")
        for point in filter(None, (space.at, space.rail)):
            yield from off_the_drawing(where, point, park.size)
    # One space too many or too few puts all the later ones out of step: name only the first.
    for number, space in enumerate(park.spaces, 1):
        if (shaded := number % 2 == 1) != (space.rail is not None):
            what = (
                "It is shaded, but has no `rail`."
                if shaded
                else "It is not shaded, but has a `rail`."
            )
            yield Problem(
                f"park.spaces[{number}]",
                what,
                "Give one to the first space and to every second space after it.",
            )
            break


def _drawing_problems(rows: list[str]) -> Iterator[Problem]:
    if not 0 < len(rows) <= MAX_SIDE or len(rows[0]) > MAX_SIDE:
        what = "It is too large." if rows else "It is empty."
        yield Problem("labyrinth.maze", what, f"Draw it at most {MAX_SIDE} squares each way.")
        return
    for number, row in enumerate(rows, 1):
        where = f"labyrinth.maze, row {number}"
        if len(row) != len(rows[0]):
            what = f"It has {len(row)} squares and the first row has {len(rows[0])}."
            yield Problem(where, what, "Make every row the same length.")
        if strange := sorted(set(row) - set(SQUARES)):
            yield Problem(
                where, f"{strange[0]!r} is not a kind of square.", f"Use only: {' '.join(SQUARES)}"
            )
    for mark, wanted, name in (
        (ENTRANCE, 1, "garden gateways"),
        (RABBIT, 1, "White Rabbits"),
        (CIRCLE, BOTTLES, "bottle circles"),
    ):
        if (count := "".join(rows).count(mark)) != wanted:
            yield Problem(
                "labyrinth.maze",
                f"The number of {name} ({mark}) is {count}.",
                f"Draw exactly {wanted}.",
            )


def _lost_causes(maze: Maze) -> Iterator[Problem]:
    if lost := [layout for layout in LAYOUTS.tolist() if not maze.can_be_won(layout)]:
        example = ", ".join(SIZES[size] for size in lost[0])
        yield Problem(
            "labyrinth.maze",
            f"{len(lost)} of the {len(LAYOUTS)} bottle layouts cannot be won, even by someone who "
            f"knows them. One is, in reading order: {example}.",
            "Add a door or a path, or move a circle, so that Alice is not shut in.",
        )
