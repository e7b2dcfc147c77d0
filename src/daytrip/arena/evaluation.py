"""`daytrip.match`, and the part of it that the command shares."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import compress, count
from pathlib import Path

from daytrip.arena.match import Match
from daytrip.arena.outcomes import Outcomes
from daytrip.arena.pool import try_loading
from daytrip.arena.progress import progress
from daytrip.arena.referee import Entrants
from daytrip.arena.standings import Standings, row_of
from daytrip.arena.workers import playing
from daytrip.engine.definition import Edition, Json, Setup
from daytrip.engine.errors import DaytripError
from daytrip.engine.state import MAX_ROUNDS
from daytrip.registry import FilePath, find_edition, rules_named


class MatchResult:
    def __init__(self, seed: int, standings: Standings, played: list[Outcomes]) -> None:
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
            row_of(seed, seat, names[bot], points[seat], [*compress(count(), wins)])
            for outcomes in self._played
            for seed, seating, wins, points, _ in outcomes.games()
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

    A bot is a name as on the command line, a class, or an object with `choose` or `choose_batch`
    that plays every game. It is called by its `name` or its class, with "#2" added if another has
    that name; a dict names bots by its keys. Classes and objects play in this process, with no time
    limit, unless `jobs`, `cluster` or `move_seconds` is given. Workers then get copies, so an
    object that keeps state between games can give other results.

    A named bot that is batched, or is given a path, is constructed once in each process and then
    copied, until that path changes. It is constructed each time if it cannot be pickled, or if its
    constructor takes `seed`, draws on `random` or `numpy.random`, or keeps a generator.
    Two bots that import different modules of one name are refused.

    The last deal is cut short if `games` is not a multiple of the seating orders. In the result's
    `rows`, an unfinished game's `win_share` is None.
    """
    try_loading(bots, move_seconds)
    planned = Match.between(
        *(find_edition(game, edition), bots, games, seed),
        setup=Setup(len(bots), rules_named(house_rules)),
        max_rounds=max_rounds,
        effort=effort,
        keeps_records=records is not None,
        move_seconds=move_seconds,
    )
    standings, folder = Standings(planned.names), None if records is None else Path(records)
    played: list[Outcomes] = []
    play_match(planned, standings, jobs, cluster, folder, played.append)
    return MatchResult(planned.seed, standings, played)


def play_match(
    planned: Match,
    standings: Standings,
    jobs: int | None,
    cluster: str | None,
    records: Path | None,
    keep: Callable[[Outcomes], None] = lambda _: None,
) -> None:
    """Count each part in the standings, and save its records."""
    if records:
        records.mkdir(parents=True, exist_ok=True)
    with progress(planned.games) as show, playing(planned, jobs, cluster) as played:
        for outcomes in played:
            for name, record in outcomes.records.items():
                if records:
                    _save(records / name, record)
            standings.add(outcomes)
            show(standings.games)
            keep(outcomes._replace(records={}))


def _save(path: Path, record: bytes) -> None:
    """Never over another game: the same seed with other bots has the same name."""
    try:
        with path.open("xb") as file:
            file.write(record)
    except FileExistsError:
        if path.read_bytes() != record:
            refusal = f"{path} holds another game. Give the records a folder of their own."
            raise DaytripError(refusal) from None
