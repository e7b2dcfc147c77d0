"""A position as data and as text, from what a seat has seen."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, get_args

from msgspec import UNSET
from msgspec.structs import asdict, replace

from daytrip.engine.layout import copy_of
from daytrip.engine.sets import has, listed
from daytrip.engine.state import NONE
from daytrip.games.disneyland.edition.maze import Maze
from daytrip.games.disneyland.edition.packing import DisneylandEdition
from daytrip.games.disneyland.presentation import schema
from daytrip.games.disneyland.rules import challenges, codes, movement, spaces
from daytrip.games.disneyland.rules.box import (
    ALL_SOUVENIRS,
    CENTRE,
    LAYOUTS,
    SIZES,
    SOUVENIRS,
    Box,
    SpaceKind,
)
from daytrip.games.disneyland.rules.journeys import JOURNEYS, RAIL, Journey, Way, journeys
from daytrip.games.disneyland.rules.state import (
    Alice,
    Board,
    Landing,
    Player,
    Prompt,
    State,
    Where,
    next_seat,
)

PROMPTS = {int(Prompt[name.upper()]): name for name in get_args(schema.Prompt)}
LANDINGS = {Landing[name.upper()]: name for name in get_args(schema.Landing)}
WHERE = get_args(schema.Where)
STRIDES = {
    "walk": (1, 0),
    "ride": (RAIL, RAIL),
    "shunt": (0, RAIL),
    "board": (0, 0),
    "step_off": (0, 0),
}
"""How far each leg of a journey takes the pawn and the train."""


def public(edition: DisneylandEdition, board: Board, common: dict[str, Any]) -> schema.View:
    box, players = edition.box, board.players[: board.player_count]
    return schema.View(
        **common,
        prompt=PROMPTS.get(board.prompt),
        turn=board.mover,
        loop=box.loop,
        pawns=[player.space for player in players],
        where=[WHERE[player.where] for player in players],
        characters=[player.character for player in players],
        rider=None if board.rider == NONE else board.rider,
        train=board.train,
        souvenirs=[[SOUVENIRS[won] for won in listed(player.souvenirs)] for player in players],
        goals=[goals(box, player) for player in players],
        roll=board.roll if board.prompt == Prompt.TRAVEL else None,
        contacts=board.roll if board.prompt == Prompt.ORBITRON else None,
        labyrinth=_labyrinth(edition, board),
        second_tries=board.second_tries[: len(players)] if board.head_starts else UNSET,
    )


def goals(box: Box, player: Player) -> list[int]:
    """The spaces that would bring a player nearer the parade."""
    if player.souvenirs == ALL_SOUVENIRS:
        return [box.tinker_bell]
    return [
        space
        for souvenir, space in enumerate(box.corners[:])
        if challenges.can_take_up(player, souvenir)
    ]


def _labyrinth(edition: DisneylandEdition, board: Board) -> schema.Labyrinth | None:
    if board.prompt not in (Prompt.LAY_BOTTLES, Prompt.LABYRINTH):
        return None
    maze, alice, laid = edition.maze, board.alice, board.prompt == Prompt.LABYRINTH
    bottles = []
    for circle, square in enumerate(maze.circles):
        gone = laid and not has(alice.bottles, circle)
        bottles.append(
            schema.Bottle([*square], gone, SIZES[alice.turned[circle]] if gone else None)
        )
    if not laid:
        return schema.Labyrinth(next_seat(board), None, bottles, [], [])
    figure = schema.Alice([*maze.square_of(alice.place)], SIZES[alice.size])
    standing = alice.place, alice.size, alice.bottles
    squares = [[*square] for square in maze.open_squares(*standing)]
    ways = [schema.WayOn([*stop], onward) for stop, onward in maze.ways_on(*standing).items()]
    return schema.Labyrinth(next_seat(board), figure, bottles, squares, ways)


def add_secrets(
    edition: DisneylandEdition, view: schema.View, seen: State, known: Sequence[int]
) -> schema.View:
    labyrinth = view.labyrinth
    if not (labyrinth and labyrinth.alice and labyrinth.setter in known):
        return view
    laid = zip(labyrinth.bottles, LAYOUTS[seen.secrets[labyrinth.setter].layout], strict=True)
    bottles = [replace(bottle, size=SIZES[size]) for bottle, size in laid]
    return replace(view, labyrinth=replace(labyrinth, bottles=bottles))


@cache
def _ring(loop: int) -> list[int]:
    """Two laps of the footpath's spaces."""
    return [*range(loop)] * 2


@cache
def _legs(ways: tuple[Way, ...]) -> list[tuple[Way, int, int]]:
    """Each run of one way, with how far it takes the pawn and the train."""
    runs = [(way, len(list(run))) for way, run in groupby(ways)]
    return [(way, STRIDES[way][0] * strides, STRIDES[way][1] * strides) for way, strides in runs]


def journey_data(board: Board, box: Box, journey: Journey, ways: tuple[Way, ...]) -> schema.Journey:
    """Where a journey ends, and a real route there as legs: each with the spaces that it passes."""
    pawn, train, loop = board.players[board.mover].space, board.train, box.loop
    rider = None if board.rider in (NONE, board.mover) else board.rider
    put_down, legs = None, []
    ring = _ring(loop)
    for way, walked, driven in _legs(ways):
        path, track = ring[pawn : pawn + walked + 1], ring[train : train + driven + 1 : RAIL]
        legs.append(schema.Leg(way, path, track, rider))
        pawn, train = path[-1], track[-1]
        if way == "board" and rider is not None:
            put_down, rider = schema.PutDown(rider, train), None
    carried = rider if journey.train else None
    return schema.Journey(pawn, journey.advance, journey.aboard, train, put_down, carried, legs)


_routes = lru_cache(maxsize=1024)(Maze.routes)


def walk_data(
    edition: DisneylandEdition, alice: Alice, stop: int
) -> tuple[int | None, list[schema.Square]]:
    """The bottle that Alice walks to, or None for the centre, and her route."""
    route = _routes(edition.maze, alice.place, alice.size, alice.bottles)[stop]
    return None if stop == CENTRE else stop, [list(square) for square in route]


def landing_after(board: Board, box: Box, move: int) -> schema.Landing | None:
    """What a journey or a flight would set off."""
    after = copy_of(board)
    if board.prompt == Prompt.FLY:
        movement.place(after, board.mover, move - codes.FLY_TO, Where.FOOTPATH)
    elif not movement.move_pieces(after, box, move - codes.TRAVEL):
        return None
    return LANDINGS.get(spaces.landing(after, box))


def choices(
    edition: DisneylandEdition, board: Board, seat: int, moves: Sequence[int]
) -> list[schema.Choice]:
    box = edition.box
    ways = journeys(movement.situation(board, box)) if board.prompt == Prompt.TRAVEL else {}

    def choice(move: int, words: str) -> schema.Choice:
        if board.prompt == Prompt.TRAVEL:
            end = JOURNEYS[move - codes.TRAVEL]
            journey = journey_data(board, box, end, ways[end])
            plain = journey.aboard or box.spaces[journey.space].kind == SpaceKind.PATH
            landing = None if plain else landing_after(board, box, move)
            return schema.TravelChoice(**asdict(journey), move=words, landing=landing)
        if move in (codes.STAY, codes.TRY, codes.PASS, codes.GIVE_UP):
            return schema.PlainChoice(words)
        if board.prompt == Prompt.SUMMON:
            return schema.SummonChoice(words, move - codes.SUMMON)
        if board.prompt == Prompt.FLY:
            return schema.FlyChoice(words, move - codes.FLY_TO, landing_after(board, box, move))
        if board.prompt == Prompt.LAY_BOTTLES:
            return schema.LayChoice(words, [SIZES[size] for size in LAYOUTS[move - codes.LAY]])
        return schema.WalkChoice(words, *walk_data(edition, board.alice, move - codes.GO_TO))

    return [choice(move, edition.moves[move]) for move in moves]


def text(edition: DisneylandEdition, view: schema.View) -> str:
    roll = f", rolled {view.roll}" if view.roll else ""
    lines = [
        f"Round {view.round}, seat {view.turn}'s turn{roll}",
        f"Train at {view.train} of {view.loop}",
    ]
    for seat, (space, where) in enumerate(zip(view.pawns, view.where, strict=True)):
        place = edition.form.park.spaces[space].kind if where == "footpath" else where
        souvenirs = ", ".join(view.souvenirs[seat]) or "no souvenirs"
        if view.second_tries and (left := view.second_tries[seat]):
            souvenirs += f"; second tries: {left}"
        lines.append(f"Seat {seat} at {space} ({place.replace('_', ' ')}) with {souvenirs}")
    if view.labyrinth and (alice := view.labyrinth.alice):
        rows = [list(row) for row in edition.maze.rows]
        for circle, bottle in enumerate(view.labyrinth.bottles):
            x, y = bottle.at
            rows[y][x] = "." if bottle.gone else str(circle)
        x, y = alice.at
        rows[y][x] = "A"
        lines += [f"Alice is {alice.size}", *map("".join, rows)]
    return "\n".join(lines)
