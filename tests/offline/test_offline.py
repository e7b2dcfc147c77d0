"""After one visit, everything works with the network cut."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.pupil import follow_the_hand
from tests.browser.test_goofy_pad import enter, totals
from tests.server.positions import at

HELPED = {"player": "human", "help": "hand"}
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(".app-offers > *, .latest, .hero > .round, .box")];
  const meet = (...both) => {
    const [a, b] = both.map((part) => part.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  };
  return [...document.querySelectorAll(".app-offers > *")].flatMap((offer) =>
    parts.filter((part) => part !== offer && meet(offer, part)).map((part) => part.innerText));
}"""
NOTICES = {
    "Daytrip": "Permission is hereby granted",
    "Pyodide": "https://github.com/pyodide/pyodide/tree/",
    "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE",
    "Emscripten": "Emscripten authors",
    "Chipmunk2D": "Scott Lembcke",
    "cffi": "MIT",
    "msgspec": "Jim Crist-Harif",
    "Fredoka": "SIL OPEN FONT LICENSE",
}


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_whole_game_with_a_hint_and_its_replay(tablets, game, tmp_path):
    zoe = tablets().install().kill().launch().open()
    zoe.start(game, HELPED, "steady", edition="short")
    zoe.wait_to_be_asked()
    sheets_read_again = zoe.requests_for("/pieces.svg")
    zoe.button("Hint").click()
    expect(zoe.page.locator(".hinted").first).to_be_attached()
    zoe.play_to_the_end()
    assert sheets_read_again == []

    record = zoe.api(f"tables/{zoe.table_id}/record")
    natively = registry.replay(registry.read_record(json.dumps(record).encode()))
    assert list(natively.result.winners) == zoe.api("tables")["tables"][0]["winners"]
    zoe.open(f"replay/{zoe.table_id}").button("Who was winning?").click()
    expect(zoe.page.locator(".chart-line")).to_have_count(2)


def test_the_first_visit_shows_progress_and_is_under_ten_megabytes(tablets, site):
    zoe = tablets()
    zoe.page.add_init_script("""window.shown = new Set();
      new MutationObserver(() => shown.add(document.querySelector("progress[value]")?.value ?? 0))
        .observe(document, { subtree: true, attributes: true });""")
    hosts = set()
    zoe.context.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    zoe.install().api("tables")
    shown = zoe.page.evaluate("[...shown]")
    assert shown == sorted(shown)
    assert len(shown) > 10
    built = sum(path.stat().st_size for path in site.folder.rglob("*") if path.is_file())
    assert built <= sum(site.sent) < 10_000_000
    assert hosts == {site.url.split("/")[2]}
    assert zoe.context.new_cdp_session(zoe.page).send("Page.getAppManifest")["errors"] == []
    assert zoe.violations() == []


def test_a_static_copy_offers_nothing_that_needs_a_server(tablets):
    zoe = tablets().install()
    expect(zoe.button("Join with a code")).to_have_count(0)
    zoe.store("choices.goofy", {"seats": [HELPED, {"player": "open"}], "big_screen": True})
    page = zoe.open("new/goofy").more().page
    assert not re.search("friend|Big screen|phone", page.text_content("main"))
    zoe.button("Start").click()
    zoe.button("Menu").click()
    expect(zoe.button("Invite")).to_have_count(0)
    zoe.button("Players").click()
    expect(page.locator(".seat-row").first).to_be_visible()
    expect(zoe.button("Move to another device")).to_have_count(0)


def test_the_lesson_the_luck_toys_a_record_and_the_score_pad(tablets):
    zoe = tablets().install()
    page = zoe.open().learn("disneyland").page
    follow_the_hand(zoe)
    expect(zoe.button("Play")).to_be_visible()

    for toy in "ramp", "mountain":
        zoe.resume(at("disneyland", toy), "human", "human").toy_frame()
        before = zoe.rev
        page.keyboard.press("Enter")
        page.wait_for_selector(f'.bar:not([data-rev="{before}"])')

    at("goofy", "over").save(record := Path(zoe.profile, "native.json"))
    zoe.open().grown_ups().page.set_input_files(".records input", record)
    zoe.button("Step forward").click()
    expect(page.get_by_role("slider")).to_have_value("1")

    enter(zoe.open("screen/goofy/pad"), 1, car=4, microphone=1)
    expect(totals(zoe)).to_have_text(["0", "11"])


def test_every_bot_plays_for_a_french_family(tablets):
    zoe = tablets().install()
    zoe.store("settings", {"speed": 0, "muted": True, "language": "fr"})
    zoe.page.reload()
    for bots in ("random", "gentle"), ("steady", "expert"):
        zoe.start("goofy", HELPED, *bots)
        for _ in range(3):
            zoe.move()
        expect(zoe.button("Conseil")).to_be_visible()


def test_the_offers_cover_nothing_and_the_menu_has_the_licences(tablets):
    zoe = tablets().install().start("disneyland", HELPED, "steady").open()
    page = zoe.page
    page.evaluate("""async () =>
      (await import("./app/state.js")).change({ install() {}, update() {} })""")
    for width, height in (360, 640), (568, 320), (667, 375), (844, 390), (820, 1180), (1180, 820):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERLAPS) == [], (width, height)

    zoe.button("Settings").click()
    zoe.button("Licences").click()
    for name, words in NOTICES.items():
        notice = page.locator("details", has=page.locator("summary", has_text=name))
        notice.locator("summary").click()
        expect(notice.locator("pre")).to_contain_text(words)
    assert zoe.violations() == []
