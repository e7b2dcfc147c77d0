import json
import pickle

import pytest

import daytrip
from daytrip import registry
from daytrip.bots import coach

both_games = pytest.mark.parametrize("name", registry.GAMES)


def played(game):
    bot = daytrip.bot("steady", seed=1)
    while game.waiting:
        game.play(game.waiting[0], bot.choose(game.view(game.waiting[0])))
    return game


@both_games
def test_head_starts_are_kept_in_the_record(name, tmp_path):
    game = played(daytrip.new(name, 3, 5, head_starts=iter([6, 0, 2])))
    game.save(file := tmp_path / "game.json")
    assert json.loads(file.read_text())["setup"]["head_starts"] == [6, 0, 2]
    for again in (daytrip.load(file), pickle.loads(pickle.dumps(game))):
        assert (again.setup, again.reveal()) == (game.setup, game.reveal())


@both_games
def test_a_game_with_none_says_nothing_of_them(name):
    game, plain = played(daytrip.new(name, 2, 5, head_starts=[0, 0])), daytrip.new(name, 2, 5)
    assert game.setup == plain.setup
    told = game.record().encode().decode() + json.dumps(game.view(0).history)
    assert "head_start" not in told
    assert "second_tr" not in told


@pytest.mark.parametrize("starts", [[1], [1, 2, 3], [-1, 0], [100, 0], [1.5, 0], "12", 6, {0: 1}])
def test_bad_head_starts_are_refused(starts):
    with pytest.raises(daytrip.InvalidSetup, match=r"[Hh]ead start"):
        daytrip.new("goofy", 2, head_starts=starts)


def test_a_record_with_bad_head_starts_is_refused(tmp_path):
    record = daytrip.new("goofy", 2, head_starts=[7, 0]).record().encode()
    (file := tmp_path / "game.json").write_bytes(record.replace(b"[7,0]", b"[700,0]"))
    with pytest.raises(daytrip.InvalidRecord, match="head start"):
        daytrip.load(file)


@pytest.mark.parametrize(("name", "start"), [("goofy", 20), ("disneyland", 8)])
def test_bots_count_them(name, start):
    even, helped = (daytrip.new(name, 2, 3, head_starts=[given, 0]) for given in (0, start))
    assert coach.winning_chances(helped)[0] > coach.winning_chances(even)[0] + 0.1
