"""The editor's Try it: bots play an edition, a batch for each request.

The page sends back the counts so far, so nothing is kept here, or runs once it stops asking.
"""

from collections import Counter
from statistics import median_low
from typing import Annotated

from msgspec import Meta, Struct

from daytrip import registry
from daytrip.bots.shares import Share
from daytrip.bots.survey import FOR_SHARES, Count, Survey, Wins
from daytrip.engine.definition import Json
from daytrip.engine.state import MAX_PLAYERS, MIN_PLAYERS

BATCHES = 10
GAMES_A_BATCH = 24  # every way to seat the characters equally often, at any number of players
TOLERANCE = 0.02
"""A win share is unfair if it is surely further than this from an even share."""
SELDOM = 0.05
"""A space is seldom used if it sees fewer stops a game."""


class Counts(Struct, forbid_unknown_fields=True):
    batches: Annotated[int, Meta(ge=0, lt=BATCHES)]
    games: Count
    rounds: Annotated[list[Count], Meta(max_length=BATCHES * GAMES_A_BATCH)]
    stops: list[Count]
    wins: Wins


class TrialWanted(Struct, forbid_unknown_fields=True):
    edition: Json
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    counts: Counts | None = None


class Length(Struct):
    """In rounds. Eight games in ten are from `short` to `long`."""

    usual: int
    short: int
    long: int


class Fairness(Struct):
    fair: bool
    shares: list[float]


class Findings(Struct):
    games: int
    unfinished: int
    length: Length | None
    seats: Fairness
    characters: Fairness
    unused: list[int]
    seldom_used: list[int]


class Trial(Struct):
    """Until `progress` is 1 there are `counts` to send back, and then there are `findings`."""

    progress: float
    counts: Counts | None = None
    findings: Findings | None = None


def next_batch(wanted: TrialWanted) -> Trial:
    edition, players = registry.edition_from(wanted.edition), wanted.players
    counts = wanted.counts or Counts(0, 0, [], [], Wins())
    first = counts.batches * GAMES_A_BATCH
    survey = Survey(edition, players, GAMES_A_BATCH, first=first)
    counts.wins.play(edition, players, FOR_SHARES * survey.games, first)
    stops = survey.statistics.stops + Counter(dict(enumerate(counts.stops)))
    counts.stops = [stops[space] for space in range(len(survey.statistics.spaces))]
    counts.rounds += survey.rounds
    counts.games += survey.games
    counts.batches += 1
    if counts.batches < BATCHES:
        return Trial(counts.batches / BATCHES, counts)
    return Trial(1, findings=_findings(counts, players))


def _findings(counts: Counts, players: int) -> Findings:
    rounds, tenth = sorted(counts.rounds), len(counts.rounds) // 10
    seats, characters = counts.wins.shares(players)
    stops = list(enumerate(counts.stops))
    return Findings(
        counts.games,
        counts.games - len(rounds),
        Length(median_low(rounds), rounds[tenth], rounds[-1 - tenth]) if rounds else None,
        _fairness(seats, players),
        _fairness(characters, players),
        [space for space, count in stops if not count],
        [space for space, count in stops if 0 < count < SELDOM * counts.games],
    )


def _fairness(shares: list[Share], players: int) -> Fairness:
    least, most = 1 / players - TOLERANCE, 1 / players + TOLERANCE
    fair = all(share.high >= least and share.low <= most for share in shares)
    return Fairness(fair, [round(share.win_share, 4) for share in shares])
