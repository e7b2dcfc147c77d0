"""Telling one version of a bot from another."""

import os
import secrets
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from hashlib import file_digest, sha256
from importlib.util import decode_source
from itertools import chain, islice
from pathlib import Path

import numpy as np

from daytrip.arena.play import play
from daytrip.arena.referee import Referee
from daytrip.arena.schedule import Schedule
from daytrip.arena.sources import modules_of
from daytrip.bots.named import BuiltIn
from daytrip.bots.own import OwnBot, stamp_of
from daytrip.engine.errors import DaytripError, InvalidSetup
from daytrip.engine.quick_levels import analysis_of

MAX_FILES = 100_000
AS_IN_1_1 = {
    "goofy": ("random", "gentle", "steady"),
    "disneyland": ("random", "gentle", "steady", "expert"),
}
"""The levels that are as strong as they were before results held identities."""

_TRIAL_GAMES, _TRIAL_EFFORT, _TRIAL_ROUNDS = 200, 0.01, 100


class Identity:
    """That of an object, which nothing can vouch for: it is new each time."""

    def __init__(self) -> None:
        self.digest = secrets.token_hex(8)

    def is_unchanged_since(self, time: float) -> bool:
        """For games that were kept with no identity, up to that time."""
        return False

    def changed_file(self, *, of_code: bool) -> Path | None:
        """One that is no longer as it was when play began."""
        return None


class _Level(Identity):
    """Known by how it plays, so that its games outlive an upgrade that leaves it alone."""

    def __init__(self, game: str, maker: BuiltIn, trial: str) -> None:
        self._as_in_1_1 = maker.level in AS_IN_1_1[game]
        self.digest = _digest([trial, float(maker.effort)]) if maker.searches else trial

    def is_unchanged_since(self, time: float) -> bool:
        return self._as_in_1_1


def _trial(referee: Referee, level: str) -> str:
    """A digest of a level's play in fixed games."""
    maker, players = BuiltIn(level, _TRIAL_EFFORT), referee.setup.players
    games = 1 if maker.searches else _TRIAL_GAMES
    trial = replace(referee, makers=(maker,), max_rounds=_TRIAL_ROUNDS, keeps_records=False)
    played = play(trial, Schedule(np.arange(games), np.zeros((games, players), np.int64)))
    budget = analysis_of(referee.edition, players).simulations if maker.searches else 0
    return _digest([budget, *played.games()])


class _Own(Identity):
    def __init__(self, bot: OwnBot, files: "_Files") -> None:
        modules = sorted(modules_of(bot).items())
        places = bot.places
        self._given = {place: paths for place in places if (paths := files.at(place))}
        self._files, self._code = files, [path for _, path in modules]
        self._home = [bot.home] if isinstance(bot.home, Path) else []
        given = [
            (f"{places.index(place)}/{path.relative_to(place).as_posix()}", path)
            for place, paths in self._given.items()
            for path in paths
        ]
        parts = [(label, files.digest(path)) for label, path in (*modules, *given)]
        # Its name need not say which class and arguments, since a dict's keys name bots too.
        code = decode_source(bot.source) if self._home else bot.home
        self.digest = _digest([code, bot.class_name, bot.arguments, *parts])

    def is_unchanged_since(self, time: float) -> bool:
        stats = map(Path.stat, chain(self._home, self._code, *self._given.values()))
        return all(max(stat.st_mtime, stat.st_ctime) <= time for stat in stats)

    def changed_file(self, *, of_code: bool) -> Path | None:
        for place, paths in self._given.items():
            if paths != [place] and (others := set(self._files.at(place)) ^ set(paths)):
                return min(others)
        watched = chain(self._code if of_code else (), *self._given.values())
        return next(filter(self._files.has_changed, watched), None)


class _Files:
    """Each is read once, however many entrants are given it."""

    def __init__(self, ignored: Iterable[Path]) -> None:
        self._ignored = {path.name: path for path in map(Path.resolve, ignored)}
        self._known: dict[Path, tuple[object, str]] = {}

    def at(self, place: Path) -> list[Path]:
        """The file, or those in the folder. Most texts name neither."""
        paths = [*islice(_under(place), MAX_FILES + 1)]
        if len(paths) > MAX_FILES:
            raise InvalidSetup(
                f"A bot is known by the files that it is given, and {place} has over {MAX_FILES:,}."
            )
        # Path.is_file raises for a text that is too long to be a path.
        return sorted(filter(self._counts, filter(os.path.isfile, paths)))

    def _counts(self, path: Path) -> bool:
        ignored = self._ignored.get(path.name)
        return path.suffix != ".log" and not (ignored and ignored == path.resolve())

    def digest(self, path: Path) -> str:
        if path not in self._known:
            self._known[path] = stamp_of(path), _digest_of(path)
        return self._known[path][1]

    def has_changed(self, path: Path) -> bool:
        stamp, digest = self._known[path]
        try:
            if (now := stamp_of(path)) != stamp and _digest_of(path) != digest:
                return True
        except FileNotFoundError:
            return True
        self._known[path] = now, digest
        return False


class Identities:
    """Those of a referee's bots. The `ignored` files are part of none."""

    def __init__(self, referee: Referee, ignored: Iterable[Path] = ()) -> None:
        files, trial = _Files(ignored), cache(lambda level: _trial(referee, level))
        self.of: dict[str, Identity] = {}
        for name, maker in zip(referee.names, referee.makers, strict=True):
            if isinstance(maker, BuiltIn):
                self.of[name] = _Level(referee.edition.definition.name, maker, trial(maker.level))
            else:
                self.of[name] = _Own(maker, files) if isinstance(maker, OwnBot) else Identity()

    def check(self, names: Iterable[str], *, code_too: bool) -> None:
        """A bot may read its files in every game, but its code only in a new process."""
        for name in names:
            if path := self.of[name].changed_file(of_code=code_too):
                raise DaytripError(
                    f"{path} changed during play, so {name} is no longer the bot that entered. "
                    "Give it a copy that stays as it is. If the bot writes that file itself, "
                    "end its name with .log."
                )


def _under(place: Path) -> Iterator[Path]:
    yield place
    seen = set()
    for folder, folders, files in os.walk(place, followlinks=True):
        seen.add(Path(folder).resolve())
        folders[:] = sorted(
            name
            for name in folders
            if name[0] != "." and name != "__pycache__" and Path(folder, name).resolve() not in seen
        )
        yield from (Path(folder, name) for name in files if name[0] != ".")


def _digest_of(path: Path) -> str:
    """Line endings make no difference to code."""
    if path.suffix == ".py":
        return _digest(path.read_bytes().removeprefix(BOM_UTF8).splitlines())
    with path.open("rb") as file:
        return file_digest(file, sha256).hexdigest()


def _digest(parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:16]
