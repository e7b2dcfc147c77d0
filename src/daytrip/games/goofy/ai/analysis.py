"""What a bot works out about an edition before it plays."""

from statistics import fmean
from typing import Annotated

from daytrip.engine.layout import Float64, Int8, Int32
from daytrip.engine.sets import has, only, only_if, set_of
from daytrip.engine.state import MAX_PLAYERS
from daytrip.engine.strategy import OpenGuide
from daytrip.games.goofy.rules.box import (
    ALL_CARDS,
    MAX_CARDS,
    MAX_SPACES,
    SLOTS,
    Box,
    SpaceKind,
    Symbol,
)

BONUS_STOP = SLOTS
"""In a set of stops, the colours stand for their pins, and this for a Bonus space."""


class Analysis(OpenGuide):
    box: Box
    unbeaten: Annotated[list[Float64], ALL_CARDS]  # how often each card is
    higher: Annotated[list[Int32], ALL_CARDS * MAX_PLAYERS]  # the cards of each rival that beat it
    drives_far: Annotated[list[Int32], MAX_PLAYERS]  # each character's cards that can move two
    appeal: Annotated[list[Float64], ALL_CARDS]  # how seldom a sensible player keeps a card back
    piles_near: Annotated[list[Int8], MAX_SPACES]  # the set of those one or two steps away
    to_concert: Annotated[list[Int8], MAX_SPACES]  # steps, with no pawn in the way
    one_away: Annotated[list[Int8], MAX_SPACES]  # a set of stops
    two_away: Annotated[list[Int8], MAX_SPACES]
    goofy_rate: Float64  # symbols in an average roll
    powerline_rate: Float64


def analyse(box: Box, players: int) -> Analysis:
    analysis = Analysis()
    analysis.box = box
    analysis.simulations, analysis.horizon = 60_000, 12
    analysis.trust, analysis.tolerance = 0.2, 0.001
    analysis.whim, analysis.gentleness = 0.1, 24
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

    for space, near in enumerate(roads):
        beyond = {far for step in near if step != box.los_angeles for far in roads[step]}
        analysis.one_away[space], analysis.two_away[space] = stops({*near}), stops(beyond - {space})
        around = [spaces[other] for other in {*near, *beyond} - {space}]
        piles = (other.pile for other in around if other.kind == SpaceKind.BONUS)
        analysis.piles_near[space] = set_of(piles)
    reached = [box.los_angeles]
    for space in reached:
        for neighbour in roads[space]:
            if neighbour not in reached:
                analysis.to_concert[neighbour] = analysis.to_concert[space] + 1
                reached.append(neighbour)
