"""Where the souvenirs come from, and how close the finish is."""

from collections import Counter

from daytrip.engine.sets import has, listed
from daytrip.engine.statistics import Chart, Statistics
from daytrip.games.disneyland.edition.packing import DisneylandEdition
from daytrip.games.disneyland.rules import codes, movement
from daytrip.games.disneyland.rules.box import SOUVENIRS
from daytrip.games.disneyland.rules.journeys import JOURNEYS
from daytrip.games.disneyland.rules.state import Prompt, State

ON_FOOT, BY_TRAIN, FLYING = WAYS = "on foot", "with a ride", "from a castle"


class DisneylandStatistics(Statistics):
    def __init__(self, edition: DisneylandEdition) -> None:
        super().__init__()
        self._box, loop = edition.box, edition.box.loop
        self.characters = [f"pawn {number}" for number in range(1, 5)]
        self.spaces = [
            (f"{number} {space.kind.replace('_', ' ').removesuffix('path')}", space.at)
            for number, space in enumerate(edition.form.park.spaces)
        ]
        self.roads = [(space, (space + 1) % loop) for space in range(loop)]
        self._players, self._way = 0, ON_FOOT
        self._won: Counter[int] = Counter()
        self._tries: Counter[int] = Counter()
        self._ways: Counter[str] = Counter()
        self._runners_up: Counter[int] = Counter()

    def count_move(self, game: State, seat: int, move: int) -> None:
        board, space = game.board, game.board.players[seat].space
        if board.prompt == Prompt.TRAVEL:
            journey = JOURNEYS[move - codes.TRAVEL]
            self.stops[movement.onward(self._box, space, journey.advance)] += 1
            rode = journey.train and journey.advance + journey.train // 2 > board.roll
            self._way = BY_TRAIN if rode else ON_FOOT
        elif board.prompt == Prompt.FLY and move != codes.STAY:
            self.stops[move - codes.FLY_TO] += 1
            self._way = FLYING
        elif move == codes.TRY:
            self._tries[self._box.spaces[space].souvenir] += 1
            self._ways[self._way] += 1

    def count_end(self, game: State) -> None:
        board, seats = game.board, range(game.board.player_count)
        self._players += len(seats)
        for seat in seats:
            self._won.update(listed(board.players[seat].souvenirs))
        losers = (board.points[seat] for seat in seats if not has(board.winners, seat))
        self._runners_up[max(losers)] += 1

    def charts(self) -> dict[str, Chart]:
        def by_souvenir(counts: Counter[int], scale: int) -> dict[str, float]:
            players = self._players or 1
            return {name: scale * counts[kind] / players for kind, name in enumerate(SOUVENIRS)}

        tries, games = self._ways.total() or 1, self._runners_up.total() or 1
        return {
            "points": Chart("Souvenirs won", "% of players", by_souvenir(self._won, 100)),
            "tries": Chart("Tries at a challenge", "tries a player", by_souvenir(self._tries, 1)),
            "ways": Chart(
                "How players reach a challenge",
                "% of tries",
                {way: 100 * self._ways[way] / tries for way in WAYS},
            ),
            "finish": Chart(
                "The runner-up's souvenirs at the end",
                "% of games",
                {str(won): 100 * self._runners_up[won] / games for won in range(5)},
            ),
        }
