import json
from collections import Counter
from itertools import combinations, islice, permutations

import numpy as np
import psutil
import pytest

from daytrip import DaytripError, registry
from daytrip.arena import progress
from daytrip.arena.fixtures import fixtures, groups
from daytrip.arena.referee import Referee
from daytrip.arena.tournament import Tournament
from daytrip.engine.definition import Setup

QUICK = "random", "gentle", "steady"
OWN = """
import pathlib, time

class Logged:
    '''Notes each game that it begins. While a file says so, it hangs in every tenth.'''
    def __init__(self, folder, seed):
        with pathlib.Path(folder, "begun.log").open("a") as file:
            print(seed, file=file)
        first = not pathlib.Path(folder, "results.jsonl").stat().st_size
        while seed % 10 == 0 and not first and pathlib.Path(folder, "hang.log").exists():
            pathlib.Path(folder, f"hung-{seed}.log").touch()
            time.sleep(0.1)
    def choose(self, view):
        return view.legal[0]
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "results.jsonl"


@pytest.fixture
def own(tmp_path):
    (tmp_path / "mine.py").write_text(OWN, "utf-8")
    return lambda name: f"{tmp_path / 'mine.py'}:{name}"


@pytest.fixture
def tournament(run, file):
    def tournament(*arguments):
        code, said = run("tournament", "goofy", *arguments, "--results", file, "--json")
        return code or json.loads(said)

    return tournament


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("entrants", [4, 5, 6, 12])
def test_every_group_meets_once_a_cycle_and_everybody_plays_early(entrants, players):
    met = list(groups(entrants, players))
    assert sorted(met) == list(combinations(range(entrants), players))
    assert len(set(Counter(np.ravel(met[:entrants])).values())) == 1


def test_each_deal_is_played_from_every_seat_and_all_orders_come_round():
    games = list(islice(fixtures("abcde", 4, 1), 120))
    assert sorted(bots for _, bots in games) == list(permutations("abcde", 4))
    seats = Counter((deal, *seated) for deal, bots in games for seated in enumerate(bots))
    assert (len({deal for deal, _ in games}), set(seats.values())) == (30, {1})


@pytest.mark.parametrize(("name", "players"), [("goofy", 2), ("disneyland", 3)])
def test_the_levels_are_rated_in_order(run, name, players, capsys):
    code, said = run("tournament", name, *QUICK, "--players", players, "--seed", 1, "--json")
    result = json.loads(said)
    rated = result["players"]
    assert (code, result["games"], [each["bot"] for each in rated]) == (0, 1000, [*QUICK[::-1]])
    assert rated[0]["high"] > rated[0]["rating"] > rated[0]["low"] > rated[2]["high"]
    assert sum(each["games"] for each in rated) == 1000 * players


def test_progress_reaches_a_log(monkeypatch, capsys):
    monkeypatch.setattr(progress, "LINE_SECONDS", 0)
    with progress.progress(2000) as show:
        show(1500)
    assert capsys.readouterr() == ("", "Played 1,500 of 2,000 games.\n")


@pytest.mark.long
def test_a_kill_loses_no_game_that_had_ended_and_none_is_played_again(
    tournament, start, wait_until, own, file, tmp_path
):
    bots = own(f"Logged:{tmp_path}"), "random"
    options = "--games", 200, "--seed", 3
    (tmp_path / "hang.log").touch()
    process = start("tournament", "goofy", *bots, *options, "--jobs", 2, "--results", file)

    def lines(path):
        return path.read_text("utf-8").splitlines()

    # Both workers hang in the end, each after others' later games have ended.
    wait_until(lambda: len(list(tmp_path.glob("hung-*"))) == 2)
    wait_until(lambda: len(lines(file)) == len(lines(tmp_path / "begun.log")) - 2)
    assert "Another tournament is writing" in tournament(*bots, "--games", 200)
    workers, before = psutil.Process(process.pid).children(), file.read_bytes()
    process.kill()
    wait_until(lambda: all(has_ended(worker) for worker in workers))
    (tmp_path / "hang.log").unlink()
    file.write_bytes(before + before[:100])

    resumed = tournament(*bots, "--games", 200, "--jobs", 1)
    assert 1 < before.count(b"\n") < 200
    assert file.read_bytes().startswith(before)
    assert resumed["games"] == 200
    assert sorted(Counter(lines(tmp_path / "begun.log")).values()) == [1] * 198 + [2] * 2
    games = sorted(lines(file))
    file.unlink()
    assert tournament(*bots, *options, "--jobs", 1) == resumed
    assert sorted(lines(file)) == games


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_more_games_and_a_new_entrant_add_to_a_file(tournament, file):
    tournament("steady", "random", "--games", 10, "--seed", 1)
    grown, games = tournament(*QUICK, "--games", 30), sorted(file.read_bytes().splitlines())
    assert grown["games"] == len(games) == 30
    assert tournament(*QUICK, "--games", 5) == grown
    file.unlink()
    assert tournament(*QUICK[::-1], "--games", 30, "--seed", 1) == grown
    assert sorted(file.read_bytes().splitlines()) == games


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n" + text.replace("\n", " \t\n\n"),
        lambda text: text.rstrip(),
        lambda text: text + text,
        lambda text: text + "\0" * 40,
        lambda text: text[:-30] + "\r\n",
        lambda text: text + text.split("\n")[0][:-1] + ',"forfeit":{"seat":0,"move":1,"cause":""}',
        lambda text: "\n".join(
            json.dumps(json.loads(line) | {"note": "é", "effort": 1}, sort_keys=True)
            for line in text.splitlines()[::-1]
        ),
    ],
)
def test_a_file_that_was_saved_again_goes_on(tournament, file, resave):
    whole, lines = tournament(*QUICK, "--games", 12), file.read_text("utf-8").splitlines(True)
    assert whole["games"] == 12
    file.write_bytes(resave("".join(lines[:7])).encode())
    assert tournament(*QUICK, "--games", 12) == whole
    saved = file.read_bytes()
    assert (tournament(*QUICK, "--games", 12), file.read_bytes()) == (whole, saved)


def test_a_file_of_anything_else_is_refused_and_left_alone(tournament, file):
    tournament(*QUICK, "--games", 6, "--seed", 1)
    games = file.read_bytes()
    for content, arguments, why in (
        (games, (*QUICK, "--seed", 2), "tournament_seed 1, not 2"),
        (games, (*QUICK, "--edition", "short"), "has the edition"),
        (games, (*QUICK, "--players", 3), "players 2, not 3"),
        (games, (*QUICK, "--house-rule", "extra_round"), "house_rules []"),
        (games.replace(b'"identities":[', b'"identities":["x",'), QUICK, "does not fit"),
        (games.replace(b"}", b',"forfeit":{"seat":2,"move":1,"cause":""}}'), QUICK, "does not fit"),
        (games + games.replace(b'"moves":', b'"moves":1'), QUICK, "Line 7 of"),
        (games.replace(b'"winners":[', b'"winners":[7,'), QUICK, "does not fit a game for 2"),
        (games[:50] + b"\n" + games, QUICK, "Line 1 of"),
        (games.decode().encode("utf-16"), QUICK, "not UTF-8"),
        (b"my notes", QUICK, "is not one game, in JSON"),
        (b'{"game": "my notes", "more": [', QUICK, "is not one game, in JSON"),
        (b'{"x":' + b"[" * 10**5, QUICK, "is not one game, in JSON"),
    ):
        file.write_bytes(content)
        assert why in tournament(*arguments)
        assert file.read_bytes() == content


def test_a_tournament_that_cannot_be_played_says_why(tournament, file):
    assert "need 4 entrants, not 3" in tournament(*QUICK, "--players", 4)
    assert "2 to 4 players" in tournament(*QUICK, "--players", 1)
    assert "steady is named twice" in tournament(*QUICK, "steady")
    assert "1 to 1,000,000 games" in tournament(*QUICK, "--games", 0)
    assert not file.exists()


def test_a_file_that_grew_after_it_was_read_is_not_written_to(tournament, file):
    referee = Referee.of(registry.find_edition("goofy"), QUICK, Setup(2))
    late = Tournament(referee, 6, None, 1, file)
    tournament(*QUICK, "--games", 6)
    games = file.read_bytes()
    with pytest.raises(DaytripError, match="Another tournament"):
        late.play()
    assert file.read_bytes() == games


def test_an_entrant_can_be_left_out_and_come_back(tournament, run, file):
    whole, games = tournament(*QUICK, "--games", 30, "--seed", 1), file.read_bytes()
    without = tournament("steady", "random", "--games", 10)
    assert "Games of gentle that do not count, since it is not entered: 20." in run.errors
    assert [each["games"] for each in without["players"]] == [10, 10]
    assert (tournament(*QUICK, "--games", 30), file.read_bytes()) == (whole, games)


def test_the_table_says_what_the_games_do_not_show(run):
    said = run("tournament", "goofy", *QUICK, "--games", 2)[1].splitlines()
    assert said[1].split()[2:6] == ["too", "few", "games", "2"]
    assert said[3].split() == ["steady", "-", "no", "games", "0", "-"]
