import pytest

from tests.server.kills import survive


@pytest.mark.long
def test_no_acknowledged_move_is_lost_or_doubled(tmp_path):
    kills = 100
    assert survive(tmp_path, kills, tables=4).interrupted > kills  # the kills did hit moves
