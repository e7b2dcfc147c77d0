"""The two games, and opening the files of either."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import cast

import msgspec

from daytrip.engine.definition import Definition, Edition, Json, Setup
from daytrip.engine.errors import (
    IllegalMove,
    InvalidEdition,
    InvalidSetup,
    problem,
)
from daytrip.engine.files import MAX_EDITION_BYTES, newer_format, parse_toml
from daytrip.engine.forms import EDITION_FORMAT, bad_choice
from daytrip.engine.game import Game
from daytrip.engine.record import (
    MAX_RECORD_BYTES,
    Record,
    bad_edition,
    bad_step,
    damaged,
    read_record,
    refusal,
)
from daytrip.engine.text import folded, keyword
from daytrip.games.disneyland.definition import DEFINITION as DISNEYLAND
from daytrip.games.goofy.definition import DEFINITION as GOOFY

__all__ = [
    *("GAMES", "definition_of", "edition_from", "find_edition", "load", "new", "open_edition"),
    *("open_record", "read_edition", "read_record", "replay", "replaying", "rules_named"),
    *("game_of", "stored_edition"),
]

GAMES = {definition.name: definition for definition in (GOOFY, DISNEYLAND)}

FilePath = str | PathLike[str]


def definition_of(name: str) -> Definition:
    if (
        not isinstance(name, str)
        or (definition := GAMES.get(name) or GAMES.get(keyword(name))) is None
    ):
        raise InvalidSetup(f"There is no game {name!r}. The games are: {', '.join(GAMES)}.")
    return definition


def game_of(data: Json) -> Definition:
    cover = {keyword(key): value for key, value in data.items()}
    version, name = cover.get("format"), cover.get("game")
    if isinstance(version, int) and version > EDITION_FORMAT:
        raise InvalidEdition([newer_format(version)])
    if name is None:
        mend = "Begin the file with one of: {known}."
        known = ", ".join(f'game = "{name}"' for name in GAMES)
        raise InvalidEdition([problem(("game",), "no_game", "It is missing.", mend, known=known)])
    if not isinstance(name, str) or keyword(name) not in GAMES:
        raise InvalidEdition([bad_choice(("game",), name, GAMES)])
    return definition_of(name)


def edition_from(data: Json) -> Edition:
    """Check an edition's data, whichever game it says it is for."""
    return game_of(data).edition_from(data)


@lru_cache(maxsize=16)
def read_edition(content: bytes) -> Edition:
    """Check the contents of an edition file."""
    return edition_from(parse_toml(content))


def _first_bytes(path: FilePath, limit: int) -> bytes:
    """Enough of a file to tell whether it is over a limit."""
    with Path(path).open("rb") as file:
        return file.read(limit + 1)


def open_edition(path: FilePath) -> Edition:
    return read_edition(_first_bytes(path, MAX_EDITION_BYTES))


def find_edition(game: str, edition: FilePath | Edition | None = None) -> Edition:
    """A game's edition: its stand-in, one that comes with Daytrip by name, or a file."""
    definition = definition_of(game)
    if edition is None or edition in definition.editions:
        return definition.edition(str(edition or "standin"))
    try:
        found = edition if isinstance(edition, Edition) else open_edition(edition)
    except (OSError, TypeError) as error:
        if isinstance(edition, str) and definition.shipped_name(edition):
            return definition.edition(edition)
        names, cause = ", ".join(definition.editions), getattr(error, "strerror", "Not a path")
        raise InvalidSetup(
            f"{str(edition)[:200]!r} is neither an edition ({names}) nor a file to read: {cause}."
        ) from None
    if found.definition is not definition:
        raise InvalidSetup(
            f"That is an edition of {found.definition.name}, not of {definition.name}."
        )
    return found


def rules_named(house_rules: Iterable[str]) -> tuple[str, ...]:
    """One house rule may be given by itself."""
    if not isinstance(house_rules, Iterable):
        raise InvalidSetup(f"House rules are a list of names, not {house_rules!r}.")
    return (house_rules,) if isinstance(house_rules, str) else tuple(house_rules)


def new(
    game: str,
    players: int = 4,
    seed: int | None = None,
    edition: FilePath | Edition | None = None,
    *,
    house_rules: Iterable[str] = (),
    characters: Iterable[int] = (),
    first: int = 0,
    head_starts: Iterable[int] = (),
    manual: bool = False,
) -> Game:
    """Set up "goofy" or "disneyland". One seed and the same moves always give the same game.

    `characters` gives each seat a number from 0 to 3, and `first` is who starts in Disneyland.
    `head_starts` gives each seat 0 to 99: points in Goofy, second tries in Disneyland.
    Observations do not show them.
    """
    if not isinstance(characters, Iterable):
        raise InvalidSetup(f"Characters are a list of numbers, not {characters!r}.")
    starts = cast(tuple[int, ...], head_starts)  # Setup checks them, and makes the tuple.
    setup = Setup(players, rules_named(house_rules), tuple(characters), first, None, starts)
    return Game(find_edition(game, edition), setup, seed, manual=manual)


@lru_cache(maxsize=32)
def stored_edition(data: str | bytes) -> Edition:
    """The edition whose JSON a record or the database holds."""
    return edition_from(msgspec.json.decode(data))


def replaying(record: Record) -> Iterator[Game]:
    """One manual game, yielded at its opening and again after each of a record's steps."""
    try:
        edition = stored_edition(msgspec.json.encode(record.edition))
        game = Game(find_edition(record.game, edition), record.setup, manual=True)
    except InvalidEdition as error:
        raise bad_edition(error) from None
    except (InvalidSetup, RecursionError) as error:
        raise refusal(damaged(("setup",), error)) from None
    yield game
    spellings = game.edition.spellings
    for number, (seat, typed) in enumerate(record.steps, 1):
        words = spellings.get(typed) or spellings.get(folded(typed), typed[:80])
        try:
            game.resolve(words) if seat is None else game.play(seat, words)
        except IllegalMove as error:
            raise bad_step(number, words, error) from None
        yield game


def replay(record: Record) -> Game:
    """The manual game at the end of a record."""
    *_, game = replaying(record)
    return game


def open_record(path: FilePath) -> Record:
    return read_record(_first_bytes(path, MAX_RECORD_BYTES))


def load(path: FilePath, seed: int | None = None) -> Game:
    """Open a saved game. A record holds no dice, so `seed` decides chance from there on."""
    game = replay(open_record(path))
    game.let_chance_run(seed)
    return game
