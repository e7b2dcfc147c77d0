"""What a device keeps: when storage fails, between tabs, through an update, and in a backup."""

import json

import pytest
from playwright.sync_api import expect

from daytrip.tables import limits
from tests.browser import former
from tests.browser.owner import Owner, printed
from tests.browser.positions import finished
from tests.browser.visitor import PHONE
from tests.offline.copies import copy_of
from tests.server.running import Server

SHORT = "Short trip, for young children"
FAILING = """([target, method, name]) => {
  const { prototype } = window[target];
  const real = prototype[method];
  window.mended = false;
  prototype[method] = function (...given) {
    if (!mended) throw new DOMException("No.", name);
    return real.apply(this, given);
  };
}"""
# As another tab does when its write, made earlier, is stored later: the record keeps its time.
JOIN_AN_EARLIER_WRITE = """m.transact("readwrite", async ({ records }) => {
  const entry = await m.answer(records.get(it));
  entry.value.levels.second = entry.value.levels.first;
  records.put(entry, it);
})"""
SHARE_SHEET = """{
  window.shared = [];
  let tapped = false;
  Object.defineProperty(navigator, "standalone", { value: true });
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    if (!tapped) { tapped = true; throw new DOMException("Too late.", "NotAllowedError"); }
    shared.push(files[0].name);
  };
}"""


def names(visitor):
    return visitor.page.locator(".cover b")


def stored_now(visitor):
    visitor.call("storage", "m.retry()")
    return visitor


@pytest.mark.parametrize("call", [("IDBFactory", "open"), ("IDBObjectStore", "getAll")])
@pytest.mark.long
def test_a_failed_read_is_said_erases_nothing_and_heals(visit, call):
    zoe = visit().open()
    zoe.add_person("Ann")
    zoe.store("goofy.pad", pad := [{"name": "Ann", "counts": {}, "tokens": []}])
    zoe.page.add_init_script(f"({FAILING})({[*call, 'UnknownError']})")
    zoe.page.reload()
    expect(zoe.page.locator(".storage-warning")).to_contain_text("Nothing has been erased")
    assert zoe.violations() == []
    zoe.add_person("Ben")
    zoe.call("storage", "(m.forget(() => false), m.save('goofy.pad', []))")
    zoe.grown_ups().button("Save everything to a file").click()
    expect(zoe.page.locator(".sheet[open]")).to_contain_text("could not be read")
    zoe.page.evaluate("mended = true")
    expect(names(zoe)).to_have_text(["Ann", "Ben"])
    expect(zoe.page.locator(".storage-warning")).to_have_count(0)
    assert zoe.stored("goofy.pad") == pad


def test_a_full_device_says_so_and_still_backs_up_and_deletes(visit, tmp_path):
    zoe = visit(size=PHONE).open()
    ann = zoe.add_person("Ann")
    stored_now(zoe).page.evaluate(FAILING, ["IDBObjectStore", "put", "QuotaExceededError"])
    zoe.add_person("Ben")
    expect(zoe.page.locator(".storage-warning")).to_contain_text("This device is full")
    zoe.page.click(".storage-warning .round")
    file = zoe.back_up(tmp_path / "full")
    zoe.call("people", "m.forgetPerson(it)", ann)
    zoe.page.reload()
    expect(names(zoe)).to_have_text(["Ben"])

    zoe.page.evaluate(FAILING, ["IDBObjectStore", "put", "QuotaExceededError"])
    expect(zoe.restore(file).page.locator(".sheet[open]")).to_contain_text("This device is full")
    expect(names(visit().restore(file))).to_have_text(["Ann", "Ben"])


def test_a_lost_connection_and_a_cleared_database_heal_by_themselves(visit):
    zoe = visit().open()
    zoe.add_person("Ann")
    stored_now(zoe).page.evaluate("localStorage.clear()")
    clearing = {"origin": zoe.server.url, "storageTypes": "indexeddb"}
    zoe.context.new_cdp_session(zoe.page).send("Storage.clearDataForOrigin", clearing)
    zoe.add_person("Ben")
    other = stored_now(zoe).context.new_page()
    other.goto("/")
    expect(other.locator(".cover b")).to_have_text(["Ann", "Ben"])


def test_two_tabs_add_to_one_passport_at_once_and_see_each_other(visit):
    zoe = visit().open()
    ann, tabs = zoe.add_person("Ann"), [zoe.page, zoe.context.new_page()]
    zoe.page = tabs[1]
    expect(names(zoe.open())).to_have_text(["Ann"])
    for number, zoe.page in enumerate(tabs):
        noting = f"m.noteLevel(`{number}.${{n}}`, {{ stars: 1 }}, it)"
        zoe.call(
            "passports",
            f"{{ for (let n = 0; n < 20; n++) setTimeout(() => {noting}, n * 20) }}",
            ann,
        )
    for tab in tabs:
        tab.evaluate("import('./shell/passports.js').then((m) => { window.m = m })")
        tab.wait_for_function("(it) => Object.keys(m.passportOf(it).levels).length === 40", arg=ann)


def test_what_another_tab_has_joined_to_a_passport_is_kept_before_it_is_heard_of(visit):
    zoe = visit().open()
    ann = zoe.add_person("Ann")
    zoe.call("passports", "m.noteLevel('first', { stars: 1 }, it)", ann)
    stored_now(zoe).call("store/database", JOIN_AN_EARLIER_WRITE, f"passport.{ann}")
    zoe.call("passports", "m.noteLevel('third', { stars: 1 }, it)", ann)
    levels = stored_now(zoe).call("passports", "m.passportOf(it).levels", ann)
    assert set(levels) == {"first", "second", "third"}


def test_a_renamed_child_keeps_one_passport_through_a_rematch_and_an_earlier_file(visit, tmp_path):
    zoe, sent = visit().open(), []
    zoe.page.on("request", lambda request: sent.append(request.post_data or ""))
    zoe.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    ann = zoe.add_person("Ann")
    zoe.resume(finished("goofy"), {"player": "human", "name": "Ann"}, "steady")
    file = zoe.back_up(tmp_path / "earlier")
    zoe.call("people", "m.changePerson(it, { name: 'Annie' })", ann)
    other = zoe.add_person("Ann")
    zoe.button("Play again").click()
    zoe.wait_to_be_asked()
    expect(zoe.page.get_by_text("Annie").first).to_be_attached()
    expect(zoe.restore(file).page.locator(".notice")).to_contain_text("already here")
    expect(names(zoe)).to_have_text(["Annie", "Ann"])
    trips = [len(zoe.call("passports", "m.passportOf(it).trips", each)) for each in (ann, other)]
    assert trips == [2, 0]
    assert not any(ann in message for message in sent)


@pytest.mark.long
def test_all_that_release_1_1_kept_opens_and_goes_in_one_file_to_another_device(visit, tmp_path):
    kept = former.kept_by("served")
    (tmp_path / "daytrip.sqlite3").write_bytes(former.frozen("served.sqlite3"))
    with Server(tmp_path) as server:
        family = visit(server)
        family.context.add_cookies([server.cookie(kept["key"])])
        family.page.goto("/healthz")
        former.plant(family.page, kept)
        former.assert_all_there(family, kept)
        file = family.back_up(tmp_path / "everything")
        family.page.close()
    gran = visit(size=PHONE)
    for said in ("3 games were restored", "already here"):
        expect(gran.restore(file).page.locator(".notice")).to_contain_text(said)
    former.assert_all_there(gran, kept)


def test_a_backup_of_the_1_1_app_is_known_among_records_and_restores_on_a_server(visit):
    zoe = visit().open()
    zoe.add_person("ann")
    file = {"name": "old.backup", "mimeType": "", "buffer": former.frozen("app.backup")}
    zoe.grown_ups().page.set_input_files('input[accept^=".json"]', file)
    zoe.button("Restore it").click()
    zoe.button("Join them").click()
    expect(zoe.page.locator(".notice")).to_contain_text("3 games were restored")
    expect(zoe.page.locator(".saved li")).to_have_count(3)
    expect(zoe.restore(file).page.locator(".notice")).to_contain_text("already here")
    assert sorted(names(zoe).all_inner_texts()) == ["Zoë", "ann"]


def test_passports_that_were_cut_short_keep_those_that_are_whole(visit):
    whole = [{"name": name, "face": 0, "trips": {}, "stamps": {}, "levels": {}} for name in "ABC"]
    zoe, cut = visit(), json.dumps(whole, separators=",:")[:-9]
    zoe.page.add_init_script(f"localStorage['daytrip.passports'] = {cut!r}")
    expect(names(zoe.open())).to_have_text(["A", "B"])


def test_a_game_past_the_first_page_is_found_and_deleted(visit):
    zoe, copy = visit(size=PHONE), copy_of(finished("goofy"), ["human", "steady"])
    for n in range(limits.FINISHED_TABLES_LISTED + 1):
        zoe.device.post("/api/copies", json=copy | {"id": f"{copy['id'][:19]}{n:03}"})
    rows = zoe.open().page.locator(".saved li")
    zoe.page.get_by_text("Older games").click()
    expect(rows).to_have_count(1)
    zoe.button("Delete").click()
    zoe.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(rows).to_have_count(limits.FINISHED_TABLES_LISTED)
    expect(zoe.page.get_by_text("Older games")).to_have_count(0)


def test_a_backup_says_that_it_left_a_damaged_game_out(visit, tmp_path):
    zoe = visit()
    damaged, _ = (zoe.server.plant(finished("goofy"), ["human"] * 2, zoe.key) for _ in range(2))
    with zoe.server.database() as sql:
        sql.execute("UPDATE tables SET seating = '{' WHERE id = ?", [damaged])
    file = zoe.back_up(tmp_path / "backup")
    expect(zoe.page.locator(".notice")).to_contain_text("One game is not in the file, because it")
    expect(zoe.restore(file).page.locator(".notice")).to_contain_text("already here")

    spoilt = copy_of(finished("goofy"), ["human"] * 2) | {"parts": []}
    lines = [{"daytrip": "backup", "format": 2}, {"game": spoilt}, {"daytrip": "end"}]
    file.write_text("\n".join(json.dumps(line, separators=(",", ":")) for line in lines))
    expect(zoe.restore(file).page.locator(".notice [role=alert]")).to_have_text(
        "One game in the file cannot be opened, and was left out."
    )


def test_on_a_home_screen_a_file_goes_to_the_share_sheet(visit):
    zoe = visit(size=PHONE)
    zoe.page.add_init_script(SHARE_SHEET)
    zoe.open().grown_ups().button("Save everything to a file").click()
    zoe.button("Save it").click()
    zoe.page.wait_for_function("() => shared[0]?.endsWith('.backup')")


@pytest.mark.long
def test_drafts_keep_their_undo_and_corners_and_tabs_do_not_overwrite_them(visit):
    zoe = visit()
    owner, first = Owner(zoe, "goofy"), zoe.page
    owner.begin_with(SHORT)
    before = owner.draft["scrapbook"]
    owner.turn_to("box")
    owner.press("Cactus: one more")
    zoe.page = zoe.context.new_page()
    twin = Owner(zoe, "goofy")
    twin.press("Carry on with “My board”")
    twin.turn_to("box")
    twin.press("Camera: one more")
    expect(first.get_by_role("spinbutton", name="Camera", exact=True)).to_have_value(
        f"{before['camera'] + 1}"
    )
    Owner(zoe, "goofy").begin_with("An empty board")

    zoe.page = first
    first.reload()
    owner.press("Undo")
    assert owner.draft["scrapbook"] == before | {"cactus": before["cactus"] + 1}
    owner.press("Undo")
    assert owner.draft["scrapbook"] == before

    owner.turn_to("finish")
    owner.place_corners(printed((100, 62), [], []), (400, 300))
    handle = first.locator(".ed-handle").first
    placed = handle.get_attribute("transform")
    stored_now(zoe).page.reload()
    owner.press("Carry on with the last photo")
    expect(handle).to_have_attribute("transform", placed)


def test_a_photo_stays_with_its_own_board_and_that_board_s_games(visit):
    zoe = visit()
    owner = Owner(zoe, "goofy")
    owner.begin_with(SHORT)
    owner.turn_to("finish")
    owner.choose_photo(printed((100, 62), [], []), (400, 300))
    zoe.button("Change the photo").wait_for()
    text = owner.saved_file().read_text("utf-8")
    running = zoe.start("goofy", "human", "steady", edition=owner.keep()).table_id

    zoe.open("editor/goofy").button("Change My board").click()
    owner.turn_to("finish")
    zoe.page.locator(".ed-work input:not([type=file])").first.fill("Ours")
    owner.keep()
    assert zoe.call("own-editions", "m.keptEditions('goofy').map(({ label }) => label)") == ["Ours"]
    expect(zoe.join(running).page.locator(".g-map image")).to_be_visible()

    other = text.replace('"My board"', '"Ours"').replace("powerline = ", "powerline = 1")
    file = {"name": "other.toml", "mimeType": "text/plain", "buffer": other.encode()}
    zoe.open("editor/goofy").page.set_input_files('input[accept=""]', file)
    owner.turn_to("finish")
    expect(zoe.button("Add a photo")).to_be_visible()
