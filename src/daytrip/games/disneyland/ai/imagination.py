"""Making up the secrets that a seat has not seen, so that they fit all that it has."""

from daytrip.engine import operations
from daytrip.engine.backend import compiled, implements
from daytrip.engine.dice import Dice, below
from daytrip.engine.sets import has
from daytrip.games.disneyland.rules.box import BOTTLES, LAYOUT_COUNT, Box, size_on
from daytrip.games.disneyland.rules.state import Alice, Prompt, State, next_seat


@implements(operations.imagine, State)
def imagine(game: State, box: Box, seat: int, dice: Dice) -> None:
    setter = next_seat(game.board)
    if game.board.prompt == Prompt.LABYRINTH and seat != setter:
        layout = below(dice, LAYOUT_COUNT)
        while not fits(game.board.alice, layout):
            layout = below(dice, LAYOUT_COUNT)
        game.secrets[setter].layout = layout


@implements(operations.take_back, State)
def take_back(game: State, seat: int) -> None:
    """Players take turns, so no move is ever left face down."""


@compiled
def fits(alice: Alice, layout: int) -> bool:
    """Whether a layout agrees with the bottles turned over so far."""
    for circle in range(BOTTLES):
        if not has(alice.bottles, circle) and alice.turned[circle] != size_on(circle, layout):
            return False
    return True
