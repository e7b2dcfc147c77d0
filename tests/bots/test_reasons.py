"""Every reason for a hint, held against what then happens in the real game, secrets and all."""

import random
from collections import Counter, defaultdict
from typing import get_args, get_type_hints

import pytest

import daytrip
from daytrip import registry
from daytrip.bots import coach
from daytrip.engine.game import Game
from daytrip.games.disneyland.rules.box import SOUVENIRS
from tests.disneyland import scene as park
from tests.goofy import scene as road

GAMES = {"goofy": 9, "disneyland": 60}
OPINIONS = {"best", "lay", "best_bottle"}
"""These promise no event."""


class Sequel:
    """A copy of a game in which a move is made, and which some bots then play on."""

    def __init__(self, game, seat, move, bots, luck):
        self.seat, self.move, self.bots, self.luck = seat, move, bots, luck
        self.legal, self.before, self.form = game.legal(seat), game.reveal(), game.edition.form
        self.game = Game._at(game.edition, game.setup, game.copy()._state, None, manual=True)
        self.game.play(seat, move)
        self.after, self.events = self.game.reveal(), self.game.events

    def until(self, stop):
        game = self.game
        while not game.result and not stop():
            if chance := game.chance:
                game.resolve(self.luck.choices([*chance.odds], chance.odds.values())[0])
            else:
                seat = game.waiting[0]
                game.play(seat, self.bots[seat].choose(game.view(seat)))
            self.events += game.events
        return game.view(self.seat).as_dict()

    def told(self, what, **facts):
        return any(event.items() >= {"type": what, **facts}.items() for event in self.events)

    def drives(self):
        """The choices that the seat has when its turn to move comes, and the slots then."""
        view = self.until(
            lambda: (
                self.told("discard") or (self.told("reveal") and self.game.waiting == (self.seat,))
            )
        )
        return view["choices"] if view["prompt"] == "move" else [], view["slots"]


def steps_to_concert(board, space):
    steps, frontier, neighbours = 0, set(board.of_kind("concert")), board.neighbours()
    while space not in frontier:
        steps, frontier = steps + 1, {far for near in frontier for far in neighbours[near]}
    return steps


def holds_in_goofy(sequel, code, colour=None, kind=None, token=None, count=None, points=None):
    seat, after, board = sequel.seat, sequel.after, sequel.form.map
    was, now = sequel.before["players"][seat], after["players"][seat]
    took = sequel.told("take", seat=seat, kind=kind)
    match code:
        case "sure_win" | "likely_win":
            sequel.until(lambda: sequel.told("reveal"))
            return sequel.told("take", seat=seat, colour=colour, kind=kind, why="contest")
        case "reach_pin":
            choices, slots = sequel.drives()
            pins = {board.spaces[choice["space"]].colour for choice in choices}
            return colour in pins and slots[road.COLOURS.index(colour)] is not None
        case "drive_far":
            return any(len(way["route"]) - len(way["jumped"]) == 3 for way in sequel.drives()[0])
        case "save_high":
            hand = sequel.until(lambda: sequel.told("round"))["legal"]
            middle = len(sequel.form.characters[now["character"]].cards) / 2
            high = max(middle, int(sequel.move.split()[1]))
            return any(int(card.split()[1]) > high for card in hand)
        case "take":
            return took
        case "completes_set":
            return took and now["scrapbook"][kind] % {"rod": 2, "car": 3}[kind] == 0
        case "takes_lead":
            rivals = (player for player in after["players"] if player is not now)
            return took and all(
                now["scrapbook"][kind] > rival["scrapbook"][kind] for rival in rivals
            )
        case "towards_concert":
            return steps_to_concert(board, now["space"]) < steps_to_concert(board, was["space"])
        case "bonus":
            return after["prompt"] == "choose_token"
        case "roll":
            return sequel.game.chance[:2] == ("roll", seat)
        case "concert":
            return sequel.told("concert", seat=seat, points=points)
        case "token_matches":
            return token in now["tokens"] and now["scrapbook"][token] == count > 0
        case "joker":
            return after["prompt"] == "use_joker"


def holds_in_disneyland(sequel, code, souvenir=None, seat=None):
    mover, before, after, loop = sequel.seat, sequel.before, sequel.after, sequel.before["loop"]
    advance = (after["pawns"][mover] - before["pawns"][mover]) % loop
    box = sequel.game.edition.box
    goal = box.corners[SOUVENIRS.index(souvenir)] if souvenir else box.tinker_bell

    def to_go(view, pawn, goals):
        return min((space - view["pawns"][pawn] - 1) % loop for space in goals)

    match code:
        case "challenge":
            asked = after["prompt"] == "challenge" or sequel.told("challenge", souvenir=souvenir)
            return asked and after["pawns"][mover] == goal
        case "tinker_bell":
            return sequel.told("ramp", seat=mover)
        case "castle":
            return after["prompt"] == "castle"
        case "summon_space":
            return after["prompt"] == "summon"
        case "summon":
            goals = before["goals"][seat]
            at_castle = before["where"][seat] in ("ramp", "beside_castle")
            further = at_castle or to_go(after, seat, goals) > to_go(before, seat, goals)
            return further and sequel.told("summon", opponent=seat)
        case "put_down":
            return before["rider"] == seat != after["rider"]
        case "carry":
            return sequel.told("travel", carried=seat)
        case "ride":
            return before["roll"] < advance <= to_go(before, mover, before["goals"][mover])
        case "stay_aboard":
            return after["rider"] == mover
        case "closer":
            nearer = to_go(after, mover, [goal]) < to_go(before, mover, [goal])
            return nearer and goal in after["goals"][mover]
        case "train_near":
            moved = after["train"] != before["train"]
            return moved and (after["train"] - after["pawns"][mover]) % loop < 6
        case "centre":
            return sequel.told("won", souvenir="balloons")
        case "sure_bottle":
            return after["prompt"] == "labyrinth"


def verdicts(name, games):
    """For each kind of reason, how often it held, over some of the moves of every position."""
    holds, found = (
        {"goofy": holds_in_goofy, "disneyland": holds_in_disneyland}[name],
        defaultdict(Counter),
    )
    for seed in range(games):
        luck, players = random.Random(seed), 2 + seed % 3
        rules = registry.GAMES[name].house_rules if seed % 4 == 3 else ()
        game = daytrip.new(name, players, seed, "short" if seed % 2 else None, house_rules=rules)
        bots = [daytrip.bot(luck.choice(["steady", "gentle"]), seed) for _ in range(players)]
        while game.waiting:
            view = game.view(seat := luck.choice(game.waiting))
            chosen = bots[seat].choose(view)
            for move in dict.fromkeys([chosen, luck.choice(view.legal), luck.choice(view.legal)]):
                code, params = coach.reason_for(view, move).values()
                if code in OPINIONS:
                    continue
                if code == "only_move":
                    true = view.legal == (move,)
                else:
                    true = holds(Sequel(game, seat, move, bots, luck), code, **params)
                assert true or code == "likely_win", (seed, move, code, params, str(game))
                found[code][true] += 1
            game.play(seat, chosen)
    return found


@pytest.mark.parametrize("name", registry.GAMES)
def test_every_kind_of_reason_holds_in_the_game_that_follows(name):
    found = verdicts(name, GAMES[name])
    codes = get_args(get_type_hints(registry.GAMES[name].presentation.reason)["code"])
    assert found.keys() == set(codes) - OPINIONS
    assert all(counts[True] >= 0.7 * counts.total() for counts in found.values())


def reason_for_card(scene, number):
    scene.hand(0, 1, 2, 3, number)
    (move,) = (move for move in scene.game.legal(0) if move.split()[1] == str(number))
    return coach.reason_for(scene.game.view(0), move)


def test_a_pins_photo_is_not_named_since_the_contests_come_first():
    reason = reason_for_card(road.Scene("H", "Los Angeles", "Los Angeles", "Los Angeles"), 5)
    assert reason == {"code": "reach_pin", "params": {"colour": "pink"}}


def test_no_pin_is_promised_that_rivals_can_reach_first():
    assert reason_for_card(road.Scene("H", "B", "A"), 5)["code"] != "reach_pin"


def test_no_photo_is_promised_when_the_deck_may_run_out_first():
    scene = road.Scene("H", "Los Angeles", "Los Angeles", "Los Angeles", deck=2)
    assert reason_for_card(scene, 5)["code"] != "reach_pin"


def test_putting_down_the_only_rival_where_one_lands_leaves_nobody_to_summon():
    game = park.Scene(11, 12, train=12, where={1: "train"}).then("roll 1").game
    assert coach.reason_for(game.view(0), "go 1, train 0")["code"] == "summon_space"
    assert coach.reason_for(game.view(0), "go 1, train 0, swap after 0")["code"] == "put_down"
