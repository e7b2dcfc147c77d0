"""A game in progress: the one way to play from Python."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import compress
from operator import index
from os import PathLike
from pkgutil import resolve_name
from typing import Any, NamedTuple, SupportsIndex

from msgspec import to_builtins

from daytrip.engine.backend import unchecked
from daytrip.engine.backend.menus import open_menus
from daytrip.engine.definition import Definition, Edition, Json, Setup
from daytrip.engine.dice import seeded
from daytrip.engine.errors import DaytripError, IllegalMove, InvalidSetup
from daytrip.engine.history import Memory, Sighting
from daytrip.engine.layout import copy_of
from daytrip.engine.presentation import Data
from daytrip.engine.record import FORMAT, Record, Step
from daytrip.engine.sets import listed
from daytrip.engine.state import MAX_PLAYERS, NONE, see
from daytrip.engine.stepping import (
    CARRY_ON,
    CODES,
    PAGE_FULL,
    REFUSED,
    Journal,
    Odds,
    count_tickets,
    step,
)
from daytrip.engine.view import View, as_text, revealed

_SEATS = tuple(listed(seats) for seats in range(1 << MAX_PLAYERS))


class Result(NamedTuple):
    winners: tuple[int, ...]
    points: tuple[int, ...]
    """Each seat's score in Goofy, and its number of souvenirs in Disneyland."""
    ending: str


class Chance(NamedTuple):
    """A chance step at which a manual game has stopped."""

    name: str
    seat: int | None
    toy: str | None
    contacts: int
    odds: dict[str, int]
    """Each possible outcome, with its weight."""


@cache
def _stepper(definition: Definition) -> Any:
    return unchecked(
        step, definition.state(), definition.edition().box, Journal(), definition.state(), 0, 0
    )


def _journal(seed: int | None, manual: bool) -> Journal:
    journal = Journal()
    journal.manual, journal.dice = manual, seeded(seed)
    return journal


_Start = tuple[Any, View | None]
"""The position that a game began from, and the view that it was imagined from, if it was."""


def _beginning(
    edition: Edition, setup: Setup, start: _Start | None
) -> tuple["Game", list[Sighting]]:
    """A game before its first step, and what had been seen by then."""
    if start is None:
        return Game(edition, setup, 0, manual=True), []
    state, view = start
    held = edition.definition.presentation.confide(edition, edition.opening(setup), state)
    earlier = view.sightings() if view else []
    earlier += (sighting for sighting in held if not view or sighting[0] != view.seat)
    return Game.at(edition, setup, copy_of(state), 0, manual=True), earlier


class Game:
    """A game that samples chance from its seed or, if `manual`, stops for `resolve`."""

    __slots__ = (
        *("_before", "_box", "_codes", "_journal", "_memory", "_menus", "_past", "_start", "_step"),
        *("edition", "setup", "state", "waiting"),
    )

    waiting: tuple[int, ...]
    """The seats that must act now."""

    def __init__(
        self, edition: Edition, setup: Setup, seed: int | None = None, *, manual: bool = False
    ) -> None:
        state = copy_of(edition.opening(setup))
        self._open(edition, setup, state, _journal(seed, manual), b"", None)
        self._take(CARRY_ON, 0)

    def _open(
        self,
        edition: Edition,
        setup: Setup,
        state: Any,
        journal: Journal,
        past: bytes,
        start: _Start | None,
    ) -> None:
        self.edition, self.setup = edition, setup
        self.state = state
        """The whole state, secrets included, for compiled code to read."""
        self._journal, self._past, self._start = journal, past, start
        self._memory: Memory | None = None
        # A manual game's state before its last step, or a blank one. Other games never write to it.
        self._before = type(state)() if journal.manual else state
        # Kept at hand because each look-up costs as much as the rules do.
        self._box, self._codes = edition.box, edition.move_codes
        self._menus: list[tuple[str, ...]] = open_menus(edition.moves, journal)
        self._step = _stepper(edition.definition)

    @classmethod
    def at(
        cls,
        edition: Edition,
        setup: Setup,
        state: Any,
        seed: int | None,
        *,
        manual: bool = False,
        imagined_from: View | None = None,
    ) -> "Game":
        """A game that takes over a state: it can be played but not saved."""
        kind: Any = edition.definition.state
        if type(state) is not kind:
            raise InvalidSetup(f"That is not a state of {edition.definition.name}.")
        game = cls.__new__(cls)
        start = kind.from_buffer_copy(state), imagined_from
        game._open(edition, setup, state, _journal(seed, manual), b"", start)
        game._take(CARRY_ON, 0)
        return game

    def legal(self, seat: int) -> tuple[str, ...]:
        """The moves that a seat may make now: none, unless it is waited for."""
        if type(seat) is int and seat in self.waiting:
            return self._menus[seat]
        seat = self.setup.seat(seat)
        return self._menus[seat] if seat in self.waiting else ()

    def play(self, seat: int, move: str) -> None:
        """Make a legal move. Any other raises IllegalMove and changes nothing."""
        try:
            step, code = self._step, self._codes[move]
            if type(seat) is not int:
                seat = index(seat)
        except (KeyError, TypeError):
            raise IllegalMove(self._why_not(seat, move)) from None
        if seat not in self.waiting:
            raise IllegalMove(self._why_not(seat, move))
        answer = step(self.state, self._box, self._journal, self._before, seat, code)
        if answer >= 0:
            self.waiting = _SEATS[answer]
        elif not self._settle(answer):
            raise IllegalMove(self._why_not(seat, move))

    def run(self, loop: Callable[..., None], *arguments: Any) -> None:
        """Have compiled code take legal steps, and `log` them while the journal's page has room."""
        loop(self.state, self._journal, *arguments)
        self._take(CARRY_ON, 0)

    def _take(self, seat: int, code: int) -> bool:
        return self._settle(
            self._step(self.state, self._box, self._journal, self._before, seat, code)
        )

    def _settle(self, answer: int) -> bool:
        """Act on what `step` answered, and say whether the step was taken."""
        if answer == PAGE_FULL:
            # In a new journal, since views may still read the old one's page.
            self._past, self._journal = self._log(), copy_of(self._journal)
            self._journal.logged, self._menus = 0, open_menus(self.edition.moves, self._journal)
            return self._take(CARRY_ON, 0)
        if answer != REFUSED:
            self.waiting = _SEATS[answer]
        return answer != REFUSED

    def _why_not(self, seat: int, move: str) -> str:
        if self.result:
            return "The game is over."
        if not isinstance(seat, SupportsIndex) or seat not in self.waiting:
            awaited = " and ".join(f"seat {other}" for other in self.waiting) or "chance"
            return f"Seat {seat!r} cannot move now: the game is waiting for {awaited}."
        return f"Seat {seat} cannot play {move!r}. It can play: {', '.join(self.legal(seat))}."

    @property
    def result(self) -> Result | None:
        board = self.state.board
        if not board.winners:
            return None
        points = tuple(board.points[: board.player_count])
        return Result(_SEATS[board.winners], points, self.edition.definition.endings[board.ending])

    def view(self, seat: int | None) -> View:
        """What a seat knows, or a spectator (None)."""
        if seat is not None and (type(seat) is not int or seat not in self.waiting):
            seat = self.setup.seat(seat)
        legal = self._menus[seat] if seat is not None and seat in self.waiting else ()
        seen, journal = type(self.state)(), self._journal
        see(self.state, NONE if seat is None else seat, seen)
        if self._memory is None:
            self._memory = Memory(partial(_beginning, self.edition, self.setup, self._start))
        return View(self, seat, seen, legal, (self._memory, self._past, journal, journal.logged))

    def playouts(
        self, count: int, bot: str | Sequence[str] = "steady", seed: int | None = None
    ) -> list[float]:
        """Each seat's share of the wins when bots play on from here, `count` times.

        They know this game's cards, so a fair search calls it on `view.imagine()`.
        """
        # The bots are built on the engine, so they are looked up only now.
        win_shares = resolve_name("daytrip.bots.rollouts:win_shares")
        shares: list[float] = win_shares(self.edition, self.state, count, bot, seed)
        return shares

    def reveal(self) -> Json:
        """A view's data with every secret shown."""
        data: Json = to_builtins(revealed(self.edition, self.state))
        return data

    def __str__(self) -> str:
        return as_text(self.edition, revealed(self.edition, self.state))

    def __repr__(self) -> str:
        stage = self.result or f"round {self.state.board.round}, waiting for {self.waiting}"
        return f"<Game of {self.edition.definition.name} for {self.setup.players}: {stage}>"

    def copy(self) -> "Game":
        """An independent game in the same position, whose dice will fall the same way."""
        twin = Game.__new__(Game)
        twin._open(
            self.edition,
            self.setup,
            copy_of(self.state),
            copy_of(self._journal),
            self._past,
            self._start,
        )
        twin.waiting, twin._memory = self.waiting, self._memory and self._memory.copy()
        if twin._journal.menus:
            twin._menus[:] = self._menus
        if self._journal.manual:
            twin._before = copy_of(self._before)
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self.edition, self.setup, self.state, self._journal, self._past, self._start

    def __setstate__(self, parts: tuple[Any, ...]) -> None:
        self._open(*parts)
        self._take(CARRY_ON, 0)

    # Chance, for a manual game

    @property
    def chance(self) -> Chance | None:
        """The chance step that is next, if one is."""
        if self.waiting or self.state.board.winners:
            return None
        words, counted = self.edition.outcomes, Odds()
        count_tickets(self.state, self._box, counted)
        tickets = counted.tickets[: len(words)]
        odds = dict(zip(compress(words, tickets), filter(None, tickets), strict=True))
        return Chance(*self.edition.occasion(self.state), odds)

    def resolve(self, outcome: str) -> None:
        """Take one of the outcomes of `chance`."""
        if not self._take(NONE, self.edition.outcome_codes.get(outcome, NONE)):
            chance = self.chance
            could = f"It can be: {', '.join(chance.odds)}." if chance else "No chance step is next."
            raise IllegalMove(f"The outcome cannot be {outcome!r}. {could}")

    @property
    def events(self) -> list[Json]:
        """What everybody saw happen in a manual game's last step."""
        return [to_builtins(event) for event in self.event_data]

    @property
    def event_data(self) -> list[Data]:
        """The same as Structs."""
        if not self._journal.manual or not self._before.board.player_count:
            return []
        return list(
            self.edition.definition.presentation.narrate(self.edition, self._before, self.state)
        )

    def let_chance_run(self, seed: int | None = None) -> None:
        """Stop being manual: sample chance from here on."""
        self._journal.manual = False
        self._journal.dice = seeded(seed)
        self._take(CARRY_ON, 0)

    # The past

    def _log(self) -> bytes:
        return self._past + bytes(self._journal.page)[: 2 * self._journal.logged]

    def _whole_log(self) -> "array[int]":
        if self._start:
            raise DaytripError(
                "This game began in mid-play, taken from a batch or imagined from a view, so it "
                "has no record. To save a game, play it from the start."
            )
        return array("h", self._log())

    @property
    def steps(self) -> list[Step]:
        """Every move, as (seat, words), and every chance outcome, as (None, words), in order."""
        return spelt_out(self.edition, self._whole_log())

    @property
    def step_count(self) -> int:
        return len(self._past) // 2 + self._journal.logged

    def take_back(self, seat: int) -> None:
        """Undo a seat's secret move while others have still to make theirs."""
        seat = self.setup.seat(seat)
        if not self.state.board.together or seat in self.waiting:
            raise IllegalMove(f"Seat {seat} has no face-down card to take back.")
        log = self._whole_log()
        del log[max(place for place, entry in enumerate(log) if entry // CODES - 1 == seat)]
        again = Game(self.edition, self.setup, manual=True)
        for entry in log:
            again._take(entry // CODES - 1, entry % CODES)
        again._journal.manual, again._journal.dice = self._journal.manual, self._journal.dice
        self.__setstate__(again.__getstate__())

    def record(self) -> Record:
        return Record(
            FORMAT, self.edition.definition.name, self.edition.data, self.setup, self.steps
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game's record, which `daytrip.load` opens."""
        self.record().write(path)


def spelt_out(edition: Edition, log: Iterable[int]) -> list[Step]:
    """Logged steps in words."""
    moves, outcomes = edition.moves, edition.outcomes
    return [
        (None, outcomes[entry]) if entry < CODES else (entry // CODES - 1, moves[entry % CODES])
        for entry in log
    ]
