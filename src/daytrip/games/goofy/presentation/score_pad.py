"""Scoring a game that was played with the cardboard, and a score sheet as JSON data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, get_args

from msgspec import UNSET, Meta, UnsetType, to_builtins

from daytrip.engine.definition import Json
from daytrip.engine.errors import InvalidSetup, Problem, problem
from daytrip.engine.forms import Form, fill_form
from daytrip.engine.sets import listed
from daytrip.engine.state import MAX_PLAYERS, MIN_PLAYERS
from daytrip.games.goofy.edition.form import Count, Tokens
from daytrip.games.goofy.presentation import schema
from daytrip.games.goofy.rules.box import KINDS
from daytrip.games.goofy.rules.scoring import add_up
from daytrip.games.goofy.rules.sheet import HEAD_START, SEAT, TOTAL, Sheet

CONTESTS, DECIDED = get_args(schema.ContestName), get_args(schema.Decided)
CARDS_IN_THE_BOX, TOKENS_IN_THE_BOX = 50, 6
LIKELY_SEAT_POINTS = 25
"""At most. The rulebook does not list them: this is about twice the stand-in's best seat."""


class Entry(Form, frozen=True):
    cactus: Count = 0
    camera: Count = 0
    microphone: Count = 0
    rod: Count = 0
    car: Count = 0
    tokens: Tokens = []  # noqa: RUF012 (msgspec copies it)
    seat: Count = 0


class Pad(Form, frozen=True):
    players: Annotated[list[Entry], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]


class Score(NamedTuple):
    points: tuple[int, ...]
    winners: tuple[int, ...]
    lines: list[dict[str, int]]
    """Each player's points for each kind of card, `bonus`, `seat` and `total`."""
    contests: list[Json]
    """For `cameras`, `first_microphone`, `second_microphone` and `victory`: who was `tied` for the
    most, the `winners`, and how it was `decided`: `outright`, `cactus`, `seat` or `shared`."""


def score(players: Sequence[Mapping[str, Any]]) -> Score:
    """Score 2 to 4 players, each given as counts of cards, a list of `tokens` and `seat` points."""
    pad, problems = fill_form(Pad, {"players": players})
    problems = problems or list(_shared_seats(pad))
    if problems:
        raise InvalidSetup("\n".join(map(str, problems)), problems)
    sheet = Sheet()
    sheet.player_count = len(pad.players)
    for tally, entry in zip(sheet.players, pad.players, strict=False):
        for column, kind in enumerate(KINDS):
            tally.held[column] = getattr(entry, kind)
            tally.tokens[column] = entry.tokens.count(kind)
        tally.held[SEAT] = entry.seat
    add_up(sheet)
    read = read_sheet(sheet)
    points = tuple(line.total for line in read.lines)
    return Score(points, listed(sheet.victory.winners), **to_builtins(read))


def _shared_seats(pad: Pad) -> Iterator[Problem]:
    """No two seats at the concert are worth the same, and each holds one player."""
    seats = [entry.seat for entry in pad.players]
    for index, points in enumerate(seats):
        if points and points in seats[:index]:
            what, mend = "Two players have the seat worth {points}.", "Give each their own seat."
            yield problem(("players", index, "seat"), "shared_seat", what, mend, points=points)


def score_pad(players: Any) -> Json:
    """With `doubts`: what was probably mistyped, and is scored all the same."""
    scored = score(players)._asdict()
    pad, _ = fill_form(Pad, {"players": players})
    return scored | {"doubts": to_builtins([*_doubts(pad.players)])}


def _doubts(entries: Sequence[Entry]) -> Iterator[Problem]:
    cards = sum(getattr(entry, kind) for entry in entries for kind in KINDS)
    tokens = sum(len(entry.tokens) for entry in entries)
    if cards > CARDS_IN_THE_BOX:
        what, mend = "That is {count} cards, and the box has {most}.", "Count them again."
        yield problem(("players",), "extra_cards", what, mend, count=cards, most=CARDS_IN_THE_BOX)
    if tokens > TOKENS_IN_THE_BOX:
        what, mend = "That is {count} tokens, and the box has {most}.", "Count them again."
        yield problem(
            ("players",), "extra_tokens", what, mend, count=tokens, most=TOKENS_IN_THE_BOX
        )
    if (points := max(entry.seat for entry in entries)) > LIKELY_SEAT_POINTS:
        what, mend = "{points} points is a lot for a seat.", "Check the number printed on it."
        yield problem(("players",), "dear_seat", what, mend, points=points)


def head_starts_on(sheet: Sheet) -> Sequence[int | UnsetType]:
    """Each seat's. A game with none says nothing of them."""
    starts = [tally.points[HEAD_START] for tally in sheet.players[: sheet.player_count]]
    return starts if any(starts) else [UNSET] * len(starts)


def read_sheet(sheet: Sheet) -> schema.Sheet:
    lines = []
    for tally, start in zip(sheet.players, head_starts_on(sheet), strict=False):
        by_the_book = dict(
            zip(schema.Line.__struct_fields__, tally.points[:HEAD_START], strict=False)
        )
        lines.append(schema.Line(**by_the_book, total=tally.points[TOTAL], head_start=start))
    contests = [
        schema.Contest(name, [*listed(held.tied)], [*listed(held.winners)], DECIDED[held.decided])
        for name in CONTESTS
        if (held := getattr(sheet, name)).tied
    ]
    return schema.Sheet(lines, contests)
