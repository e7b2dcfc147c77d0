"""Whether a child can win, at the tables that set-up makes when a family taps who is in.

The players are scripted. A little one picks at random among the moves offered, a child makes half
of its moves so and the rest as `steady` would, and a grown-up is `steady`. Each toy is first played
by the bots' hands, plain and easier, and a try in a game is drawn from those.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random
from statistics import fmean, median
from typing import NamedTuple, get_args

import msgspec
from figures import Figure

import daytrip
from daytrip import registry
from daytrip.bots import LEVELS
from daytrip.engine.game import Chance, Game, View
from daytrip.engine.record import Age
from daytrip.games.disneyland.presentation import schema
from daytrip.games.disneyland.toys import TOYS
from daytrip.tables import fair_play, lobby
from daytrip.tables.messages import ChoicesWanted, SeatWanted, SetupWanted, TablePart
from daytrip.tables.seating import HUMAN, Seating

AGES: tuple[Age, ...] = get_args(Age)
TABLES = [ages for count in (1, 2, 3) for ages in combinations(AGES, count) if ages != ("grown",)]
ADJUSTING, GAMES_A_FAMILY = 5, 4
"""After so many games, a family plays the next one so many times over."""
TOY_TRIES, FLIGHTS = 400, 50

TURN_SECONDS = {"goofy": 2.7, "disneyland": 3.2}
"""As benchmarks/pace.py measures them, for a player who presses at once."""
THINKING_SECONDS = 6
"""For each move of a person's, each toy that they start and each chest. It is a guess."""
CHESTS = 6


class Played(NamedTuple):
    shares: list[float]
    points: Sequence[int]
    minutes: float
    decisions: int
    turns: int
    empty_turns: int


@cache
def tries_at(toy: str, easy: bool, contacts: int) -> list[tuple[str, float]]:
    """The outcomes of the scripted hand's tries, with the seconds that each lasted."""
    luck, tries = Random(f"{toy} {easy} {contacts}"), []
    for _ in range(FLIGHTS if contacts else TOY_TRIES):
        attempt = TOYS[toy].start(luck, easy=easy, contacts=contacts)
        attempt.play_out()
        assert attempt.outcome
        tries.append((attempt.outcome, attempt.recording().frames[-1][0] / 1000))
    return tries


def set_up(game: str, ages: Sequence[Age], shortfalls: Sequence[float]) -> tuple[Seating, str]:
    """The seating and the board, asked for as the page asks."""
    people = zip(ages, shortfalls, strict=False)
    seats = [SeatWanted(HUMAN, age=age, shortfall=shortfall) for age, shortfall in people]
    wanted = ChoicesWanted(seats=[*seats], auto=frozenset(get_args(TablePart)))
    choices = lobby.set_up(SetupWanted(game, wanted), LEVELS)
    agreed = msgspec.convert(msgspec.to_builtins(choices), ChoicesWanted)
    assert choices.board
    return Seating.wanted(agreed, "the family's tablet", LEVELS), choices.board


class Table:
    """One game. `whim` is the share of its moves that a child makes at random."""

    def __init__(self, name: str, seating: Seating, board: str, whim: float, luck: Random) -> None:
        self.name, self.seating, self.luck = name, seating, luck
        edition, has_toys = registry.find_edition(name, board), bool(registry.GAMES[name].toys)
        self.game = Game(edition, seating.setup, luck.getrandbits(62), manual=has_toys)
        self.whims = [{"little": 1, "child": whim}.get(seat.age or "", 0) for seat in seating.seats]
        self.bots = [daytrip.bot(s.bot or "steady", luck.getrandbits(62)) for s in seating.seats]
        self.seconds, self.decisions = 0.0, 0
        self.turns: Counter[str] = Counter()

    def play(self, *, counting_turns: bool = False) -> Played:
        game = self.game
        while not (result := game.result):
            if chance := game.chance:
                game.resolve(self.outcome(chance))
            else:
                view = game.view(seat := game.waiting[0])
                game.play(seat, self.choose(seat, view))
                if counting_turns:
                    self.count_turn(game.event_data)
        seats = range(game.setup.players)
        turns = game.view(None).data().round * len(seats)
        return Played(
            shares=[(seat in result.winners) / len(result.winners) for seat in seats],
            points=result.points,
            minutes=(self.seconds + turns * TURN_SECONDS[self.name]) / 60,
            decisions=self.decisions,
            turns=self.turns.total(),
            empty_turns=self.turns["empty"],
        )

    def choose(self, seat: int, view: View) -> str:
        self.decisions += self.seating.seats[seat].is_person
        if self.luck.random() < self.whims[seat]:
            return self.luck.choice(fair_play.moves_offered(self.seating, view))
        move = self.bots[seat].choose(view)
        if self.seating.seats[seat].is_child:  # who cannot make a move that is not offered
            offered = fair_play.moves_offered(self.seating, view)
            return move if move in offered else offered[0]
        return move

    def outcome(self, chance: Chance) -> str:
        if not chance.toy:
            return self.luck.choices(list(chance.odds), list(chance.odds.values()))[0]
        seat = self.seating.seats[chance.seat or 0]
        tries = tries_at(chance.toy, seat.help == "easy", chance.contacts)
        outcome, seconds = self.luck.choice(tries)
        self.seconds += seconds
        self.decisions += seat.is_person * (CHESTS if chance.toy == "galleon" else 1)
        return outcome

    def count_turn(self, events: Sequence[object]) -> None:
        """An empty turn is only a roll and a walk. Pushing the train does not fill one."""
        if events and isinstance(travel := events[0], schema.Travel):
            rode = any(leg.leg == "ride" for leg in travel.legs)
            ended = any(isinstance(event, schema.Turn) for event in events)
            self.turns["empty" if ended and not rode else "full"] += 1


def first_games(
    name: str, ages: Sequence[Age], whim: float, games: int, luck: Random
) -> list[Played]:
    seating, board = set_up(name, ages, [0] * len(ages))
    return [Table(name, seating, board, whim, luck).play(counting_turns=True) for _ in range(games)]


def later_games(
    name: str, ages: Sequence[Age], whim: float, games: int, luck: Random
) -> list[Played]:
    played: list[Played] = []
    for _ in range(games // GAMES_A_FAMILY):
        seating, board = set_up(name, ages, [0] * len(ages))
        for _ in range(ADJUSTING):
            shares = Table(name, seating, board, whim, luck).play().shares
            fair_play.count_result(seating, [seat for seat, won in enumerate(shares) if won])
            seating, board = set_up(name, ages, [seat.shortfall for seat in seating.seats])
        played += (Table(name, seating, board, whim, luck).play() for _ in range(GAMES_A_FAMILY))
    return played


def wins(played: Sequence[Played], seat: int) -> float:
    return 100 * fmean(each.shares[seat] for each in played)


def with_nothing(played: Sequence[Played], seat: int) -> float:
    return 100 * fmean(each.points[seat] == 0 for each in played)


def shares(title: str, ages: Sequence[Age], played: Sequence[Played]) -> Iterator[Figure]:
    fair = 100 / max(len(ages), 2)
    for seat, age in enumerate(ages):
        limits = round(fair - 10, 1), round(fair + 10, 1)
        yield Figure(f"{title}: {age} wins", wins(played, seat), "%", *limits)


def figures(name: str, ages: Sequence[Age], games: int, luck: Random) -> Iterator[Figure]:
    title = f"{name}, {' + '.join(ages if len(ages) > 1 else [*ages, 'bots'])}"
    played = first_games(name, ages, 0.5, games, luck)
    yield from shares(title, ages, played)
    yield Figure("  median length", median(each.minutes for each in played), "minutes", most=15)
    slower = median(each.minutes + each.decisions * THINKING_SECONDS / 60 for each in played)
    yield Figure(f"    with {THINKING_SECONDS} s more for each decision", slower, "minutes")
    if turns := sum(each.turns for each in played):
        empty = sum(each.empty_turns for each in played)
        yield Figure("  empty turns", 100 * empty / turns, "%", most=25)
        for seat, age in enumerate(ages):
            if age != "grown":
                none = with_nothing(played, seat)
                yield Figure(f"  {age} ends with no souvenir", none, "%", most=2)
    if "child" in ages:
        child, skilled = ages.index("child"), first_games(name, ages, 0, games, luck)
        more = wins(skilled, child) - wins(played, child)
        yield Figure("  a child who plays as steady does wins more by", more, "points", least=10)
        for whim in 0.25, 0.75:
            later = later_games(name, ages, whim, games, luck)
            yield from shares(f"  child {whim:.0%} random, after {ADJUSTING} games", ages, later)
            if turns:
                yield Figure("    and ends with no souvenir", with_nothing(later, child), "%")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=registry.GAMES, help="only this one")
    parser.add_argument("--games", type=int, default=2000, help="how many for each figure")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    options, missed = parser.parse_args(), False
    for name in [options.game] if options.game else registry.GAMES:
        for ages in TABLES:
            luck = Random(f"{name} {ages} {options.seed}")
            for figure in figures(name, ages, options.games, luck):
                missed |= not figure.met
                print(figure, flush=True)
    return int(options.check and missed)


if __name__ == "__main__":
    raise SystemExit(main())
