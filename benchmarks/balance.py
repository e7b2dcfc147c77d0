"""Whether the stand-in editions are fair, varied and of the right length. Run by bots.py."""

from collections.abc import Iterator
from statistics import median

from solo_race import labyrinth_wins, labyrinths

import daytrip
from daytrip import View, registry
from daytrip.bots import Bot
from daytrip.bots.shares import Share, share_of
from daytrip.bots.survey import Survey, fairness
from daytrip.engine import wide_sets
from daytrip.engine.quick_levels import analysis_of
from daytrip.engine.sets import has, listed, only
from daytrip.games.goofy.rules.codes import MOVE_TO
from daytrip.games.goofy.rules.state import Prompt, card_code

Verdicts = Iterator[tuple[str, bool]]
COUNTS = (2, 3, 4)
GOOFY, DISNEYLAND = registry.find_edition("goofy"), registry.find_edition("disneyland")
SEATLESS = GOOFY.definition.edition_from(GOOFY.data | {"name": "Seatless"})  # Equal data is shared.
SEATLESS.box.seats[:] = [0] * 4
SURVEY_EFFORT = 0.005


class SingleMinded:
    """`steady`, made to rush to the concert or to keep away from it."""

    def __init__(self, rushes: bool, seed: int) -> None:
        self.rushes, self.steady = rushes, daytrip.bot("steady", seed)

    def choose(self, view: View) -> str:
        board, secrets = view._seen.board, view._seen.secrets[view.seat]
        player, steps = board.players[view.seat], analysis_of(GOOFY, view.setup.players).to_concert
        if board.prompt == Prompt.MOVE:
            spaces = [GOOFY.move_codes[move] - MOVE_TO for move in view.legal]
            nearest = min(steps[space] for space in spaces)
            kept = [at for at in spaces if (steps[at] == nearest if self.rushes else steps[at])]
            board.destinations[:] = wide_sets.set_of(kept or spaces)
        elif board.prompt == Prompt.PLAY_CARD and self.rushes and steps[player.space] > 1:
            cards = {
                card: GOOFY.box.cards[card_code(player, card)] for card in listed(secrets.hand)
            }
            fast = sum(only(card) for card, face in cards.items() if has(face.distances, 2))
            secrets.hand = fast or secrets.hand
        view.edition = GOOFY if self.rushes else SEATLESS
        return self.steady.choose(view)


def against(game: str, player: Bot, rival: Bot, players: int, games: int) -> Share:
    """One player's win share, taking each seat in turn, with a rival in all the others."""
    wins = 0.0
    for seed in range(games):
        board, seat = daytrip.new(game, players, seed), seed % players
        while not (result := board.result):
            mover = board.waiting[0]
            board.play(mover, (player if mover == seat else rival).choose(board.view(mover)))
        wins += (seat in result.winners) / len(result.winners)
    return share_of(wins, games)


def goofy(scale: float) -> Verdicts:
    most_often = dict.fromkeys(GOOFY.definition.endings, 0.0)
    for players in COUNTS:
        fair = 1 / players
        shares = [share.win_share for share in fairness(GOOFY, players, int(48_000 * scale))[1]]
        yield (
            f"{players} players: characters win {min(shares):.1%} to {max(shares):.1%}, "
            "within 2 points of fair",
            all(abs(share - fair) <= 0.02 for share in shares),
        )
        for rushes, habit in ((True, "always rushing to"), (False, "never going to")):
            player, rival = SingleMinded(rushes, 1), daytrip.bot("steady", 2)
            share = against("goofy", player, rival, players, int(480 * scale))
            yield f"  {habit} the concert wins {share}, clearly less than fair", share.high < fair
        for level, games in (("steady", 480), ("expert", 48)):
            survey = Survey(GOOFY, players, int(games * scale), level, SURVEY_EFFORT)
            charts = survey.statistics.charts()
            seated, worth = 100 - charts["seats"].values["none"], charts["cards"].values.values()
            yield f"  {level}: {seated:.0f}% reach a seat, at least half", seated >= 50
            yield (
                f"  {level}: a kind of card averages {min(worth):.2f} to {max(worth):.2f} points, "
                "within 1 to 2.5",
                min(worth) >= 1 and max(worth) <= 2.5,
            )
        for ending, share_so_far in most_often.items():
            most_often[ending] = max(share_so_far, survey.endings[ending] / survey.games)
    for ending, most in most_often.items():
        yield f"{ending} ends {most:.0%} of experts' games at some count, at least 10%", most >= 0.1


def disneyland(scale: float) -> Verdicts:
    for players in COUNTS:
        turns = median(Survey(DISNEYLAND, players, int(240 * scale)).rounds)
        yield f"{players} players: a median of {turns:g} turns each, 15 to 30", 15 <= turns <= 30
    tries = labyrinths(DISNEYLAND)
    winnable = sum(labyrinth_wins([game]) for game in tries)
    yield f"{winnable} of {len(tries)} layouts can be won when known", winnable == len(tries)
    best, aimless = (labyrinth_wins(tries, aimless) / len(tries) for aimless in (False, True))
    yield f"best play wins {best:.1%} of shuffled labyrinths, 55 to 80%", 0.55 <= best <= 0.8
    yield f"aimless play wins {aimless:.1%}, at least 10 points fewer", aimless <= best - 0.1
