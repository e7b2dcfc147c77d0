"""Goofy on one device: open hands, the way to the concert, sets, and what stays hidden."""

from random import Random

from playwright.sync_api import expect

import daytrip
from tests.browser.positions import FACES, hand
from tests.browser.visitor import PHONE

ANN, BEN = ({"player": "human", "name": name} for name in ("Ann", "Ben"))


def played_until(holds, players=2, **options):
    """A game, played aimlessly until it is such as this."""
    for seed in range(500):
        game, luck = daytrip.new("goofy", players, seed, **options), Random(seed)
        while game.waiting:
            if holds(game.view(game.waiting[0]).as_dict()):
                return game
            game.play(game.waiting[0], luck.choice(game.legal(game.waiting[0])))
    raise AssertionError("No game came to that.")


def test_open_hands_show_the_cards_of_this_device_alone_and_nobody_passes_it(visit):
    game = daytrip.new("goofy", 3, 1, "short", house_rules=["open_hands"])
    car = visit(size=PHONE).resume(game, ANN, BEN, "gentle")
    page = car.page
    expect(page.get_by_role("group", name="Ann's cards")).to_be_visible()
    assert set(page.evaluate(FACES)) == hand(game, 0) | hand(game, 1)
    assert car.violations() == []
    car.move()
    expect(page.get_by_role("group", name="Ben's cards")).to_be_visible()
    page.locator(".g-held button.target").first.wait_for()
    page.evaluate(
        """new MutationObserver(() => document.querySelector(".hand-over") && console.error("No"))
          .observe(document.body, { subtree: true, childList: true })"""
    )
    car.play_to_the_end()
    record = car.device.get(f"/api/tables/{car.table_id}/record")
    assert record["setup"]["house_rules"] == ["open_hands"]


def test_a_token_that_was_seen_and_left_is_face_down_once_another_takes_it(visit):
    game = played_until(
        lambda view: (
            view["seat"] == 0 and view["prompt"] == "move" and any(view["players"][1]["tokens"])
        )
    )
    panel = visit().resume(game, BEN, "gentle").page.locator('.g-panel[data-seat="1"] .g-tokens')
    expect(panel.locator("svg")).to_have_count(len(game.reveal()["players"][1]["tokens"]))
    for token in game.reveal()["players"][1]["tokens"]:
        assert f"#{token}" not in panel.inner_html()


def test_a_hand_is_put_away_even_while_the_other_seat_is_lent_to_a_bot(visit):
    game = daytrip.new("goofy", 2, 1)
    tablet = visit(size=PHONE).resume(game, ANN, BEN)
    tablet.device.join(tablet.table_id).does("stand_in", seat=0)
    expect(tablet.button("Take my seat back")).to_be_visible()
    tablet.button("I am Ben").click()
    expect(tablet.page.locator(".g-held")).to_have_count(4)
    tablet.move()
    tablet.wait_to_be_asked()
    expect(tablet.button("Take my seat back")).to_be_visible()
    expect(tablet.page.locator(".g-held")).to_have_count(0)


def test_a_player_on_their_last_drive_is_told_so_and_what_each_drive_would_do(visit):
    def last_drive(view):
        way = view["players"][view["seat"]]["way"]
        return view["prompt"] == "move" and way["outlook"] == "last_chance"

    game = played_until(last_drive, edition="short")
    view = game.view(game.waiting[0]).as_dict()
    page = visit(size=PHONE).resume(game, ANN, BEN).page
    distance = len(view["players"][view["seat"]]["way"]["route"]) - 1
    expect(page.locator(".g-signpost b")).to_have_text(str(distance))
    expect(page.locator(".g-signpost")).to_contain_text("Last drive!")
    expect(page.locator("#live")).to_contain_text("Last drive!")
    missing = page.get_by_role("button", name="You would miss the concert.")
    expect(missing).to_have_count(len(view["choices"]) - 1)


def test_sets_are_slots_to_fill(visit):
    game = played_until(
        lambda view: view["waiting"] == [0] and view["players"][0]["scrapbook"]["car"] == 4
    )
    page = visit(size=PHONE).resume(game, ANN, "gentle").page
    page.click('.g-panel[data-seat="0"] button')
    cars = page.locator(".g-album-rows li", has_text="Every 3 Cars")
    expect(cars).to_contain_text("2 more make a set.")
    expect(cars.locator("i")).to_have_count(6)
    expect(cars.locator("i[data-filled]")).to_have_count(4)


def test_a_little_one_who_shares_the_device_gets_open_hands_from_the_set_up_screen(visit):
    car = visit(size=PHONE, touch=True).open("new/goofy")
    for person in ("Zoë", "Little one", "Rabbit"), ("Papa", "Grown-up", "Bear"):
        car.button("Add a name").tap()
        car.introduce(*person)
    expect(car.page.get_by_text("Open hands").first).to_be_visible()
    car.button("Start").tap()
    expect(car.page.get_by_role("group", name="Zoë's cards")).to_be_visible()
    car.move()
    expect(car.page.get_by_role("group", name="Papa's cards")).to_be_visible()
    expect(car.page.locator(".hand-over")).to_have_count(0)
