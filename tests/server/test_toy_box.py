"""The toy box: each toy by the game's own rules, carried on after whatever cuts it off."""

import pytest

from daytrip.tables import limits
from tests.server.devices import Device


def practise(device, toy, key="k", **options):
    query = "&".join(f"{name}={value}" for name, value in {"key": key, **options}.items())
    return device.open(f"/api/practice/disneyland/{toy}?{query}")


def test_every_shovel_earns_another_drop_even_across_a_reload(device):
    for key in range(200):
        link, outcomes = practise(device, "mountain", key), []
        while True:
            by_train = link.until("toy")["toy"]["name"] == "mountain"
            assert by_train == (not outcomes)
            link.send("toy", input={"do": "pull"} if by_train else {"do": "drop", "aim": 0})
            ending = link.until("outcome")
            outcomes.append(ending["outcome"])
            assert (ending["award"] is None) == (ending["outcome"] == "shovel")
            if ending["award"]:
                break
            if len(outcomes) == 1:
                link.send("go_on")
            else:
                link.close()
                link = practise(device, "mountain", key)
        link.close()
        assert ending["award"]["stars"] == (outcomes[-1] == "trolley")
        if len(outcomes) > 2:
            return
    pytest.fail("No try had two shovels in a row.")


def test_a_restart_carries_on_a_ship_a_maze_and_a_result(own_server):
    server = own_server()
    device = Device(server)
    ship = practise(device, "galleon", level=2)
    ship.until("toy")
    ship.send("toy", input={"do": "place", "chest": 0, "x": -100, "y": -14})
    loaded = ship.until("toy")["toy"]

    maze = practise(device, "labyrinth", level=3)
    begun = maze.until("walking")
    step = begun["view"]["labyrinth"]["open"][1]
    maze.does("wander", at=step)
    maze.does("lead")

    castle = practise(device, "castle", streak=4)
    castle.send("toy", input={"do": "drop", "aim": 0})
    ending = castle.until("outcome")
    assert ending["award"]["score"] == (5 if ending["outcome"] == "door" else None)

    server.restart()
    assert practise(device, "galleon", level=2).until("toy")["toy"] == loaded
    again = practise(device, "labyrinth", level=3).until("walking")
    assert (again["view"], again["at"], again["led"]) == (begun["view"], step, True)
    assert practise(device, "castle").until("outcome") == ending
    assert practise(Device(server), "galleon", level=2).until("toy")["toy"] != loaded
    assert device.get("/api/tables")["tables"] == []


def test_only_a_devices_latest_tries_are_kept(server, device):
    with server.database() as database:
        (before,) = database.execute("SELECT count(*) FROM practices").fetchone()
    for key in range(limits.PRACTICES_A_DEVICE + 3):
        link = practise(device, "castle", key)
        link.until("toy")
        link.close()
    with server.database() as database:
        (after,) = database.execute("SELECT count(*) FROM practices").fetchone()
    assert after - before == limits.PRACTICES_A_DEVICE


def test_a_try_that_cannot_be_read_or_stored_is_still_played(own_server):
    server = own_server()
    device = Device(server)
    practise(device, "castle").until("toy")
    with server.database() as database:
        database.execute("UPDATE practices SET progress = '{}'")
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON practices BEGIN SELECT raise(FAIL, 'full'); END"
        )
    link = practise(device, "castle")
    assert link.hear()["code"] == "storage_failed"
    link.send("toy", input={"do": "drop", "aim": 0})
    assert link.until("outcome")["award"]


def test_a_contest_says_who_is_next_and_who_has_won(device):
    def standings(stars, level=4):
        contest = {"level": level, "players": 2, "stars": stars}
        return device.ask("POST", "/api/games/disneyland/contest", json=contest).json()

    midway = standings([1, 0])
    assert midway["next"] == {"toy": "galleon", "level": 4, "seat": 1, "most": 3, "stars": None}
    assert (midway["totals"], midway["winners"]) == ([1, 0], [])
    assert standings([1, 0, 3, 1, 0, 0, 0, 0, 0, 0])["winners"] == [1]
    for refused in standings([2]), standings([0] * 11), standings([], level=7):
        assert refused["code"] == "bad_setup"
