"""The way to the concert, and whether a player still has time to get there."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from daytrip.engine import wide_sets
from daytrip.engine.routes import routes_from
from daytrip.engine.sets import has
from daytrip.engine.state import NONE
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.presentation.schema import Outlook, Way
from daytrip.games.goofy.rules.box import MAX_STEPS, SLOTS
from daytrip.games.goofy.rules.state import Board, Prompt

USUAL_DRIVE = 1.5
"""How many spaces nearer a player who hurries gets in a round."""


class Trip(NamedTuple):
    """What an edition's map and die mean for the race."""

    routes: dict[int, list[int]]
    """From each space to the concert, by the fewest roads."""
    pins: float
    dice: float
    """The shares of the spaces that are each."""
    powerline: float
    goofy: float
    """The symbols in an average roll."""


@lru_cache(maxsize=32)
def trip_on(edition: GoofyEdition) -> Trip:
    road_map, concert = edition.form.map, edition.box.los_angeles
    routes = routes_from(concert, road_map.neighbours().__getitem__)
    return Trip(
        {space: route[::-1] for space, route in routes.items()},
        fmean(space.kind == "pin" for space in road_map.spaces),
        fmean(space.kind == "die" for space in road_map.spaces),
        fmean(face.count("powerline") for face in edition.form.die),
        fmean(face.count("goofy") for face in edition.form.die),
    )


def way_of(edition: GoofyEdition, board: Board, seat: int) -> Way | None:
    player = board.players[seat]
    if player.concert_seat != NONE:
        return None
    route = trip_on(edition).routes[player.space]
    return Way(route, _outlook(edition, board, seat, len(route) - 1))


def distance_from(edition: GoofyEdition, space: int) -> int:
    return len(trip_on(edition).routes[space]) - 1


def misses(edition: GoofyEdition, board: Board, space: int) -> bool:
    """Whether the player who now drives there can no longer reach the concert, whatever happens."""
    later = board.last_round - board.round
    return bool(board.last_round) and distance_from(edition, space) > _furthest(board, later)


def _furthest(board: Board, drives: int) -> int:
    """Each drive could be the longest, and jump every other car that is still on the road."""
    return drives * (MAX_STEPS + board.player_count - board.seats_taken - 1)


def _outlook(edition: GoofyEdition, board: Board, seat: int, distance: int) -> Outlook:
    driving = board.prompt == Prompt.MOVE and has(board.waiting, seat)
    this_round = driving or board.together or has(board.to_move, seat)
    if not board.last_round:
        drives = this_round + _likely_later_rounds(edition, board)
        pressed = USUAL_DRIVE * (drives - 1) <= distance <= MAX_STEPS * (drives + 1)
        return "hurry" if pressed else "calm"
    drives = this_round + board.last_round - board.round
    if driving:
        hopeless = all(misses(edition, board, end) for end in wide_sets.listed(board.destinations))
    else:
        hopeless = distance > _furthest(board, drives)
    if hopeless:
        return "too_late"
    if drives == 1 and (driving or distance <= MAX_STEPS):
        return "last_chance"
    return "hurry" if distance <= MAX_STEPS * drives else "calm"


def _likely_later_rounds(edition: GoofyEdition, board: Board) -> float:
    """After this one, if the deck goes down and Powerline drives on at their usual pace."""
    trip, on_the_road = trip_on(edition), board.player_count - board.seats_taken
    rolls = board.seats_taken + on_the_road * trip.dice
    contests = SLOTS * (1 - (1 - 1 / SLOTS) ** board.player_count)
    by_deck = board.deck_size / (contests + on_the_road * trip.pins + rolls * trip.goofy)
    rounds = by_deck + board.extra_round
    if pace := rolls * trip.powerline:
        rounds = min(rounds, (edition.box.powerline_track - board.powerline) / pace + 1)
    return rounds - 0.5 * board.together
