"""A game in progress: the one way to play from Python."""

from array import array
from collections.abc import Callable, Sequence
from itertools import compress
from operator import index
from os import PathLike
from typing import Any, NamedTuple, SupportsIndex

from msgspec import to_builtins

from daytrip.engine import history
from daytrip.engine.definition import Edition, Json, Setup
from daytrip.engine.dice import Stream, seeded
from daytrip.engine.errors import DaytripError, IllegalMove
from daytrip.engine.journals import Start, new_journal, spelt_out, stepper
from daytrip.engine.layout import copy_of, record_in
from daytrip.engine.menus import Menu
from daytrip.engine.operations import take_back
from daytrip.engine.presentation import Data, ViewData
from daytrip.engine.quick_levels import win_shares
from daytrip.engine.record import FORMAT, Record, Step
from daytrip.engine.sets import listed
from daytrip.engine.state import NONE, see
from daytrip.engine.stepping import (
    CARRY_ON,
    CODES,
    PAGE_FULL,
    REFUSED,
    Journal,
    Mode,
    Odds,
    count_tickets,
    fill_in,
)
from daytrip.engine.view import Snapshot, as_text, data_for, revealed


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


class View(Snapshot):
    """What one seat, or a spectator, knows of a game."""

    __slots__ = ()

    def imagine(self, seed: int | None = None, *, manual: bool = False) -> "Game":
        """A whole game that fits this view, with the unknown filled in at random."""
        state, dice = copy_of(self._seen), seeded(seed, Stream.IMAGINATION)
        fill_in(state, self.edition.box, NONE if self.seat is None else self.seat, dice)
        return Game._at(
            self.edition, self.setup, state, dice.position, manual=manual, imagined_from=self
        )


class Game:
    """A game that samples chance from its seed or, if `manual`, stops for `resolve`."""

    __slots__ = (
        *("_box", "_codes", "_journal", "_memory", "_menu", "_menus", "_next", "_past", "_start"),
        *("_state", "_step", "_turns", "edition", "setup", "waiting"),
    )

    waiting: tuple[int, ...]
    """The seats that must act now."""
    _next: object
    _menu: Menu
    """With `waiting`, a `Turn`."""

    def __init__(
        self, edition: Edition, setup: Setup, seed: int | None = None, *, manual: bool = False
    ) -> None:
        state = copy_of(edition.opening(setup))
        self._open(edition, setup, state, new_journal(seed, manual), b"", None)
        self._take(CARRY_ON, 0)

    def _open(
        self,
        edition: Edition,
        setup: Setup,
        state: Any,
        journal: Journal,
        past: bytes,
        start: Start | None,
    ) -> None:
        # Kept at hand because each look-up costs as much as the rules do.
        kind: Any = type(state)
        self._step, self._box, self._menus = stepper(edition, kind)
        self._codes, self._turns = edition.move_codes, self._menus.turns
        self.edition, self.setup, self._state = edition, setup, state
        self._journal, self._past, self._start = journal, past, start
        self._memory: history.Memory | None = None

    @classmethod
    def _at(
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
        game = cls.__new__(cls)
        game._open(edition, setup, state, new_journal(seed, manual), b"", None)
        game._start = Start(copy_of(state), imagined_from)
        game._take(CARRY_ON, 0)
        return game

    def legal(self, seat: int) -> tuple[str, ...]:
        """The moves that a seat may make now: none, unless it is waited for."""
        if seat is self._next:
            return self._menu or self._menus.of(self._journal.legal[seat])
        seat = self.setup.seat(seat)
        return self._menus.of(self._journal.legal[seat]) if seat in self.waiting else ()

    def play(self, seat: int, move: str) -> None:
        """Make a legal move. Any other raises IllegalMove and changes nothing."""
        try:
            step, code = self._step, self._codes[move]
            if seat is not self._next:
                seat = self.waiting[self.waiting.index(index(seat))]
        except (KeyError, TypeError, ValueError):
            raise IllegalMove(self._why_not(seat, move)) from None
        answer = step(self._state, self._box, self._journal, seat, code)
        if turn := self._turns.get(answer):
            self.waiting, self._next, self._menu = turn
        elif not self._settle(answer):
            raise IllegalMove(self._why_not(seat, move))

    def _run(self, loop: Callable[..., None], *arguments: Any) -> None:
        """Have compiled code take legal steps, and `log` them while the journal's page has room."""
        loop(self._state, self._journal, *arguments)
        self._take(CARRY_ON, 0)

    def _take(self, seat: int, code: int) -> bool:
        return self._settle(self._step(self._state, self._box, self._journal, seat, code))

    def _settle(self, answer: int) -> bool:
        """Act on what `step` answered, and say whether the step was taken."""
        if answer == PAGE_FULL:
            self._past, self._journal.logged = self._log(), 0
            return self._take(CARRY_ON, 0)
        if answer != REFUSED:
            self.waiting, self._next, self._menu = self._turns.get(answer) or self._menus.turn(
                answer, self._state.board.waiting, self._journal
            )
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
        board = self._state.board
        if not board.winners:
            return None
        points = tuple(board.points[: board.player_count])
        return Result(listed(board.winners), points, self.edition.definition.endings[board.ending])

    def view(self, seat: int | None) -> View:
        """What a seat knows, or a spectator (None)."""
        if seat is not None:
            seat = self.setup.seat(seat)
        log = self._remembered().logs[-1 if seat is None else seat]
        return View(self.edition, self.setup, seat, *self._shown_to(seat), log)

    def view_data(self, seat: int | None, public: ViewData | None = None) -> ViewData:
        """`view(seat).data()` without the cost of a history. `public` is a spectator's."""
        return data_for(self.edition, seat, *self._shown_to(seat), public)

    def _shown_to(self, seat: int | None) -> tuple[Any, tuple[str, ...]]:
        seen = type(self._state)()
        see(self._state, NONE if seat is None else seat, seen)
        return seen, () if seat is None else self.legal(seat)

    def _remembered(self) -> history.Memory:
        """The seats' logs are brought up to date only here, so that play costs nothing for them."""
        if (memory := self._memory) is None:
            opening = self.edition.opening(self.setup)
            start = self._start
            memory = (
                start.memory(self.edition, opening) if start else history.at_the_opening(opening)
            )
        if (on_page := memory.steps - len(self._past) // 2) >= 0:
            steps: Sequence[int] = self._journal.page[on_page : self._journal.logged]
        else:
            steps = array("h", self._log()[2 * memory.steps :])
        if steps:
            memory = history.caught_up(memory, steps, self._step, self._box)
        self._memory = memory
        return memory

    def playouts(
        self, count: int, bot: str | Sequence[str] = "steady", seed: int | None = None
    ) -> list[float]:
        """Each seat's share of the wins when bots play on from here, `count` times.

        They know this game's cards, so a fair search calls it on `view.imagine()`.
        """
        return win_shares(self.edition, self._state, count, bot, seed)

    def reveal(self) -> Json:
        """A view's data with every secret shown."""
        data: Json = to_builtins(revealed(self.edition, self._state))
        return data

    def __str__(self) -> str:
        return as_text(self.edition, revealed(self.edition, self._state))

    def __repr__(self) -> str:
        stage = self.result or f"round {self._state.board.round}, waiting for {self.waiting}"
        return f"<Game of {self.edition.definition.name} for {self.setup.players}: {stage}>"

    def copy(self) -> "Game":
        """An independent game in the same position, whose dice will fall the same way."""
        twin = Game.__new__(Game)
        twin._open(
            self.edition,
            self.setup,
            copy_of(self._state),
            copy_of(self._journal),
            self._past,
            self._start,
        )
        twin.waiting, twin._next, twin._menu = self.waiting, self._next, self._menu
        twin._memory = self._memory
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self.edition, self.setup, self._state, self._journal, self._past, self._start

    def __setstate__(self, parts: tuple[Any, ...]) -> None:
        self._open(*parts)
        self._take(CARRY_ON, 0)

    # Chance, for a manual game

    @property
    def chance(self) -> Chance | None:
        """The chance step that is next, if one is."""
        if self.waiting or self._state.board.winners:
            return None
        words, counted = self.edition.outcomes, Odds()
        count_tickets(self._state, self._box, counted)
        tickets = counted.tickets[: len(words)]
        odds = dict(zip(compress(words, tickets), filter(None, tickets), strict=True))
        return Chance(*self.edition.occasion(self._state), odds)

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
        before = record_in(self._state, self._journal.before)
        if self._journal.mode != Mode.MANUAL or not before.board.player_count:
            return []
        narrate, after = self.edition.definition.presentation.narrate, self._state
        return narrate(self.edition, before.board, after.board, after.news)

    def let_chance_run(self, seed: int | None = None) -> None:
        """Stop being manual: sample chance from here on."""
        self._journal.mode, self._journal.dice = Mode.SAMPLING, seeded(seed)
        self._take(CARRY_ON, 0)

    # The past

    def _log(self) -> bytes:
        return self._past + bytes(self._journal.page)[: 2 * self._journal.logged]

    @property
    def steps(self) -> list[Step]:
        """Every move, as (seat, words), and every chance outcome, as (None, words), in order."""
        if self._start:
            raise DaytripError(
                "This game began in mid-play, taken from a batch or imagined from a view, so it "
                "has no record. To save a game, play it from the start."
            )
        return spelt_out(self.edition, array("h", self._log()))

    @property
    def step_count(self) -> int:
        return len(self._past) // 2 + self._journal.logged

    @property
    def face_down(self) -> tuple[int, ...]:
        """The seats that have made their secret move, while others have still to make theirs."""
        seats = range(self.setup.players) if self._state.board.together else ()
        return tuple(seat for seat in seats if seat not in self.waiting)

    def take_back(self, seat: int) -> None:
        """Undo the move of a seat in `face_down`."""
        seat = self.setup.seat(seat)
        if seat not in self.face_down:
            raise IllegalMove(f"Seat {seat} has no face-down card to take back.")
        log, start = array("h", self._log()), self._start
        state = copy_of(start.state if start else self.edition.opening(self.setup))
        own = [place for place, entry in enumerate(log) if entry // CODES - 1 == seat]
        if start and not own:
            take_back(state, seat)
            start = Start(copy_of(state), start.imagined_from, (*start.taken_back, seat))
        else:
            del log[own[-1]]
        mode, journal = self._journal.mode, new_journal(0, manual=True)
        journal.dice = self._journal.dice
        self.__setstate__((self.edition, self.setup, state, journal, b"", start))
        for entry in log:
            self._take(entry // CODES - 1, entry % CODES)
        journal.mode = mode

    def record(self) -> Record:
        return Record(
            FORMAT, self.edition.definition.name, self.edition.data, self.setup, self.steps
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game's record, which `daytrip.load` opens."""
        self.record().write(path)
