"""A tournament: any number of entrants, the games that they have played, and their ratings."""

from collections.abc import Callable
from pathlib import Path

from daytrip.arena.fixtures import Remaining
from daytrip.arena.progress import progress
from daytrip.arena.ratings import Rating, ratings
from daytrip.arena.referee import Referee
from daytrip.arena.results import Played, Results
from daytrip.arena.workers import playing


class Tournament:
    """It goes on from the games in the file at `path`, to `games` in all."""

    def __init__(
        self, referee: Referee, games: int, seed: int | None, effort: float, path: Path | None
    ) -> None:
        self.referee, self.games = referee, games
        self.results = Results(referee, effort, seed, path)
        self.seed = self.results.terms.tournament_seed
        self.remaining = Remaining.of(referee, games, self.seed, self.results.games)

    def play(
        self,
        jobs: int | None = None,
        cluster: str | None = None,
        on_first_forfeit: Callable[[Played], None] = lambda _: None,
    ) -> None:
        """Play the remaining games, once. Those that have ended are kept, whatever stops it.

        A bot that forfeits plays its other games last, so that none waits while it hangs.
        """
        if not self.remaining.games:
            return
        postponed = set()
        with (
            playing(self.remaining, jobs, cluster, one_by_one=True) as batches,
            self.results.writing(),
            progress(self.games, len(self.results.games)) as show,
        ):
            for batch in batches:
                played = self.results.add(batch)
                if batch.forfeit and (bot := played[0].bots[batch.forfeit.seat]) not in postponed:
                    postponed.add(bot)
                    self.remaining.postpone(bot)
                    on_first_forfeit(played[0])
                show(len(self.results.games))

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
