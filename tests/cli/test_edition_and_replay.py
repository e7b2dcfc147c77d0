import pytest

import daytrip


@pytest.mark.parametrize("game", ["goofy", "disneyland"])
def test_an_exported_edition_keeps_its_comments_and_passes_the_check(run, game, tmp_path):
    _, text = run("edition", "export", game)
    assert text.startswith("# ")
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    code, said = run("edition", "check", tmp_path / "mine.toml")
    assert (code, f"an edition of {game}, ready to play" in said) == (0, True)


def test_export_writes_a_file_but_never_over_one(run, tmp_path):
    file = tmp_path / "mine.toml"
    assert run("edition", "export", "goofy", "--name", "Short", "--output", file)[0] == 0
    assert "exists already" in run("edition", "export", "goofy", "--output", file)[0]
    assert (
        daytrip.new("goofy", edition=file).edition is daytrip.new("goofy", edition="short").edition
    )


def test_a_generated_file_is_the_board_of_its_seed(run, tmp_path):
    file, command = tmp_path / "board.toml", ("edition", "generate", "goofy", "--seed", 7)
    assert run(*command, "--output", file)[0] == 0
    assert daytrip.new("goofy", edition=file).edition is daytrip.goofy.generate(7)
    assert run(*command) == (0, file.read_text("utf-8"))
    assert "exists already" in run(*command, "--output", file)[0]
    assert "Only boards of goofy" in run("edition", "generate", "disneyland", "--seed", 7)[0]
    assert "not -1" in run("edition", "generate", "goofy", "--seed", -1)[0]


def test_the_check_lists_each_problem_and_fails(run, tmp_path):
    _, text = run("edition", "export", "goofy")
    (tmp_path / "mine.toml").write_text(
        text.replace("seats =", "saets =").replace("\ndie =", "\ndei ="), "utf-8"
    )
    code, said = run("edition", "check", tmp_path / "mine.toml")
    assert (code, "Did you mean `seats`?" in said, said.endswith("2 problems.\n")) == (
        1,
        True,
        True,
    )


def test_replay_prints_each_step_and_the_end(run, tmp_path):
    game = daytrip.new("goofy", players=2, seed=1)
    while game.waiting:
        game.play(game.waiting[0], game.legal(game.waiting[0])[0])
    game.save(tmp_path / "game.json")
    code, said = run("replay", tmp_path / "game.json")
    assert (code, said.count(" chance  ") + said.count("  seat ")) == (0, len(game.steps))
    assert said.endswith(f"Won by seat {game.result.winners[0]}\n")


def test_a_missing_file_or_game_gets_one_line(run, tmp_path):
    assert run("replay", tmp_path / "none.json")[0].endswith(
        "none.json: No such file or directory."
    )
    assert run("edition", "export", "chess")[0].startswith("There is no game 'chess'")
