"""A view as the arrays that every environment gives, so that a trained model can take a seat."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from daytrip.engine.definition import Edition
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.game import Game, View
from daytrip.engine.state import NONE, Moves
from daytrip.registry import definition_of
from daytrip.research.loops import Mask, fill_observation, mask_games, observe_games


@cache
def features(name: str) -> np.dtype[Any]:
    """The named parts of a game's observation: `observation.view(features(name))["hand"]`."""
    return np.dtype(definition_of(name).observation)


def observation_and_mask(
    edition: Edition, state: Any, seat: int
) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """From a state of that edition's game, of which it reads only what the seat may know."""
    observation = edition.definition.observation()
    mask: Any = Mask()
    fill_observation(state, edition.box, seat, observation, mask)
    return np.frombuffer(observation, np.int8), np.frombuffer(mask, np.int8, len(edition.moves))


def check_view(view: View) -> None:
    if not isinstance(view, View):
        raise InvalidSetup(f"This takes a View, from game.view(seat), not {type(view).__name__}.")


def observe(view: View) -> NDArray[np.int8]:
    """What a seat knows, as flags and small counts."""
    check_view(view)
    if view.seat is None or type(view._seen) is not view.edition.definition.state:
        raise InvalidSetup("An observation is made from a seat's view, not a spectator's.")
    return observation_and_mask(view.edition, view._seen, view.seat)[0]


def full_state(game: Game) -> NDArray[np.int8]:
    """For a central critic: what seat 0 would observe if it knew every secret."""
    if not isinstance(game, Game):
        raise InvalidSetup(f"A full state is made from a Game, not {type(game).__name__}.")
    states = np.frombuffer(game._state, np.uint8).reshape(1, -1)
    state: NDArray[np.int8] = observe_each(game.edition, states, np.full(1, NONE, np.int8))[0]
    return state


def observe_each(
    edition: Edition, states: NDArray[np.uint8], seats: NDArray[np.int8]
) -> NDArray[np.int8]:
    """For each row of states, its seat's observation, or the full state for NONE."""
    definition = edition.definition
    observations = np.zeros((len(states), features(definition.name).itemsize), np.int8)
    observe_games(
        definition.state(), edition.box, definition.observation(), states, seats, observations
    )
    return observations


def mask_each(
    edition: Edition, states: NDArray[np.uint8], seats: NDArray[np.int8]
) -> NDArray[np.bool_]:
    """For each row of states, the legal actions of a seat that it waits for."""
    masks = np.zeros((len(states), len(edition.moves)), np.bool_)
    mask_games(edition.definition.state(), edition.box, states, seats, Moves(), masks)
    return masks


def action_mask(view: View) -> NDArray[np.bool_]:
    """True for each legal action. Action n is the move `view.edition.moves[n]`."""
    check_view(view)
    mask, codes = bytearray(len(view.edition.moves)), view.edition.move_codes
    for move in view.legal:
        mask[codes[move]] = 1
    return np.frombuffer(mask, np.bool_)
