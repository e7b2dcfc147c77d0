"""Rules of thumb: land on a corner that is needed, or on a castle, or else get near one."""

from daytrip.disneyland import rules
from daytrip.disneyland.box import (
    ALL_SOUVENIRS,
    CENTRE,
    FLY_TO,
    GIVE_UP,
    GO_TO,
    PASS,
    SOUVENIRS,
    STAY,
    SUMMON,
    TRAVEL,
    Box,
    Kind,
)
from daytrip.disneyland.state import Player, State
from daytrip.disneyland.travel import JOURNEY_TABLE
from daytrip.engine import judgement
from daytrip.engine.compiled import compiled, implements
from daytrip.engine.judgement import Options
from daytrip.engine.layout import Layout


class Guide(Layout):
    box: Box


def study(box: Box) -> Guide:
    guide = Guide()
    guide.box = box
    return guide


@compiled
def to_next_goal(box: Box, player: Player, space: int) -> int:
    if player.souvenirs == ALL_SOUVENIRS:
        return rules.ahead(box, space, box.tinker_bell)
    nearest = box.loop
    for souvenir in range(len(SOUVENIRS)):
        if rules.can_take_up(player, souvenir):
            nearest = min(nearest, rules.ahead(box, space, box.corners[souvenir]))
    return nearest


@implements(judgement.rate_by_thumb, State)
def rate_by_thumb(game: State, guide: Guide, seat: int, options: Options) -> None:
    box, player = guide.box, game.table.players[seat]
    for index in range(options.moves.count):
        move, rating = options.moves.codes[index], 0.0
        if move < SUMMON:
            advance, aboard = JOURNEY_TABLE[move - TRAVEL, 0], JOURNEY_TABLE[move - TRAVEL, 2]
            space = rules.onward(box, player.space, advance)
            rating = -to_next_goal(box, player, space) / 4
            if advance and not aboard and box.spaces[space] == Kind.CASTLE:
                rating = max(rating, -0.9)
            if rating == 0 and (aboard or not advance):
                rating = -box.loop / 4
        elif FLY_TO <= move < STAY:
            rating = -10.0 * (to_next_goal(box, player, move - FLY_TO) > 0)
        elif move == GO_TO + CENTRE:
            rating = 10.0
        elif move in (STAY, PASS, GIVE_UP):
            rating = -10.0
        options.ratings[index] = rating
