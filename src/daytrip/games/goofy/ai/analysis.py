"""What a bot works out about an edition before it plays."""

from statistics import fmean
from typing import Annotated

from daytrip.engine.layout import Float64, Int8
from daytrip.engine.sets import only_if, set_of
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
    to_concert: Annotated[list[Int8], MAX_SPACES]  # steps, with no pawn in the way
    one_away: Annotated[list[Int8], MAX_SPACES]  # a set of stops
    two_away: Annotated[list[Int8], MAX_SPACES]
    goofy_rate: Float64  # symbols in an average roll
    powerline_rate: Float64


def analyse(box: Box, players: int) -> Analysis:
    analysis = Analysis()
    analysis.box = box
    analysis.simulations, analysis.horizon = 45_000, 12
    analysis.whim, analysis.gentleness = 0.3, 24
    symbols = [face.symbols[: face.count] for face in box.die[: box.face_count]]
    analysis.goofy_rate = fmean(face.count(Symbol.GOOFY) for face in symbols)
    analysis.powerline_rate = fmean(face.count(Symbol.POWERLINE) for face in symbols)
    _analyse_cards(analysis, players - 1)
    _analyse_roads(analysis)
    return analysis


def _analyse_cards(analysis: Analysis, rivals: int) -> None:
    cards = {code: card for code, card in enumerate(analysis.box.cards) if card.number}
    for code, card in cards.items():
        outranked = fmean(
            rival.colour == card.colour and rival.number > card.number
            for other, rival in cards.items()
            if other // MAX_CARDS != code // MAX_CARDS
        )
        analysis.unbeaten[code] = max(0, 1 - rivals * outranked)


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
    reached = [box.los_angeles]
    for space in reached:
        for neighbour in roads[space]:
            if neighbour not in reached:
                analysis.to_concert[neighbour] = analysis.to_concert[space] + 1
                reached.append(neighbour)
