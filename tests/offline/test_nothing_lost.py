import shutil

from playwright.sync_api import expect

from tests.offline.site import BUILT
from tests.server.positions import at
from tools.app.page import WEB, build_service_worker

HELPED = {"player": "human", "help": "hand"}
FILL = """async () => {
  const opening = indexedDB.open("another site's");
  opening.onupgradeneeded = () => opening.result.createObjectStore("junk", { autoIncrement: true });
  await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
  const fits = (size) => new Promise((answer) => {
    const writing = opening.result.transaction("junk", "readwrite");
    writing.objectStore("junk").add(new Uint8Array(size).map(() => Math.random() * 256));
    Object.assign(writing, { oncomplete: () => answer(true), onabort: () => answer(false) });
  });
  for (let size = 2 ** 22; size >= 1; ) if (!(await fits(size))) size /= 2;
}"""
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((changed) => installing.addEventListener("statechange", changed));
  return installing.state;
}"""


def test_killing_the_browser_loses_no_shown_move(tablets):
    zoe = tablets().install().start("disneyland", HELPED, HELPED)
    for moves in (1, 3):
        for _ in range(moves):
            zoe.move()
        shown = zoe.rev
        assert zoe.kill().launch().join(zoe.table_id).rev >= shown


def test_a_second_tab_takes_over_and_the_first_cannot_fork_the_game(tablets):
    zoe = tablets().install().start("disneyland", HELPED, HELPED)
    zoe.wait_to_be_asked()
    first = zoe.page
    # As a tab that is asleep, the first hears nothing of the second.
    zoe.new_tab().page.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    zoe.join(zoe.table_id).move()
    zoe.wait_to_be_asked()
    second, played = zoe.page, zoe.api(f"tables/{zoe.table_id}")

    zoe.page = first
    zoe.press_until(".app-stopped[open]")
    expect(first.get_by_text("open in another window")).to_be_visible()
    zoe.button("Play here").click()
    zoe.wait_to_be_asked()
    assert zoe.api(f"tables/{zoe.table_id}") == played
    expect(second.get_by_text("open in another window")).to_be_visible()


def test_full_storage_is_named_and_play_goes_on_once_there_is_room(tablets, site, tmp_path):
    zoe = tablets()
    browser = zoe.context.new_cdp_session(zoe.page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": site.url, "quotaSize": 16e6})
    spare = zoe.install().start("goofy", HELPED, HELPED).table_id
    zoe.start("disneyland", HELPED, HELPED).wait_to_be_asked()
    before = zoe.rev
    zoe.page.evaluate(FILL)
    zoe.press_until(".app-status [role=alert]")
    expect(zoe.page.get_by_text("This device is full").first).to_be_visible()
    assert zoe.rev == before == zoe.api(f"tables/{zoe.table_id}")["rev"]
    zoe.page.reload()
    assert zoe.back_up(tmp_path / "full").stat().st_size > 1000
    assert zoe.api(f"tables/{spare}")
    zoe.call("net/api", "m.api(it, undefined, 'DELETE')", f"tables/{spare}")
    assert [table["id"] for table in zoe.api("tables")["tables"]] == [zoe.table_id]
    browser.send("Storage.overrideQuotaForOrigin", {"origin": site.url})
    zoe.join(zoe.table_id).move()
    expect(zoe.page.get_by_text("This device is full")).to_have_count(0)


def test_killing_the_browser_in_mid_toy_keeps_the_chests_aboard(tablets):
    zoe = tablets().install().resume(at("disneyland", "galleon"), "human", "human")
    empty = zoe.toy_frame()
    for _ in range(10):  # choosing a chest, then a place for it
        zoe.page.keyboard.press("Enter")
        if (placed := zoe.toy_frame()) != empty:
            break
    assert placed != empty
    assert zoe.kill().launch().join(zoe.table_id).toy_frame() == placed


def test_blocked_storage_is_named(tablets):
    blocked = """IDBFactory.prototype.open = IDBFactory.prototype.databases =
      () => { throw new DOMException("", "SecurityError") };"""
    zoe = tablets().spoil_storage(blocked)
    zoe.page.goto(zoe.site.address)
    expect(zoe.page.get_by_text("will not let Daytrip save games")).to_be_visible()


def test_a_game_in_play_and_the_family_outlast_their_storage_being_cleared(tablets, site):
    zoe = tablets().install()
    zoe.add_person("Ann")  # who has no seat, from which she could be made again
    zoe.start("disneyland", HELPED | {"name": "Zoë"}, HELPED).move()
    zoe.wait_to_be_asked()
    zoe.call("storage", "m.retry()")  # so that no write is under way
    family = zoe.call("people", "m.family()")
    clearing = {"origin": site.url, "storageTypes": "indexeddb"}
    zoe.context.new_cdp_session(zoe.page).send("Storage.clearDataForOrigin", clearing)
    zoe.move()
    shown = zoe.rev
    zoe.call("storage", "m.retry()")
    assert zoe.kill().launch().join(zoe.table_id).rev >= shown
    assert zoe.call("people", "m.family()") == family
    assert [person["name"] for person in family] == ["Ann", "Zoë"]


def test_two_copies_on_one_site_keep_apart(tablets, site, tmp_path):
    site.folder = shutil.copytree(BUILT, tmp_path / "site")
    shutil.copytree(BUILT, site.folder / "other")
    zoe = tablets().open().start("goofy", HELPED | {"name": "Zoë"}, "steady")
    zoe.page.goto(f"{site.address}other/")
    zoe.page.wait_for_selector("#screen:not([aria-busy]) > *")
    assert (zoe.api("tables")["tables"], zoe.call("people", "m.people()")) == ([], [])


def test_an_update_is_whole_or_nothing_and_waits_for_the_game_to_be_left(tablets, site, tmp_path):
    def version():
        return zoe.page.evaluate("fetch('shell/icon.svg').then((got) => got.text())")

    zoe = tablets().install().start("disneyland", HELPED, HELPED)
    old = version()
    site.folder, site.online = shutil.copytree(BUILT, tmp_path / "next"), True
    (site.folder / "service-worker.js").unlink()
    shutil.copy(WEB / "app/workers/service-worker.js", site.folder / "app/workers")
    (site.folder / "shell/icon.svg").write_text(f"{old}<!-- new -->")
    (site.folder / "late.txt").write_text("whole")
    build_service_worker(site.folder)

    (site.folder / "late.txt").write_text("cut")
    assert zoe.page.evaluate(UPDATE) == "redundant"
    (site.folder / "late.txt").write_text("whole")
    site.sent.clear()
    assert zoe.page.evaluate(UPDATE) == "installed"
    assert sum(site.sent) < 100_000
    site.online = False
    zoe.move()
    assert version() == old

    shown = zoe.rev
    with zoe.open().page.expect_navigation():
        zoe.button("Switch to the new Daytrip").click()
    assert version() == f"{old}<!-- new -->"
    assert zoe.join(zoe.table_id).rev >= shown
