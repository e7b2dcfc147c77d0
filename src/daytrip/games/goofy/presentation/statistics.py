"""Where the points come from, and who gets to the concert."""

from collections import Counter

from daytrip.engine.state import NONE
from daytrip.engine.statistics import Chart, Statistics
from daytrip.games.goofy.edition.packing import GoofyEdition
from daytrip.games.goofy.rules import codes
from daytrip.games.goofy.rules.box import KINDS
from daytrip.games.goofy.rules.scoring import fill_sheet
from daytrip.games.goofy.rules.sheet import Sheet
from daytrip.games.goofy.rules.state import Prompt, State

SOURCES = (*KINDS, "tokens", "seat")
SEATS = {0: "first", 1: "second", 2: "third", 3: "fourth", NONE: "none"}


class GoofyStatistics(Statistics):
    def __init__(self, edition: GoofyEdition) -> None:
        super().__init__()
        self._box, board = edition.box, edition.form.map
        self.characters = [character.name for character in edition.form.characters]
        self.spaces = [(space.name, space.at) for space in board.spaces]
        self.roads = [
            (one, other)
            for one, others in enumerate(board.neighbours())
            for other in others
            if one < other
        ]
        self._points: Counter[str] = Counter()
        self._cards: Counter[str] = Counter()
        self._seats: Counter[int] = Counter()

    def count_move(self, game: State, seat: int, move: int) -> None:
        if game.board.prompt == Prompt.MOVE:
            self.stops[move - codes.MOVE_TO] += 1

    def count_end(self, game: State) -> None:
        sheet = Sheet()
        fill_sheet(game.board, self._box, sheet)
        for seat in range(game.board.player_count):
            self._points.update(dict(zip(SOURCES, sheet.players[seat].points, strict=False)))
            self._cards.update(dict(zip(KINDS, sheet.players[seat].held, strict=False)))
            self._seats[game.board.players[seat].concert_seat] += 1

    def charts(self) -> dict[str, Chart]:
        players = self._seats.total() or 1
        return {
            "points": Chart(
                "Where points come from",
                "points a player",
                {source: self._points[source] / players for source in SOURCES},
            ),
            "cards": Chart(
                "What a card is worth, before tokens",
                "points a card",
                {kind: self._points[kind] / (self._cards[kind] or 1) for kind in KINDS},
            ),
            "seats": Chart(
                "Seats at the concert",
                "% of players",
                {name: 100 * self._seats[seat] / players for seat, name in SEATS.items()},
            ),
        }
