from playwright.sync_api import expect

HELPED = {"player": "human", "help": "hand"}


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
    while not first.query_selector(".app-stopped[open]"):
        zoe.press_if_any()
    expect(first.get_by_text("open in another window")).to_be_visible()
    zoe.button("Play here").click()
    zoe.wait_to_be_asked()
    assert zoe.api(f"tables/{zoe.table_id}") == played
    expect(second.get_by_text("open in another window")).to_be_visible()


def test_full_storage_is_named_and_play_goes_on_once_there_is_room(tablets, site):
    zoe = tablets().install().start("disneyland", HELPED, HELPED)
    zoe.wait_to_be_asked()
    before, browser = zoe.rev, zoe.context.new_cdp_session(zoe.page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": site.url, "quotaSize": 1})
    while not zoe.page.query_selector(".app-status [role=alert]"):
        zoe.press_if_any()
    expect(zoe.page.get_by_text("This device is full")).to_be_visible()
    assert zoe.rev == before == zoe.api(f"tables/{zoe.table_id}")["rev"]
    browser.send("Storage.overrideQuotaForOrigin", {"origin": site.url})
    zoe.move()
    expect(zoe.page.get_by_text("This device is full")).to_be_hidden()
