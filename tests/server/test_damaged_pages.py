"""Whichever page of the database is spoilt, only the games that were on it are harmed."""

import asyncio
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from daytrip.tables import schema
from tests.server import positions
from tests.server.in_process import hosted
from tests.server.running import planted

PAGE = 4096
TABLES = 12
NEW_GAME = {"game": "goofy", "seats": ["human"] * 2}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A database's bytes, and the pages to spoil: of each B-tree, a few leaves and overflows."""
    path = tmp_path_factory.mktemp("sound") / "games"
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.execute("PRAGMA synchronous = OFF")
        schema.upgrade(sql)
        seats = [{"player": "human", "name": "🎈" * 24}] * 2
        for _ in range(TABLES):
            for row in planted(positions.at("goofy", "over"), seats, "key")[1]:
                sql.execute(*row)
        query = "SELECT name, pagetype, min(pageno), max(pageno) FROM dbstat GROUP BY 1, 2"
        pages = {
            (name, page)
            for name, kind, *ends in sql.execute(query)
            for page in ends
            if kind != "internal" and name != "sqlite_schema"
        }
    return path.read_bytes(), sorted(pages)


async def harm_done(path):
    """How many games are named as damaged. All others open whole, and any can be deleted."""
    async with hosted(path, "key") as ask:
        made = await ask("POST", "/api/tables", json.dumps(NEW_GAME))
        listed = (await ask("GET", "/api/tables"))["tables"]
        assert len(listed) == TABLES + 1
        harmed = []
        for table in listed:
            opened = await ask("GET", f"/api/tables/{table['id']}")
            if opened.get("code") == "damaged_table":
                harmed.append(table["id"])
            else:
                assert opened["result"] or table["id"] == made["id"]
        listed = (await ask("GET", "/api/tables"))["tables"]
        assert {table["id"] for table in listed if table["damaged"]} == set(harmed)
        for table in listed:
            assert await ask("DELETE", f"/api/tables/{table['id']}") == {}
        assert await ask("GET", "/api/tables") == {"tables": []}
    return len(harmed)


@pytest.mark.parametrize("filling", [bytes(PAGE), Random(1).randbytes(PAGE)], ids=["zero", "noise"])
def test_a_spoilt_page_harms_only_its_own_games(sound, tmp_path, filling):
    content, pages = sound
    worst = {}
    for name, page in pages:
        path = tmp_path / str(page)
        path.write_bytes(content[: (page - 1) * PAGE] + filling + content[page * PAGE :])
        worst[name] = max(worst.get(name, 0), asyncio.run(harm_done(path)))
    assert 0 < worst.pop("updates") <= 3
    assert 0 < worst.pop("tables") < TABLES
    assert set(worst.values()) == {0}, worst
    assert len(list(tmp_path.glob("*.damaged-*"))) > len(pages) / 2
