"""Set-up and the lobby keep every choice, and say who sits where."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_the_board_is_remembered_and_named_in_the_lobby(visit):
    zoe = visit().open("new/goofy").more()
    short = zoe.page.get_by_role("radio", name="Short trip")
    with zoe.page.expect_response("**/editions/short"):
        short.check()
    zoe.page.select_option("#player-1", "open")
    expect(zoe.button("Invite")).to_be_visible()
    zoe.page.reload()
    zoe.more()
    expect(short).to_be_checked()
    zoe.double_tap(zoe.button("Invite"))
    expect(zoe.page.locator(".lobby")).to_contain_text("Board: Short trip")
    assert len(zoe.device.get("/api/tables")["tables"]) == 1


def test_a_guest_sits_under_the_name_typed_for_them_and_only_the_maker_unseats(visit):
    zoe, granny = visit(), visit(size=PHONE, touch=True)
    seats = "human", {"player": "open", "name": "Granny"}, "steady", "gentle"
    lobby = f"table/{zoe.device.make('goofy', *seats, lobby=True)}"
    zoe.open(lobby).double_tap(zoe.button("Remove the purple moon seat"))
    granny.open(lobby).double_tap(granny.button("Join the game"))
    expect(granny.page.get_by_text("You\u2019re in, Granny!")).to_be_in_viewport()
    expect(granny.page.locator(".company li")).to_have_count(3)
    expect(zoe.page.locator(".seat-name").nth(1)).to_contain_text("Granny")
    expect(granny.button("Remove the red star seat")).to_have_count(0)
    assert granny.violations() == []

    zoe.more().page.select_option("#player-1", "steady")
    expect(zoe.page.locator(".sheet h2")).to_have_text("Remove Granny from the table?")
    zoe.button("Let them stay").click()
    expect(zoe.page.locator("#player-1")).to_have_value("elsewhere")
    zoe.button("Remove the yellow crown seat").click()
    zoe.button("Remove").click()
    expect(granny.page.get_by_role("alert")).to_contain_text("has freed your seat")

    zoe.double_tap(zoe.button("Start"))
    zoe.wait_to_be_asked()
    for each in (zoe, granny):
        expect(each.page.locator(".notice")).to_have_count(0)


def test_a_slow_server_loses_no_choice_made_before_start(visit):
    zoe, held = visit().open("new/disneyland").more(), []
    zoe.page.route("**/api/setups", lambda route: held.append(route), times=1)
    zoe.page.locator("#name-0").press_sequentially("Zoë")
    zoe.page.check("#rule-safe_ride")
    zoe.page.check("#rule-summon_anyone")
    zoe.button("Start").click()
    held[0].continue_()
    zoe.page.wait_for_selector(".bar[data-state]")
    table = zoe.device.get(f"/api/tables/{zoe.page.url.rpartition('/')[2]}")["table"]
    assert table["seats"][0]["name"] == "Zoë"
    assert sorted(table["house_rules"]) == ["safe_ride", "summon_anyone"]
