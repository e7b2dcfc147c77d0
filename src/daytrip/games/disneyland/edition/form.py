"""What a Disneyland edition file holds, and what can be wrong with one."""

from collections import Counter
from collections.abc import Callable, Iterator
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
from daytrip.engine.text import shown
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
from daytrip.games.disneyland.rules.journeys import MIN_SPACES, PIPS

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
_SPACES, _MAZE = ("park", "spaces"), ("labyrinth", "maze")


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

    def tidied(self) -> Self:
        """With nothing in the labyrinth's drawing but its rows."""
        return replace(self, labyrinth=Labyrinth("\n".join(tidy_rows(self.labyrinth.maze))))


def problems(form: DisneylandForm) -> Iterator[Problem]:
    for check in (_chutes, _hopeless_toys, _loop, _landmarks, _positions, _railway, _labyrinth):
        with if_readable:
            yield from check(form)


def _chutes(form: DisneylandForm) -> Iterator[Problem]:
    for name in ("mountain", "mountain_top"):
        with if_readable:
            chutes = getattr(form.odds, name)
            total = chutes.rubble + chutes.trolley + chutes.shovel
            if abs(total - 1) > 10.5 / TICKETS:
                what, mend = "The three add up to {total:g}.", "Make them add up to 1."
                yield problem(("odds", name), "odds_total", what, mend, total=round(total, 6))


def _hopeless_toys(form: DisneylandForm) -> Iterator[Problem]:
    odds = form.odds
    ways_on: dict[str, tuple[Callable[[], float], str]] = {
        "castle": (lambda: odds.castle, "Nobody could slide down the ramp"),
        "mountain": (
            lambda: odds.mountain.trolley + odds.mountain.shovel * odds.mountain_top.trolley,
            "Nobody could win the bag",
        ),
        "mountain_top": (
            lambda: 1 - odds.mountain_top.shovel,
            "The nugget would land in the shovel for ever",
        ),
        "galleon": (lambda: odds.galleon, "Nobody could win the ears"),
        "orbitron": (lambda: max(odds.orbitron), "Nobody could win the teddy bear"),
    }
    for name, (share, reason) in ways_on.items():
        with if_readable:
            if share() < LEAST_ODDS:
                what = f"{reason}, so the game cannot end."
                mend = "Give it a chance of at least {least} to go the player's way."
                yield problem(("odds", name), "hopeless_toy", what, mend, least=LEAST_ODDS)


def _loop(form: DisneylandForm) -> Iterator[Problem]:
    if (count := len(form.park.spaces)) % 2:
        what = "The loop has an odd number of spaces ({count}), so the railway cannot join up."
        yield problem(_SPACES, "odd_loop", what, "Add a space or remove one.", count=count)


def _landmarks(form: DisneylandForm) -> Iterator[Problem]:
    kinds: list[str] = [space.kind for space in form.park.spaces]
    for kind in ONE_EACH:
        paths: list[KeyPath] = [(*_SPACES, n) for n, each in enumerate(kinds) if each == kind]
        for path in paths or [_SPACES]:
            yield from not_one_of_kind(path, kind, len(paths))
    if "main_street" in kinds[1:]:
        path = (*_SPACES, kinds.index("main_street", 1))
        yield problem(
            path, "late_start", "Main Street is not first.", "List the spaces from there."
        )


def _positions(form: DisneylandForm) -> Iterator[Problem]:
    park = form.park
    with if_readable:
        yield from off_the_drawing(("park", "castle"), park.castle, park.size)
    positions: dict[Point, int] = {}
    for index, space in enumerate(park.spaces):
        with if_readable:
            if (first := positions.setdefault(space.at, index)) != index:
                what, mend = "It is drawn on top of {other}.", "Change its `at`."
                other = f"park.spaces[{first + 1}]"
                yield problem((*_SPACES, index), "overlap", what, mend, other=other)
        for key in ("at", "rail"):
            with if_readable:
                if point := getattr(space, key):
                    yield from off_the_drawing((*_SPACES, index, key), point, park.size)


def _railway(form: DisneylandForm) -> Iterator[Problem]:
    # One space too many or too few puts all the later ones out of step: name only the first.
    mend = "Give one to the first space and to every second space after it."
    for index, space in enumerate(form.park.spaces):
        path, shaded = (*_SPACES, index), index % 2 == 0
        with if_readable:
            if shaded and not space.rail:
                yield problem(path, "missing_rail", "It is shaded, but has no `rail`.", mend)
                return
            if space.rail and not shaded:
                yield problem(path, "stray_rail", "It is not shaded, but has a `rail`.", mend)
                return


def _labyrinth(form: DisneylandForm) -> Iterator[Problem]:
    drawing_problems = list(_drawing_problems(tidy_rows(form.labyrinth.maze)))
    yield from drawing_problems or _lost_causes(Maze(form.labyrinth.maze))


def _drawing_problems(rows: list[str]) -> Iterator[Problem]:
    if not 0 < len(rows) <= MAX_SIDE or len(rows[0]) > MAX_SIDE:
        what = "It is too large." if rows else "It is empty."
        mend = "Draw it at most {most} squares each way."
        side = max(len(rows), len(rows[0])) if rows else 0
        yield problem(_MAZE, "maze_size", what, mend, count=side, most=MAX_SIDE)
        if not rows:
            return
    for row, marks in enumerate(rows, 1):
        if (count := len(marks)) != (first := len(rows[0])):
            what = "It has {count} squares and the first row has {first}."
            mend = "Make every row the same length."
            yield problem(_MAZE, "ragged_maze", what, mend, row=row, count=count, first=first)
        if strange := sorted(set(marks) - set(SQUARES)):
            what, mend = "{mark} is not a kind of square.", "Use only: {known}"
            mark, known = shown(strange[0]), " ".join(SQUARES)
            yield problem(_MAZE, "strange_square", what, mend, row=row, mark=mark, known=known)
    squares, mend = Counter("".join(rows)), "Draw exactly one."
    if (count := squares[ENTRANCE]) != 1:
        what = "The number of garden gateways (G) is {count}."
        yield problem(_MAZE, "gateways", what, mend, count=count)
    if (count := squares[RABBIT]) != 1:
        what = "The number of White Rabbits (R) is {count}."
        yield problem(_MAZE, "rabbits", what, mend, count=count)
    if (count := squares[CIRCLE]) != BOTTLES:
        what, mend = "The number of bottle circles (o) is {count}.", "Draw exactly {wanted}."
        yield problem(_MAZE, "circles", what, mend, count=count, wanted=BOTTLES)


def _lost_causes(maze: Maze) -> Iterator[Problem]:
    if maze.is_walled_in():
        what = "Hedges cut the White Rabbit off from the gateway."
        yield problem(_MAZE, "walled_in", what, "Join them with a path or a door.")
    elif lost := [layout for layout in LAYOUTS if not maze.can_be_won(layout)]:
        column, row = maze.dead_end(lost[0])
        yield problem(
            _MAZE,
            "shut_in",
            "{count} of the {layouts} bottle layouts cannot be won, even by someone who knows "
            "them. One is, in reading order: {example}. With it Alice can be stuck at column "
            "{column} of this row.",
            "Add a door or a path, or move a circle, so that Alice is not shut in.",
            count=len(lost),
            layouts=len(LAYOUTS),
            example=", ".join(SIZES[size] for size in lost[0]),
            column=column + 1,
            row=row + 1,
        )
