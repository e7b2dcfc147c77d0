"""Playing games side by side: the quick levels in compiled code, and each batched bot at once."""

from collections import defaultdict
from ctypes import sizeof
from typing import Any

import numpy as np
from numpy.typing import NDArray

from daytrip.arena.forfeits import MAKING
from daytrip.arena.loops import UNDEALT, Block, Sheet, play_rows
from daytrip.arena.outcomes import Outcomes
from daytrip.arena.referee import Referee
from daytrip.arena.worker import Clock
from daytrip.bots.named import quick_level_of
from daytrip.engine.journals import spelt_out
from daytrip.engine.playouts import seed_of
from daytrip.engine.quick_levels import analysis_for
from daytrip.engine.state import NONE
from daytrip.engine.stepping import PAGE_FULL
from daytrip.engine.strategy import Options
from daytrip.research.batched_bots import BadAnswer, checked_actions
from daytrip.research.observations import mask_each, observe_each

Rows = NDArray[np.intp]


class SideBySide:
    """Fills in the outcomes of some rows."""

    def __init__(self, referee: Referee, outcomes: Outcomes, rows: slice, clock: Clock) -> None:
        self._referee, self._records, self._clock = referee, outcomes.records, clock
        self._opening = referee.edition.opening(referee.setup)
        self._levels = [*map(quick_level_of, referee.makers)]
        self._seatings = outcomes.seatings[rows]
        self._bots: dict[int, Any] = {}
        self._logs: defaultdict[int, list[int]] = defaultdict(list)
        count = len(self._seatings)
        self._block = Block(
            outcomes.seeds[rows],
            np.array(self._levels, np.int8)[self._seatings],
            np.empty((count, sizeof(self._opening)), np.uint8),
            np.zeros((count, len(bytes(Sheet()))), np.uint8),
            np.full(count, UNDEALT, np.int8),
            np.full(count, NONE, np.int64),
            outcomes.wins[rows],
            outcomes.points[rows],
            outcomes.moves[rows],
        )

    def play(self) -> None:
        referee, block, options = self._referee, self._block, Options()
        analysis = analysis_for(referee.edition, referee.setup.players, self._levels)
        rows = np.arange(len(block.seeds))
        while len(rows):
            play_rows(self._opening, analysis, referee.max_rounds, block, rows, options)
            seats = block.seats[rows]
            if referee.keeps_records:
                self._read_pages(rows[seats < 0])
            block.actions[rows[seats == PAGE_FULL]] = NONE
            waiting, rows = rows[seats >= 0], rows[seats != NONE]
            entrants = self._seatings[waiting, block.seats[waiting]]
            for entrant in np.flatnonzero(np.bincount(entrants)).tolist():
                self._ask(entrant, waiting[entrants == entrant])

    def _ask(self, entrant: int, rows: Rows) -> None:
        referee, block, clock = self._referee, self._block, self._clock
        edition, states, seats = referee.edition, block.states[rows], block.seats[rows]
        observations = observe_each(edition, states, seats)
        masks = mask_each(edition, states, seats)
        self._point_at(rows[0])
        if entrant not in self._bots:
            clock.seconds = MAKING * referee.seconds
            seed = seed_of(clock.seat, int(block.seeds[rows[0]]))
            self._bots[entrant] = referee.makers[entrant](seed)
        clock.seconds = referee.seconds
        answer = self._bots[entrant].choose_batch(observations, masks.copy())
        try:
            actions = checked_actions(referee.names[entrant], answer, masks, edition.moves)
        except BadAnswer as bad:
            self._point_at(rows[bad.row])
            raise
        block.actions[rows] = actions
        clock.seconds = clock.move = 0

    def _point_at(self, row: int) -> None:
        clock, block = self._clock, self._block
        clock.row, clock.seat, clock.move = row, int(block.seats[row]), block.moves[row] + 1

    def _read_pages(self, rows: Rows) -> None:
        """Those that are full, or a game's last."""
        block, referee = self._block, self._referee
        for row in rows.tolist():
            sheet = Sheet.from_buffer(block.sheets[row])
            self._logs[row] += sheet.page[: sheet.logged]
            if block.seats[row] == NONE:
                steps = spelt_out(referee.edition, self._logs.pop(row))
                self._records |= referee.record(block.seeds[row], self._seatings[row], steps)
