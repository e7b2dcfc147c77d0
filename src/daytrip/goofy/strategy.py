"""Rules of thumb: what a card is worth to a player, and when to head for the concert."""

from typing import Annotated

from daytrip.engine import judgement
from daytrip.engine.compiled import implements
from daytrip.engine.judgement import Options
from daytrip.engine.layout import Int8, Layout
from daytrip.engine.state import NONE
from daytrip.goofy.box import MAX_SPACES, MOVE_TO, PLAY, TAKE_TOKEN, Box, Kind
from daytrip.goofy.state import State


class Guide(Layout):
    box: Box
    to_concert: Annotated[list[Int8], MAX_SPACES]  # steps, with no pawn in the way


def study(box: Box) -> Guide:
    guide = Guide()
    guide.box = box
    steps, queue = {box.los_angeles: 0}, [box.los_angeles]
    for space in queue:
        guide.to_concert[space] = steps[space]
        for neighbour in box.spaces[space].roads[: box.spaces[space].road_count]:
            if neighbour not in steps:
                steps[neighbour] = steps[space] + 1
                queue.append(neighbour)
    return guide


@implements(judgement.rate_by_thumb, State)
def rate_by_thumb(game: State, guide: Guide, seat: int, options: Options) -> None:
    for index in range(options.moves.count):
        move, rating = options.moves.codes[index], 0.0
        if move < MOVE_TO:
            card = guide.box.cards[move - PLAY]
            rating = (game.table.slots[card.colour] != NONE) * card.number / 12 + card.distances / 3
        elif move < TAKE_TOKEN:
            kind = guide.box.spaces[move - MOVE_TO].kind
            rating = (
                1.5 * ((kind == Kind.PIN) + (kind == Kind.BONUS)) - guide.to_concert[move - MOVE_TO]
            )
        options.ratings[index] = rating
