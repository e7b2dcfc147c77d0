"""The four challenges. Each function says whether its try is over."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import first, only
from daytrip.engine.state import tell
from daytrip.games.disneyland.edition.maze import reach_index
from daytrip.games.disneyland.rules.box import (
    BAG,
    BALLOONS,
    BOTTLES,
    CENTRE,
    EARS,
    GATEWAY,
    LAYOUTS,
    NORMAL,
    SHOVEL,
    TROLLEY,
    Box,
)
from daytrip.games.disneyland.rules.state import (
    Alice,
    Prompt,
    State,
    Told,
    ask,
    leave_to_chance,
    next_seat,
)


@compiled
def corner(game: State, box: Box) -> int:
    """The souvenir of the corner where the mover stands."""
    return box.spaces[game.board.players[game.board.mover].space]


@compiled
def take_up(game: State, box: Box) -> None:
    board, souvenir = game.board, corner(game, box)
    tell(game, Told.CHALLENGE, board.mover, souvenir, 0, 0)
    if souvenir == BAG:
        leave_to_chance(board, Prompt.MOUNTAIN)
    elif souvenir == EARS:
        leave_to_chance(board, Prompt.GALLEON)
    elif souvenir == BALLOONS:
        ask(board, next_seat(board), Prompt.LAY_BOTTLES)
    else:
        leave_to_chance(board, Prompt.CONTACTS)


@compiled
def finish(game: State, box: Box, won: bool) -> bool:
    board, souvenir = game.board, corner(game, box)
    if won:
        board.players[board.mover].souvenirs |= only(souvenir)
        board.points[board.mover] += 1
    tell(game, Told.WON if won else Told.LOST, board.mover, souvenir, 0, 0)
    return True


# Frontierland: Big Thunder Mountain


@compiled
def drop_nugget(game: State, box: Box, chute: int) -> bool:
    tell(game, Told.NUGGET, game.board.mover, chute, 0, 0)
    if chute == SHOVEL:
        leave_to_chance(game.board, Prompt.MOUNTAIN_TOP)
        return False
    return finish(game, box, chute == TROLLEY)


# Discoveryland: Master of the Orbitron


@compiled
def allow_contacts(game: State, pips: int) -> None:
    game.board.roll = pips
    tell(game, Told.CONTACTS, game.board.mover, pips, 0, 0)
    leave_to_chance(game.board, Prompt.ORBITRON)


# Fantasyland: Alice's Curious Labyrinth


@compiled
def within_reach(box: Box, alice: Alice) -> int:
    """The set of bottles, and the centre, that Alice can get to at her size."""
    return box.maze[reach_index(alice.place, alice.size, alice.bottles)]


@compiled
def lay_bottles(game: State, seat: int, layout: int) -> None:
    alice = game.board.alice
    game.secrets[seat].layout = layout
    alice.place, alice.size, alice.bottles = GATEWAY, NORMAL, first(BOTTLES)
    tell(game, Told.BOTTLES_LAID, seat, 0, 0, 0)
    ask(game.board, game.board.mover, Prompt.LABYRINTH)


@compiled
def walk_alice(game: State, box: Box, stop: int) -> bool:
    board, alice = game.board, game.board.alice
    if stop != CENTRE:
        alice.place = stop
        alice.size = alice.turned[stop] = LAYOUTS[game.secrets[next_seat(board)].layout, stop]
        alice.bottles &= ~only(stop)
    tell(game, Told.ALICE, board.mover, stop, alice.size, 0)
    if stop == CENTRE or not within_reach(box, alice):
        return leave_labyrinth(game, box, stop == CENTRE)
    return False


@compiled
def leave_labyrinth(game: State, box: Box, won: bool) -> bool:
    game.secrets[next_seat(game.board)].layout = 0
    return finish(game, box, won)
