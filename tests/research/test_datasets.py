"""Records as arrays."""

import numpy as np
import pytest

import daytrip
from daytrip import research


def saved(name, seed, path):
    """A game between `steady` players, and what each saw, did and had when it moved."""
    game, bot, rows = daytrip.new(name, 3, seed, "short"), daytrip.bot("steady", seed), []
    while game.waiting:
        view = game.view(seat := game.waiting[-1])
        points = game._state.board.points[seat]
        game.play(seat, move := bot.choose(view))
        action = game.edition.moves.index(move)
        rows.append((research.observe(view), research.action_mask(view), action, seat, points))
    game.save(path)
    result = game.result
    return [
        (*row, (seat in result.winners) / len(result.winners), result.points[seat] - points)
        for *row, points in rows
        for seat in row[-1:]
    ]


@pytest.mark.parametrize("name", ["goofy", "disneyland"])
def test_each_move_is_a_row_of_what_its_seat_saw_did_and_went_on_to_win(name, tmp_path):
    rows = saved(name, 1, tmp_path / "a.json") + saved(name, 2, tmp_path / "b.json")
    *columns, score = zip(*rows, strict=True)
    assert all(map(np.allclose, research.dataset(tmp_path)[:5], columns))
    assert np.allclose(research.dataset(sorted(tmp_path.iterdir()), reward="score").returns, score)


def test_an_unfinished_game_has_no_returns_and_a_wrong_file_is_named(tmp_path):
    with pytest.raises(daytrip.InvalidSetup, match="no moves"):
        research.dataset(tmp_path)
    game = daytrip.new("goofy", seed=1)
    game.play(0, game.legal(0)[0])
    game.save(tmp_path / "a.json")
    assert np.isnan(research.dataset(str(tmp_path / "a.json")).returns).tolist() == [True]
    daytrip.new("disneyland").save(tmp_path / "b.json")
    with pytest.raises(daytrip.InvalidSetup, match=r"b\.json is of disneyland"):
        research.dataset(tmp_path)
    (tmp_path / "b.json").write_text("{", "utf-8")
    with pytest.raises(daytrip.InvalidRecord, match=r"b\.json: This is not"):
        research.dataset(tmp_path)


def test_each_row_says_which_game_it_is_from_and_who_moved(tmp_path):
    result = daytrip.match("goofy", {"Zoë": "steady", "rival": "random"}, 2, 1, records=tmp_path)
    daytrip.new("goofy").save(tmp_path / "has no moves.json")
    saved("goofy", 1, tmp_path / "no names.json")
    data = research.dataset(tmp_path)
    seated = {(number // 2, row["seat"], row["bot"]) for number, row in enumerate(result.rows)}
    seated |= {(3, seat, "") for seat in range(3)}
    assert set(zip(data.games, data.seats, data.players, strict=True)) == seated
    assert (data.games < 2).sum() == result.moves
