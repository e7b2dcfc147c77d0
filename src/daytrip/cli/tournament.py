"""`daytrip tournament`: rate any number of bots."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from daytrip.cli import contests


def tournament(
    game: contests.GameName,
    bots: Annotated[list[str], Argument(metavar="BOT BOT...", help=f"Any of {contests.BOTS}.")],
    players: Annotated[int, Option(help="In each game: 2 to 4.")] = 2,
    games: contests.Games = 1000,
    results: Annotated[
        Path | None,
        Option(metavar="FILE", help="Add each game to this JSON Lines file, and go on from it."),
    ] = None,
    seed: contests.Seed = None,
    jobs: contests.Jobs = None,
    edition: contests.EditionName = None,
    house_rule: contests.HouseRules = None,
    effort: contests.Effort = 1,
    max_rounds: contests.MaxRounds = None,
    cluster: contests.Cluster = None,
    as_json: contests.AsJson = False,
) -> None:
    """Have every group of the bots meet, and print their ratings."""
    from daytrip import registry
    from daytrip.arena.progress import progress
    from daytrip.arena.ratings import ratings
    from daytrip.arena.referee import Referee
    from daytrip.arena.results import Results
    from daytrip.arena.tournament import Tournament
    from daytrip.arena.workers import batches
    from daytrip.engine.definition import Setup
    from daytrip.engine.state import MAX_ROUNDS

    setup, last_round = Setup(players, tuple(house_rule or ())), max_rounds or MAX_ROUNDS
    referee = Referee.of(registry.find_edition(game, edition), bots, setup, last_round, effort)
    kept = Results(referee, effort, seed, results)
    seed, played = kept.terms.tournament_seed, kept.games
    remaining = Tournament.remaining(referee, games, seed, played)
    if remaining.games:
        kept.make_ready()
    earlier = f" {results} holds {len(played):,} already." if played else ""
    echo(f"Games to play: {remaining.games:,}.{earlier}", err=True)
    try:
        with (
            progress(games, len(played)) as show,
            closing(batches(remaining, jobs, cluster, as_they_end=True)) as ending,
        ):
            for batch in ending:
                kept.add(batch)
                show(len(played))
    except KeyboardInterrupt:
        echo(f"Stopped after {len(played):,} of {games:,} games.", err=True)

    rated = ratings(referee.names, played.values())
    unfinished = sum(not each.winners for each in played.values())
    if as_json:
        totals = {"games": len(played), "unfinished": unfinished, "seed": seed}
        echo(json.dumps({**totals, "players": [each._asdict() for each in rated]}))
    else:
        contests.print_table(
            ("Rating", "95% interval", "Games", "Wins"),
            (
                (bot, f"{rating:+z.0f}", f"{low:+z.0f} to {high:+z.0f}", f"{count:,}", f"{won:.1%}")
                for bot, rating, low, high, count, won in rated
            ),
        )
        left_out = f" Unfinished, and so left out: {unfinished:,}." if unfinished else ""
        echo(f"\nGames: {len(played):,}. Seed: {seed}.{left_out}")
    if len(played) < games:
        raise Exit(contests.INTERRUPTED)
