"""A television and two phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_home_network import scan
from tests.browser.visitor import PHONE
from tests.server import positions
from tests.server.devices import Device
from tests.server.running import SAME_IN_EVERY_GAME, Server

TELEVISION, SITE = (1920, 1080), "https://games.example.org"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), luck=SAME_IN_EVERY_GAME, address=SITE) as running:
        yield running


@pytest.mark.long
def test_phones_scan_sit_and_hold_the_cards_that_the_big_screen_never_shows(visit):
    screen, phone = visit(size=TELEVISION).open("new/goofy"), visit(size=PHONE, touch=True)
    screen.more().page.get_by_label("Big screen").check()
    screen.button("Invite").click()
    link = scan(screen.page)
    assert link.startswith(f"{SITE}/#table/")
    phone.open(link.partition("#")[2])
    phone.introduce("Papi", "Grown-up").button("Start").click()
    phone.read_tips()

    expect(phone.page.locator(".g-held")).not_to_have_count(0)
    expect(phone.page.locator(".g-map > .camera")).to_be_hidden()
    phone.button("Show the board").click()
    expect(phone.page.locator(".g-map > .camera")).to_be_visible()
    phone.button("Hide the board").click()
    for _ in range(3):
        phone.move()
        phone.read_tips()
        expect(screen.page.locator(".g-map > .camera")).to_be_visible()
        expect(screen.page.locator(".g-held, .target, .hand-over")).to_have_count(0)
    expect(screen.page.locator(".room-lines li")).to_have_count(3)
    assert scan(screen.page) == link
    assert screen.prompt.evaluate("(bar) => parseFloat(getComputedStyle(bar).fontSize)") >= 40
    assert screen.violations() + phone.violations() == []


def test_a_toy_is_worked_on_one_phone_and_watched_on_the_big_screen(visit, server):
    screen, *phones = visit(size=(960, 540)), visit(size=PHONE), visit(size=PHONE)
    game = positions.at("disneyland", "castle")
    keys = [phone.key for phone in phones]
    table_id = server.plant(game, ["human"] * 2, *keys, maker=screen.key, big_screen=True)
    for each in (screen, *phones):
        each.open(f"table/{table_id}")
    player = phones.pop(game.chance.seat)
    expect(player.page.locator(".toy")).to_be_visible()
    expect(screen.page.locator(".toy")).to_be_visible()
    expect(phones[0].page.locator(".toy")).to_be_attached()
    expect(phones[0].page.locator(".toy")).to_be_hidden()
    phones[0].button("Show the board").click()
    expect(phones[0].page.locator(".toy")).to_be_visible()


def test_a_lone_phone_shows_its_die_and_maze_and_the_big_screen_hears_the_throw(visit, server):
    screen, phone = Device(server), visit(size=PHONE, speed=1, holds_dice=True)
    game = positions.at("disneyland", "labyrinth")
    seats = ["human"] * 2
    phone.join(server.plant(game, seats, phone.key, maker=screen.key, big_screen=True))
    expect(phone.page.locator(".hand-only .maze > .camera")).to_be_visible()

    game = positions.at("disneyland", "challenge")
    phone.join(server.plant(game, seats, phone.key, maker=screen.key, big_screen=True))
    expect(phone.page.locator(".hand-only .park-frame")).to_be_visible()
    expect(phone.button("Show the board")).to_be_hidden()

    table_id = screen.make("disneyland", "open", "gentle", big_screen=True)
    heard = screen.join(table_id)
    phone.open(f"table/{table_id}")
    phone.introduce("Papi", "Grown-up").button("Start").click()
    phone.page.locator(".hand-only .die-throw").click()
    assert heard.until("thrown")["seat"] == 0
