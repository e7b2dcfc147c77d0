"""Who is let in, what every answer carries, and the limits."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from daytrip.tables import limits
from tests.server import positions
from tests.server.devices import Device

# Sent as a proxy on loopback would send it. Nothing connects to this address.
FROM_AFAR = {"x_forwarded_for": "203.0.113.7"}


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_site_can_neither_ask_nor_open_a_socket(server, device, origin):
    table_id, tricked = device.make("goofy", "human", "human"), Device(server, origin=origin)
    answer = tricked.ask("POST", "/api/tables", json={"game": "goofy", "seats": ["human"] * 2})
    assert (answer.status_code, answer.json()["code"]) == (403, "bad_origin")
    assert "set-cookie" not in answer.headers
    with pytest.raises(InvalidStatus, match="403"):
        tricked.join(table_id)
    assert Device(server, origin=server.url).join(table_id).welcome


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("[::1]:80", 200), ("elsewhere.example", 403), ("[", 403)],
)
def test_the_server_answers_only_to_its_own_names(server, host, status):
    assert Device(server, host=host).ask("GET", "/api/status").status_code == status


def test_behind_a_proxy_the_public_address_is_known_and_the_cookie_is_secure(own_server):
    server = own_server(address="https://Games.example:443/")
    public = {"host": "games.example", "origin": "https://games.example"}
    device = Device(server, x_forwarded_proto="https", **public)
    assert device.get("/api/status")["address"] == "https://games.example"
    assert device.ask("GET", "/").headers["set-cookie"].endswith("; Secure")


def test_the_page_gives_a_device_its_key_once(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        first, second = (browser.get("/").headers["set-cookie"] for _ in range(2))
    assert first == second
    assert "HttpOnly" in first
    weak = Device(server, "1234").ask("GET", "/").headers["set-cookie"]
    assert len(weak) == len(first)


def test_the_page_is_compressed_cached_and_under_a_strict_policy(server, device):
    page = device.ask("GET", "/shell/main.js")
    assert page.headers["content-type"].startswith("text/javascript")
    assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-cache")
    assert page.headers["x-content-type-options"] == "nosniff"
    for obeys_one in ("/", "/shell/icon.svg", "/app/workers/tables.js", "/shell/missing.js"):
        policy = device.ask("GET", obeys_one).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
    again = Device(server, if_none_match=page.headers["etag"]).ask("GET", "/shell/main.js")
    assert again.status_code == 304
    assert device.ask("GET", "/api/tables").headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/nowhere", "/api/tables/nobody", "/%2e%2e/registry.py", "/a%00"])
def test_what_is_not_there_is_said_in_json(device, path):
    assert device.get(path)["code"] == "not_found"


def test_a_socket_to_no_table_is_told_not_to_come_back(device):
    link = device.open("/api/tables/nobody/socket")
    assert link.hear()["code"] == "not_found"
    with pytest.raises(ConnectionClosed, match="4000"):
        link.hear()


def test_oversized_messages_and_uploads_are_refused(device):
    link = device.join(device.make("goofy", "human", "human"))
    assert link.tries("set_seat", seat=0, name="x" * limits.MESSAGE_BYTES) == "too_large"
    link.does("move", **link.first_move(0))
    large = b" " * (limits.REQUEST_BYTES + 1)
    for path in ("tables", "editions", "drafts/read", "qr", "games/goofy/score"):
        assert device.post(f"/api/{path}", content=large)["code"] == "too_large"
    assert device.post("/api/tables", content=iter([large]))["code"] == "too_large"


def test_a_flood_is_refused_and_the_table_plays_on(own_server):
    server = own_server()
    device = Device(server)
    table_id = device.make("goofy", "human", "human")
    flooder, player = Device(server).join(table_id), device.join(table_id)
    for _ in range(1000):
        flooder.send("ping")
    player.does("move", **player.first_move(0))
    answers = [flooder.hear() for _ in range(1000)]
    assert "too_fast" in [answer.get("code") for answer in answers]


def test_sockets_and_tables_are_limited(own_server):
    server = own_server(
        SOCKETS=4,
        SOCKETS_AT_A_TABLE=2,
        SOCKETS_FROM_AN_ADDRESS=1,
        TABLES_STORED=2,
        COSTLY_REQUESTS=(0, 3),
    )
    home, afar = Device(server), Device(server, **FROM_AFAR)
    one, two = (afar.make("goofy", "human", "human") for _ in range(2))
    wanted = {"game": "goofy", "seats": ["human"] * 2}
    assert [afar.post("/api/tables", json=wanted)["code"] for _ in range(2)] == [
        "server_full",
        "too_fast",
    ]

    def is_let_in(device, table_id):
        return device.open(f"/api/tables/{table_id}/socket").hear().get("code") != "server_full"

    assert [is_let_in(home, one) for _ in range(3)] == [True, True, False]
    assert [is_let_in(afar, one) for _ in range(2)] == [True, False]
    assert [is_let_in(home, two) for _ in range(2)] == [True, False]
    afar.ask("DELETE", f"/api/tables/{one}")
    assert home.make("goofy", "human", "human")


def test_a_crowded_memory_lets_an_unused_table_go_and_never_one_in_use(own_server):
    device = Device(own_server(TABLES_IN_MEMORY=2, CROWDED_IDLE_SECONDS=0))
    tables = [device.make("goofy", "human", "human") for _ in range(3)]
    links = [device.join(table_id) for table_id in tables[:2]]
    assert device.get(f"/api/tables/{tables[2]}")["code"] == "server_full"
    for link in links:
        link.does("move", **link.first_move(0))


def test_a_rematch_counts_as_a_new_table(own_server):
    server = own_server(COSTLY_REQUESTS=(0, 0))
    afar = Device(server, **FROM_AFAR)
    table_id = server.plant(positions.at("goofy", "over"), ["human"] * 2, afar.key)
    assert afar.join(table_id).tries("rematch") == "too_fast"
