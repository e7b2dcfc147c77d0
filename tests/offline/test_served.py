"""The app as `daytrip serve --app` gives it: where each table lives, and updates."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from daytrip.server.guard import new_key
from tests.offline.copies import copy_of
from tests.offline.site import BUILT
from tests.server.devices import Device
from tests.server.positions import at
from tests.server.running import Server

WAITS = "it waits until you are connected again"
# Both tries at the next read of the games fail.
UNREADABLE_ONCE = """() => {
  window.failures = 2;
  for (const [kind, call] of [[IDBIndex, "openCursor"], [IDBObjectStore, "get"]])
    kind.prototype[call] = new Proxy(kind.prototype[call], {
      apply(read, store, given) {
        if (!["tables", "rank"].includes(store.name) || !failures) return read.apply(store, given);
        throw new DOMException(`${--failures} to go.`, "UnknownError");
      },
    });
}"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "games", luck=1, app=BUILT) as serving:
        yield serving


@pytest.fixture
def site(server):
    return SimpleNamespace(address=f"{server.url}/", folder=BUILT, missing=[])


@pytest.fixture
def zoe(tablets, server):
    """Her browser had a key from the plain page, as with release 1.1."""
    tablet = tablets()
    tablet.key = new_key()
    tablet.context.add_cookies([server.cookie(tablet.key)])
    return tablet


def homes(zoe, server):
    """The ids of her tables on the device, and on the server."""
    online = Device(server, zoe.key).get("/api/tables")["tables"]
    return set(zoe.call("store/games", "m.gameIds()")), {table["id"] for table in online}


def test_each_table_lives_where_its_people_are(zoe, server, tmp_path):
    shared = server.plant(at("goofy", "move"), ["human"] * 2, zoe.key, new_key())
    earlier = server.plant(at("goofy", "move"), ["human"] * 2, zoe.key)
    page = zoe.install().page
    expect(page.locator(".saved li")).to_have_count(2)

    zoe.open("new/goofy").button("A friend, by link").click()
    zoe.button("Invite").click()
    page.wait_for_selector(".invitation .address")
    lobby = page.url.rpartition("/")[2]
    assert homes(zoe, server) == (set(), {shared, earlier, lobby})
    zoe.more().page.select_option("#player-1", "gentle")
    zoe.button("Start").click()
    zoe.move()
    assert homes(zoe, server) == ({lobby}, {shared, earlier})

    server.kill()
    zoe.open().page.reload()
    expect(page.get_by_text(WAITS)).to_have_count(2)
    expect(page.locator(".saved li")).to_have_count(3)
    assert zoe.violations() == []
    zoe.back_up(tmp_path / "part")
    expect(page.locator(".notice")).to_contain_text("not in this file")
    zoe.open("practice/disneyland").page.wait_for_selector(".toy-shelf")
    assert zoe.api("drafts", zoe.api("games/goofy/editions/short"))["problems"] == []
    zoe.open(f"table/{shared}")
    expect(page.get_by_text("It will wait for you.")).to_be_visible()
    zoe.join(lobby).move()
    zoe.button("Menu").click()
    zoe.button("Invite").click()
    zoe.button("Put it online").click()
    expect(page.locator(".notice")).to_contain_text("That needs the internet")
    zoe.move()

    server.start()
    zoe.button("Menu").click()
    zoe.button("Players").click()
    zoe.button("Move to another device").click()
    zoe.button("Put it online").click()
    page.wait_for_selector(".invitation .address")
    page.keyboard.press("Escape")
    zoe.move()
    assert homes(zoe, server) == (set(), {shared, earlier, lobby})
    zoe.restore(zoe.back_up(tmp_path / "whole"))
    expect(page.locator(".notice")).to_contain_text("already here")
    assert homes(zoe, server)[0] == set()


def test_a_restored_game_hides_no_link_and_a_restored_lobby_invites(zoe, server, tablets, tmp_path):
    mum = Device(server, zoe.key)
    playing = server.plant(at("goofy", "move"), ["human"] * 2, zoe.key)
    mum.make("goofy", "human", "open")
    file = zoe.back_up(tmp_path / "everything")
    zoe.page.close()
    gran = tablets().install().restore(file)
    expect(gran.page.locator(".notice")).to_contain_text("2 games were restored")
    restored = {table["phase"]: table["id"] for table in gran.api("tables")["tables"]}

    (link := mum.join(playing)).send("offer", seat=1)
    gran.open(f"table/{playing}/{link.until('offer')['key']}")
    link.wait_for(lambda link: not link.table["seats"][1]["mine"])

    gran.open(f"table/{restored['lobby']}").button("Invite").click()
    gran.button("Put it online").click()
    gran.page.wait_for_selector(".short-code b")
    assert gran.page.input_value(".invitation .address").endswith(restored["lobby"])
    expect(gran.restore(file).page.locator(".notice")).to_contain_text("already here")
    assert gran.call("store/games", "m.gameIds()") == [restored["playing"]]


def test_a_rematch_with_no_friend_in_it_is_played_on_the_device(zoe, server):
    table_id = Device(server, zoe.key).make("goofy", "gentle", "gentle", edition="short")
    zoe.install().join(table_id).play_to_the_end()
    zoe.open().button("Play again").click()
    zoe.page.wait_for_selector(".bar[data-state]")
    assert homes(zoe, server) == ({table_id, zoe.page.url.rpartition("/")[2]}, set())


def test_a_failed_read_neither_hides_a_game_on_the_device_nor_calls_it_deleted(zoe, server):
    online = server.plant(at("goofy", "move"), ["human"] * 2, zoe.key, new_key())
    here = copy_of(at("goofy", "move"), ["human"] * 2)
    zoe.install().call("store/games", "m.addGame(it)", here)

    def after_a_failed_read(path):
        zoe.page.evaluate(UNREADABLE_ONCE)
        answer = zoe.api(path)
        assert zoe.page.evaluate("failures") == 0
        return answer

    listed = {table["id"] for table in after_a_failed_read("tables")["tables"]}
    assert listed == {here["id"], online}
    assert {after_a_failed_read(f"tables/{each}")["id"] for each in listed} == listed


def test_an_installed_app_updates_itself_before_it_plays_with_a_newer_server(zoe, server, tmp_path):
    table_id = server.plant(at("goofy", "move"), ["human"] * 2, zoe.key)
    page = zoe.install().join(table_id).page
    server.app = shutil.copytree(BUILT, tmp_path / "newer")
    worker = server.app / "service-worker.js"
    worker.write_text(worker.read_text("utf-8").replace("<body>", "<body data-newer>"), "utf-8")
    server.restart()
    page.wait_for_selector("[data-newer] .bar[data-state]")
    zoe.move()
