"""Games that have got somewhere, to be planted at a table."""

from functools import cache
from random import Random

from daytrip import registry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game

GAMES = ("goofy", "disneyland")
PROMPTS = [
    *(("goofy", prompt) for prompt in ("play_card", "move", "choose_token", "use_joker")),
    *(("disneyland", prompt) for prompt in ("travel", "summon", "fly", "challenge")),
    *(("disneyland", prompt) for prompt in ("lay_bottles", "labyrinth")),
]
TOYS = [
    ("disneyland", toy)
    for toy in ("castle", "ramp", "mountain", "mountain_top", "galleon", "orbitron")
]


def new(name, players):
    """A manual game with every house rule on, but for the one that shows hands."""
    definition = registry.GAMES[name]
    rules = tuple(rule for rule in definition.house_rules if rule != "open_hands")
    return Game(definition.edition(), Setup(players, rules), manual=True)


def at(name, prompt, players=2):
    """A game at this prompt or toy, or "over", reached by chance and aimless play."""
    return _reached(name, prompt, players).copy()


@cache
def _reached(name, prompt, players):
    luck = Random(prompt)
    for _ in range(200):
        game = new(name, players)
        while not game.result:
            chance = game.chance
            if prompt == (chance.name if chance else game.view(None).as_dict()["prompt"]):
                return game
            if chance:
                game.resolve(luck.choice(list(chance.odds)))
            else:
                game.play(game.waiting[0], luck.choice(game.legal(game.waiting[0])))
        if prompt == "over":
            return game
    raise AssertionError(f"No game of {name} came to {prompt}.")
