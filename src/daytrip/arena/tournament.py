"""A tournament: any number of entrants, the games that they have played, and their ratings."""

from collections.abc import Iterable
from functools import cached_property
from operator import itemgetter
from pathlib import Path

from msgspec.structs import asdict

from daytrip.arena.fixtures import Remaining
from daytrip.arena.outcomes import FailedBlock
from daytrip.arena.pool import try_loading
from daytrip.arena.progress import progress, say
from daytrip.arena.ratings import Rating, ratings
from daytrip.arena.referee import Entrants, Referee
from daytrip.arena.results import Played, Results
from daytrip.arena.standings import row_of
from daytrip.arena.workers import playing
from daytrip.engine.definition import Edition, Json, Setup
from daytrip.engine.state import MAX_ROUNDS
from daytrip.registry import FilePath, find_edition, rules_named


class Tournament:
    """It goes on from the games in the file at `path`, to `games` in all."""

    def __init__(
        self, referee: Referee, games: int, seed: int | None, effort: float, path: Path | None
    ) -> None:
        self.referee, self.games = referee, games
        self.results = Results(referee, effort, seed, path)
        self.seed = self.results.conditions.tournament_seed
        self.remaining = Remaining.of(referee, games, self.seed, self.results.games)
        self._failures: set[tuple[str, str]] = set()

    def play(self, jobs: int | None = None, cluster: str | None = None) -> None:
        """Play the remaining games, once. Those that have ended are kept, whatever stops it.

        A bot that fails plays its other games last, so that none waits while it hangs.
        """
        if not self.remaining.games:
            return
        with (
            playing(self.remaining, jobs, cluster, one_by_one=True) as parts,
            self.results.writing(),
            progress(self.games, len(self.results.games)) as show,
        ):
            for outcomes in parts:
                if failed := outcomes.failed_block:
                    self._split(failed)
                    continue
                played = self.results.add(outcomes)
                if forfeit := outcomes.forfeit:
                    told = "A forfeit, so this bot plays its other games last. "
                    told += played[0].told(forfeit)
                    self._postpone(played[0].bots[forfeit.seat], "forfeit", told)
                show(len(self.results.games))

    def _split(self, failed: FailedBlock) -> None:
        """So that a bot forfeits only the games in which it fails, and each can be repeated."""
        self.results.check_bots()
        self.remaining.play_singly(failed.games)
        told = (
            f"In a block of {len(failed.games.seeds)} games, the bot {failed.bot} {failed.cause}\n"
            "Such a block is played again last, a game at a time."
        )
        self._postpone(failed.bot, "block", told)

    def _postpone(self, bot: str, failure: str, told: str) -> None:
        """At its first failure of each kind."""
        if (bot, failure) not in self._failures:
            self._failures.add((bot, failure))
            self.remaining.postpone(bot)
            say(told)

    def say_what_is_kept(self) -> None:
        results = self.results
        for bot, count in sorted(results.absent.items()):
            say(f"Games of {bot} that do not count, since it is not entered: {count:,}.")
        for bot, count in sorted(results.changed.items()):
            say(f"Games of {bot} that do not count, since it has changed: {count:,}.")
        if old := sum(not played.identities for played in results.games.values()):
            say(
                f"Games from Daytrip 1.1, which kept only the bots' names: {old:,}. "
                "They count, since no file of those bots is newer than they are."
            )

    def ratings(self) -> list[Rating]:
        return ratings(self.referee.names, self.results.games.values())

    @property
    def unfinished(self) -> int:
        return sum(not played.winners for played in self.results.games.values())

    @property
    def forfeits(self) -> list[Played]:
        """In an order that does not depend on which ended first."""
        forfeited = (played for played in self.results.games.values() if played.forfeit)
        return sorted(forfeited, key=lambda played: (played.seed, played.bots))


class TournamentResult:
    def __init__(self, contest: Tournament) -> None:
        self._played = contest.results.games
        self.games, self.unfinished, self.seed = len(self._played), contest.unfinished, contest.seed
        self.standings: list[Json] = [each._asdict() for each in contest.ratings()]
        """For each bot, best first: its name, rating, 95% interval, games, share and forfeits."""
        self.forfeits: list[Json] = [
            {
                "bot": game.bots[forfeit.seat],
                "seed": game.seed,
                "bots": [*game.bots],
                **asdict(forfeit),
            }
            for game in contest.forfeits
            if (forfeit := game.forfeit)
        ]

    @cached_property
    def rows(self) -> list[Json]:
        """For each seat of each game. An unfinished game has no `win_share`."""
        return [
            row_of(game.seed, seat, bot, game.points[seat], game.winners)
            for _, game in sorted(self._played.items())
            for seat, bot in enumerate(game.bots)
        ]

    def __repr__(self) -> str:
        lines = (
            f"{bot}: no rating\n" if rating is None else f"{bot}: {rating:+z.0f}\n"
            for bot, rating in map(itemgetter("bot", "rating"), self.standings)
        )
        return (
            f"{''.join(lines)}Games: {self.games:,}. Unfinished: {self.unfinished:,}. "
            f"Forfeits: {len(self.forfeits):,}. Seed: {self.seed}."
        )


def tournament(
    game: str,
    bots: Entrants,
    games: int = 1000,
    seed: int | None = None,
    *,
    players: int = 2,
    results: FilePath | None = None,
    jobs: int | None = None,
    edition: FilePath | Edition | None = None,
    house_rules: Iterable[str] = (),
    effort: float = 1,
    max_rounds: int = MAX_ROUNDS,
    cluster: str | None = None,
    move_seconds: float | None = None,
) -> TournamentResult:
    """Have every group of `players` among the bots meet, and rate them.

    The bots are as in `match`, but one that fails forfeits that game and plays its others last.
    Its rivals share the victory, which in the ratings counts only against it. A block in which a
    bot fails is played again a game at a time.

    Each game is added to the file `results`, from which a later call takes its seed and goes on.
    A new or changed entrant first catches up with the others. A byte-order mark, line endings,
    blank or repeated lines, extra keys and the order of lines make no difference, and a last line
    that was cut short is played again. The lock is `.FILE.lock`, beside the file.

    A folder given to a bot may hold 100,000 files. Hidden files in it, and `.log` files, are no
    part of the bot; if any other changes during play, the tournament stops. A line from 1.1.0 has
    no identities: it counts unless one of its levels now plays otherwise, or a file of one of its
    bots was saved, moved or copied after 1.1.0 last wrote the results.
    """
    try_loading(bots, move_seconds)
    referee = Referee.of(
        *(find_edition(game, edition), bots, Setup(players, rules_named(house_rules))),
        max_rounds=max_rounds,
        effort=effort,
        move_seconds=move_seconds,
    )
    contest = Tournament(referee, games, seed, effort, None if results is None else Path(results))
    contest.say_what_is_kept()
    contest.play(jobs, cluster)
    return TournamentResult(contest)
