"""The four challenges. Each function says whether its try is over."""

from daytrip.disneyland.box import (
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
from daytrip.disneyland.maze import reach_index
from daytrip.disneyland.state import Alice, Prompt, State, Told, ask, leave_to_chance, next_seat
from daytrip.engine.compiled import compiled
from daytrip.engine.sets import first, only
from daytrip.engine.state import tell


@compiled
def corner(game: State, box: Box) -> int:
    """The souvenir of the corner where the mover stands."""
    return box.spaces[game.table.players[game.table.mover].space]


@compiled
def take_up(game: State, box: Box) -> None:
    table, souvenir = game.table, corner(game, box)
    tell(game, Told.CHALLENGE, table.mover, souvenir, 0, 0)
    if souvenir == BAG:
        leave_to_chance(table, Prompt.MOUNTAIN)
    elif souvenir == EARS:
        leave_to_chance(table, Prompt.GALLEON)
    elif souvenir == BALLOONS:
        ask(table, next_seat(table), Prompt.LAY_BOTTLES)
    else:
        leave_to_chance(table, Prompt.CONTACTS)


@compiled
def finish(game: State, box: Box, won: bool) -> bool:
    table, souvenir = game.table, corner(game, box)
    if won:
        table.players[table.mover].souvenirs |= only(souvenir)
        table.points[table.mover] += 1
    tell(game, Told.WON if won else Told.LOST, table.mover, souvenir, 0, 0)
    return True


# Frontierland: Big Thunder Mountain


@compiled
def drop_nugget(game: State, box: Box, chute: int) -> bool:
    tell(game, Told.NUGGET, game.table.mover, chute, 0, 0)
    if chute == SHOVEL:
        leave_to_chance(game.table, Prompt.MOUNTAIN_TOP)
        return False
    return finish(game, box, chute == TROLLEY)


# Discoveryland: Master of the Orbitron


@compiled
def allow_contacts(game: State, pips: int) -> None:
    game.table.roll = pips
    tell(game, Told.CONTACTS, game.table.mover, pips, 0, 0)
    leave_to_chance(game.table, Prompt.ORBITRON)


# Fantasyland: Alice's Curious Labyrinth


@compiled
def within_reach(box: Box, alice: Alice) -> int:
    """The set of bottles, and the centre, that Alice can get to at her size."""
    return box.maze[reach_index(alice.place, alice.size, alice.bottles)]


@compiled
def lay_bottles(game: State, seat: int, layout: int) -> None:
    alice = game.table.alice
    game.secrets[seat].layout = layout
    alice.place, alice.size, alice.bottles = GATEWAY, NORMAL, first(BOTTLES)
    tell(game, Told.BOTTLES_LAID, seat, 0, 0, 0)
    ask(game.table, game.table.mover, Prompt.LABYRINTH)


@compiled
def walk_alice(game: State, box: Box, stop: int) -> bool:
    table, alice = game.table, game.table.alice
    if stop != CENTRE:
        alice.place = stop
        alice.size = alice.turned[stop] = LAYOUTS[game.secrets[next_seat(table)].layout, stop]
        alice.bottles &= ~only(stop)
    tell(game, Told.ALICE, table.mover, stop, alice.size, 0)
    if stop == CENTRE or not within_reach(box, alice):
        return leave_labyrinth(game, box, stop == CENTRE)
    return False


@compiled
def leave_labyrinth(game: State, box: Box, won: bool) -> bool:
    game.secrets[next_seat(game.table)].layout = 0
    return finish(game, box, won)
