"""Alice's labyrinth in a real browser."""

from random import Random

from playwright.sync_api import expect

from tests.browser.mazes import drag, on_screen
from tests.browser.parks import asked, played_until
from tests.browser.visitor import PHONE, TABLET


def bottles_shown(visitor):
    """The size drawn on each bottle, or None."""
    return visitor.page.locator(".maze-bottle").evaluate_all(
        "bottles => bottles.map((bottle) => bottle.dataset.size ?? null)"
    )


def test_on_a_shared_tablet_only_the_setter_sees_the_bottles(visit):
    game = played_until(lambda view: view["prompt"] == "lay_bottles", players=2)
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
    family.button("Lead me").tap()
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


def test_alice_is_walked_by_keys_taps_and_drags_while_someone_watches(visit):
    """In the stand-in maze, whose gateway is at (5, 11)."""
    game = played_until(lambda view: view["prompt"] == "labyrinth", players=2)
    child = visit(size=PHONE, touch=True).resume(game, "human", "human")
    page, watcher = child.page, visit().join(child.table_id).page

    def stands(square):
        for each in page, watcher:
            expect(each.locator(".maze-alice")).to_have_attribute("data-at", square)

    expect(page.locator(".maze .ring")).to_have_count(0)
    child.tap(*on_screen(page, (9, 3)))
    expect(page.locator(".why-not")).to_contain_text("A hedge is in the way")
    page.tap(".maze-rabbit")
    expect(page.locator(".why-not")).to_contain_text("This bottle is in the way")
    words = page.locator(".why-not").bounding_box()
    assert words["y"] + words["height"] < on_screen(page, (5, 8.5))[1]  # clear of the bottle
    stands("5,10")
    for key in "Left", "Up", "Right", "Right", "Right":
        page.keyboard.press(f"Arrow{key}")
    expect(page.locator(".why-not")).to_have_text("Too big! Diamond door: only small Alice fits.")
    stands("6,10")
    expect(watcher.locator(".maze-door.tried")).to_have_count(1)
    assert child.violations() == []

    child.tap(*on_screen(page, (1, 9)))
    stands("1,9")
    page.reload()
    child.wait_to_be_asked()
    stands("1,9")
    drag(child, (1, 9), (1, 8), (1, 7), (1, 6))
    stands("1,6")  # through a door that fits
    assert child.rev == child.device.get(f"/api/tables/{child.table_id}")["rev"]
    assert bottles_shown(child) == [None] * 6

    child.tap(*on_screen(page, (1, 5)))
    stands("1,5")
    expect(watcher.locator(".maze-bottle[data-size]")).to_have_count(1)


def test_with_the_easier_toy_alice_is_led_from_wherever_she_has_walked(visit):
    game = played_until(lambda view: view["prompt"] == "labyrinth", players=2)
    child = visit().resume(game, *[{"player": "human", "help": "easy"}] * 2)
    walks = [choice for choice in asked(game)["choices"] if choice["type"] == "walk"]
    expect(child.page.locator(".maze .ring")).to_have_count(len(walks))
    child.tap(*on_screen(child.page, (2, 10)))
    expect(child.page.locator(".maze-alice")).to_have_attribute("data-at", "2,10")
    child.page.click(f'.ring[data-move="{walks[0]["move"]}"]')
    there = "{},{}".format(*walks[0]["route"][-1])
    expect(child.page.locator(".maze-alice")).to_have_attribute("data-at", there)


NOTE_WORDS_SHOWN = """() => {
  shown = [];
  new MutationObserver(() => {
    const words = document.querySelector(".maze .park-tray p");
    if (words?.checkVisibility({ visibilityProperty: true })) shown.push(words.textContent);
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}"""


def last_step_into_a_dead_end():
    start, luck = played_until(lambda view: view["prompt"] == "labyrinth", players=2), Random(3)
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
    child.button("Lead me").tap()
    child.page.evaluate(NOTE_WORDS_SHOWN)
    child.page.tap(f'.ring[data-move="{move}"]')
    child.page.wait_for_function("() => shown.some((words) => words.startsWith('Shut in!'))")
    expect(child.page.locator("#live")).to_contain_text("Alice is shut in")
