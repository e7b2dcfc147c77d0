"""Games that the first release saved in mid-toy. Never remake the database."""

import shutil
from pathlib import Path

from daytrip.server.storage import FILE_NAME
from tests.server.devices import Device
from tests.server.running import Server

DATABASE = Path(__file__).parent / "format-1" / "mid-toy.sqlite3"
KEY = "frozen".ljust(43, "-")
DROP = {"do": "drop", "aim": 0}
FOUR_CHESTS = [7354, -43, -1682, -395, -43, 658, -1021, -43, 607, -1820, -43, -861, -1710, -43]


def work(link, **sent):
    link.does("toy", **link.answer(link.toy["seat"], input=sent))


def test_each_try_goes_on_from_where_it_was_left(tmp_path):
    shutil.copy(DATABASE, tmp_path / FILE_NAME)
    with Server(tmp_path) as server:
        device = Device(server, KEY)
        listed = device.get("/api/tables")["tables"]
        links = {table["seats"][0]["name"]: device.join(table["id"]) for table in listed}
        drops = {"castle": DROP, "ramp": DROP, "mountain": {"do": "pull"}, "mountain_top": DROP}
        for occasion, sent in drops.items():
            assert links[occasion].toy["occasion"] == occasion
            work(links[occasion], **sent)
            assert links[occasion].position["toy_outcome"]

        galleon = links["galleon"]
        assert galleon.toy["scene"]["frame"] == FOUR_CHESTS
        assert galleon.toy["scene"]["weights"] == [1, 4, 2, 6, 1, 7]
        work(galleon, do="place", chest=4, x=116, y=-14)
        assert galleon.toy["scene"]["ending"] is None
        assert len(galleon.toy["scene"]["frame"]) == len(FOUR_CHESTS) + 3

        orbitron = links["orbitron"]
        assert orbitron.toy["scene"]["frame"] == [883, -1346, 1600, -496, 1600, 1, 0, 0]
        work(orbitron, do="go")
        work(orbitron, do="steer", x=0, y=160)
        orbitron.wait_for(lambda link: link.position.get("toy_outcome") == "lost")

        labyrinth = links["labyrinth"]
        (seat,) = labyrinth.asked()
        assert (labyrinth.position["rev"], labyrinth.view(seat)["prompt"]) == (13, "labyrinth")
        labyrinth.does("move", **labyrinth.first_move(seat))
        for link in links.values():
            link.close()
