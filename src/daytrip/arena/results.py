"""A tournament's results, and the file that keeps them: a line of JSON for each game."""

import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import asdict

from daytrip.arena.fixtures import Fixture
from daytrip.arena.forfeits import Forfeit, to_repeat
from daytrip.arena.identity import Identities
from daytrip.arena.match import checked_seed
from daytrip.arena.outcomes import Outcomes
from daytrip.arena.referee import Referee
from daytrip.engine.errors import DaytripError

MAX_BYTES = 2**30
_LINE_BEGINS = b'{"game":"'


class Conditions(msgspec.Struct):
    """What all the games of a tournament share."""

    game: str
    edition: str
    """Its name, and a digest of all that is in it."""
    house_rules: list[str]
    players: int
    max_rounds: int
    effort: float
    tournament_seed: int


class Played(Conditions, gc=False, omit_defaults=True):
    seed: int
    bots: tuple[str, ...]
    points: tuple[int, ...]
    winners: tuple[int, ...]
    """Their seats: none, if the game was unfinished."""
    moves: int
    identities: tuple[str, ...] | None = None
    """Each seat's bot's. Daytrip 1.1 wrote none."""
    forfeit: Forfeit | None = None
    unidentified_until: float | None = None
    """When the file was last written with no identities, which its own time no longer tells."""

    def told(self, forfeit: Forfeit) -> str:
        return forfeit.told(self.bots[forfeit.seat], to_repeat(self.seed, self.bots))


_decode = msgspec.json.Decoder(Played, strict=False).decode


class Results:
    """The games so far. A file that is not of this tournament is refused, and left as it is."""

    def __init__(
        self, referee: Referee, effort: float, seed: int | None, path: Path | None
    ) -> None:
        self._names, self._path, edition = referee.names, path, referee.edition
        self.games: dict[Fixture, Played] = {}
        """Those among the entrants, as they are now."""
        self.absent: Counter[str] = Counter()
        """How many other games the file has of each bot that is not entered."""
        self.changed: Counter[str] = Counter()
        """Likewise of each that is, but may have been another bot then."""
        self._identities = Identities(referee, (path, _lock_of(path)) if path else ())
        self._size = _size(path) if path else 0
        content = _content(path) if path else b""
        whole_lines = _without_torn_line(content)
        self._torn_at = len(whole_lines) if whole_lines != content else None
        self._unended = bool(whole_lines.removeprefix(BOM_UTF8)) and whole_lines[-1:] not in b"\r\n"
        lines = list(self._read(whole_lines))
        digest = sha256(msgspec.json.encode(edition.data, order="sorted")).hexdigest()[:8]
        if lines and seed is None:
            seed = lines[0][1].tournament_seed
        self.conditions = Conditions(
            edition.definition.name,
            f"{edition.name} {digest}",
            sorted(set(referee.setup.house_rules)),
            referee.setup.players,
            referee.max_rounds,
            float(effort),
            checked_seed(seed),
        )
        distinct: dict[object, Played] = {}
        for number, played in lines:
            self._check(number, played)
            if distinct.setdefault((played.seed, played.bots, played.identities), played) != played:
                raise self._refusal(number, "has another result for an earlier line's game")
        self._until = None
        if path and not all(played.identities for played in distinct.values()):
            times = (played.unidentified_until for played in distinct.values())
            self._until = min(filter(None, times), default=path.stat().st_mtime)
        self._count(sorted(distinct.values(), key=lambda played: bool(played.identities)))

    def _count(self, games: list[Played]) -> None:
        @cache
        def is_same(bot: str, digest: str | None) -> bool:
            identity = self._identities.of[bot]
            if digest is None:
                return identity.is_unchanged_since(self._until or 0)
            return digest == identity.digest

        for played in games:
            digests = played.identities or [None] * played.players
            seats = zip(played.bots, digests, strict=True)
            if absent := [bot for bot in played.bots if bot not in self._identities.of]:
                self.absent.update(absent)
            elif changed := [bot for bot, digest in seats if not is_same(bot, digest)]:
                self.changed.update(changed)
            else:
                self.games[played.seed, played.bots] = played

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
        for key in Conditions.__struct_fields__:
            if (theirs := getattr(played, key)) != (ours := getattr(self.conditions, key)):
                raise self._refusal(number, f"has the {key} {theirs!r}, not {ours!r}")
        seats = range(played.players)
        counts = {len(played.bots), len(set(played.bots)), len(played.points)}
        counts.add(len(played.identities or seats))
        winners = [seat for seat in seats if seat in played.winners]
        if played.forfeit:
            counts.add(len(winners) + 1)
            counts.add(len({played.forfeit.seat, *winners}.intersection(seats)))
        if counts != {played.players} or len(winners) != len(played.winners):
            raise self._refusal(number, f"does not fit a game for {played.players}")

    def _refusal(self, number: int, what: str) -> DaytripError:
        return DaytripError(
            f"Line {number} of {self._path} {what}. Mend that, or give --results another file."
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Be the file's one writer, and find out now if it cannot be written."""
        if not self._path:
            yield
            return
        in_use = DaytripError(
            f"Another tournament is writing to {self._path}. "
            "Wait for it to end, or give --results another file."
        )
        self._path.open("ab").close()
        try:
            lock = FileLock(_lock_of(self._path), blocking=False).acquire()
        except Timeout:
            raise in_use from None
        with lock:
            if _size(self._path) != self._size:  # since it was read
                raise in_use
            yield

    def check_bots(self) -> None:
        """After a failure, whose process may be replaced by one that imports every bot again."""
        self._identities.check(self._names, code_too=True)

    def add(self, outcomes: Outcomes) -> list[Played]:
        conditions, games, identities = asdict(self.conditions), [], self._identities
        for seed, seating, wins, points, moves in outcomes.games():
            bots = tuple([self._names[entrant] for entrant in seating])
            games.append(
                Played(
                    **conditions,
                    seed=seed,
                    bots=bots,
                    points=tuple(points),
                    winners=tuple([seat for seat, won in enumerate(wins) if won]),
                    moves=moves,
                    identities=tuple([identities.of[bot].digest for bot in bots]),
                    forfeit=outcomes.forfeit,
                    unidentified_until=self._until,
                )
            )
        if outcomes.forfeit:
            self.check_bots()
        else:
            identities.check({bot for played in games for bot in played.bots}, code_too=False)
        if self._path:
            with self._path.open("ab") as file:
                if self._torn_at is not None:
                    file.truncate(self._torn_at)
                file.write(b"\n" * self._unended + msgspec.json.Encoder().encode_lines(games))
            self._torn_at, self._unended, self._size = None, False, _size(self._path)
        self.games |= {(played.seed, played.bots): played for played in games}
        return games


def _lock_of(path: Path) -> Path:
    """Beside the file itself, whichever link leads to it."""
    path = path.resolve()
    return path.parent / f".{path.name}.lock"


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _content(path: Path) -> bytes:
    if not path.exists():
        return b""
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise DaytripError(f"{path} is not a results file, which is a file of 1 GB at most.")
    return path.read_bytes()


def _is_cut_short(line: bytes) -> bool:
    """A brace may end the line, or only its forfeit."""
    bare = re.sub(rb'"(?:[^"\\]++|\\.)*+"', b"", line)
    return b'"' in bare or bare.count(b"{") > bare.count(b"}")


def _without_torn_line(content: bytes) -> bytes:
    """A kill or a full disk can cut the last line short, and a power cut can leave zeros."""
    body = content.rstrip(b"\0 \t\r\n")
    start = max(body.rfind(b"\n"), body.rfind(b"\r")) + 1
    last = body[start:].removeprefix(BOM_UTF8)
    if last and _LINE_BEGINS.startswith(last[: len(_LINE_BEGINS)]) and _is_cut_short(last):
        return content[:start]
    return content.rstrip(b"\0")
