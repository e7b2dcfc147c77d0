"""Compiling, or loading from the cache, ahead of the first game."""

from functools import cache
from random import Random

from daytrip import registry
from daytrip.bots import bot, coach
from daytrip.bots.shortlist import shortlist
from daytrip.engine.definition import Setup
from daytrip.engine.game import View
from daytrip.tables import editions
from daytrip.tables.autoplay import choose
from daytrip.tables.play import Play
from daytrip.tables.seating import STAND_IN

MOVES = 12  # enough to meet each common prompt


@cache
def rules() -> list[View]:
    """All that the event loop calls, and a bot to play against. Gives a view of each game."""
    editions.shipped()
    views = []
    for definition in registry.GAMES.values():
        play = Play(definition.edition(), Setup(players=2)).after()
        views.append(play.game.view(play.waiting[0]))
        while play.rev < MOVES and play.game.waiting:
            seat = play.waiting[0]
            view = play.game.view(seat)
            view.data()
            shortlist(view, few=True)
            play = play.after((seat, choose(STAND_IN, view)))
    return views


@cache
def the_rest() -> None:
    """What only threads call, so that a game need not wait for it."""
    for view in rules():
        for toy in view.edition.definition.toys.values():
            toy.start(Random())
        bot("expert", effort=0.01).choose(view)
        coach.winning_chances(view.imagine())
