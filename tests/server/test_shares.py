"""One address cannot fill the disk, or keep others out. Nothing connects to these addresses: they
are sent as a proxy on loopback would send them."""

import asyncio
import socket
import threading

import pytest

from daytrip.server import visitors
from daytrip.server.storage import FILE_NAME
from daytrip.server.workers import Threads
from daytrip.tables.host import Job
from tests.server.devices import Device, eventually, play_on

KB = 2**10
TWO_PEOPLE = {"game": "goofy", "seats": ["human"] * 2}


def at(server, address):
    return Device(server, x_forwarded_for=address)


def makes(device):
    return device.post("/api/tables", json=TWO_PEOPLE).get("code")


def on_disk(server):
    with server.database() as database:
        assert not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return (server.folder / FILE_NAME).stat().st_size


def test_an_address_that_has_stored_its_share_finishes_its_games_and_makes_no_more(own_server):
    server = own_server(STORED_BYTES_A_DAY=200 * KB, MESSAGES=(1e6, 1e6))
    greedy = at(server, "203.0.113.7")
    link = greedy.join(first := greedy.make("goofy", "human", "gentle", edition="short"))
    assert [makes(greedy) for _ in range(8)][-1] == "daily_limit"
    assert makes(at(server, "203.0.113.7")) == "daily_limit"  # a new cookie is no new share
    assert makes(at(server, "198.51.100.1, 203.0.113.7")) == "daily_limit"  # nor a forged hop
    assert makes(at(server, "::ffff:203.0.113.7")) == "daily_limit"
    assert [makes(at(server, "203.0.113.8")), makes(Device(server))] == [None, None]

    play_on(link, lambda link: link.table["phase"] == "over")
    assert link.tries("rematch") == "daily_limit"
    assert greedy.ask("DELETE", f"/api/tables/{first}").json() == {}


def test_an_ipv6_network_has_one_share(own_server):
    server = own_server(STORED_BYTES_A_DAY=200 * KB)
    assert [makes(at(server, f"2001:db8:0:1::{n}:1")) for n in range(8)][-1] == "daily_limit"
    assert makes(at(server, "2001:db8:0:2::1")) is None


def test_bots_left_playing_stop_at_their_makers_share_and_go_on_for_another(own_server):
    server = own_server(STORED_BYTES_A_DAY=120 * KB, BYTES_TO_FINISH_GAMES=0)
    home, greedy = Device(server), at(server, "203.0.113.7")
    home.make("disneyland", "human", "human")
    before = on_disk(server)
    table_id = greedy.make("disneyland", *["random"] * 4, lobby=True)
    link = greedy.join(table_id)
    link.send("start")
    while link.hear().get("code") != "daily_limit":
        assert link.table["phase"] != "over"
    assert 0 < on_disk(server) - before <= 120 * KB
    home.join(table_id).until("update")


def test_a_nearly_full_disk_is_kept_for_the_games_in_play(own_server):
    server = own_server(FREE_BYTES_KEPT=2**70)
    guest = at(server, "203.0.113.7")
    assert makes(guest) == "server_full"
    link = guest.join(Device(server).make("goofy", "open", "gentle"))
    link.does("sit", seat=0)
    link.does("start")


def test_requests_are_rationed_and_unfinished_uploads_hold_only_their_own_share(own_server):
    server = own_server(REQUESTS=(0, 3), BODY_BYTES_HELD=1000)
    busy = at(server, "203.0.113.7")
    assert [busy.get("/api/status").get("code") for _ in range(4)] == [*[None] * 3, "too_fast"]

    slow = at(server, "203.0.113.8")
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
        head = "POST /api/setups HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: 203.0.113.8\r\n"
        line.sendall(f"{head}expect: 100-continue\r\ncontent-length: 1000\r\n\r\n".encode())
        assert b"100" in line.recv(100)
        assert makes(slow) == "server_full"
        assert makes(at(server, "203.0.113.9")) is None


def test_a_long_queue_from_one_address_lets_anothers_work_go_in_between():
    async def main():
        threads, go, done = Threads(), threading.Event(), []

        async def ask(visitor, name):
            visitors.asking.set(visitor)
            await threads.run(Job.FILE, lambda: go.wait(60) and done.append(name))

        greedy = visitors.Visitor()
        asked = [asyncio.create_task(ask(greedy, "greedy")) for _ in range(20)]
        asked.append(asyncio.create_task(ask(visitors.Visitor(), "family")))
        await asyncio.sleep(0)
        go.set()
        await asyncio.gather(*asked)
        return done

    assert asyncio.run(main()).index("family") == 1


def test_a_flood_of_refused_requests_does_not_flood_the_log(own_server):
    server = own_server(LOG_LINES=(0, 3))
    for _ in range(10):
        Device(server, origin="https://elsewhere.example").get("/api/status")
    Device(server).make("goofy", "human", "human")
    assert server.log.count("Refused a request") == 3
    assert "is playing" in server.log


@pytest.mark.parametrize("restarted", [False, True])
def test_a_lobby_that_never_starts_expires_unless_somebody_is_in_it(own_server, restarted):
    server = own_server(EXPIRY_SECONDS=0.05)
    device = Device(server)
    old, attended, young = (device.make("goofy", "human", "open") for _ in range(3))
    begun = device.make("goofy", "human", "human")
    if restarted:
        server.restart()
    device.join(attended)
    with server.database() as database:
        database.execute("UPDATE members SET joined = 0 WHERE table_id != ?", [young])
        for _ in range(2):  # so that a whole sweep has come after that
            database.execute("INSERT INTO practices VALUES ('old', '', 0, '')")
            eventually(lambda: not database.execute("SELECT 1 FROM practices").fetchall())
    assert {each["id"] for each in device.get("/api/tables")["tables"]} == {attended, young, begun}
    assert device.get(f"/api/tables/{old}")["code"] == "not_found"
