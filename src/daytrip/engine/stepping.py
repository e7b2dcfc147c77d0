"""The compiled side of `Game`: one call checks a step, takes it, logs it and lists what is next."""

from typing import Annotated, Any

from daytrip.engine.backend import compiled, entry
from daytrip.engine.backend.menus import write_menu
from daytrip.engine.dice import Dice
from daytrip.engine.layout import Flag, Int16, Int32, Int64, Layout, overwrite
from daytrip.engine.operations import (
    chance_is_next,
    imagine,
    list_moves,
    outcome_of,
    take_chance,
    take_move,
    take_outcome,
    tickets,
)
from daytrip.engine.sets import has, lowest, only
from daytrip.engine.state import MAX_PLAYERS, NONE, GameState, Moves, offered

PAGE = 256
MAX_OUTCOMES = 256
CODES = 1024  # a logged step is (seat + 1) * CODES + its move or outcome

# `step` answers with the set of waiting seats, or one of these.
REFUSED, PAGE_FULL = -1, -2
CARRY_ON = -2  # in place of a seat: take no step but those that chance owes


class Journal(Layout):
    """What a `Game` keeps beside its state."""

    menus: Int64  # where `write_menu` writes, or 0: see `open_menus`
    legal: Annotated[list[Moves], MAX_PLAYERS]
    dice: Dice
    manual: Flag  # stop at chance steps
    logged: Int32
    page: Annotated[list[Int16], PAGE]  # the latest steps


class Odds(Layout):
    tickets: Annotated[list[Int32], MAX_OUTCOMES]


@compiled
def possible(game: GameState, box: Any, outcome: int) -> bool:
    if chance_is_next(game):
        for ticket in range(tickets(game, box)):
            if outcome_of(game, box, ticket) == outcome:
                return True
    return False


@compiled
def allowed(game: GameState, journal: Journal, seat: int, move: int) -> bool:
    return has(game.board.waiting, seat) and offered(journal.legal[seat], move)


@compiled
def log(journal: Journal, seat: int, code: int) -> None:
    journal.page[journal.logged] = (seat + 1) * CODES + code
    journal.logged += 1


@entry
def step(game: Any, box: Any, journal: Journal, before: Any, seat: int, code: int) -> int:
    """Take a seat's move, or a chance outcome (seat NONE), and the chance steps that follow.

    For a manual game, `before` is given the state that the step began from.
    """
    listed = 0
    if seat != CARRY_ON:
        if not (possible(game, box, code) if seat == NONE else allowed(game, journal, seat, code)):
            return REFUSED
        if journal.manual:
            overwrite(before, game)
        if seat == NONE:
            take_outcome(game, box, code)
        else:
            listed = game.board.waiting & ~only(seat)  # A secret move changes nobody else's.
            take_move(game, box, seat, code)
        log(journal, seat, code)
    while journal.logged < PAGE and chance_is_next(game) and not journal.manual:
        log(journal, NONE, take_chance(game, box, journal.dice))
    if journal.logged == PAGE:
        return PAGE_FULL
    unlisted = game.board.waiting & ~listed
    while unlisted:
        waiting = lowest(unlisted)
        list_moves(game, box, waiting, journal.legal[waiting])
        write_menu(journal.menus, waiting, journal.legal[waiting])
        unlisted &= ~only(waiting)
    return int(game.board.waiting)


@entry
def count_tickets(game: GameState, box: Any, odds: Odds) -> None:
    """Count, for each outcome, its tickets in the pending chance step."""
    for ticket in range(tickets(game, box)):
        odds.tickets[outcome_of(game, box, ticket)] += 1


@entry
def fill_in(game: GameState, box: Any, seat: int, dice: Dice) -> None:
    imagine(game, box, seat, dice)
