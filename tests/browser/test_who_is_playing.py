"""A family says once who they are. After that a game is Play, tap who is in, Start."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, TABLET


def watched(visitor):
    visitor.page.wait_for_selector(".bar[data-state]")
    return visitor.device.get(f"/api/tables/{visitor.page.url.rpartition('/')[2]}")


def table_of(visitor):
    return watched(visitor)["table"]


def test_faces_decide_the_table_and_one_switch_goes_back_to_the_book(visit):
    family = visit(size=PHONE, touch=True).open("new/disneyland")
    page, badge = family.page, family.page.locator(".head-start")
    family.button("Add a name").tap()
    expect(page.locator(".person-form")).to_be_visible()
    assert family.violations() == []
    family.introduce("Zoë", "Little one", "Rabbit").button("Add a name").tap()
    family.introduce("Papa", "Grown-up", "Bear")
    expect(page.locator(".seat-name")).to_contain_text(["Zoë", "Papa"])
    expect(page.locator(".seat")).to_have_count(2)
    expect(page.locator("figcaption")).to_have_text("The park of castles")
    expect(badge).to_have_accessible_name("A second try")
    assert family.violations() == []

    page.get_by_role("switch", name="Fair play").uncheck()
    expect(page.locator("figcaption")).to_have_text("The big park")
    expect(badge).to_have_count(0)
    page.get_by_role("switch", name="Fair play").check()
    family.double_tap(family.button("Papa"))
    expect(page.locator(".seat").last).to_contain_text("Steady bot")
    family.button("Zoë").tap()
    expect(family.button("Start")).to_be_disabled()
    for name in ("Papa", "Zoë", "Start"):
        family.button(name).tap()

    table = table_of(family)
    assert (table["shipped"], table["first"]) == ("castles", 1)
    assert [(seat["head_start"], seat["help"]) for seat in table["seats"]] == [
        (0, "none"),
        (1, "easy"),
    ]
    expect(badge).to_have_accessible_name("A second try")
    for seat, animal in enumerate(("2", "3")):
        piece = page.locator(f'.park-pawn[data-seat="{seat}"] [data-face]')
        expect(piece).to_have_attribute("data-face", animal)
    family.wait_to_be_asked()
    assert 1 <= page.locator(".target").count() <= 3

    family.open("new/goofy")
    expect(page.locator(".seat-name")).to_contain_text(["Papa", "Zoë"])
    family.more()
    expect(page.locator(".seat-options > .panel").first).to_be_in_viewport(ratio=1)


def test_a_finished_game_moves_the_next_head_start_and_a_new_name_follows(visit):
    zoe = visit(size=TABLET).open()
    person = zoe.add_person("Zoë", face=4)  # as from before there were ages
    zoe.open("new/goofy").page.get_by_role("radio", name="Child").click()
    badge = zoe.page.locator(".head-start")
    expect(badge).to_have_text("+8")
    expect(zoe.page.locator(".age-question")).to_have_count(0)
    zoe.button("Start").click()
    zoe.play_to_the_end()
    expect(zoe.page.locator('[data-line="head_start"] td')).to_have_text(["8", "0"])
    winners = tuple(watched(zoe)["result"]["winners"])

    zoe.call("people", "m.changePerson(it, {name: 'Zoé'})", person)
    zoe.open("new/goofy")
    expect(badge).to_have_text({(0,): "+5", (0, 1): "+8", (1,): "+11"}[winners])
    expect(zoe.page.locator(".seat-name").first).to_contain_text("Zoé")


def test_a_change_that_does_not_get_through_is_told_and_the_choices_stand(visit):
    zoe = visit().open()
    zoe.add_person("Zoë", age="child")
    zoe.open("new/goofy").page.route("**/api/setups", lambda route: route.abort(), times=1)
    zoe.button("A bot").click()
    expect(zoe.page.locator(".notice")).to_be_visible()
    zoe.button("Start").click()
    assert [seat["player"] for seat in table_of(zoe)["seats"]] == ["human", "steady"]
