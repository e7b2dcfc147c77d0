"""The rules as the engine's operations: which moves and outcomes there are, and what each does."""

from daytrip.engine import operations
from daytrip.engine.backend import compiled, implements
from daytrip.engine.dice import Dice, below
from daytrip.engine.sets import has
from daytrip.engine.state import Moves, offer, offer_each, tell
from daytrip.games.disneyland.rules import challenges
from daytrip.games.disneyland.rules import turn as rules
from daytrip.games.disneyland.rules.box import (
    BOTTLES,
    DOOR,
    DRAGON,
    FLY_TO,
    GIVE_UP,
    GO_TO,
    LAY,
    LAYOUTS,
    LOST,
    PASS,
    RUBBLE,
    SHOVEL,
    STAY,
    SUMMON,
    TICKETS,
    TRAVEL,
    TROLLEY,
    TRY,
    WON,
    Box,
    Kind,
)
from daytrip.games.disneyland.rules.state import Alice, Prompt, State, Told, next_seat
from daytrip.games.disneyland.rules.travel import PIPS, situation_number, timetable


@implements(operations.offer_moves, State)
def offer_moves(game: State, box: Box, seat: int, moves: Moves) -> None:
    board = game.board
    if board.prompt == Prompt.TRAVEL:
        number = situation_number(rules.situation(board, box))
        for entry in range(timetable(number), timetable(number + 1)):
            offer(moves, TRAVEL + timetable(entry))
    elif board.prompt == Prompt.SUMMON:
        offer_each(moves, SUMMON, rules.summonable(board))
    elif board.prompt == Prompt.FLY:
        for space in range(box.loop):
            if box.spaces[space] != Kind.CASTLE:
                offer(moves, FLY_TO + space)
        offer(moves, STAY)
    elif board.prompt == Prompt.CHALLENGE:
        offer(moves, TRY)
        offer(moves, PASS)
    elif board.prompt == Prompt.LAY_BOTTLES:
        for layout in range(len(LAYOUTS)):
            offer(moves, LAY + layout)
    else:
        offer_each(moves, GO_TO, challenges.within_reach(box, board.alice))
        offer(moves, GIVE_UP)


@implements(operations.apply_move, State)
def apply_move(game: State, box: Box, seat: int, move: int) -> None:
    if move < SUMMON:
        rules.travel(game, box, move - TRAVEL)
    elif move < FLY_TO:
        rules.summon(game, box, move - SUMMON)
    elif move < STAY:
        rules.fly(game, box, move - FLY_TO)
    elif move == STAY:
        tell(game, Told.STAY, seat, 0, 0, 0)
        rules.end_turn(game, box)
    elif move == TRY:
        challenges.take_up(game, box)
    elif move == PASS:
        tell(game, Told.PASS, seat, challenges.corner(game, box), 0, 0)
        rules.end_turn(game, box)
    elif move < GO_TO:
        challenges.lay_bottles(game, seat, move - LAY)
    elif move == GIVE_UP:
        tell(game, Told.GIVE_UP, seat, 0, 0, 0)
        challenges.leave_labyrinth(game, box, False)
        rules.end_turn(game, box)
    elif challenges.walk_alice(game, box, move - GO_TO):
        rules.end_turn(game, box)


@implements(operations.tickets, State)
def tickets(game: State, box: Box) -> int:
    return PIPS if game.board.prompt <= Prompt.CONTACTS else TICKETS


@implements(operations.outcome_of, State)
def outcome_of(game: State, box: Box, ticket: int) -> int:
    prompt, odds = game.board.prompt, box.odds
    if prompt <= Prompt.CONTACTS:
        return ticket
    if prompt <= Prompt.RAMP:
        return DOOR if ticket < odds.castle else DRAGON
    if prompt <= Prompt.MOUNTAIN_TOP:
        chutes = odds.mountain if prompt == Prompt.MOUNTAIN else odds.mountain_top
        if ticket < chutes.trolley:
            return TROLLEY
        return SHOVEL if ticket < chutes.trolley + chutes.shovel else RUBBLE
    wins = odds.galleon if prompt == Prompt.GALLEON else odds.orbitron[game.board.roll - 1]
    return WON if ticket < wins else LOST


@implements(operations.apply_outcome, State)
def apply_outcome(game: State, box: Box, outcome: int) -> None:
    if game.board.prompt == Prompt.ROLL:
        rules.roll(game, outcome + 1)
    elif game.board.prompt == Prompt.CONTACTS:
        challenges.allow_contacts(game, outcome + 1)
    elif outcome <= DRAGON:
        rules.drop_marble(game, box, outcome == DOOR)
    elif outcome >= WON:
        challenges.finish(game, box, outcome == WON)
        rules.end_turn(game, box)
    elif challenges.drop_nugget(game, box, outcome):
        rules.end_turn(game, box)


@implements(operations.imagine, State)
def imagine(game: State, box: Box, seat: int, dice: Dice) -> None:
    setter = next_seat(game.board)
    if game.board.prompt == Prompt.LABYRINTH and seat != setter:
        layout = below(dice, len(LAYOUTS))
        while not fits(game.board.alice, layout):
            layout = below(dice, len(LAYOUTS))
        game.secrets[setter].layout = layout


@compiled
def fits(alice: Alice, layout: int) -> bool:
    """Whether a layout agrees with the bottles turned over so far."""
    for circle in range(BOTTLES):
        if not has(alice.bottles, circle) and alice.turned[circle] != LAYOUTS[layout, circle]:
            return False
    return True
