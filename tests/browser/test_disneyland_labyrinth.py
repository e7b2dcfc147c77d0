"""Alice's labyrinth in a real browser."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.parks import asked, reach
from tests.browser.visitor import PHONE, TABLET


def bottles_shown(visitor):
    """The size drawn on each bottle, or None."""
    return visitor.page.locator(".maze-bottle").evaluate_all(
        "bottles => bottles.map((bottle) => bottle.dataset.size ?? null)"
    )


def test_on_a_shared_tablet_only_the_setter_sees_the_bottles(visit):
    game = reach(lambda view: view["prompt"] == "lay_bottles", players=2)
    family = visit(size=TABLET, touch=True).resume(game, "human", "human")
    page = family.page
    assert not any(bottles_shown(family))

    page.tap(".hand-over button")
    family.button("Shuffle").tap()
    shuffled = bottles_shown(family)
    laid = list(shuffled)
    assert sorted(laid) == ["big", "big", "normal", "normal", "small", "small"]
    other = next(n for n, size in enumerate(laid) if size != laid[0])
    for n in (0, other):
        page.locator(".maze .ring").nth(n).tap()
    laid[0], laid[other] = laid[other], laid[0]
    assert bottles_shown(family) == laid

    family.button("Hide them!").tap()
    ring = page.locator('.ring[data-move^="go to bottle"]').first
    ring.wait_for()
    assert bottles_shown(family) == [None] * 6
    assert ", ".join(shuffled) not in page.text_content("body")

    game.play(game.waiting[0], f"lay {' '.join(laid)}")
    move = ring.get_attribute("data-move")
    [turned] = [choice["bottle"] for choice in asked(game)["choices"] if choice["move"] == move]
    ring.tap()
    expect(page.locator(".maze-bottle[data-size]")).to_have_count(1)
    assert bottles_shown(family) == [size if n == turned else None for n, size in enumerate(laid)]
    expect(page.locator('.maze-key [aria-current="true"]')).to_have_text(laid[turned])


def test_tapping_the_rabbit_out_of_reach_says_why(visit):
    game = reach(lambda view: view["prompt"] == "labyrinth", players=2)
    child = visit().resume(game, "human", "human")
    child.page.click(".maze-rabbit")
    expect(child.page.locator(".why-not")).to_contain_text("doors of her own size")


def test_the_labyrinth_can_be_practised_from_the_front_page(visit):
    child = visit(size=PHONE, touch=True).open()
    child.button("Alice\u2019s labyrinth").tap()
    child.play_to_the_end()
    table = child.device.get(f"/api/tables/{child.page.url.rpartition('/')[2]}")
    found = table["result"]["winners"] == [0]
    said = "You found the White Rabbit!" if found else re.compile("^Shut in! At this size")
    expect(child.page.locator(".maze .park-tray p")).to_have_text(said)


def last_step_into_a_dead_end():
    start, luck = reach(lambda view: view["prompt"] == "labyrinth", players=2), Random(3)
    for _ in range(200):
        game = start.copy()
        while game.waiting and (view := asked(game))["prompt"] == "labyrinth":
            before, move = game.copy(), luck.choice([m for m in view["legal"] if m != "give up"])
            game.play(view["seat"], move)
            if any(event.get("shut_in") for event in game.events):
                return before, move
    raise AssertionError("Alice was never shut in.")


def test_giving_up_asks_first_and_being_shut_in_is_explained(visit):
    game, move = last_step_into_a_dead_end()
    child = visit(size=PHONE, touch=True).resume(game, "human", "human")
    child.double_tap(child.button("Give up"), child.page.get_by_role("dialog").wait_for)
    child.button("Keep looking").tap()
    child.page.tap(f'.ring[data-move="{move}"]')
    expect(child.page.locator("#live")).to_contain_text("Alice is shut in")
