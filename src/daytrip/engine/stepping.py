"""The compiled side of `Game`: one call checks a step, takes it, logs it and lists what is next."""

from enum import IntEnum
from typing import Annotated, Any

from daytrip.engine.backend import compiled, entry
from daytrip.engine.dice import Dice
from daytrip.engine.layout import Int8, Int16, Int32, Layout, Room, overwrite, record_in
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
from daytrip.engine.sets import has, lowest, only, pop
from daytrip.engine.state import MAX_PLAYERS, NONE, GameState, Moves, offered

PAGE = 256
MAX_OUTCOMES = 256
CODES = 1024  # a logged step is (seat + 1) * CODES + its move or outcome

# `step` answers with a `turn_key`, or one of these.
REFUSED, PAGE_FULL = -1, -2
CARRY_ON = -2  # in place of a seat: take no step but those that chance owes


class Mode(IntEnum):
    SAMPLING = 0  # chance steps follow by themselves
    MANUAL = 1  # they wait to be given
    RETRACING = 2  # the step was taken once before, so it is neither checked nor logged


class Journal(Layout):
    """What a `Game` keeps beside its state."""

    dice: Dice
    before: Room  # a manual game's state before its last step, or a blank one
    logged: Int32
    mode: Int8
    legal: Annotated[list[Moves], MAX_PLAYERS]
    page: Annotated[list[Int16], PAGE]  # the latest steps


class Odds(Layout):
    tickets: Annotated[list[Int32], MAX_OUTCOMES]


@compiled
def turn_key(waiting: int, moves: Moves) -> int:
    """A number for these seats and these moves alone. If the moves do not fit, just the seats."""
    first, steps = moves.codes[0], 0
    for index in range(moves.count):
        step = moves.codes[index] - first
        if not 0 <= step < 48 or steps >> step:
            return waiting
        steps |= only(step)
    key = (steps * CODES + first << MAX_PLAYERS) + waiting
    return key ^ key >> 13 ^ key >> 26  # A dictionary looks at the low bits first.


@compiled
def allowed(game: GameState, box: Any, journal: Journal, seat: int, code: int) -> bool:
    if seat != NONE:
        return has(game.board.waiting, seat) and offered(journal.legal[seat], code)
    if chance_is_next(game):
        for ticket in range(tickets(game, box)):
            if outcome_of(game, box, ticket) == code:
                return True
    return False


@compiled
def log(journal: Journal, seat: int, code: int) -> None:
    journal.page[journal.logged] = (seat + 1) * CODES + code
    journal.logged += 1


@entry
def step(game: Any, box: Any, journal: Journal, seat: int, code: int) -> int:
    """Take a seat's move, or a chance outcome (seat NONE), and the chance steps that follow."""
    unchanged = 0
    if seat != CARRY_ON:
        if journal.mode != Mode.RETRACING and not allowed(game, box, journal, seat, code):
            return REFUSED
        if journal.mode == Mode.MANUAL:
            overwrite(record_in(game, journal.before), game)
        if seat == NONE:
            take_outcome(game, box, code)
        else:
            unchanged = game.board.waiting & ~only(seat)  # A secret move changes nobody else's.
            take_move(game, box, seat, code)
        if journal.mode == Mode.RETRACING:
            return 0
        log(journal, seat, code)
    while journal.logged < PAGE and chance_is_next(game) and journal.mode == Mode.SAMPLING:
        log(journal, NONE, take_chance(game, box, journal.dice))
    if journal.logged == PAGE:
        return PAGE_FULL
    unlisted = game.board.waiting & ~unchanged
    while unlisted:
        waiting, unlisted = pop(unlisted)
        list_moves(game, box, waiting, journal.legal[waiting])
    if not game.board.waiting:
        return 0
    return turn_key(game.board.waiting, journal.legal[lowest(game.board.waiting)])


@compiled
def add_tickets(game: GameState, box: Any, odds: Odds) -> None:
    """Count, for each outcome, its tickets in the pending chance step."""
    for ticket in range(tickets(game, box)):
        odds.tickets[outcome_of(game, box, ticket)] += 1


count_tickets = entry(add_tickets)


@entry
def fill_in(game: GameState, box: Any, seat: int, dice: Dice) -> None:
    imagine(game, box, seat, dice)
