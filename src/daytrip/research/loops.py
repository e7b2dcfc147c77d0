"""The compiled code of the environments."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.engine.backend import compiled, entry, long_entry
from daytrip.engine.dice import Dice, below
from daytrip.engine.layout import Flag, Float64, Int8, Int16, Int32, Layout, overwrite, record_in
from daytrip.engine.operations import (
    list_moves,
    observe,
    observe_everything,
    tickets,
)
from daytrip.engine.playouts import Lineup, play_on
from daytrip.engine.policies import Level, quick_move
from daytrip.engine.sets import has, only, size
from daytrip.engine.state import MAX_PLAYERS, NONE, CommonBoard, Moves, offered
from daytrip.engine.stepping import CODES, MAX_OUTCOMES, Journal, Odds, add_tickets
from daytrip.engine.strategy import Options


class Scoring(Layout):
    by_score: Flag  # points are rewarded, not victory
    max_rounds: Int32


class Levels(Layout):
    of: Annotated[list[Int8], MAX_PLAYERS]


class Seating(Levels):
    """A batch's opponents, in the order of their seats. Python plays the level NONE."""

    opponents: Int8  # with none, the caller plays every seat
    learner: Int8  # its seat, or NONE for a new one in each game


class Workspace(Layout):
    """One thread's, or one game's."""

    lineup: Lineup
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
    learners: NDArray[np.int8]
    """The learner's seat, in a batch with opponents."""


@compiled
def cut_short(board: CommonBoard, scoring: Scoring) -> bool:
    return board.round > scoring.max_rounds and not board.winners


@compiled
def payoff(board: CommonBoard, scoring: Scoring, seat: int) -> float:
    """A seat's rewards so far: its points, or its share of the victory."""
    if scoring.by_score:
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
def let_levels_play(game: Any, journal: Journal, analysis: Any, work: Workspace) -> None:
    """For `Game._run`."""
    play_on(game, analysis, work.lineup, journal.dice, work.options, journal, NONE)


@compiled
def seat_opponents(lineup: Lineup, seating: Seating, learner: int) -> None:
    lineup.early, lineup.levels[learner] = only(learner), NONE
    for place in range(seating.opponents):
        lineup.levels[place + (place >= learner)] = seating.of[place]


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
def pay(board: CommonBoard, scoring: Scoring, rewards: Any, sign: int) -> None:
    if scoring.by_score or board.winners:
        for seat in range(board.player_count):
            rewards[seat] += sign * payoff(board, scoring, seat)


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
    scoring: Scoring,
    seating: Seating,
    games: Games,
    actions: NDArray[np.int64],
    step: Arrays,
    endings: NDArray[np.uint8],
    work: Workspace,
    start: int,
    stop: int,
) -> None:
    """Take a legal action in each of some games, and play on until Python must act.

    A game that ends is copied to `endings`, and dealt again. The step's rewards and flags start as
    zeros, and add up over calls: a game under way whose action is NONE is left alone.
    """
    lineup, dice = work.lineup, work.dice
    lineup.shares_dice, lineup.max_rounds = True, scoring.max_rounds
    for each in range(MAX_PLAYERS):
        lineup.levels[each] = NONE
    for index in range(start, stop):
        seat, action = int(games.seats[index]), int(actions[index])
        if action == NONE and seat != NONE:
            continue
        game, dice.position = record_in(opening, games.states[index]), games.dice[index]
        board, learner = game.board, int(games.learners[index])
        is_paid = seat != NONE and not (step.terminated[index] or step.truncated[index])
        if is_paid:
            pay(board, scoring, step.rewards[index], -1)
        while True:
            if seat == NONE:
                overwrite(game, opening)
                learner, action, is_paid = seating.learner, NONE, False
                if seating.opponents and learner == NONE:
                    learner = below(dice, board.player_count)
            if seating.opponents:
                seat_opponents(lineup, seating, learner)
            seat = play_on(game, analysis, lineup, dice, work.options, None, action)
            if is_paid:
                pay(board, scoring, step.rewards[index], 1)
            if seat != NONE:
                break
            if is_paid:
                step.terminated[index], step.truncated[index] = (
                    board.winners != 0,
                    not board.winners,
                )
                overwrite(record_in(opening, endings[index]), game)
        games.dice[index], games.seats[index], games.learners[index] = dice.position, seat, learner
        report(game, analysis.box, seat, record_in(Moves, games.legal[index]), blank, step, index)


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


@long_entry
def mask_games(opening: Any, box: Any, states: Any, seats: Any, moves: Moves, masks: Any) -> None:
    """Fill in each game's blank mask, for a seat that it waits for."""
    for index in range(len(states)):
        flag_moves(record_in(opening, states[index]), box, int(seats[index]), moves, masks[index])
