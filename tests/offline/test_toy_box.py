"""The toy box with the network cut."""

from playwright.sync_api import expect

from tests.browser.mazes import be_led_to_the_end


def test_a_generated_maze_is_played_to_its_end_and_a_level_s_ship_is_rigged(tablets):
    zoe = tablets().install()
    zoe.button("The toy box").tap()
    zoe.page.get_by_label("Easier toys").check()
    zoe.page.tap("[data-pick=labyrinth]")
    zoe.page.tap('[data-level="1"]')
    be_led_to_the_end(zoe.page)
    won = "You found" in zoe.page.inner_text(".toy-result")
    zoe.button("Back").tap()
    expect(zoe.page.locator('[data-level="1"] .won')).to_have_count(2 * won)

    zoe.open("practice/disneyland/galleon/1").page.wait_for_selector(".toy[data-ready]")
    expect(zoe.page.locator('.toy use[href$="#dinghy-hull"]')).to_have_count(1)

    zoe.button("Helping hand").tap()
    zoe.button("Lift a chest").tap()
    zoe.button("Place it").tap()
    zoe.button("Lift a chest").wait_for()
    zoe.page.reload()  # which starts the app's Python afresh
    zoe.button("Lift a chest").wait_for()
    aboard = zoe.page.locator(".toy-stage > svg:nth-child(2) > :not([display]) .toy-weight")
    expect(aboard).to_have_text(["1"])
