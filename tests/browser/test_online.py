"""Several devices at one table."""

import re

import pytest
from playwright.sync_api import expect

import daytrip
from daytrip import registry
from tests.browser.positions import FACES, WATCH_FACES, hand
from tests.browser.visitor import PHONE
from tests.browser.wire import cut, mend, wired
from tests.server.devices import Device
from tests.server.positions import PROMPTS, at
from tests.server.running import Server


def seated(server, game, *visitors):
    seats = [{"player": "human", "help": "hand"}] * len(visitors)
    table_id = server.plant(game, seats, *(each.key for each in visitors))
    return [each.join(table_id) for each in visitors]


def caught_up(visitor, rev):
    visitor.page.wait_for_selector(f'.bar[data-rev="{rev}"]:not([data-state="busy"])')


def test_a_friend_follows_the_invitation_takes_a_seat_and_plays(visit):
    zoe, granny = visit(size=PHONE).open("new/goofy"), visit(size=PHONE, touch=True)
    zoe.button("A friend, by link").click()
    zoe.button("Invite").click()
    expect(zoe.button("Let phones join")).to_be_visible()
    expect(zoe.page.get_by_alt_text("QR code")).to_have_count(0)  # no phone could follow it
    expect(zoe.button("Start")).to_be_disabled()

    granny.page.goto(zoe.page.input_value(".address"))
    granny.introduce("Granny", "Grown-up")
    expect(zoe.page.locator(".seat-name").nth(1)).to_contain_text("Granny")
    zoe.button("Start").click()
    zoe.move()
    expect(zoe.prompt).to_have_text("Waiting for Granny…")
    granny.read_tips()
    expect(granny.page).to_have_title(re.compile("Your turn!"))
    expect(zoe.page).not_to_have_title(re.compile("Your turn!"))

    granny.button("Menu").tap()
    granny.button("React").tap()
    granny.button("Well done!").tap()
    expect(zoe.page.locator(".reaction")).to_have_text("GrannyWell done!")


def test_no_card_of_another_seat_is_in_a_page_before_the_reveal(visit, server):
    game = daytrip.new("goofy", players=2, seed=3)
    zoe, granny = seated(server, game, visit(size=PHONE), visit(size=PHONE, speed=50))
    watcher = visit(size=PHONE, speed=50).join(zoe.table_id)
    for each in (granny, watcher):
        each.page.evaluate(WATCH_FACES)
    zoe.move()
    zoe.button("Change my card").click()
    zoe.move()
    for each in (granny, watcher):
        caught_up(each, zoe.rev)
    assert set(granny.page.evaluate("[...faces]")) <= hand(game, 1)
    assert watcher.page.evaluate("[...faces]") == []

    granny.move()
    caught_up(watcher, granny.rev)
    assert len(set(watcher.page.evaluate(FACES))) == 2


@pytest.mark.parametrize("name", registry.GAMES)
@pytest.mark.long
def test_pages_agree_without_a_reload_when_the_link_is_cut_at_every_step(visit, server, name):
    game = daytrip.new(name, players=2, seed=2, edition="short")
    pair = seated(server, game, wired(visit(size=PHONE)), wired(visit(size=PHONE)))
    watcher = Device(server).join(pair[0].table_id)
    asked = set(PROMPTS) - {("disneyland", "challenge")}  # The move to a corner answers that.
    for _ in range(4):
        seat = watcher.position["waiting"][0]
        mover, other = pair[seat], pair[1 - seat]
        cut(other)
        cut(mover)
        while mover.page.get_attribute(".bar", "data-state") != "busy":
            mover.press()
        mend(mover)
        watcher.until("update")
        watcher.wait_for(lambda link: (name, link.position["view"]["prompt"]) in asked)
        caught_up(mover, watcher.position["rev"])
        mend(other)
        caught_up(other, watcher.position["rev"])
        expect(other.page.locator(".notice")).to_contain_text("While you were away")


def test_a_restart_with_one_card_down_changes_nothing_for_the_players(visit, tmp_path):
    with Server(tmp_path) as server:
        game = daytrip.new("goofy", players=2, seed=4)
        zoe, granny = seated(server, game, visit(server, size=PHONE), visit(server, size=PHONE))
        zoe.move()
        server.kill()
        expect(granny.page.get_by_text("Reconnecting…")).to_be_visible()
        server.start()
        expect(granny.page.get_by_text("Reconnecting…")).to_be_hidden()
        assert set(granny.page.evaluate(FACES)) == hand(game, 1)
        granny.move()
        caught_up(zoe, granny.rev)
        assert zoe.device.get(f"/api/tables/{zoe.table_id}")["prompt"] == "move"


@pytest.mark.parametrize(("name", "prompt"), [("goofy", "move"), ("disneyland", "lay_bottles")])
@pytest.mark.long
def test_a_bot_stands_in_for_whoever_leaves_until_they_come_back(visit, server, name, prompt):
    game = at(name, prompt)
    pair, [seat] = seated(server, game, visit(size=PHONE), visit(size=PHONE)), game.waiting
    leaver, granny = pair[seat], pair[1 - seat]
    rev = granny.rev
    leaver.open()
    expect(granny.prompt).to_contain_text("(away)")
    granny.button("Let a bot play").click()
    granny.page.locator(".sheet").get_by_text("Let a bot play").click()
    granny.wait_to_be_asked()
    assert granny.rev > rev
    expect(granny.page.get_by_role("img", name="A bot is standing in")).to_be_visible()

    leaver.join(leaver.table_id).button("Take my seat back").click()
    expect(granny.page.get_by_role("img", name="Connected")).to_be_visible()


def test_a_seat_moves_to_another_device_with_its_hand(visit):
    game = daytrip.new("goofy", players=2, seed=5)
    tablet, phone = visit(size=PHONE).resume(game, "human", "human"), visit(size=PHONE)
    tablet.button("Menu").click()
    tablet.button("Players").click()
    tablet.button("Move to another device").last.click()
    phone.page.goto(tablet.page.input_value(".address"))
    phone.wait_to_be_asked()
    assert set(phone.page.evaluate(FACES)) == hand(game, 1)
    assert phone.page.url.endswith(tablet.table_id)

    expect(tablet.page.locator(".notice")).to_have_text("Roxanne now plays on the other device.")
    expect(tablet.page.locator(".sheet")).to_have_count(0)
    assert tablet.page.evaluate(FACES) == []
    tablet.move()
    phone.move()
    caught_up(tablet, phone.rev)
    expect(tablet.page.locator(".hand-over")).to_have_count(0)
    assert set(tablet.page.evaluate(FACES)) >= hand(game, 0)
