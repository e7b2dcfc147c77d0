"""The toy box's rules: the stars that a try earns, and a contest."""

from math import ceil

from daytrip.engine.errors import InvalidSetup
from daytrip.engine.toy_box import Award, Contest, Finish, Go, Standings, Walk
from daytrip.games.disneyland.edition.levels import PLANS
from daytrip.games.disneyland.presentation.schema import View

CONTEST = ("castle", "galleon", "mountain", "orbitron", "labyrinth")
"""Luck and skill by turns."""
SKILL = ("galleon", "orbitron", "labyrinth")
MOST_STARS, STARS_WITH_HELP = 3, 2


def most_stars(toy: str) -> int:
    return MOST_STARS if toy in SKILL else 1


def wander(walk: Walk, view: View, square: tuple[int, int]) -> None:
    if not (view.labyrinth and (alice := view.labyrinth.alice)):
        return
    if [*square] not in view.labyrinth.open:
        walk.bumps.add(f"{square} {alice.size}")
    elif square != (walk.at or tuple(alice.at)):
        walk.at, walk.steps = square, walk.steps + 1


def award(finish: Finish) -> Award:
    most, streak = most_stars(finish.toy), finish.streak + 1 if finish.won else 0
    if finish.toy not in SKILL:
        in_a_row = streak if streak > 1 else None
        return Award(int(finish.won), int(finish.won), most, in_a_row, False, False, streak)
    stars, score = _by_skill(finish) if finish.won else (0, None)
    if finish.guided:
        stars = min(stars, STARS_WITH_HELP)
    if finish.easy or finish.walk.led:
        return Award(stars, min(stars, STARS_WITH_HELP), most, None, True, True, streak)
    return Award(stars, stars, most, score, True, False, streak)


def _by_skill(finish: Finish) -> tuple[int, float | None]:
    """A win's stars and score. A physical toy knows its own."""
    if finish.scene:
        return finish.scene.ending.stars, finish.scene.ending.score
    walk = finish.walk
    return max(1, MOST_STARS - ceil(len(walk.bumps) / 2) - walk.led), walk.steps


def standings(contest: Contest) -> Standings:
    """Each toy is started by the next player, as those who come later have watched."""
    players, won = contest.players, dict(enumerate(contest.stars))
    order = [
        (toy, (first + n) % players) for first, toy in enumerate(CONTEST) for n in range(players)
    ]
    goes = [
        Go(toy, contest.level if toy in SKILL else 0, seat, most_stars(toy), won.get(number))
        for number, (toy, seat) in enumerate(order)
    ]
    if contest.level > len(PLANS):
        raise InvalidSetup(f"The toys have no level {contest.level}.")
    if len(won) > len(goes) or any((go.stars or 0) > go.most for go in goes):
        raise InvalidSetup("That is more stars than a contest has.")
    totals = [sum(go.stars or 0 for go in goes if go.seat == seat) for seat in range(players)]
    following = next((go for go in goes if go.stars is None), None)
    leaders = [seat for seat, total in enumerate(totals) if total == max(totals) > 0]
    return Standings(goes, following, totals, [] if following else leaders)
