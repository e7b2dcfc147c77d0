"""The compiled code of the environments."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.bots.policies import Level, quick_move
from daytrip.engine.backend import compiled, entry, long_entry
from daytrip.engine.dice import Dice, below
from daytrip.engine.layout import Flag, Float64, Int8, Int16, Int32, Layout, overwrite, record_in
from daytrip.engine.operations import (
    chance_is_next,
    list_moves,
    observe,
    observe_everything,
    take_chance,
    take_chances,
    take_move,
    tickets,
)
from daytrip.engine.sets import has, lowest, size
from daytrip.engine.state import MAX_PLAYERS, NONE, CommonBoard, Moves, offered
from daytrip.engine.stepping import CODES, MAX_OUTCOMES, PAGE, Journal, Odds, add_tickets, log
from daytrip.engine.strategy import Options


class Terms(Layout):
    by_score: Flag  # points are rewarded, not victory
    max_rounds: Int32


class Levels(Layout):
    of: Annotated[list[Int8], MAX_PLAYERS]


class Opponents(Levels):
    """The bots that play within a step, in the order of their seats."""

    learner: Int8  # its seat, or NONE for a new one in each game


class QuickBots(Levels):
    """Those of one game, by seat. A seat that Python plays has the level NONE."""

    dice: Annotated[list[Dice], MAX_PLAYERS]
    learner: Int8
    options: Options


class Workspace(Layout):
    """One thread's."""

    options: Options
    dice: Dice


class Mask(Layout):
    flags: Annotated[list[Int8], CODES]
    moves: Moves


class Chances(Odds):
    outcomes: Annotated[list[Int16], MAX_OUTCOMES]
    chances: Annotated[list[Float64], MAX_OUTCOMES]


class Arrays(NamedTuple):
    """A row for each game of a batch."""

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int8]
    """Who must act. The observation and the mask are theirs."""
    rewards: NDArray[np.float32]
    """Each seat's, for the step just taken."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Games(NamedTuple):
    states: NDArray[np.uint8]
    dice: NDArray[np.uint64]
    seats: NDArray[np.int8]
    """Who must act, or NONE in a game that is yet to be dealt."""
    legal: NDArray[np.uint8]
    """That seat's `Moves`."""


@compiled
def cut_short(board: CommonBoard, terms: Terms) -> bool:
    return board.round > terms.max_rounds and not board.winners


@compiled
def payoff(board: CommonBoard, terms: Terms, seat: int) -> float:
    """A seat's rewards so far: its points, or its share of the victory."""
    if terms.by_score:
        return float(board.points[seat])
    return 1 / size(board.winners) if has(board.winners, seat) else 0.0


@entry
def list_odds(game: Any, box: Any, odds: Chances) -> int:
    """List the possible outcomes of the pending chance step in order, and give how many."""
    total, count = tickets(game, box), 0
    add_tickets(game, box, odds)
    for outcome in range(MAX_OUTCOMES):
        if odds.tickets[outcome]:
            odds.outcomes[count], odds.chances[count] = outcome, odds.tickets[outcome] / total
            count += 1
    return count


@entry
def fill_observation(game: Any, box: Any, seat: int, observation: Any, mask: Mask) -> None:
    """Fill in a seat's blank observation and mask."""
    observe(game, box, seat, observation)
    if has(game.board.waiting, seat):
        flag_moves(game, box, seat, mask.moves, mask.flags)


@compiled
def flag_moves(game: Any, box: Any, seat: int, moves: Moves, mask: Any) -> None:
    list_moves(game, box, seat, moves)
    for legal in range(moves.count):
        mask[moves.codes[legal]] = 1


@entry
def play_quick_bots(game: Any, journal: Journal, analysis: Any, bots: QuickBots) -> None:
    """For `Game.run`: play on until the learner, or a bot that Python plays, must act."""
    board, box = game.board, analysis.box
    while journal.logged < PAGE and not board.winners:
        if chance_is_next(game):
            log(journal, NONE, take_chance(game, box, journal.dice))
            continue
        seat = lowest(board.waiting)
        if has(board.waiting, bots.learner) or bots.of[seat] == NONE:
            return
        move = quick_move(game, analysis, seat, bots.of[seat], bots.options, bots.dice[seat])
        take_move(game, box, seat, move)
        log(journal, seat, move)


@compiled
def play_on(
    game: Any, analysis: Any, terms: Terms, opponents: Any, learner: int, work: Workspace
) -> int:
    """Take chance's steps and the opponents' moves. Give who must act next, or NONE at the end."""
    board, dice = game.board, work.dice
    while True:
        take_chances(game, analysis.box, dice)
        if board.winners or cut_short(board, terms):
            return NONE
        seat = lowest(board.waiting)
        if opponents is None:
            return seat
        if has(board.waiting, learner):
            return learner
        level = opponents.of[seat - (seat > learner)]
        move = quick_move(game, analysis, seat, level, work.options, dice)
        take_move(game, analysis.box, seat, move)


@compiled
def deal(game: Any, analysis: Any, terms: Terms, opponents: Any, work: Workspace) -> int:
    learner = NONE
    if opponents is not None:
        learner = opponents.learner
        if learner == NONE:
            learner = below(work.dice, game.board.player_count)
    return play_on(game, analysis, terms, opponents, learner, work)


@compiled
def report(
    game: Any, box: Any, seat: int, moves: Moves, blank: Any, step: Arrays, index: int
) -> None:
    step.observations[index].fill(0)
    observe(game, box, seat, record_in(blank, step.observations[index]))
    step.masks[index].fill(False)
    flag_moves(game, box, seat, moves, step.masks[index])
    step.seats[index] = seat


@compiled
def pay(board: CommonBoard, terms: Terms, rewards: Any, sign: int) -> None:
    if terms.by_score or board.winners:
        for seat in range(board.player_count):
            rewards[seat] += sign * payoff(board, terms, seat)


@entry
def first_illegal(games: Games, actions: NDArray[np.int64]) -> int:
    """The first game whose action is not legal, or NONE."""
    for index in range(len(actions)):
        if not offered(record_in(Moves, games.legal[index]), actions[index]):
            return index
    return NONE


@long_entry
def step_games(
    opening: Any,
    analysis: Any,
    blank: Any,
    terms: Terms,
    opponents: Any,
    games: Games,
    actions: NDArray[np.int64],
    step: Arrays,
    endings: NDArray[np.uint8],
    work: Workspace,
    start: int,
    stop: int,
) -> None:
    """Take a legal action in each of some games. The step's rewards must start as zeros.

    A game that ends is copied to `endings`, and dealt again. `opponents` may be None.
    """
    dice, box = work.dice, analysis.box
    for index in range(start, stop):
        game = record_in(opening, games.states[index])
        seat, dice.position, board = int(games.seats[index]), games.dice[index], game.board
        if seat != NONE:
            pay(board, terms, step.rewards[index], -1)
            take_move(game, box, seat, actions[index])
            seat = play_on(game, analysis, terms, opponents, seat, work)
            pay(board, terms, step.rewards[index], 1)
        step.terminated[index], step.truncated[index] = board.winners != 0, cut_short(board, terms)
        while seat == NONE:
            overwrite(record_in(opening, endings[index]), game)
            overwrite(game, opening)
            seat = deal(game, analysis, terms, opponents, work)
        games.dice[index], games.seats[index] = dice.position, seat
        report(game, box, seat, record_in(Moves, games.legal[index]), blank, step, index)


@long_entry
def pick_actions(
    opening: Any,
    analysis: Any,
    levels: Levels,
    games: Games,
    actions: NDArray[np.int64],
    work: Workspace,
    start: int,
    stop: int,
) -> None:
    """The move that its level makes for whoever must act, in each of some games."""
    options, dice = work.options, work.dice
    for index in range(start, stop):
        seat, dice.position = int(games.seats[index]), games.dice[index]
        if levels.of[seat] == Level.RANDOM:
            legal = record_in(Moves, games.legal[index])
            actions[index] = legal.codes[below(dice, legal.count)]
        else:
            game = record_in(opening, games.states[index])
            actions[index] = quick_move(game, analysis, seat, levels.of[seat], options, dice)
        games.dice[index] = dice.position


@long_entry
def observe_games(
    opening: Any, box: Any, blank: Any, states: Any, seats: Any, observations: Any
) -> None:
    """Fill in each game's blank observation, for the seat given, or with every secret for NONE."""
    for index in range(len(states)):
        game, observation = record_in(opening, states[index]), record_in(blank, observations[index])
        if seats[index] == NONE:
            observe_everything(game, box, observation)
        else:
            observe(game, box, int(seats[index]), observation)
