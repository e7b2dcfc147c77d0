"""A game whose next step is the Orbitron, to be planted at a table."""

from daytrip.engine.game import Game
from tests.server import positions


def at_orbitron(contacts):
    """The game reaches the Orbitron by itself; only the roll for contacts is chosen."""
    reached = positions.at("disneyland", "orbitron")
    game = Game(reached.edition, reached.setup, manual=True)
    for seat, words in reached.steps[:-1]:
        game.resolve(words) if seat is None else game.play(seat, words)
    game.resolve(list(game.chance.odds)[contacts - 1])
    assert game.chance.contacts == contacts
    return game
