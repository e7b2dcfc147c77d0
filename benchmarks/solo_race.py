"""Disneyland with one player, solved exactly from the rules and not from a bot's guide."""

import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from daytrip.bots import Bot, bot
from daytrip.engine.definition import Edition, Setup
from daytrip.engine.game import Game
from daytrip.engine.layout import copy_of
from daytrip.games.disneyland.rules.state import Board, Prompt, State, leave_to_chance

ALONE = Setup(1)  # which no table is allowed


def labyrinths(edition: Edition) -> list[Game]:
    """One try for each layout of the bottles."""
    start = Game(edition, Setup(2, practice="labyrinth"))
    return [_after(start, 1, layout) for layout in start.legal(1)]


def _after(game: Game, seat: int, move: str) -> Game:
    game = game.copy()
    game.play(seat, move)
    return game


def labyrinth_wins(tries: list[Game], aimless: bool = False) -> float:
    """How many of some tries that look alike are won: by best play, or by any bottle in reach."""
    if result := tries[0].result:
        return len(tries) * (result.winners == (0,))
    moves = [move for move in tries[0].legal(0) if move != "give up"]
    if "go to the centre" in moves:
        return len(tries)
    wins = []
    for move in moves:
        alike = defaultdict(list)
        for game in (_after(game, 0, move) for game in tries):
            alike[bytes(game._state.board)].append(game)
        wins.append(sum(labyrinth_wins(group, aimless) for group in alike.values()))
    return fmean(wins) if aimless else max(wins)


def labyrinth_share(edition: Edition, level: str) -> float:
    """Each try gets a bot with the same seed, so that luck with ties cannot beat best play."""
    tries = labyrinths(edition)
    for game in tries:
        player = bot(level, 0)
        while game.waiting:
            game.play(0, player.choose(game.view(0)))
    return fmean(game._state.board.winners == 1 for game in tries)


class Way(NamedTuple):
    move: str
    odds: float  # 0 for a player's move
    turns: int  # begun on the way
    to: int


class Race:
    """Every position of the race, and the fewest turns that can be expected from each."""

    def __init__(self, edition: Edition) -> None:
        tries, opening = labyrinths(edition), copy_of(edition.opening(Setup(2)).board)
        self.edition, self.labyrinth = edition, labyrinth_wins(tries) / len(tries)
        edition.openings[ALONE] = edition.set_up(ALONE)
        self._numbers: dict[bytes, int] = {}
        self._tables: list[bytes] = []
        opening.player_count = 1
        self._number(opening)
        # The list of tables grows as the ways out of each are followed.
        self._ways = [list(self._ways_from(number)) for number, _ in enumerate(self._tables)]
        self._needed = self._iterate()
        self.fewest_turns = 1 + self._needed[0]

    def _number(self, board: Board) -> int:
        board.round = 0
        if board.prompt != Prompt.TRAVEL and board.prompt != Prompt.ORBITRON:
            board.roll = 0
        if (key := bytes(board)) not in self._numbers:
            self._numbers[key] = len(self._tables)
            self._tables.append(key)
        return self._numbers[key]

    def _game(self, number: int) -> Game:
        state = State()
        state.board = Board.from_buffer_copy(self._tables[number])
        if state.board.prompt == Prompt.LAY_BOTTLES:  # Solved apart: here it is just won or lost.
            leave_to_chance(state.board, Prompt.GALLEON)
        return Game._at(self.edition, ALONE, state, 0, manual=True)

    def _ways_from(self, number: int) -> Iterator[Way]:
        game = self._game(number)
        if game.result:
            yield Way("", 1, 0, number)
            return
        odds: dict[str, float] = dict.fromkeys(game.legal(0), 0)
        if Board.from_buffer_copy(self._tables[number]).prompt == Prompt.LAY_BOTTLES:
            odds = {"won": self.labyrinth, "lost": 1 - self.labyrinth}
        elif chance := game.chance:
            odds = {
                step: weight / sum(chance.odds.values()) for step, weight in chance.odds.items()
            }
        for step, share in odds.items():
            after = game.copy()
            after.play(0, step) if game.waiting else after.resolve(step)
            if share or game.waiting:
                yield Way(step, share, after._state.board.round, self._number(after._state.board))

    def _iterate(self) -> list[float]:
        starts = np.cumsum([0, *map(len, self._ways[:-1])])
        odds, turns, to = np.array([way[1:] for ways in self._ways for way in ways]).T
        to, chooses = to.astype(int), odds[starts] == 0
        needed, change = np.zeros(len(starts)), 1.0
        while change > 1e-6:
            costs = turns + needed[to]
            best, mean = np.minimum.reduceat(costs, starts), np.add.reduceat(odds * costs, starts)
            before, needed = needed, np.where(chooses, best, mean)
            change = np.abs(needed - before).max()
        return [float(turns) for turns in needed]

    def turns_wasted(self, player: Bot, races: int) -> tuple[float, float]:
        """How many more turns than the fewest a player can expect to need, and the 95% margin.

        Each choice costs exactly what it adds to the turns expected. The sum over a race has the
        same mean as the extra turns themselves, without the luck of the dice.
        """
        dice, wasted = random.Random(0), [0.0] * races
        for race in range(races):
            number = 0
            while (ways := self._ways[number])[0].move:
                if ways[0].odds:
                    (way,) = dice.choices(ways, [way.odds for way in ways])
                else:
                    move = player.choose(self._game(number).view(0))
                    way = next(way for way in ways if way.move == move)
                    wasted[race] += way.turns + self._needed[way.to] - self._needed[number]
                number = way.to
        return fmean(wasted), 1.96 * stdev(wasted) / races**0.5
