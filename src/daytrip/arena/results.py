"""A tournament's results, and the file that keeps them: a line of JSON for each game."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import asdict

from daytrip.arena.match import checked_seed
from daytrip.arena.referee import Batch, Referee
from daytrip.arena.tournament import Fixture
from daytrip.engine.errors import DaytripError

MAX_BYTES = 2**30
_LINE_BEGINS = b'{"game":"'


class Terms(msgspec.Struct):
    """What all the games of a tournament share."""

    game: str
    edition: str
    """Its name, and a digest of all that is in it."""
    house_rules: list[str]
    players: int
    max_rounds: int
    effort: float
    tournament_seed: int


class Played(Terms, gc=False):
    seed: int
    bots: tuple[str, ...]
    points: tuple[int, ...]
    winners: tuple[int, ...]
    """Their seats: none, if the game was unfinished."""
    moves: int


_decode = msgspec.json.Decoder(Played, strict=False).decode


class Results:
    """The games so far. A file that is not of this tournament is refused, and left as it is."""

    def __init__(
        self, referee: Referee, effort: float, seed: int | None, path: Path | None
    ) -> None:
        self._names, self._path, edition = referee.names, path, referee.edition
        self.games: dict[Fixture, Played] = {}
        content = _content(path) if path else b""
        whole_lines = _without_torn_line(content)
        self._torn_at = len(whole_lines) if whole_lines != content else None
        self._unended = bool(whole_lines.removeprefix(BOM_UTF8)) and whole_lines[-1:] not in b"\r\n"
        lines = list(self._read(whole_lines))
        digest = sha256(msgspec.json.encode(edition.data, order="sorted")).hexdigest()[:8]
        if lines and seed is None:
            seed = lines[0][1].tournament_seed
        self.terms = Terms(
            edition.definition.name,
            f"{edition.name} {digest}",
            sorted(set(referee.setup.house_rules)),
            referee.setup.players,
            referee.max_rounds,
            effort,
            checked_seed(seed),
        )
        for number, played in lines:
            self._check(number, played)
            if self.games.setdefault((played.seed, played.bots), played) != played:
                raise self._refusal(number, "has another result for an earlier line's game")

    def _read(self, content: bytes) -> Iterator[tuple[int, Played]]:
        for number, line in enumerate(content.splitlines(), 1):
            try:
                if text := line.decode("utf-8-sig").strip():
                    yield number, _decode(text)
            except UnicodeDecodeError:
                raise self._refusal(number, "is not UTF-8 text") from None
            except (msgspec.DecodeError, RecursionError) as error:
                raise self._refusal(number, f"is not one game, in JSON ({error})") from None

    def _check(self, number: int, played: Played) -> None:
        for term in Terms.__struct_fields__:
            if (theirs := getattr(played, term)) != (ours := getattr(self.terms, term)):
                raise self._refusal(number, f"has the {term} {theirs!r}, not {ours!r}")
        if strangers := [bot for bot in played.bots if bot not in self._names]:
            raise self._refusal(number, f"is a game of {strangers[0]!r}, who is not entered")
        counts = {len(played.bots), len(set(played.bots)), len(played.points)}
        winners = [seat for seat in range(played.players) if seat in played.winners]
        if counts != {played.players} or len(winners) != len(played.winners):
            raise self._refusal(number, f"does not fit a game for {played.players}")

    def _refusal(self, number: int, what: str) -> DaytripError:
        return DaytripError(
            f"Line {number} of {self._path} {what}. Mend that, or give --results another file."
        )

    def make_ready(self) -> None:
        """Leave the file ending in a whole line, and find out now if it cannot be written."""
        if self._path:
            with self._path.open("ab") as file:
                if self._torn_at is not None:
                    file.truncate(self._torn_at)
                file.write(b"\n" * self._unended)

    def add(self, batch: Batch) -> None:
        terms, games = asdict(self.terms), []
        for seed, seating, wins, points, moves in batch.games():
            bots = tuple(self._names[entrant] for entrant in seating)
            winners = tuple(seat for seat, won in enumerate(wins) if won)
            games.append(
                Played(
                    **terms,
                    seed=seed,
                    bots=bots,
                    points=tuple(points),
                    winners=winners,
                    moves=moves,
                )
            )
        if self._path:
            with self._path.open("ab") as file:
                file.write(msgspec.json.Encoder().encode_lines(games))
        self.games |= {(played.seed, played.bots): played for played in games}


def _content(path: Path) -> bytes:
    if not path.exists():
        return b""
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise DaytripError(f"{path} is not a results file, which is a file of 1 GB at most.")
    return path.read_bytes()


def _without_torn_line(content: bytes) -> bytes:
    """A kill or a full disk can cut the last line short, and a power cut can leave zeros."""
    body = content.rstrip(b"\0 \t\r\n")
    start = max(body.rfind(b"\n"), body.rfind(b"\r")) + 1
    last = body[start:].removeprefix(BOM_UTF8)
    if last and _LINE_BEGINS.startswith(last[: len(_LINE_BEGINS)]) and not last.endswith(b"}"):
        return content[:start]
    return content.rstrip(b"\0")
