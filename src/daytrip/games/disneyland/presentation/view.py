"""A position as JSON data and as text, from what a seat has seen."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from daytrip.engine.definition import Json
from daytrip.engine.sets import has, listed
from daytrip.engine.state import NONE
from daytrip.games.disneyland.rules import turn as rules
from daytrip.games.disneyland.rules.box import (
    ALL_SOUVENIRS,
    BOTTLES,
    CENTRE,
    FLY_TO,
    GIVE_UP,
    GO_TO,
    LAY,
    LAYOUTS,
    SIZES,
    SOUVENIRS,
    STAY,
    SUMMON,
    TRAVEL,
    Box,
)
from daytrip.games.disneyland.rules.state import (
    Alice,
    Board,
    Player,
    Prompt,
    State,
    Where,
    next_seat,
)
from daytrip.games.disneyland.rules.travel import JOURNEYS, RAIL, Journey, journeys

if TYPE_CHECKING:
    from daytrip.games.disneyland.edition.packing import DisneylandEdition

PROMPTS = {int(prompt): prompt.name.lower() for prompt in Prompt if prompt != Prompt.OVER}
WHERE = [where.name.lower() for where in Where]
STRIDES = {
    "walk": (1, 0),
    "ride": (RAIL, RAIL),
    "shunt": (0, RAIL),
    "board": (0, 0),
    "step_off": (0, 0),
}
"""How far each leg of a journey takes the pawn and the train."""


def describe(edition: "DisneylandEdition", seen: State, known: Sequence[int]) -> Json:
    board, box = seen.board, edition.box
    players = board.players[: board.player_count]
    return {
        "prompt": PROMPTS.get(board.prompt),
        "turn": board.mover,
        "loop": box.loop,
        "pawns": [player.space for player in players],
        "where": [WHERE[player.where] for player in players],
        "characters": [player.character for player in players],
        "rider": None if board.rider == NONE else board.rider,
        "train": board.train,
        "souvenirs": [[SOUVENIRS[won] for won in listed(player.souvenirs)] for player in players],
        "goals": [goals(box, player) for player in players],
        "roll": board.roll if board.prompt == Prompt.TRAVEL else None,
        "contacts": board.roll if board.prompt == Prompt.ORBITRON else None,
        "labyrinth": _labyrinth(edition, seen, known),
    }


def goals(box: Box, player: Player) -> list[int]:
    """The spaces that would bring a player nearer the parade."""
    if player.souvenirs == ALL_SOUVENIRS:
        return [box.tinker_bell]
    return [space for kind, space in enumerate(box.corners[:]) if rules.can_take_up(player, kind)]


def _labyrinth(edition: "DisneylandEdition", seen: State, known: Sequence[int]) -> Json | None:
    board, maze = seen.board, edition.maze
    if board.prompt not in (Prompt.LAY_BOTTLES, Prompt.LABYRINTH):
        return None
    setter, alice = next_seat(board), board.alice
    laid = board.prompt == Prompt.LABYRINTH

    def bottle(circle: int) -> Json:
        gone = laid and not has(alice.bottles, circle)
        size = SIZES[alice.turned[circle]] if gone else None
        if laid and setter in known:
            size = SIZES[LAYOUTS[seen.secrets[setter].layout, circle]]
        return {"at": list(maze.circles[circle]), "gone": gone, "size": size}

    return {
        "setter": setter,
        "alice": {"at": list(maze.square_of(alice.place)), "size": SIZES[alice.size]}
        if laid
        else None,
        "bottles": [bottle(circle) for circle in range(BOTTLES)],
    }


def journey_data(board: Board, box: Box, journey: Journey) -> Json:
    """Where a journey ends, and a real route there as legs: each with the spaces that it passes."""
    pawn, train = board.players[board.mover].space, board.train
    rider = None if board.rider in (NONE, board.mover) else board.rider
    put_down, legs = None, []
    for leg, run in groupby(journeys(rules.situation(board, box))[journey]):
        strides = sum(1 for _ in run)
        walked, driven = (stride * strides for stride in STRIDES[leg])
        legs.append(
            {
                "leg": leg,
                "pawn": [(pawn + step) % box.loop for step in range(walked + 1)],
                "train": [(train + step) % box.loop for step in range(0, driven + 1, RAIL)],
                "rider": rider,
            }
        )
        pawn, train = (pawn + walked) % box.loop, (train + driven) % box.loop
        if leg == "board" and rider is not None:
            put_down, rider = {"seat": rider, "space": train}, None
    return {
        "space": pawn,
        "advance": journey.advance,
        "aboard": journey.aboard,
        "train": train,
        "put_down": put_down,
        "carried": rider if journey.train else None,
        "legs": legs,
    }


def alice_data(edition: "DisneylandEdition", alice: Alice, stop: int) -> Json:
    route = edition.maze.routes(alice.place, alice.size, alice.bottles)[stop]
    return {"bottle": None if stop == CENTRE else stop, "route": [list(square) for square in route]}


def choices(edition: "DisneylandEdition", seen: State, moves: Sequence[int]) -> list[Json]:
    def effect(move: int) -> Json:
        if move < SUMMON:
            return journey_data(seen.board, edition.box, JOURNEYS[move - TRAVEL])
        if move < FLY_TO:
            return {"seat": move - SUMMON}
        if move < STAY:
            return {"space": move - FLY_TO}
        if LAY <= move < GO_TO:
            return {"sizes": [SIZES[size] for size in LAYOUTS[move - LAY].tolist()]}
        if GO_TO <= move < GIVE_UP:
            return alice_data(edition, seen.board.alice, move - GO_TO)
        return {}

    return [{"move": edition.moves[move], **effect(move)} for move in moves]


def text(edition: "DisneylandEdition", view: Json) -> str:
    roll = f", rolled {view['roll']}" if view["roll"] else ""
    lines = [
        f"Round {view['round']}, seat {view['turn']}'s turn{roll}",
        f"Train at {view['train']} of {view['loop']}",
    ]
    for seat, (space, where) in enumerate(zip(view["pawns"], view["where"], strict=True)):
        place = edition.form.park.spaces[space].kind if where == "footpath" else where
        souvenirs = ", ".join(view["souvenirs"][seat]) or "no souvenirs"
        lines.append(f"Seat {seat} at {space} ({place.replace('_', ' ')}) with {souvenirs}")
    if (labyrinth := view["labyrinth"]) and labyrinth["alice"]:
        rows = [list(row) for row in edition.maze.rows]
        for circle, bottle in enumerate(labyrinth["bottles"]):
            rows[bottle["at"][1]][bottle["at"][0]] = "." if bottle["gone"] else str(circle)
        x, y = labyrinth["alice"]["at"]
        rows[y][x] = "A"
        lines += [f"Alice is {labyrinth['alice']['size']}", *map("".join, rows)]
    return "\n".join(lines)
