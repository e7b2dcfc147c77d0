"""After one visit, everything works with the network cut."""

import json

import pytest
from playwright.sync_api import expect

from daytrip import registry

HELPED = {"player": "human", "help": "hand"}


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_whole_game_with_a_hint_and_its_replay(tablets, game, tmp_path):
    zoe = tablets().install().kill().launch().open()
    zoe.start(game, HELPED, "steady", edition="short")
    zoe.wait_to_be_asked()
    zoe.button("Hint").click()
    expect(zoe.page.locator(".hinted").first).to_be_attached()
    zoe.play_to_the_end()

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
    assert site.transferred < 10_000_000
    assert hosts == {site.url.split("/")[2]}
    assert zoe.context.new_cdp_session(zoe.page).send("Page.getAppManifest")["errors"] == []
    assert zoe.violations() == []

    zoe.open(
        f"table/{zoe.api('tables', {'game': 'goofy', 'seats': [HELPED, {'player': 'open'}]})['id']}"
    )
    expect(zoe.page.get_by_text("you need a hosted Daytrip")).to_be_visible()
