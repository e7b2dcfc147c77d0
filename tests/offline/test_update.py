"""An update in place from release 1.1, and its backup file."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.browser import former
from tests.offline.site import PATH

BLOCK = 32 * 2**10
# The page stops for ever in the middle of storing its second game.
STALL = """{
  const put = IDBObjectStore.prototype.put;
  let games = 0;
  IDBObjectStore.prototype.put = function (...given) {
    if (this.name === "parts" && ++games === 2) for (console.log("stalled"); ; );
    return put.apply(this, given);
  };
}"""
UNREADABLE = "Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException('No.'));"


def with_release_1_1(family):
    file, kept = former.frozen("app.sqlite3"), former.kept_by("app")
    blocks = [b64encode(file[at : at + BLOCK]).decode() for at in range(0, len(file), BLOCK)]
    family.page.goto(f"{family.site.address}app/status.json")
    former.plant(family.page, kept, [f"daytrip {PATH}", "blocks", [*enumerate(blocks)]])
    return kept


def test_everything_opens_after_a_failed_read_and_a_kill_in_mid_migration(tablets, tmp_path):
    family = tablets()
    kept = with_release_1_1(family)
    family.spoil_storage(UNREADABLE).page.goto(family.site.address)
    expect(family.page.get_by_text("They have not been touched.")).to_be_visible()
    family.kill().launch().spoil_storage(STALL)
    with family.page.expect_console_message(lambda said: said.text == "stalled"):
        family.page.goto(family.site.address)

    former.assert_all_there(family.kill().launch(), kept)
    assert not family.call("store/games", "m.hasFormerGames()")

    file = family.back_up(tmp_path / "everything")
    family.page.close()
    gran = tablets().install()
    expect(gran.restore(file).page.locator(".notice")).to_contain_text("3 games were restored")
    former.assert_all_there(gran, kept)


def test_a_backup_of_release_1_1_restores(tablets):
    file = {"name": "old.backup", "mimeType": "", "buffer": former.frozen("app.backup")}
    gran = tablets().install()
    for said in ("3 games were restored", "already here"):
        expect(gran.restore(file).page.locator(".notice")).to_contain_text(said)
    former.assert_all_there(gran, former.kept_by("app"), photo=False)
