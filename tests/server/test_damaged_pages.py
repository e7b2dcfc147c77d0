"""Whatever is spoilt, each game whose rows are intact is recovered, and no other is passed off."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from daytrip.server.salvage import salvage
from daytrip.tables import copies, schema
from tests.offline.copies import copy_of
from tests.server import damage
from tests.server.damage import PAGE, games_in
from tests.server.positions import at

GAMES = 15


@pytest.fixture(scope="module")
def sound():
    return damage.sound(GAMES)


@pytest.fixture(scope="module")
def salvaged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("salvaged")

    def salvaged(content):
        (folder / "damaged").write_bytes(content)
        (folder / "sound").write_bytes(b"")
        return salvage(folder / "damaged", folder / "sound"), games_in(folder / "sound")

    return salvaged


def check(sound, salvaged, content, pages):
    harmed, games = salvaged(content)
    assert games.keys() <= sound.games.keys(), "A deleted game has come back."
    changed = {game for game, rows in sound.games.items() if games.get(game) != rows}
    touched = set().union(*(sound.on_page[page] for page in pages))
    # Nothing that is left can show that these did not have more moves.
    in_doubt = set().union(*(sound.just_before[page] for page in pages))
    assert changed <= touched | in_doubt
    for game in changed & games.keys():
        table, *others = games[game]
        assert table[3] == "" or any(row[1:4] == [1 << 30, 0, ""] for row in others), "Unmarked."
    assert harmed == len(changed & games.keys())
    return games


@pytest.mark.parametrize("filling", [bytes(PAGE), Random(1).randbytes(PAGE)], ids=["zero", "noise"])
@pytest.mark.long
def test_a_spoilt_page_harms_only_its_own_games(sound, salvaged, filling):
    for page in range(1, sound.pages + 1):
        games = check(sound, salvaged, sound.spoilt(page, filling), [page])
        assert games.keys() == sound.games.keys()


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.floats(0, 1))
@example(1)
def test_a_file_that_is_cut_keeps_all_that_lies_before_the_cut(sound, salvaged, share):
    length = 100 + int(share * (len(sound.content) - 100))
    check(sound, salvaged, sound.content[:length], range(length // PAGE + 1, sound.pages + 1))


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_stray_bytes_anywhere_still_give_a_sound_database(sound, salvaged, luck):
    content = bytearray(sound.content)
    for page in luck.choices(range(1, sound.pages), k=20):
        content[page * PAGE + luck.randrange(luck.choice([20, PAGE]))] = luck.randrange(256)
    assert salvaged(content)[1]


@pytest.mark.parametrize("first_page", [True, False])
def test_the_first_releases_database_is_salvaged_and_upgraded(salvaged, tmp_path, first_page):
    path = shutil.copyfile(Path(__file__).with_name("schema-1.sqlite3"), tmp_path / "old")
    content = path.read_bytes()
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        schema.upgrade(sql)
    upgraded = games_in(path)
    harmed, games = salvaged(content if first_page else bytes(PAGE) + content[PAGE:])
    assert harmed == 0
    assert {game: games[game] for game in upgraded} == upgraded


def test_a_game_that_came_from_a_device_is_salvaged_with_its_toys(salvaged, tmp_path):
    copy = copy_of(at("disneyland", "over"), ["human"] * 2, toys := {})
    rows = copies.rows_of(msgspec.convert(copy, copies.Copy))
    with closing(sqlite3.connect(file := tmp_path / "games", isolation_level=None)) as sql:
        sql.execute("PRAGMA synchronous = OFF")
        schema.upgrade(sql)
        for statement in copies.inserted(rows, copies.DEVICE):
            sql.execute(*statement)
    assert toys
    assert salvaged(file.read_bytes()) == (0, games_in(file))
