"""One backup file, from either host and into either host."""

import gzip

from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.owner import Owner, printed
from tests.browser.visitor import Visitor
from tests.server.running import Server


def plays_on_the_photo(visitor, table_id, shown):
    """Gives the game's rev after one more move."""
    expect(visitor.page.locator(".notice")).to_contain_text("One game was restored")
    assert visitor.join(table_id).rev >= shown
    expect(visitor.page.locator(".g-map image")).to_be_visible()
    assert visitor.call("people", "m.family().map(({ name }) => name)") == ["Zoë"]
    visitor.move()
    return visitor.rev


def test_a_game_on_a_photo_goes_from_the_app_to_a_server_and_on_to_an_app(tablets, tmp_path):
    zoe = tablets().open()
    owner = Owner(zoe, "goofy")
    owner.begin_with("Short trip, for young children")
    owner.turn_to("finish")
    owner.choose_photo(printed((100, 62), [], []), (400, 300))
    zoe.button("Change the photo").wait_for()
    zoe.start("goofy", {"player": "human", "name": "Zoë"}, "steady", edition=owner.keep()).move()
    shown, file = zoe.rev, zoe.back_up(tmp_path / "renamed.txt")
    zoe.page.close()

    (data := tmp_path / "data").mkdir()
    with Server(data) as server, chromium.launch(zoe.playwright) as browser:
        served = Visitor(browser, server).restore(file)
        shown = plays_on_the_photo(served, zoe.table_id, shown)
        served.back_up(file)
    assert served.faults == []

    file.write_bytes(gzip.decompress(file.read_bytes()))
    gran = tablets().open("editor/goofy")
    gran.page.set_input_files('input[accept=""]', file)  # as if it were a board's
    gran.button("Restore it").click()
    plays_on_the_photo(gran, zoe.table_id, shown)
