"""The board editor with the network cut."""

from playwright.sync_api import expect

from tests.browser.owner import Owner, printed

SHORT = "Short trip, for young children"


def test_a_board_is_tried_played_on_its_photo_and_carried_with_it(tablets, tmp_path):
    zoe = tablets().install()
    owner = Owner(zoe, "goofy")
    owner.begin_with(SHORT)
    owner.turn_to("box")
    owner.press("Cactus: one more")
    owner.turn_to("finish")
    owner.choose_photo(printed((100, 62), [], []), (400, 300))
    owner.press("Try it")
    expect(zoe.page.locator(".ed-part progress")).to_be_visible()
    expect(zoe.page.locator(".ed-findings")).to_contain_text("A game lasts about", timeout=120_000)
    assert 'name = "My board"' in owner.saved_file().read_text("utf-8")
    edition = owner.keep()
    zoe.button("Start").click()
    zoe.wait_to_be_asked()
    zoe.page.reload()
    expect(zoe.page.locator(".g-map image")).to_be_visible()
    zoe.open("editor/goofy/draft")
    owner.turn_to("box")
    owner.press("Camera: one more")
    file = zoe.back_up(tmp_path / "games")

    gran = Owner(tablets().install(), "goofy")
    gran.begin_with(SHORT)
    hers = gran.keep()
    for said in ["One game was restored", "already here"]:
        gran.visitor.restore(file)
        expect(gran.page.get_by_text(said)).to_be_visible()
    drafts = gran.visitor.call("screens/editor/drafts", "m.drafts('goofy')")
    assert owner.draft in [each["version"]["draft"] for each in drafts]
    labels = ["My board", "My board (2)"]
    boards = [gran.kept(label)["edition"] for label in labels]
    assert boards in ([hers, edition], [edition, hers])
    gran.visitor.open("new/goofy").more()
    expect(gran.page.get_by_role("radio", name="My board")).to_have_count(2)
    gran.page.get_by_role("radio", name=labels[boards.index(edition)], exact=True).check()
    gran.visitor.button("Start").click()
    gran.visitor.wait_to_be_asked()
    expect(gran.page.locator(".g-map image")).to_be_visible()
