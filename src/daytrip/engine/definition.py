"""What the engine knows of a game: its definition, an edition of it, and how a table is set up."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.resources.abc import Traversable
from itertools import chain
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import force_setattr

from daytrip.engine.children import ForChildren
from daytrip.engine.errors import InvalidEdition, InvalidSetup, Problem
from daytrip.engine.files import parse_toml
from daytrip.engine.forms import at_most_listed, fill_form
from daytrip.engine.integers import checked_int
from daytrip.engine.presentation import Data, Presentation
from daytrip.engine.state import MAX_PLAYERS, MIN_PLAYERS
from daytrip.engine.statistics import Statistics
from daytrip.engine.text import folded, keyword
from daytrip.engine.toy_box import ToyBox

Json = dict[str, Any]

_IN_USE: "WeakValueDictionary[bytes, Edition]" = WeakValueDictionary()
"""Editions by their tidied contents, so that all who play the same one share one copy."""
_PLAYERS = "A game has 2 to 4 players, not {}."
MAX_HEAD_START = 99


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a table agrees on before playing."""

    players: int
    house_rules: tuple[str, ...] = ()
    characters: tuple[int, ...] = ()  # each seat's, from 0 to 3; by default the seat's own number
    first: int = 0  # who starts, in a game with turns
    practice: str | None = None  # one of the definition's `practices`, played by itself
    # Each seat's, in its game's unit. Unset if nobody has one, so that a record leaves it out.
    head_starts: tuple[int, ...] | UnsetType = UNSET

    def __post_init__(self) -> None:
        # Plain values only, so that equal set-ups are alike in a cache, a view and a record.
        force_setattr(self, "players", checked_int(self.players, _PLAYERS))
        force_setattr(
            self, "first", checked_int(self.first, "Seat {} cannot start: a seat is a number.")
        )
        if self.house_rules or self.characters:
            numbers = (
                checked_int(each, "A character is a number, not {}.") for each in self.characters
            )
            force_setattr(self, "characters", tuple(numbers))
            force_setattr(self, "house_rules", tuple(map(str, self.house_rules)))
        if self.head_starts is not UNSET:
            force_setattr(self, "head_starts", _head_starts(self.head_starts, self.players))

    def seat(self, given: object) -> int:
        """A seat of this set-up, as a plain int."""
        if type(given) is int and 0 <= given < self.players:
            return given
        refusal = f"There is no seat {{}}: seats are 0 to {self.players - 1}."
        return checked_int(given, refusal, range(self.players))

    def character(self, seat: int) -> int:
        return self.characters[seat] if self.characters else seat

    def head_start(self, seat: int) -> int:
        return 0 if self.head_starts is UNSET else self.head_starts[seat]


def _head_starts(given: object, players: int) -> tuple[int, ...] | UnsetType:
    if not isinstance(given, Iterable) or isinstance(given, Mapping):
        raise InvalidSetup(f"Head starts are a list with a number for each seat, not {given!r}.")
    refusal = f"A head start is a whole number from 0 to {MAX_HEAD_START}, not {{}}."
    starts = tuple(checked_int(each, refusal, range(MAX_HEAD_START + 1)) for each in given)
    if len(starts) not in (0, players):
        raise InvalidSetup(f"Give each of the {players} seats a head start, 0 for none.")
    return starts if any(starts) else UNSET


class Occasion(NamedTuple):
    """What a chance step is about."""

    name: str
    seat: int | None = None
    toy: str | None = None
    contacts: int = 0


class Edition(ABC):
    """A checked edition of one game. Each game's subclass joins its rules to the engine."""

    definition: "Definition"
    moves: tuple[str, ...]
    """The words for each move code. Codes that this edition cannot use are empty."""
    outcomes: tuple[str, ...]
    """Likewise for chance."""
    box: Any
    """The components, as the record that the rules read."""

    def __init__(self, definition: "Definition", form: Any) -> None:
        self.definition, self.form = definition, form
        self.name: str = form.name
        self.openings: dict[Setup, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return self.definition.edition_from, (self.data,)

    def __deepcopy__(self, memo: object) -> "Edition":
        return self

    @cached_property
    def data(self) -> Json:
        """The edition file's contents, tidied, as JSON data."""
        data: Json = msgspec.json.decode(msgspec.json.encode(self.form))
        return data

    @cached_property
    def move_codes(self) -> dict[str, int]:
        return {words: code for code, words in enumerate(self.moves) if words}

    @cached_property
    def outcome_codes(self) -> dict[str, int]:
        return {words: code for code, words in enumerate(self.outcomes) if words}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each move and outcome, by its exact words and by their `folded` form."""
        exact = (*self.move_codes, *self.outcome_codes)
        return {spelling: words for words in exact for spelling in (folded(words), words)}

    def opening(self, setup: Setup) -> Any:
        """The state before the first step. It is shared: copy it."""
        if setup not in self.openings:
            self.definition.check(setup)
            self.openings[setup] = self.set_up(setup)
        return self.openings[setup]

    @abstractmethod
    def set_up(self, setup: Setup) -> Any: ...

    @abstractmethod
    def occasion(self, game: Any) -> Occasion:
        """What the pending chance step is."""


@dataclass(frozen=True, eq=False)
class Definition:
    """One of the games."""

    name: str
    state: type
    observation: type
    """A view as small numbers, for machine learning."""
    form: type[msgspec.Struct]
    """The shape of its edition files."""
    problems: Callable[[Any], Iterable[Problem]]
    pack: Callable[["Definition", Any], Edition]
    presentation: Presentation
    analyse: Callable[[Any, int], Any]
    """From an edition's box and the number of players, the analysis that its strategy reads."""
    reasons: Callable[[Any, Any, int, list[int], int], Iterator[Data]]
    """True things about a move, best first, from: seen, analysis, seat, legal moves, the move."""
    statistics: Callable[[Any], Statistics]
    for_children: ForChildren
    folder: Traversable
    """Where its own editions are."""
    house_rules: tuple[str, ...]
    endings: tuple[str, ...]
    solve: Callable[[Any, int], None] | None = None
    """Adds to an analysis, for a number of players, the slow part that only a search reads."""
    practices: Mapping[str, Callable[[Any, int], Edition]] = field(default_factory=dict)
    """What can be played by itself. Each remakes an edition for one of its levels."""
    toys: Mapping[str, Any] = field(default_factory=dict)
    toy_box: ToyBox | None = None
    score_pad: Callable[[Any], Json] | None = None
    _shipped: dict[str, Edition] = field(default_factory=dict, init=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _definition_in, (self.name,)

    @cached_property
    def editions(self) -> tuple[str, ...]:
        """The names of the editions that come with Daytrip, the stand-in first."""
        names = (file.name.removesuffix(".toml") for file in self.folder.iterdir())
        return tuple(sorted(names, key=lambda name: (name != "standin", name)))

    def shipped_name(self, typed: str) -> str | None:
        """The edition that comes with Daytrip under a name as people type it: `Stand-in`."""
        name = keyword(typed).replace("_", "")
        return name if name in self.editions else None

    def edition_file(self, name: str = "standin") -> bytes:
        if not (shipped := self.shipped_name(name)):
            raise InvalidSetup(f"No edition is called {name!r}. Try: {', '.join(self.editions)}.")
        return (self.folder / f"{shipped}.toml").read_bytes()

    def edition(self, name: str = "standin") -> Edition:
        if name not in self._shipped:
            name = self.shipped_name(name) or name
            self._shipped[name] = self.edition_from(parse_toml(self.edition_file(name)))
        return self._shipped[name]

    def edition_from(self, data: object) -> Edition:
        """Check an edition's data, or raise InvalidEdition with all that is wrong."""
        form, mistakes = fill_form(self.form, data)
        contents = b"" if mistakes else msgspec.json.encode(form)
        if in_use := _IN_USE.get(contents):
            return in_use
        if problems := at_most_listed(chain(mistakes, self.problems(form))):
            raise InvalidEdition(problems)
        return _IN_USE.setdefault(contents, self.pack(self, form))

    def check(self, setup: Setup) -> None:
        players, characters = setup.players, setup.characters
        checked_int(players, _PLAYERS, range(MIN_PLAYERS, MAX_PLAYERS + 1))
        if unknown := [rule for rule in setup.house_rules if rule not in self.house_rules]:
            known = ", ".join(self.house_rules)
            raise InvalidSetup(f"{self.name} has no house rule {unknown[0]!r}. It has: {known}.")
        if characters and not (
            len(characters) == len(set(characters) & set(range(MAX_PLAYERS))) == players
        ):
            raise InvalidSetup(f"Give each of the {players} seats its own character, from 0 to 3.")
        if setup.first not in range(players):
            raise InvalidSetup(f"Seat {setup.first!r} cannot start: seats are 0 to {players - 1}.")
        if setup.practice not in (None, *self.practices):
            raise InvalidSetup(f"{self.name} has no practice called {setup.practice!r}.")


def _definition_in(name: str) -> Definition:
    definition: Definition = import_module(f"daytrip.games.{name}.definition").DEFINITION
    return definition
