"""`daytrip tournament`: rate any number of bots."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, echo

from daytrip.cli import contests

if TYPE_CHECKING:
    from daytrip.arena.ratings import Rating
    from daytrip.arena.tournament import Tournament


@contests.naming_bots()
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
    move_seconds: contests.MoveSeconds = None,
    cluster: contests.Cluster = None,
    as_json: contests.AsJson = False,
) -> None:
    """Have every group of the bots meet, and print their ratings."""
    from daytrip import registry
    from daytrip.arena.pool import try_loading
    from daytrip.arena.progress import say
    from daytrip.arena.referee import Referee
    from daytrip.arena.tournament import Tournament
    from daytrip.engine.definition import Setup
    from daytrip.engine.state import MAX_ROUNDS

    try_loading(bots, move_seconds)
    referee = Referee.of(
        *(registry.find_edition(game, edition), bots, Setup(players, tuple(house_rule or ()))),
        max_rounds=max_rounds or MAX_ROUNDS,
        effort=effort,
        move_seconds=move_seconds,
    )
    contest = Tournament(referee, games, seed, effort, results)
    played = contest.results.games
    contest.say_what_is_kept()
    earlier = f" {results} holds {len(played):,} already." if played else ""
    say(f"Games to play: {contest.remaining.games:,}.{earlier}")
    try:
        contest.play(jobs, cluster)
    except KeyboardInterrupt as interrupt:
        contests.say_who_was_thinking(interrupt)
        echo(f"Stopped after {len(played):,} of {games:,} games.", err=True)
    (_print_json if as_json else _print_table)(contest)
    if len(played) < games:
        raise Exit(contests.INTERRUPTED)
    if contest.forfeits:
        raise Exit(contests.FORFEITED)


def _print_json(contest: "Tournament") -> None:
    from daytrip.arena.tournament import TournamentResult

    result = TournamentResult(contest)
    totals = {"games": result.games, "unfinished": result.unfinished, "seed": result.seed}
    echo(json.dumps({**totals, "players": result.standings, "forfeits": result.forfeits}))


def _print_table(contest: "Tournament") -> None:
    forfeits, unfinished = contest.forfeits, contest.unfinished
    headings = ["Rating", "95% interval", "Games", "Wins"] + ["Forfeits"] * bool(forfeits)
    contests.print_table(headings, (_row(each)[: 1 + len(headings)] for each in contest.ratings()))
    left_out = f" Unfinished, and so left out: {unfinished:,}." if unfinished else ""
    echo(f"\nGames: {len(contest.results.games):,}. Seed: {contest.seed}.{left_out}")
    one_of_each = {
        game.bots[game.forfeit.seat]: game.told(game.forfeit) for game in forfeits if game.forfeit
    }
    for _, told in sorted(one_of_each.items()):
        echo(f"\nA forfeit. {told}")


def _row(rated: "Rating") -> list[str]:
    rating, low, high = (None if figure is None else f"{figure:+z.0f}" for figure in rated[1:4])
    if low and high:
        interval = f"{low} to {high}"
    elif low or high:
        interval = f"{low} or more" if low else f"{high} or less"
    else:
        interval = "too few games" if rated.games else "no games"
    wins = "-" if rated.win_share is None else f"{rated.win_share:.1%}"
    return [rated.bot, rating or "-", interval, f"{rated.games:,}", wins, f"{rated.forfeits:,}"]
