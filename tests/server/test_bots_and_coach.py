"""The coach at a table, the host's own bots, and thinking that holds nobody up."""

import time
from functools import partial
from pathlib import Path

import pytest

from daytrip import InvalidSetup
from daytrip.server.own_bots import load_own_bots
from tests.server import positions
from tests.server.devices import Device, join_all, seat_everyone
from tests.server.positions import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_a_legal_move_told_only_to_whoever_asked(server, game):
    asking, other = join_all(*seat_everyone(server, positions.new(game, 2)))
    assert other.tries("hint", **asking.answer(0)) == "not_your_seat"
    asking.send("hint", **asking.answer(0))
    hint = asking.until("hint")
    assert hint["move"] in asking.view(0)["legal"]
    assert hint["reason"]["code"]
    assert other.catch_up() == []


def test_winning_chances_end_with_the_winner(server, device):
    game = positions.at("goofy", "over")
    table_id = server.plant(game, ["human"] * 2, device.key)
    chart = device.get(f"/api/tables/{table_id}/chances")
    assert chart["points"][-1]["chances"][game.result.winners[0]] == 1 / len(game.result.winners)
    frames = device.get(f"/api/tables/{table_id}/replay")["frames"]
    assert {point["step"] for point in chart["points"]} <= {frame["step"] for frame in frames}
    assert device.post("/api/chances", content=game.record().encode()) == chart


class Faulty:
    def __init__(self, fault):
        self.fault = fault

    def choose(self, view):
        if self.fault == "raises":
            raise KeyError(view.legal)
        if self.fault == "exits":
            raise SystemExit
        time.sleep(60 if self.fault == "hangs" else 0)
        return "dance"


def test_when_the_hosts_bot_fails_steady_moves_and_no_card_is_given_away(own_server):
    faults = ("raises", "exits", "hangs", "cheats")
    server = own_server(
        own_bots={fault: partial(Faulty, fault) for fault in faults}, OWN_BOT_SECONDS=0.6
    )
    device = Device(server)
    for fault in faults:
        link = device.join(device.make("goofy", "human", fault, lobby=True))
        link.send("start")
        link.until("update")
        failure = link.hear()
        assert failure["message"] == f"{fault} failed, so steady moved for it."
        assert link.until("update")["waiting"] == [0]
    assert "cheats chose 'dance'" in server.log


class Ponderer:
    """Computes, without a pause, until a file appears."""

    def __init__(self, folder):
        self.folder = Path(folder)

    def choose(self, view):
        (self.folder / "thinking").touch()
        while not (self.folder / "enough").exists():
            sum(range(100_000))
        return view.legal[0]


def test_the_table_plays_on_while_a_bot_thinks(own_server, tmp_path):
    device = Device(own_server(own_bots={"Ponderer": partial(Ponderer, tmp_path)}))
    link = device.join(device.make("goofy", "human", "Ponderer"))
    while not (tmp_path / "thinking").exists():
        time.sleep(0.01)
    link.does("move", **link.first_move(0))
    assert link.position["waiting"] == [1]
    (tmp_path / "enough").touch()
    link.until("update")
    assert link.view(0)["players"][1]["played"]


def test_two_own_bots_cannot_share_a_name(tmp_path):
    (tmp_path / "mine.py").write_text("class Mine:\n    def choose(self, view): ...\n")
    with pytest.raises(InvalidSetup, match="Mine is taken"):
        load_own_bots([f"{tmp_path}/mine.py:Mine"] * 2)


def test_a_bot_that_is_made_for_one_game_takes_no_seat_at_the_other(own_server, tmp_path):
    (tmp_path / "mine.py").write_text("class Mine:\n plays = 'goofy'\n def choose(_, view): ...")
    device = Device(own_server(own_bots=load_own_bots([f"{tmp_path}/mine.py:Mine"])))
    offered = {game["name"]: "Mine" in game["bots"] for game in device.get("/api/status")["games"]}
    assert offered == {"goofy": True, "disneyland": False}
    for game, fits in offered.items():
        wanted = {"game": game, "seats": ["open", "Mine"]}
        assert device.ask("POST", "/api/tables", json=wanted).is_success == fits
        lobby = device.join(device.make(game, "human", "open", "open"))
        assert (lobby.tries("set_seat", seat=1, player="Mine") is None) == fits
