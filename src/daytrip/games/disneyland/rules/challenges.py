"""The four challenges. Each is optional, and a try ends the turn either way."""

from daytrip.engine.backend import compiled
from daytrip.engine.sets import first, has, including, without
from daytrip.engine.state import NONE
from daytrip.games.disneyland.rules import codes
from daytrip.games.disneyland.rules.box import (
    BAG,
    BALLOONS,
    BOTTLES,
    CENTRE,
    EARS,
    GATEWAY,
    NORMAL,
    Box,
    size_on,
    stops_open_to,
)
from daytrip.games.disneyland.rules.news import EventType, tell
from daytrip.games.disneyland.rules.second_tries import spend_second_try
from daytrip.games.disneyland.rules.state import (
    Board,
    Player,
    Prompt,
    State,
    ask,
    leave_to_chance,
    next_seat,
)
from daytrip.games.disneyland.rules.turn import end_turn


@compiled
def souvenir_here(board: Board, box: Box) -> int:
    return box.spaces[board.players[board.mover].space].souvenir


@compiled
def can_take_up(player: Player, souvenir: int) -> bool:
    """The bag comes first, and a won challenge is not played again."""
    if souvenir == NONE or has(player.souvenirs, souvenir):
        return False
    return souvenir == BAG or has(player.souvenirs, BAG)


@compiled
def take_up(game: State, box: Box) -> None:
    souvenir = souvenir_here(game.board, box)
    tell(game, EventType.CHALLENGE, souvenir=souvenir)
    begin_try(game.board, souvenir)


@compiled
def begin_try(board: Board, souvenir: int) -> None:
    if souvenir == BAG:
        leave_to_chance(board, Prompt.MOUNTAIN)
    elif souvenir == EARS:
        leave_to_chance(board, Prompt.GALLEON)
    elif souvenir == BALLOONS:
        ask(board, next_seat(board), Prompt.LAY_BOTTLES)
    else:
        leave_to_chance(board, Prompt.CONTACTS)


@compiled
def decline(game: State, box: Box) -> None:
    tell(game, EventType.PASS, souvenir=souvenir_here(game.board, box))
    end_turn(game, box)


@compiled
def end_try(game: State, box: Box, won: bool) -> None:
    """The galleon and the Orbitron come straight here: their toys say only won or lost."""
    board, souvenir = game.board, souvenir_here(game.board, box)
    if won:
        player = board.players[board.mover]
        player.souvenirs = including(player.souvenirs, souvenir)
        board.points[board.mover] += 1
    tell(game, EventType.WON if won else EventType.LOST, souvenir=souvenir)
    if not won and spend_second_try(game, souvenir):
        begin_try(board, souvenir)
    else:
        end_turn(game, box)


# Frontierland: Big Thunder Mountain


@compiled
def drop_nugget(game: State, box: Box, chute: int) -> None:
    tell(game, EventType.NUGGET, outcome=chute)
    if chute == codes.SHOVEL:
        leave_to_chance(game.board, Prompt.MOUNTAIN_TOP)
    else:
        end_try(game, box, chute == codes.TROLLEY)


# Discoveryland: Master of the Orbitron


@compiled
def allow_contacts(game: State, outcome: int) -> None:
    game.board.roll = codes.pips_of(outcome)
    tell(game, EventType.CONTACTS, outcome=outcome)
    leave_to_chance(game.board, Prompt.ORBITRON)


# Fantasyland: Alice's Curious Labyrinth


@compiled
def lay_bottles(game: State, seat: int, layout: int) -> None:
    alice = game.board.alice
    game.secrets[seat].layout = layout
    alice.place, alice.size, alice.bottles = GATEWAY, NORMAL, first(BOTTLES)
    tell(game, EventType.BOTTLES_LAID, opponent=seat)
    ask(game.board, game.board.mover, Prompt.LABYRINTH)


@compiled
def walk_alice(game: State, box: Box, stop: int) -> None:
    """A bottle is turned over, sets her size and is removed. The try ends when she is shut in."""
    alice = game.board.alice
    if stop != CENTRE:
        layout = game.secrets[next_seat(game.board)].layout
        alice.size = alice.turned[stop] = size_on(stop, layout)
        alice.place, alice.bottles = stop, without(alice.bottles, stop)
    tell(game, EventType.ALICE, stop=stop, size=alice.size)
    if stop == CENTRE or not stops_open_to(box, alice.place, alice.size, alice.bottles):
        clear_bottles(game)
        end_try(game, box, stop == CENTRE)


@compiled
def give_up(game: State, box: Box) -> None:
    """Whoever gives up does not want a second try, and keeps it."""
    tell(game, EventType.GIVE_UP)
    clear_bottles(game)
    tell(game, EventType.LOST, souvenir=BALLOONS)
    end_turn(game, box)


@compiled
def clear_bottles(game: State) -> None:
    game.secrets[next_seat(game.board)].layout = 0
