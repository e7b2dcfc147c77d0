"""How to judge a move in the park: by rules of thumb, or by the analysis. Ratings are in turns."""

from daytrip.engine import strategy
from daytrip.engine.backend import compiled, implements
from daytrip.engine.dice import Dice
from daytrip.engine.sets import has, set_of, size, without
from daytrip.engine.state import NONE
from daytrip.engine.strategy import Options
from daytrip.games.disneyland.ai.analysis import (
    Analysis,
    drink_index,
    position,
    shown_code,
    turns_after_journey,
    turns_needed,
    turns_saved,
)
from daytrip.games.disneyland.rules import challenges, codes, finish, movement
from daytrip.games.disneyland.rules.box import (
    ALL_SOUVENIRS,
    BOTTLES,
    CENTRE,
    SIZES,
    SOUVENIRS,
    TICKETS,
    Box,
    SpaceKind,
    stops_open_to,
)
from daytrip.games.disneyland.rules.state import Alice, Board, Player, Prompt, State
from daytrip.games.disneyland.rules.timetable import journey_at

PACE = 5  # spaces in a turn, with some help from the train
OBVIOUS = 100.0  # more than any whim
NO_SEARCH = set_of((Prompt.CHALLENGE, Prompt.LAY_BOTTLES, Prompt.LABYRINTH))
HASTE = 0.001  # the merit of a turn saved, apart from what it does to the chance of winning


# Rules of thumb


@compiled
def is_goal(box: Box, player: Player, space: int) -> bool:
    if player.souvenirs == ALL_SOUVENIRS:
        return space == box.tinker_bell
    return challenges.can_take_up(player, box.spaces[space].souvenir)


@compiled
def to_next_goal(box: Box, player: Player, space: int) -> int:
    """The spaces to go. A pawn that is on its goal already has to come round again."""
    after = movement.onward(box, space, 1)
    if player.souvenirs == ALL_SOUVENIRS:
        return 1 + movement.ahead(box, after, box.tinker_bell)
    nearest = box.loop
    for souvenir in range(len(SOUVENIRS)):
        if challenges.can_take_up(player, souvenir):
            nearest = min(nearest, 1 + movement.ahead(box, after, box.corners[souvenir]))
    return nearest


@compiled
def rate_journey(box: Box, player: Player, code: int) -> float:
    """Land on a goal, or on a castle, or else get near a goal without passing it."""
    journey = journey_at(code)
    advance, aboard = journey.advance, journey.aboard
    space = movement.onward(box, player.space, advance)
    if not aboard and is_goal(box, player, space) and (advance or space == box.tinker_bell):
        return 2.0
    turns = 1 + to_next_goal(box, player, space) / PACE
    if advance >= to_next_goal(box, player, player.space):
        turns += 1
    if advance and not aboard and box.spaces[space].kind == SpaceKind.CASTLE:
        turns *= 1 - box.odds.castle / TICKETS
    return 0.5 - turns if aboard else -turns


@compiled
def setback(box: Box, opponent: Player, space: int) -> float:
    """The turns that a player loses by being moved to a space."""
    now = to_next_goal(box, opponent, opponent.space)
    if finish.ready_for_the_ramp(opponent, box):
        now = 0
    if opponent.souvenirs == ALL_SOUVENIRS and space == box.tinker_bell:
        return -now / PACE
    return (to_next_goal(box, opponent, space) - now) / PACE


@compiled
def goes_to_a_bottle(board: Board, move: int) -> bool:
    return board.prompt == Prompt.LABYRINTH and move - codes.GO_TO < BOTTLES


@compiled
def rate_bottle(box: Box, alice: Alice, circle: int) -> float:
    """Look one drink ahead, at each size alike: the more ways on, the better."""
    rating = 0.0
    for drunk in range(len(SIZES)):
        stops = stops_open_to(box, circle, drunk, without(alice.bottles, circle))
        rating += 1.0 if has(stops, CENTRE) else 0.25 * min(3, size(stops))
    return rating


@implements(strategy.rate_by_thumb, State)
def rate_by_thumb(game: State, analysis: Analysis, seat: int, options: Options) -> None:
    box, board, player = analysis.box, game.board, game.board.players[seat]
    for index in range(options.moves.count):
        move = options.moves.codes[index]
        if board.prompt == Prompt.TRAVEL:
            rating = rate_journey(box, player, move - codes.TRAVEL)
        elif board.prompt == Prompt.SUMMON:
            rating = setback(box, board.players[move - codes.SUMMON], player.space)
            rating += board.points[move - codes.SUMMON]
        elif board.prompt == Prompt.FLY and move != codes.STAY:
            rating = OBVIOUS * is_goal(box, player, move - codes.FLY_TO)
        elif goes_to_a_bottle(board, move):
            rating = rate_bottle(box, board.alice, move - codes.GO_TO)
        else:
            rating = rate_the_obvious(move)
        options.ratings[index] = rating


@compiled
def rate_the_obvious(move: int) -> float:
    """Always try, and never give up. Layouts all rate alike, so the bottles are shuffled."""
    if move == codes.GO_TO + CENTRE:
        return OBVIOUS
    return -OBVIOUS * ((move == codes.STAY) + (move == codes.PASS) + (move == codes.GIVE_UP))


@implements(strategy.unkindness, State)
def unkindness(game: State, analysis: Analysis, seat: int, move: int) -> float:
    """Leave a rider alone. When somebody must be summoned, choose whoever it hurts least."""
    board = game.board
    if board.prompt == Prompt.TRAVEL:
        journey = journey_at(move - codes.TRAVEL)
        disturbs = journey.train > 0 or journey.put_down_after != NONE
        return OBVIOUS if disturbs and board.rider != NONE and board.rider != seat else 0.0
    if board.prompt == Prompt.SUMMON:
        return OBVIOUS * setback(
            analysis.box, board.players[move - codes.SUMMON], board.players[seat].space
        )
    return 0.0


# By the analysis


@compiled
def strength(board: Board, analysis: Analysis, seat: int, turns: float) -> float:
    """Players' chances of winning are about in proportion to this."""
    return (10 / (turns - min(max(turns, 0.0), turns_saved(board, analysis, seat)) + 2)) ** 4


@compiled
def total_strength(board: Board, analysis: Analysis) -> float:
    total = 0.0
    for seat in range(board.player_count):
        needed = turns_needed(analysis, board.players[seat], board.train)
        total += strength(board, analysis, seat, needed)
    return total


@compiled
def rate_summons(board: Board, analysis: Analysis, seat: int) -> float:
    """By how much it weakens the rivals, a tenth of which is worth about a turn."""
    space, opponent = board.players[board.mover].space, board.players[seat]
    before = turns_needed(analysis, opponent, board.train)
    after = analysis.resting[position(opponent.souvenirs, board.train, space)]
    lost = strength(board, analysis, seat, before) - strength(board, analysis, seat, after)
    return 10 * lost / total_strength(board, analysis)


@compiled
def bottles_shown(alice: Alice) -> int:
    shown = 0
    for circle in range(BOTTLES):
        if not has(alice.bottles, circle):
            shown += shown_code(circle, alice.turned[circle])
    return shown


@implements(strategy.rate_sharply, State)
def rate_sharply(game: State, analysis: Analysis, seat: int, options: Options) -> bool:
    board, player = game.board, game.board.players[seat]
    for index in range(options.moves.count):
        move = options.moves.codes[index]
        if board.prompt == Prompt.TRAVEL:
            rating = -turns_after_journey(board, analysis, move - codes.TRAVEL)
        elif board.prompt == Prompt.SUMMON:
            rating = rate_summons(board, analysis, move - codes.SUMMON)
        elif board.prompt == Prompt.FLY and move != codes.STAY:
            rating = -analysis.landing[position(player.souvenirs, board.train, move - codes.FLY_TO)]
        elif move == codes.STAY:
            rating = -turns_needed(analysis, player, board.train)
        elif goes_to_a_bottle(board, move):
            drink = drink_index(bottles_shown(board.alice), move - codes.GO_TO)
            rating = 0.99 * OBVIOUS * analysis.after_drinking[drink]
        else:
            rating = rate_the_obvious(move)
        options.ratings[index] = rating
    return has(NO_SEARCH, board.prompt)


@implements(strategy.read_rivals, State)
def read_rivals(imagined: State, analysis: Analysis, searcher: int, dice: Dice) -> None:
    """The bottles are the only secret, and are taken to be shuffled."""


@implements(strategy.cue_dice, State)
def cue_dice(game: State, box: Box, seed: int, dice: Dice) -> None:
    """Simulations are too short to fall far out of step."""


@implements(strategy.merit, State)
def merit(game: State, analysis: Analysis, seat: int, options: Options) -> float:
    """The chance of winning, from the turns that each needs; and a little for being quick."""
    board = game.board
    if has(board.winners, seat):
        return 1 - HASTE * board.round
    needed = turns_needed(analysis, board.players[seat], board.train)
    own = 0.0 if board.winners else strength(board, analysis, seat, needed)
    chance = own / total_strength(board, analysis)
    return chance - HASTE * (board.round - 1 + needed)
