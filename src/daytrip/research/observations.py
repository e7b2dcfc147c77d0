"""A view as the arrays that every environment gives, so that a trained model can take a seat."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from daytrip.engine.backend import unchecked
from daytrip.engine.definition import Definition, Edition
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.view import View
from daytrip.registry import definition_of
from daytrip.research.loops import fill_observation, observe_games


@cache
def features(name: str) -> np.dtype[Any]:
    """The named parts of a game's observation: `observation.view(features(name))["hand"]`."""
    return np.dtype(definition_of(name).observation)


@cache
def _filler(definition: Definition) -> Any:
    return unchecked(
        fill_observation, definition.state(), definition.edition().box, 0, definition.observation()
    )


def observe(view: View) -> NDArray[np.int8]:
    """What a seat knows, as flags and small counts."""
    definition = view.edition.definition
    if view.seat is None or type(view.seen) is not definition.state:
        raise InvalidSetup("An observation is made from a seat's view, not a spectator's.")
    observation = definition.observation()
    _filler(definition)(view.seen, view.edition.box, view.seat, observation)
    return np.frombuffer(observation, np.int8)


def observe_each(
    edition: Edition, states: NDArray[np.uint8], seats: NDArray[np.int8]
) -> NDArray[np.int8]:
    """For each row of states, its seat's observation."""
    definition = edition.definition
    observations = np.zeros((len(states), features(definition.name).itemsize), np.int8)
    observe_games(
        definition.state(), edition.box, definition.observation(), states, seats, observations
    )
    return observations


def action_mask(view: View) -> NDArray[np.bool_]:
    """True for each legal action. Action n is the move `view.edition.moves[n]`."""
    mask, codes = bytearray(len(view.edition.moves)), view.edition.move_codes
    for move in view.legal:
        mask[codes[move]] = 1
    return np.frombuffer(mask, np.bool_)
