"""`daytrip.match`, and the part of it that the command shares."""

from collections.abc import Callable, Iterable, Mapping, Sized
from functools import cached_property
from pathlib import Path

from daytrip.arena.match import Match
from daytrip.arena.pool import try_loading
from daytrip.arena.progress import progress
from daytrip.arena.referee import Batch, Entrants
from daytrip.arena.standings import Standings
from daytrip.arena.workers import playing
from daytrip.bots.playouts import WHOLE
from daytrip.engine.definition import Edition, Json, Setup
from daytrip.engine.errors import DaytripError, InvalidSetup
from daytrip.engine.state import MAX_ROUNDS
from daytrip.registry import FilePath, find_edition, rules_named


class MatchResult:
    def __init__(self, seed: int, standings: Standings, played: list[Batch]) -> None:
        self.seed, self.games, self.moves = seed, standings.games, standings.moves
        self.unfinished = standings.unfinished
        self.standings: list[Json] = standings.as_dict()["players"]
        """For each bot, in the order given: its name, win share and 95% interval."""
        self._standings, self._played = standings, played

    @cached_property
    def rows(self) -> list[Json]:
        """For each seat of each game. An unfinished game has no `win_share`."""
        names = self._standings.names
        return [
            {
                "seed": seed,
                "seat": seat,
                "bot": names[bot],
                "points": points[seat],
                "won": wins[seat] > 0,
                "win_share": wins[seat] / WHOLE if any(wins) else None,
            }
            for batch in self._played
            for seed, seating, wins, points, _ in batch.games()
            for seat, bot in enumerate(seating)
        ]

    def __repr__(self) -> str:
        shares = zip(self._standings.names, self._standings.shares, strict=True)
        lines = "".join(f"{name}: {share}\n" for name, share in shares)
        return f"{lines}Games: {self.games:,}. Unfinished: {self.unfinished:,}. Seed: {self.seed}."


def match(
    game: str,
    bots: Entrants,
    games: int = 1000,
    seed: int | None = None,
    *,
    jobs: int | None = None,
    edition: FilePath | Edition | None = None,
    house_rules: Iterable[str] = (),
    effort: float = 1,
    max_rounds: int = MAX_ROUNDS,
    records: FilePath | None = None,
    cluster: str | None = None,
    move_seconds: float | None = None,
) -> MatchResult:
    """Play two to four bots against each other, each deal in every seating order.

    A bot is a name as on the command line, a class, or an object with `choose(view)`. A dict gives
    them names. Classes and objects play in this process, unless `jobs`, `cluster` or
    `move_seconds` says otherwise.
    """
    if isinstance(bots, str) or not isinstance(bots, Sized):
        raise InvalidSetup(f"Give the bots as a list, not as {bots!r}.")
    try_loading(bots.values() if isinstance(bots, Mapping) else bots, move_seconds)
    planned = Match.between(
        *(find_edition(game, edition), bots, games, seed),
        setup=Setup(len(bots), rules_named(house_rules)),
        max_rounds=max_rounds,
        effort=effort,
        keeps_records=records is not None,
        move_seconds=move_seconds,
    )
    standings, folder = Standings(planned.names), None if records is None else Path(records)
    played: list[Batch] = []
    play_match(planned, standings, jobs, cluster, folder, played.append)
    return MatchResult(planned.seed, standings, played)


def play_match(
    planned: Match,
    standings: Standings,
    jobs: int | None,
    cluster: str | None,
    records: Path | None,
    keep: Callable[[Batch], None] = lambda _: None,
) -> None:
    """Count each batch in the standings, and save its records."""
    if records:
        records.mkdir(parents=True, exist_ok=True)
    with progress(planned.games) as show, playing(planned, jobs, cluster) as played:
        for batch in played:
            for name, record in batch.records.items():
                if records:
                    _save(records / name, record)
            standings.add(batch)
            show(standings.games)
            keep(batch._replace(records={}))


def _save(path: Path, record: bytes) -> None:
    """Never over another game: the same seed with other bots has the same name."""
    if path.exists() and path.read_bytes() != record:
        raise DaytripError(f"{path} holds another game. Give the records a folder of their own.")
    path.write_bytes(record)
