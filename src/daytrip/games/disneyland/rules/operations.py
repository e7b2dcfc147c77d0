"""The rules as the engine's operations: which moves and outcomes there are, and what each does."""

from daytrip.engine import operations
from daytrip.engine.backend import compiled, implements
from daytrip.engine.state import Moves, offer, offer_each
from daytrip.games.disneyland.rules import challenges, codes, movement, spaces, turn
from daytrip.games.disneyland.rules.box import LAYOUT_COUNT, TICKETS, Box, SpaceKind, stops_open_to
from daytrip.games.disneyland.rules.journeys import PIPS
from daytrip.games.disneyland.rules.state import Prompt, State
from daytrip.games.disneyland.rules.timetable import entries_for, timetable


@implements(operations.offer_moves, State)
def offer_moves(game: State, box: Box, seat: int, moves: Moves) -> None:
    board, alice = game.board, game.board.alice
    if board.prompt == Prompt.TRAVEL:
        for entry in entries_for(movement.situation(board, box)):
            offer(moves, codes.TRAVEL + timetable(entry))
    elif board.prompt == Prompt.SUMMON:
        offer_each(moves, codes.SUMMON, spaces.summonable(board))
    elif board.prompt == Prompt.FLY:
        for space in range(box.loop):
            if box.spaces[space].kind != SpaceKind.CASTLE:
                offer(moves, codes.FLY_TO + space)
        offer(moves, codes.STAY)
    elif board.prompt == Prompt.CHALLENGE:
        offer(moves, codes.TRY)
        offer(moves, codes.PASS)
    elif board.prompt == Prompt.LAY_BOTTLES:
        for layout in range(LAYOUT_COUNT):
            offer(moves, codes.LAY + layout)
    else:
        offer_each(moves, codes.GO_TO, stops_open_to(box, alice.place, alice.size, alice.bottles))
        offer(moves, codes.GIVE_UP)


@implements(operations.apply_move, State)
def apply_move(game: State, box: Box, seat: int, move: int) -> None:
    prompt = game.board.prompt
    if prompt == Prompt.TRAVEL:
        spaces.travel(game, box, move - codes.TRAVEL)
    elif move == codes.TRY:
        challenges.take_up(game, box)
    elif move == codes.PASS:
        challenges.decline(game, box)
    elif move == codes.STAY:
        spaces.stay(game, box)
    elif move == codes.GIVE_UP:
        challenges.give_up(game, box)
    elif prompt == Prompt.SUMMON:
        spaces.summon(game, box, move - codes.SUMMON)
    elif prompt == Prompt.FLY:
        spaces.fly(game, box, move - codes.FLY_TO)
    elif prompt == Prompt.LAY_BOTTLES:
        challenges.lay_bottles(game, seat, move - codes.LAY)
    else:
        challenges.walk_alice(game, box, move - codes.GO_TO)


@compiled
def die_is_next(prompt: int) -> bool:
    return prompt == Prompt.ROLL or prompt == Prompt.CONTACTS


@compiled
def marble_is_next(prompt: int) -> bool:
    return prompt == Prompt.CASTLE or prompt == Prompt.RAMP


@compiled
def nugget_is_next(prompt: int) -> bool:
    return prompt == Prompt.MOUNTAIN or prompt == Prompt.MOUNTAIN_TOP


@implements(operations.tickets, State)
def tickets(game: State, box: Box) -> int:
    return PIPS if die_is_next(game.board.prompt) else TICKETS


@implements(operations.outcome_of, State)
def outcome_of(game: State, box: Box, ticket: int) -> int:
    prompt, odds = game.board.prompt, box.odds
    if die_is_next(prompt):
        return ticket
    if marble_is_next(prompt):
        return codes.DOOR if ticket < odds.castle else codes.DRAGON
    if nugget_is_next(prompt):
        chutes = odds.mountain if prompt == Prompt.MOUNTAIN else odds.mountain_top
        if ticket < chutes.trolley:
            return codes.TROLLEY
        return codes.SHOVEL if ticket < chutes.trolley + chutes.shovel else codes.RUBBLE
    wins = odds.galleon if prompt == Prompt.GALLEON else odds.orbitron[game.board.roll - 1]
    return codes.WON if ticket < wins else codes.LOST


@implements(operations.apply_outcome, State)
def apply_outcome(game: State, box: Box, outcome: int) -> None:
    prompt = game.board.prompt
    if prompt == Prompt.ROLL:
        turn.roll(game, outcome)
    elif prompt == Prompt.CONTACTS:
        challenges.allow_contacts(game, outcome)
    elif marble_is_next(prompt):
        spaces.drop_marble(game, box, outcome)
    elif nugget_is_next(prompt):
        challenges.drop_nugget(game, box, outcome)
    else:
        challenges.end_try(game, box, outcome == codes.WON)
