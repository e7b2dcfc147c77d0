"""What a bot works out about an edition before it plays."""

from statistics import fmean
from typing import Annotated

from daytrip.engine.layout import Float64, Int8, Int16, Int32
from daytrip.engine.routes import routes_from
from daytrip.engine.sets import has, only, only_if, set_of
from daytrip.engine.state import MAX_PLAYERS
from daytrip.engine.strategy import OpenGuide
from daytrip.games.goofy.ai.weights import Weights, learnt
from daytrip.games.goofy.rules.box import (
    ALL_CARDS,
    MAX_CARDS,
    MAX_PILES,
    MAX_SPACES,
    SLOTS,
    Box,
    SpaceKind,
    Symbol,
)

BONUS_STOP = SLOTS
"""In a set of stops, the colours stand for their pins, and this for a Bonus space."""
FIRST_PILE = BONUS_STOP + 1
"""Where a set tells Bonus spaces apart, they are numbered from here."""
AND_BACK = 3
"""The steps from a Bonus space to itself: fewer than two long moves, and more than one."""


class Analysis(OpenGuide):
    box: Box
    weights: Weights
    unbeaten: Annotated[list[Float64], ALL_CARDS]  # how often each card is
    higher: Annotated[list[Int32], ALL_CARDS * MAX_PLAYERS]  # the cards of each rival that beat it
    drives_far: Annotated[list[Int32], MAX_PLAYERS]  # each character's cards that can move two
    appeal: Annotated[list[Float64], ALL_CARDS]  # how seldom a sensible player keeps a card back
    late: Annotated[list[Float64], ALL_CARDS]  # how often a rival's card moves before it
    to_concert: Annotated[list[Int8], MAX_SPACES]  # steps, with no pawn in the way
    to_piles: Annotated[list[Int8], MAX_SPACES * MAX_PILES]
    one_away: Annotated[list[Int8], MAX_SPACES]  # a set of stops
    two_away: Annotated[list[Int8], MAX_SPACES]
    stop_at: Annotated[list[Int16], MAX_SPACES]  # a set of its own pin or pile
    stops_near: Annotated[list[Int16], MAX_SPACES]  # and of those one or two steps away
    goofy_rate: Float64  # symbols in an average roll
    powerline_rate: Float64


def analyse(box: Box, players: int) -> Analysis:
    analysis = Analysis()
    analysis.box, analysis.weights = box, learnt()
    analysis.simulations, analysis.horizon = 3600, 6 - players
    analysis.plain_rivals = 2  # It cannot know how they play, so it prepares for both.
    analysis.trust, analysis.tolerance = 0.5, 0.002
    analysis.whim, analysis.gentleness = 2, 24
    symbols = [face.symbols[: face.count] for face in box.die[: box.face_count]]
    analysis.goofy_rate = fmean(face.count(Symbol.GOOFY) for face in symbols)
    analysis.powerline_rate = fmean(face.count(Symbol.POWERLINE) for face in symbols)
    _analyse_cards(analysis, players - 1)
    _analyse_roads(analysis)
    return analysis


def _analyse_cards(analysis: Analysis, rivals: int) -> None:
    cards = {code: card for code, card in enumerate(analysis.box.cards) if card.number}
    for code, card in cards.items():
        others = [other for other in cards if other // MAX_CARDS != code // MAX_CARDS]
        higher = [
            divmod(other, MAX_CARDS)
            for other in others
            if cards[other].colour == card.colour and cards[other].number > card.number
        ]
        analysis.unbeaten[code] = max(0, 1 - rivals * (len(higher) / len(others)))
        analysis.late[code] = fmean(cards[other].order < card.order for other in others)
        for character, other in higher:
            analysis.higher[code * MAX_PLAYERS + character] |= only(other)
        far = has(card.distances, 2)
        analysis.drives_far[code // MAX_CARDS] |= only_if(far, code % MAX_CARDS)
        analysis.appeal[code] = analysis.unbeaten[code] * (1.2 if far else 0.3)


def _analyse_roads(analysis: Analysis) -> None:
    box = analysis.box
    spaces = box.spaces[: box.space_count]
    roads = [space.roads[: space.road_count] for space in spaces]

    def stops(among: set[int]) -> int:
        pins = {spaces[space].colour for space in among if spaces[space].kind == SpaceKind.PIN}
        bonus = any(spaces[space].kind == SpaceKind.BONUS for space in among)
        return set_of(pins) | only_if(bonus, BONUS_STOP)

    for number, space in enumerate(spaces):
        if space.kind == SpaceKind.PIN:
            analysis.stop_at[number] = only(space.colour)
        elif space.kind == SpaceKind.BONUS:
            analysis.stop_at[number] = only(FIRST_PILE + space.pile)
            for other, route in routes_from(number, roads.__getitem__).items():
                analysis.to_piles[other * MAX_PILES + space.pile] = len(route) - 1 or AND_BACK
    for number, near in enumerate(roads):
        beyond = {far for step in near if step != box.los_angeles for far in roads[step]} - {number}
        analysis.one_away[number], analysis.two_away[number] = stops({*near}), stops(beyond)
        analysis.stops_near[number] = sum({analysis.stop_at[other] for other in {*near, *beyond}})
    for number, route in routes_from(box.los_angeles, roads.__getitem__).items():
        analysis.to_concert[number] = len(route) - 1
