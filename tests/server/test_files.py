"""Editions, records, the score pad and QR codes over HTTP."""

import json
from urllib.parse import unquote

import pytest

from daytrip import registry
from daytrip.server import limits
from tests.server import positions
from tests.server.devices import Device, play_on
from tests.server.positions import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_made_from_an_uploaded_edition(device, game):
    definition = registry.GAMES[game]
    name = definition.edition("short").name
    typed = (
        definition.edition_file("short").decode().replace(f'"{name}"', '"Grand-mère\'s <box>"', 1)
    )
    checked = device.post("/api/editions", content=typed.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (checked["game"], checked["name"]) == (game, "Grand-mère's <box>")
    assert checked["edition"] | {"name": name} == device.get(f"/api/games/{game}/editions/short")

    link = device.join(device.make(game, "human", "human", edition=checked["edition"]))
    assert link.welcome["edition"] == checked["edition"]
    link.does("move", **link.first_move(0))
    wanted = {"game": GAMES[game == "goofy"], "seats": ["human"] * 2, "edition": checked["edition"]}
    assert device.post("/api/tables", json=wanted)["code"] == "bad_setup"


def test_an_editions_problems_come_with_how_to_mend_them(device):
    typed = registry.GAMES["goofy"].edition_file().replace(b"\nname =", b"\nnmae =", 1)
    (problem,) = device.post("/api/editions", content=typed)["params"]["problems"]
    assert "nmae" in problem["what"]
    assert "name" in problem["mend"]


@pytest.fixture(scope="module")
def finished(server):
    """A game of Disneyland that bots have played, toys and all: its address and its record."""
    device = Device(server)
    link = device.join(device.make("disneyland", "steady", "steady", edition="short"))
    link.wait_for(lambda link: link.table["phase"] == "over")
    address = f"/api/tables/{link.table['id']}"
    return address, device.ask("GET", f"{address}/record")


def test_a_downloaded_record_opens_as_the_same_replay(device, finished):
    address, download = finished
    assert download.headers["content-disposition"].startswith("attachment")
    record = registry.read_record(download.content)
    assert registry.replay(record).result
    assert record.toys
    assert all(record.steps[step] == (None, toy["outcome"]) for step, toy in record.toys.items())
    assert device.post("/api/replays", content=download.content) == device.get(f"{address}/replay")


def test_a_replay_shows_every_hand_even_of_an_unfinished_game(device):
    record = positions.at("goofy", "move", 3).record()
    frames = device.post("/api/replays", content=record.encode())["frames"]
    assert frames[-1]["step"] == len(record.steps)
    assert all(player["hand"] for player in frames[0]["view"]["players"])


def test_a_damaged_record_is_refused_with_its_step(device, finished):
    record = finished[1].json()
    toy = min(map(int, record["toys"]))
    for damage, step in (
        ({"steps": [*record["steps"][:5], [0, "dance"]]}, 6),
        ({"toys": {toy: {"toy": "<script>"}}}, toy + 1),
        ({"format": 99}, None),
    ):
        refusal = device.post("/api/replays", content=json.dumps(record | damage))
        assert (refusal["code"], refusal["params"]["step"]) == ("invalid_record", step)


def test_a_large_record_gets_the_same_answers_from_another_process(device, finished):
    address, download = finished
    padding = b" " * limits.LARGE_FILE_BYTES
    opened = device.post("/api/replays", content=download.content + padding)
    assert opened == device.get(f"{address}/replay")
    damaged = json.dumps(download.json() | {"steps": [[0, "dance"]]}).encode()
    assert device.post("/api/replays", content=damaged + padding)["params"]["step"] == 1


def test_the_score_pad_scores_as_the_rules_do(device):
    players = [
        {"cactus": 2, "camera": 3, "tokens": ["camera"], "seat": 5},
        {"car": 4, "microphone": 1},
    ]
    scored = device.post("/api/games/goofy/score", json=players)
    assert (scored["points"], scored["winners"]) == ([19, 11], [0])
    whole_box = [
        {"cactus": 30, "tokens": ["rod"] * 3, "seat": 25},
        {"car": 20, "tokens": ["car"] * 3},
    ]
    assert device.post("/api/games/goofy/score", json=whole_box)["doubts"] == []
    extra = {"rod": 1, "tokens": ["joker"], "seat": 26}
    doubts = device.post("/api/games/goofy/score", json=[*whole_box, extra])["doubts"]
    assert [doubt["code"] for doubt in doubts] == ["extra_cards", "extra_tokens", "dear_seat"]
    assert device.post("/api/games/goofy/score", json=players[:1])["code"] == "bad_setup"
    assert device.post("/api/games/disneyland/score", json=players)["code"] == "not_found"


def test_a_qr_code_is_a_picture_with_none_of_the_text_as_markup(device):
    image = unquote(device.post("/api/qr", json={"text": "http://a/#<script>"})["image"])
    assert image.startswith("data:image/svg+xml")
    assert "<path" in image
    assert "script" not in image


def test_a_labyrinth_is_practised_at_a_table_that_is_never_stored(server, device):
    link = device.join(device.make("disneyland", "human", "gentle", practice="labyrinth"))
    play_on(link, until=lambda link: link.table["phase"] == "over")
    link.does("rematch")
    again = device.join(link.table["rematch"]).table
    assert (again["practice"], again["first"]) == ("labyrinth", 0)
    assert device.get("/api/tables") == {"tables": []}
    with server.database() as database:
        query = "SELECT id FROM tables WHERE id IN (?, ?)"
        assert database.execute(query, [link.table["id"], again["id"]]).fetchall() == []
