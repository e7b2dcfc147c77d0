from tests.goofy.scene import Scene


def finished(*head_starts):
    scene = Scene("Start", "Start", deck=1, head_starts=head_starts)
    return scene.cards(9, 10).finish_round()


def test_a_head_start_is_points_from_the_first_round():
    players = Scene("Start", "Start", head_starts=[6, 0]).view()["players"]
    assert [(player["score"], player["head_start"]) for player in players] == [(6, 6), (0, 0)]


def test_a_head_start_has_its_own_line_and_plays_no_part_in_majorities():
    book, helped = finished().view()["sheet"], finished(0, 30).view()["sheet"]
    assert helped["lines"] == [
        line | {"head_start": start, "total": line["total"] + start}
        for line, start in zip(book["lines"], (0, 30), strict=True)
    ]
    assert helped["contests"][:-1] == book["contests"][:-1]


def test_a_head_start_can_win_the_game():
    assert finished(30, 0).game.result.winners == (0,)
    assert finished(0, 30).game.result.winners == (1,)
