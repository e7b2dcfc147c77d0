"""What each game's rules supply, with `implements`, and the steps built from them.

`box` is the game's record of an edition's components.
"""

from typing import Any

from daytrip.engine.backend import compiled, operation
from daytrip.engine.dice import Dice, below
from daytrip.engine.state import GameState, Moves


@operation
def offer_moves(game: Any, box: Any, seat: int, moves: Moves) -> None:
    """Add the legal moves of a seat that is waited for. Reads only what that seat may know."""
    raise NotImplementedError


@operation
def apply_move(game: Any, box: Any, seat: int, move: int) -> None:
    """Play a legal move, and carry on until a player or chance must act."""
    raise NotImplementedError


@operation
def take_back(game: Any, seat: int) -> None:
    """Undo the secret move that a seat has made while others have still to make theirs."""
    raise NotImplementedError


@operation
def tickets(game: Any, box: Any) -> int:
    """How many equally likely tickets the pending chance step draws from."""
    raise NotImplementedError


@operation
def outcome_of(game: Any, box: Any, ticket: int) -> int:
    """The outcome written on one of those tickets."""
    raise NotImplementedError


@operation
def apply_outcome(game: Any, box: Any, outcome: int) -> None:
    """Take a possible chance outcome, and carry on until a player or chance must act."""
    raise NotImplementedError


@operation
def imagine(game: Any, box: Any, seat: int, dice: Dice) -> None:
    """Fill in, at random, all that a seat's view leaves blank, so that it fits what they saw."""
    raise NotImplementedError


@operation
def observe(game: Any, box: Any, seat: int, observation: Any) -> None:
    """Fill in a blank `observation` record. Reads only what that seat may know."""
    raise NotImplementedError


@operation
def observe_everything(game: Any, box: Any, observation: Any) -> None:
    """Fill in a blank `observation` record as seat 0 would if it knew every secret."""
    raise NotImplementedError


@compiled
def list_moves(game: GameState, box: Any, seat: int, moves: Moves) -> None:
    moves.count = 0
    offer_moves(game, box, seat, moves)


@compiled
def take_move(game: GameState, box: Any, seat: int, move: int) -> None:
    game.news.count = 0
    apply_move(game, box, seat, move)


@compiled
def take_outcome(game: GameState, box: Any, outcome: int) -> None:
    game.news.count = 0
    apply_outcome(game, box, outcome)


@compiled
def chance_is_next(game: GameState) -> bool:
    return bool(game.board.waiting | game.board.winners == 0)


@compiled
def take_chance(game: GameState, box: Any, dice: Dice) -> int:
    """Take one chance step at its odds, and give its outcome."""
    outcome = outcome_of(game, box, below(dice, tickets(game, box)))
    take_outcome(game, box, outcome)
    return outcome
