"""A grandparent on a video call: the short code, keeping in step, cheering, and lost seats."""

import re

from playwright.sync_api import expect

import daytrip
from tests.browser.positions import finished
from tests.browser.visitor import PHONE, TABLET
from tests.server import positions
from tests.server.devices import Device

ZOE, GRANNY = {"player": "human", "name": "Zoë"}, {"player": "human", "name": "Granny"}


def mistyped(code):
    return f"{(int(code[0]) + 1) % 10}{code[1:]}"


def test_a_newcomer_with_a_code_is_not_offered_the_face_that_a_family_takes_first(visit):
    granny = visit(size=PHONE).open("join")
    zoe = visit()
    table_id = zoe.device.make("disneyland", ZOE, "open")
    code = zoe.open(f"table/{table_id}").page.inner_text(".short-code b")
    granny.page.get_by_label("Code").fill(mistyped(code))
    granny.button("Knock").click()
    expect(granny.page.get_by_role("alert")).to_contain_text("No game is waiting")
    granny.page.get_by_label("Code").fill(code)
    granny.button("Knock").click()
    for choice in ("Cat", "Grown-up"):
        expect(granny.page.get_by_role("radio", name=choice)).to_be_checked()
    granny.introduce("Granny", "Grown-up")
    expect(zoe.page.locator(".knock")).to_contain_text("Granny is knocking!")


def test_a_code_is_typed_at_the_front_page_and_the_maker_lets_its_bearer_in(visit):
    zoe, granny = visit(size=TABLET), visit(size=PHONE, touch=True).open()
    granny.add_person("Granny", age="grown")
    table_id = zoe.device.make("disneyland", ZOE, "open")
    code = zoe.open(f"table/{table_id}").page.inner_text(".short-code b")

    granny.button("Join with a code").tap()
    field = granny.page.get_by_label("Code")
    for typed, answer in ((code[:-1], "8 numbers"), (mistyped(code), "No game is waiting")):
        field.fill(typed)
        field.press("Enter")
        expect(granny.page.get_by_role("alert")).to_contain_text(answer)
    assert granny.violations() == []
    field.fill(f" {code.replace(' ', ' - ')} ")
    granny.button("Knock").tap()
    expect(zoe.page.locator(".knock")).to_contain_text("Granny is knocking!")
    expect(granny.page.get_by_text("Knock, knock!")).to_be_visible()
    assert not re.search(f"Zoë|Disneyland|{table_id}", granny.page.inner_html("#screen"))
    assert zoe.violations() == []

    zoe.button("Let in").click()
    granny.button("Join as Granny").tap()
    expect(granny.page.get_by_text("You\u2019re in, Granny!")).to_be_visible()
    expect(zoe.page.locator(".seats")).to_contain_text("Granny")
    granny.open()
    zoe.button("Start").click()
    zoe.wait_to_be_asked()
    expect(granny.join(table_id).page.locator(".notice")).to_contain_text("While you were away")


def test_the_first_die_waits_for_its_player_on_every_device_and_a_cheer_covers_nothing(visit):
    zoe = visit(size=PHONE, speed=50, holds_dice=True)
    granny, late = visit(size=PHONE, touch=True), visit(size=PHONE)
    table_id = zoe.device.make("disneyland", ZOE, "open")
    granny.device.join(table_id).does("sit", seat=1, name="Granny")
    granny.open(f"table/{table_id}").page.wait_for_selector(".arrival-wait")
    zoe.open(f"table/{table_id}").button("Start").click()
    expect(zoe.page.locator(".die-throw")).to_be_visible()
    late.open(f"table/{table_id}")
    for each in (granny, late):
        expect(each.prompt).to_have_text("Waiting for Zoë…")
        expect(each.page.locator(".bar")).to_have_attribute("data-state", "busy")
        expect(each.page.locator("#live")).not_to_contain_text("rolls")

    granny.double_tap(granny.button("Cheer"))
    cheer = zoe.page.locator(".reaction")
    expect(cheer).to_have_text("GrannyWell done!")
    box, button = cheer.bounding_box(), zoe.button("Cheer").bounding_box()
    assert button["y"] <= box["y"] <= box["y"] + box["height"] <= button["y"] + button["height"]

    zoe.page.click(".die-throw")
    expect(granny.page.locator("#live")).to_contain_text("Zoë rolls")
    late.page.wait_for_selector('.bar:not([data-state="busy"])')


def test_a_quicker_screen_shows_a_toys_result_only_after_its_player_has(visit, server):
    game = positions.at("disneyland", "castle")
    screen, phone = visit(size=(960, 540)), visit(size=PHONE, speed=0.001)
    table_id = server.plant(game, ["human"] * 2, phone.key, maker=screen.key, big_screen=True)
    for each in (screen, phone):
        each.open(f"table/{table_id}").page.wait_for_selector(".toy")
    rev, link = screen.rev, phone.device.join(table_id)
    link.wait_for(lambda link: link.table["seats"][0]["place"])
    link.does("helping_hand", **link.answer(game.chance.seat))
    expect(screen.prompt).to_contain_text("Waiting for")
    expect(screen.page.locator(".bar")).to_have_attribute("data-state", "busy")
    assert screen.rev == rev
    phone.call("settings", "m.changeSettings({ speed: 0 })")
    phone.button("Skip").click()
    expect(screen.page.locator(".bar")).not_to_have_attribute("data-rev", str(rev))


def test_the_wrong_browser_is_told_where_the_seat_is_and_the_others_who_has_left(visit, server):
    zoe, granny, safari = visit(size=TABLET, touch=True), visit(size=PHONE), visit(size=PHONE)
    game = daytrip.new("goofy", players=2, seed=1)
    table_id = server.plant(game, [ZOE, GRANNY], zoe.key, granny.key)
    zoe.join(table_id)
    zoe.device.join(table_id).wait_for(lambda link: link.table["seats"][0]["place"])
    safari.join(table_id).button("Where is my seat?").click()
    expect(safari.page.locator(".places li").first).to_contain_text("Zoë: in Chrome, on a tablet")
    assert safari.violations() == []
    safari.page.keyboard.press("Escape")
    safari.button("Just watch").click()
    expect(safari.page.locator(".whereabouts")).to_be_hidden()

    zoe.device.ask("DELETE", f"/api/tables/{table_id}")
    expect(granny.join(table_id).page.locator(".whereabouts")).to_contain_text("Zoë has left")
    granny.button("Menu").click()
    granny.button("What Daytrip keeps about you").click()
    expect(granny.page.locator(".sheet[open]")).to_contain_text("with your name, face and moves")


def test_watching_again_a_big_screen_follows_a_rematch_and_a_spectator_cannot_ask_for_one(
    visit, server
):
    screen, spectator, phone = visit(), visit(), Device(server)
    seats = ["human", "gentle"]
    table_id = server.plant(finished("goofy"), seats, phone.key, maker=screen.key, big_screen=True)
    spectator.open(f"replay/{table_id}")
    expect(screen.open(f"replay/{table_id}").button("Play again")).to_be_visible()
    rematch = phone.post(f"/api/tables/{table_id}/rematch")["id"]
    expect(screen.page).to_have_url(re.compile(f"#table/{rematch}$"))
    expect(spectator.button("Play again")).to_have_count(0)


def test_a_phone_is_asked_before_it_takes_a_big_screens_name(visit, server):
    phone = visit(size=PHONE).open()
    phone.add_person("Ben", age="child")
    table_id = Device(server).make("goofy", ZOE, "gentle", big_screen=True)
    phone.open(f"table/{table_id}")
    expect(phone.button("Zoë")).to_have_attribute("aria-pressed", "false")
    phone.button("Join as Ben").click()
    expect(phone.page.locator(".company b").first).to_have_text("Ben")


def test_a_device_whose_seat_has_moved_is_offered_no_nudge(visit, server):
    game, tablet = daytrip.new("goofy", players=2, seed=1), visit(size=PHONE)
    table_id = server.plant(game, [ZOE, "gentle"], Device(server).key, maker=tablet.key)
    expect(tablet.open().page.locator(".saved")).to_contain_text("Waiting for Zoë")
    expect(tablet.button("Nudge")).to_have_count(0)
    tablet.join(table_id).button("Menu").click()
    expect(tablet.button("Nudge")).to_have_count(0)
