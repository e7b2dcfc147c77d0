"""A bot with `choose_batch` in matches and tournaments, and when a checkpoint is read."""

import json
import shlex
from pathlib import Path
from zlib import crc32

import numpy as np
import pytest

import daytrip
from daytrip import registry, research
from daytrip.arena.schedule import BLOCK
from daytrip.bots.own import load
from daytrip.server.own_bots import load_own_bots
from tests.engine.transcript import Batched

NETS = """
import os, pathlib, random, threading
import numpy as np

class Reader:
    def __init__(self, file):
        self.weights, self.seen = pathlib.Path(file).read_text(), []
        self.count = lambda: len(self.seen)
        with open("reads.log", "a") as log:
            log.write("r")
    def choose(self, view):
        self.seen.append(view.legal)
        return view.legal[self.count() % len(view.legal)]

class Seeded(Reader):
    def __init__(self, file, seed):
        super().__init__(file)

class Drawing(Reader):
    def __init__(self, file):
        super().__init__(file)
        self.mood = np.random.random()

class Holding(Reader):
    def __init__(self, file):
        super().__init__(file)
        self.kept = [{"numpy": np.random.default_rng, "python": random.Random,
                      "lock": threading.Lock}[self.weights]()]

class Net(Reader):
    def choose_batch(self, observations, masks):
        return masks.argmax(axis=1)

class Sampler:
    def __init__(self, seed=None):
        self.luck = np.random.default_rng(seed)
    def choose_batch(self, observations, masks):
        return ((self.luck.random(masks.shape) + np.random.random(masks.shape)) * masks).argmax(1)

class Dying:
    def choose_batch(self, observations, masks):
        return os._exit(0) if len(masks) > 1 else masks.argmax(axis=1)
"""


@pytest.fixture(autouse=True)
def nets(folder):
    (folder / "nets.py").write_text(NETS, "utf-8")
    (folder / "weights").write_text("numpy", "utf-8")


def reads():
    return len(Path("reads.log").read_bytes())


class Singly:
    def choose(self, view):
        arrays = research.observe(view)[None], research.action_mask(view)[None]
        return view.edition.moves[Batched().choose_batch(*arrays)[0]]


class Altered:
    def __init__(self, alter):
        self.alter, self.rows = alter, []

    def choose_batch(self, observations, masks):
        self.rows.append(len(masks))
        return self.alter(Batched().choose_batch(observations, masks), observations, masks)


def files(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("name", registry.GAMES)
@pytest.mark.parametrize("rivals", [("random",), ("steady", "net"), ("other", "gentle", "random")])
def test_it_plays_the_very_games_that_it_would_a_move_at_a_time(name, rivals):
    def played(kind):
        own = {"net": kind, "other": kind()}
        bots = {f"{place}": own.get(bot, bot) for place, bot in enumerate(("net", *rivals))}
        rules, folder = registry.GAMES[name].house_rules, kind.__name__
        result = daytrip.match(name, bots, 8, 3, house_rules=rules, max_rounds=90, records=folder)
        return result.standings, result.rows, result.moves, files(folder)

    assert played(Batched) == played(Singly)


def test_it_is_asked_about_many_games_at_once_unless_a_rival_needs_views():
    net = Altered(lambda actions, *_: actions.tolist())
    daytrip.match("goofy", [net, "steady", net], BLOCK + 3, 1)
    assert BLOCK / 2 < max(net.rows) <= BLOCK
    assert sum(net.rows) > 50 * len(net.rows)
    rows = [daytrip.match("goofy", {"a": bot, "b": Singly}, 4, 1).rows for bot in (net, Singly)]
    assert (rows[0], net.rows[-1]) == (rows[1], 1)


@pytest.mark.long
def test_one_seed_gives_one_result_whatever_the_jobs_though_it_samples():
    def played(seed, **options):
        bots = ["nets.py:Sampler", "steady", "random"]
        return (
            daytrip.match("goofy", bots[:2], 2 * BLOCK + 7, seed, **options).rows,
            daytrip.tournament("goofy", bots, 3 * BLOCK + 7, seed, **options).rows,
        )

    here = played(1, jobs=1, move_seconds=np.inf)
    assert played(1, jobs=2) == here


def spoil_masks(actions, _, masks):
    wrong = masks.argmin(axis=1)
    masks[:] = True
    return wrong


@pytest.mark.parametrize(
    ("alter", "why"),
    [
        (lambda actions, *_: None, r"gave None\. It must give one whole number for each row"),
        (lambda actions, *_: actions[:-1], r"gave int64 of shape \(5,\).* of shape \(6,\)"),
        (lambda actions, *_: actions[:, None], r"gave int64 of shape \(6, 1\)"),
        (lambda actions, *_: actions * 1.0, "gave float64"),
        (lambda actions, *_: [actions, 0], "gave what is not an array"),
        (lambda actions, *_: actions - 202, r"chose the illegal action -\d+ in row 0\. It can"),
        (lambda actions, *_: actions + 202 * (np.arange(6) == 3), r"chose .* in row 3\."),
        (spoil_masks, "chose the illegal action"),
        (lambda *_: 1 / 0, "raised ZeroDivisionError"),
    ],
)
def test_a_bad_answer_stops_a_match_and_says_why(alter, why):
    bots = {"net": Altered(alter), "twin": "steady"}
    with pytest.raises(daytrip.DaytripError, match=rf"the bot net in seat \d {why}") as failure:
        daytrip.match("goofy", bots, 6, 5)
    assert str(failure.value).endswith("a match of net twin with --seed 5 --games 6")


def test_a_failure_in_a_later_block_is_repeated_by_the_match_that_it_names():
    bots = [Altered(lambda actions, *_: actions[: -1 if len(actions) == 7 else None]), "steady"]
    errors = []
    for _ in range(2):
        seed, games = (int(errors[0].split()[at]) for at in (-3, -1)) if errors else (9, BLOCK + 7)
        with pytest.raises(daytrip.DaytripError) as failure:
            daytrip.match("goofy", bots, games, seed, max_rounds=1)
        errors.append(str(failure.value))
    assert (errors[0], games) == (errors[1], 7)


def test_in_a_tournament_it_forfeits_only_the_games_in_which_it_fails(capsys):
    def now_and_then(actions, observations, _):
        if not all(crc32(row) % 100 for row in observations):
            raise RuntimeError("Unlucky.")
        return actions

    class Alone:
        def choose(self, view):
            return now_and_then(Singly().choose(view), research.observe(view)[None], None)

    batched, alone = (
        daytrip.tournament("goofy", {"net": net, "a": "steady", "b": "random"}, 60, 2)
        for net in (Altered(now_and_then), Alone())
    )
    assert 0 < len(batched.forfeits) < 40
    assert vars(batched) | {"_played": None} == vars(alone) | {"_played": None}
    assert batched.rows == alone.rows
    assert "In a block of 20 games, the bot net raised RuntimeError" in capsys.readouterr().err


@pytest.mark.long
def test_a_block_that_ends_its_process_is_named_in_a_match_and_replayed_in_a_tournament(run):
    arguments = "goofy", "nets.py:Dying", "steady", "--games", 6, "--jobs", 1
    error = run("match", *arguments)[0]
    assert "nets.py:Dying in seat 0 ended its process" in error
    assert run("match", *arguments, *shlex.split(error)[-4:])[0] == error
    code, said = run("tournament", *arguments, "--json")
    assert (code, json.loads(said)["games"]) == (0, 6)
    assert "In a block of 6 games, the bot nets.py:Dying ended its process" in run.errors


def test_a_tournament_from_python_is_the_commands_and_goes_on_from_its_file(run):
    bots, options = ["steady", "gentle", "random"], {"players": 3, "edition": "short"}
    daytrip.tournament("goofy", bots, 12, 4, results="league", **options)
    result = daytrip.tournament("goofy", bots, 30, results=Path("league"), **options)
    flags = "--games", 30, "--seed", 4, "--players", 3, "--edition", "short", "--json"
    for file in ("league", "other"):
        said = json.loads(run("tournament", "goofy", *bots, *flags, "--results", file)[1])
        assert said == {
            "games": 30,
            "unfinished": 0,
            "seed": 4,
            "players": result.standings,
            "forfeits": result.forfeits,
        }
    best = result.standings[0]
    shares = [row["win_share"] for row in result.rows if row["bot"] == best["bot"]]
    assert np.mean(shares) == pytest.approx(best["win_share"])
    assert str(result).startswith(f"{best['bot']}: +")
    with pytest.raises(daytrip.InvalidSetup, match="as a list"):
        daytrip.tournament("goofy", "steady")


@pytest.mark.parametrize("bot", ["Reader", "Net"])
def test_a_checkpoint_is_read_once_and_each_game_still_has_a_new_bot(bot):
    def rows(net):
        bots = {"net": net, "rival": Singly}
        return daytrip.match("goofy", bots, 6, 1, move_seconds=np.inf).rows

    copied = rows(name := f"nets.py:{bot}:weights")
    assert reads() == 1

    class Constructed(load(name).kind):
        def __init__(self):
            super().__init__("weights")

    assert (rows(Constructed), reads()) == (copied, 7)


def test_a_checkpoint_that_has_changed_is_read_again():
    maker = load("nets.py:Reader:weights")
    maker(1)
    Path("weights").write_text("trained some more", "utf-8")
    assert ([maker(1).weights, maker(2).weights], reads()) == (["trained some more"] * 2, 2)


@pytest.mark.parametrize(
    "bot", ["Seeded numpy", "Drawing numpy", "Holding numpy", "Holding python", "Holding lock"]
)
def test_a_bot_that_needs_new_luck_or_cannot_be_copied_is_constructed_each_time(bot):
    kind, weights = bot.split()
    Path("weights").write_text(weights, "utf-8")
    maker = load(f"nets.py:{kind}:weights")
    for seed in range(3):
        maker(seed)
    assert reads() == 3


def test_it_can_sit_at_a_table():
    view = daytrip.new("goofy", seed=1).view(0)
    assert load_own_bots(["nets.py:Sampler"])["Sampler"]().choose(view) in view.legal
