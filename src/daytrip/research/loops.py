"""The compiled code of the environments."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from daytrip.engine.backend import compiled, entry, long_entry
from daytrip.engine.dice import Dice, below
from daytrip.engine.layout import Flag, Int32, Layout, overwrite, row, scratch
from daytrip.engine.operations import list_moves, observe, take_chances, take_move
from daytrip.engine.sets import has, lowest, size
from daytrip.engine.state import NONE, CommonBoard, Moves, offered, see


class Terms(Layout):
    by_score: Flag  # points are rewarded, not victory
    max_rounds: Int32


class Step(NamedTuple):
    """A row for each game of a batch. Where one has just ended, the next has already begun."""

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
def fill_observation(seen: Any, box: Any, seat: int, observation: Any) -> None:
    observe(seen, box, seat, observation)


@compiled
def report(seen: Any, box: Any, seat: int, blank: Any, step: Step, index: int) -> None:
    observation, moves, mask = (
        row(blank, step.observations, index),
        scratch(Moves),
        step.masks[index],
    )
    overwrite(observation, blank)
    observe(seen, box, seat, observation)
    mask.fill(False)
    list_moves(seen, box, seat, moves)
    for legal in range(moves.count):
        mask[moves.codes[legal]] = True
    step.seats[index] = seat


@long_entry
def step_games(
    opening: Any,
    box: Any,
    blank: Any,
    terms: Terms,
    before: Games,
    actions: NDArray[np.int64],
    after: Games,
    step: Step,
    start: int,
    stop: int,
) -> int:
    """Step some games into `after`, and give the first whose action is illegal, or NONE.

    A game at its opening takes no action: it is dealt.
    """
    game, seen, moves, dice = scratch(opening), scratch(opening), scratch(Moves), scratch(Dice)
    board, players = game.board, opening.board.player_count
    for index in range(start, stop):
        was = row(opening, before.states, index)
        overwrite(game, was)
        dice.position = before.dice[index]
        if board.waiting:
            list_moves(game, box, lowest(board.waiting), moves)
            if not offered(moves, actions[index]):
                return index
            take_move(game, box, lowest(board.waiting), actions[index])
        take_chances(game, box, dice)
        for seat in range(players):
            step.rewards[index, seat] = payoff(board, terms, seat) - payoff(was.board, terms, seat)
        step.terminated[index], step.truncated[index] = board.winners != 0, cut_short(board, terms)
        if step.terminated[index] or step.truncated[index]:
            overwrite(game, opening)
            take_chances(game, box, dice)
        overwrite(row(opening, after.states, index), game)
        after.dice[index] = dice.position
        overwrite(seen, opening)  # which has no secrets yet
        see(game, lowest(board.waiting), seen)
        report(seen, box, lowest(board.waiting), blank, step, index)
    return NONE


@long_entry
def pick_actions(
    opening: Any, box: Any, whims: Games, actions: NDArray[np.int64], start: int, stop: int
) -> None:
    """A legal action at random for each of some games."""
    moves, dice = scratch(Moves), scratch(Dice)
    for index in range(start, stop):
        game, dice.position = row(opening, whims.states, index), whims.dice[index]
        list_moves(game, box, lowest(game.board.waiting), moves)
        actions[index] = moves.codes[below(dice, moves.count)]
        whims.dice[index] = dice.position
