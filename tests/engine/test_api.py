import json
import subprocess
import sys
from random import Random

import pytest

import daytrip
from daytrip import registry
from daytrip.engine.record import MAX_RECORD_BYTES


def played(name, moves, seed=1):
    game, luck = daytrip.new(name, players=3, seed=seed), Random(seed)
    while game.waiting and (moves := moves - 1) >= 0:
        game.play(game.waiting[0], luck.choice(game.legal(game.waiting[0])))
    return game


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'. The games are: goofy, disneyland"),
        ({"game": None}, "no game None"),
        ({"players": 1}, "2 to 4 players, not 1"),
        ({"players": 5}, "2 to 4 players, not 5"),
        ({"players": "4"}, "2 to 4 players, not '4'"),
        ({"house_rules": ["safe_ride"]}, "no house rule 'safe_ride'. It has: extra_round"),
        ({"house_rules": None}, "House rules are a list of names, not None"),
        ({"characters": None}, "Characters are a list .*, not None"),
        ({"players": 2, "characters": [1, 1]}, "its own character"),
        ({"players": 2, "characters": [1, 4]}, "its own character"),
        ({"players": 2, "first": 2}, "Seat 2 cannot start"),
        ({"seed": "lucky"}, "seed is a whole number"),
        (
            {"edition": registry.find_edition("disneyland")},
            "an edition of disneyland, not of goofy",
        ),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(arguments, cause):
    with pytest.raises(daytrip.InvalidSetup, match=cause):
        daytrip.new(**{"game": "goofy"} | arguments)


@pytest.mark.parametrize(
    ("seat", "move", "cause"),
    [
        (0, "fly", "Seat 0 cannot play 'fly'. It can play: go"),
        (0, ["go"], "cannot play"),
        (0, None, "cannot play"),
        (1, "go 1, train 0", "waiting for seat 0"),
        (-1, "roll 1", "waiting for seat 0"),
        (None, "pass", "waiting for seat 0"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(seat, move, cause):
    game = daytrip.new("disneyland", seed=1)
    before = game.reveal(), game.steps
    with pytest.raises(daytrip.IllegalMove, match=cause):
        game.play(seat, move)
    assert (game.reveal(), game.steps) == before


@pytest.mark.parametrize("seat", [-1, 3, 4, "0"])
def test_nobody_sees_from_a_seat_that_is_not_there(seat):
    with pytest.raises(daytrip.InvalidSetup, match="no seat"):
        daytrip.new("goofy", players=3).view(seat)


def test_nothing_is_played_after_the_end():
    with pytest.raises(daytrip.IllegalMove, match="over"):
        played("goofy", 999).play(0, "play 9 green")


def test_a_view_does_not_change_as_the_game_goes_on():
    game = daytrip.new("goofy", seed=1)
    view = game.view(0)
    before = view.as_dict()
    game.play(0, view.legal[0])
    view.as_dict()["players"][0]["hand"][0]["moves"].append(9)
    assert view.as_dict() == before


@pytest.mark.parametrize("name", registry.GAMES)
@pytest.mark.parametrize("moves", [0, 14, 2000])
def test_a_saved_game_opens_where_it_was_left(name, moves, tmp_path):
    game = played(name, moves)
    game.save(tmp_path / "game.json")
    again = daytrip.load(tmp_path / "game.json")
    assert (again.reveal(), again.steps, again.waiting) == (game.reveal(), game.steps, game.waiting)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_a_record_carries_its_own_edition(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes(registry.GAMES["goofy"].edition_file("short").replace(b"Farm", b"Ranch"))
    daytrip.new("goofy", edition=file).save(tmp_path / "game.json")
    file.unlink()
    assert "move to Ranch" in daytrip.load(tmp_path / "game.json").edition.moves


def test_an_imagined_game_has_no_record(tmp_path):
    with pytest.raises(daytrip.DaytripError, match="imagined"):
        played("goofy", 5).view(0).imagine(1).save(tmp_path / "game.json")


def with_step(number, step):
    return lambda record: record["steps"].__setitem__(number - 1, step)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (with_step(5, [0, "pass"]), "step 5. .*waiting for chance"),
        (with_step(5, [None, "roll face 1"]), "step 5. The outcome cannot be 'roll face 1'"),
        (with_step(23, [0, "fly"]), "step 23. Seat 0 cannot play 'fly'"),
        (with_step(23, [9, "fly"]), "step 23. Seat 9 cannot move"),
        (with_step(3, "draw"), r"damaged. steps\[3\]"),
        (lambda record: record.update(format=2, steps=None), "format 2, from a newer Daytrip"),
        (lambda record: record.update(game="disneyland"), "edition of goofy"),
        (lambda record: record.pop("steps"), "missing required field `steps`"),
        (lambda record: record["setup"].update(players=7), "2 to 4 players"),
        (lambda record: record["edition"].pop("die"), "`die` is missing"),
    ],
)
def test_a_damaged_record_names_the_cause_and_the_step(damage, cause, tmp_path):
    record = json.loads(played("goofy", 20).record().encode())
    damage(record)
    (tmp_path / "game.json").write_text(json.dumps(record))
    with pytest.raises(daytrip.InvalidRecord, match=cause):
        daytrip.load(tmp_path / "game.json")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Daytrip record"),
        (b'{"format": 1, "ste', "damaged"),
        (b'{"x":' + b"[" * 100_000, "damaged"),
        ("{}".encode("utf-16"), "UTF-8"),
        (b" " * (MAX_RECORD_BYTES + 1), "at most 16 MB"),
    ],
    ids=["empty", "cut short", "nested", "utf-16", "oversized"],
)
def test_a_file_that_is_no_record_is_refused(content, cause):
    with pytest.raises(daytrip.InvalidRecord, match=cause):
        registry.read_record(content)


def test_a_record_as_an_editor_saves_it_is_the_same_game():
    game = played("goofy", 40)
    record = json.loads(game.record().encode())
    record["steps"] = [[seat, f" {words.upper()} "] for seat, words in record["steps"]]
    content = json.dumps(record, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    assert registry.replay(registry.read_record(content)).steps == game.steps


def test_importing_daytrip_and_its_command_line_does_not_import_numba():
    check = "import sys, daytrip.cli; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
