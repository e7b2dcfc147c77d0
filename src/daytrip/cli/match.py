"""`daytrip match`: play bots against each other."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from daytrip.cli import contests


@contests.naming_bots()
def match(
    game: contests.GameName,
    bots: Annotated[list[str], Argument(metavar="BOT BOT...", help=f"2 to 4 of {contests.BOTS}.")],
    games: contests.Games = 1000,
    seed: contests.Seed = None,
    jobs: contests.Jobs = None,
    edition: contests.EditionName = None,
    house_rule: contests.HouseRules = None,
    effort: contests.Effort = 1,
    max_rounds: contests.MaxRounds = None,
    move_seconds: contests.MoveSeconds = None,
    records: Annotated[
        Path | None,
        Option(
            metavar="DIR",
            help="Save each game here as GAME-SEED.json. Stops rather than replace another game.",
        ),
    ] = None,
    cluster: contests.Cluster = None,
    as_json: contests.AsJson = False,
) -> None:
    """Play bots against each other, in every seating order, and print their win shares."""
    from daytrip import registry
    from daytrip.arena.evaluation import play_match
    from daytrip.arena.match import Match
    from daytrip.arena.pool import try_loading
    from daytrip.arena.standings import Standings
    from daytrip.engine.definition import Setup
    from daytrip.engine.state import MAX_ROUNDS

    try_loading(bots, move_seconds)
    planned = Match.between(
        *(registry.find_edition(game, edition), bots, games, seed),
        setup=Setup(len(bots), tuple(house_rule or ())),
        max_rounds=max_rounds or MAX_ROUNDS,
        effort=effort,
        keeps_records=records is not None,
        move_seconds=move_seconds,
    )
    standings = Standings(planned.names)
    try:
        play_match(planned, standings, jobs, cluster, records)
    except KeyboardInterrupt as interrupt:
        contests.say_who_was_thinking(interrupt)
        echo(f"Stopped after {standings.games:,} of {games:,} games.", err=True)
    if as_json:
        echo(json.dumps({**standings.as_dict(), "seed": planned.seed}))
    else:
        contests.print_table(
            ("Wins", "95% interval"),
            (
                (name, f"{share:.1%}", f"{low:.1%} to {high:.1%}")
                for name, (share, low, high) in zip(standings.names, standings.shares, strict=True)
            ),
        )
        echo(f"\nGames: {standings.games:,}. Moves: {standings.moves:,}. Seed: {planned.seed}.")
        if standings.unfinished:
            echo(
                f"Unfinished after round {planned.referee.max_rounds:,}: {standings.unfinished:,}. "
                "The shares are of the others."
            )
    if standings.games < games:
        raise Exit(contests.INTERRUPTED)
