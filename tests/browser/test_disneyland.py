"""Euro Disneyland in a real browser: the park, and the ways to choose a move on it."""

import re
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.parks import (
    DEFINITION,
    asked,
    circle,
    clover,
    landings_on_goals,
    meadow,
    odd_edition,
    played_until,
    scattered,
)
from tests.browser.visitor import DESKTOP, PHONE, TABLET, TABLET_WIDE
from tests.server.positions import at

EVERYONE = ["human"] * 4

# Controls that are too small for a finger, off the screen, or under something else.
AWKWARD = """() => [...document.querySelectorAll(".board :is(button, .target)")].filter((it) => {
  const { x, y, width, height, right, bottom } = it.getBoundingClientRect();
  const onScreen = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
  const onTop = it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return it.checkVisibility() && !it.closest("[inert]")
    && !(Math.min(width, height) >= 44 && onScreen && onTop);
}).map((it) => it.ariaLabel ?? it.textContent)"""


def ring(visitor, journey):
    return visitor.page.locator(f'.ring[data-move^="go {journey["advance"]},"]')


def standing(visitor):
    """The position on the server, once the move that was made has been shown."""
    visitor.page.wait_for_selector('.bar:not([data-state="busy"])')
    return visitor.device.get(f"/api/tables/{visitor.table_id}")


def can_swap_twice(view):
    """Whether one space can be reached with the rider put down in two different places."""
    swaps = {(c["space"], c["put_down"]["space"]) for c in view["choices"] if c.get("put_down")}
    return len(swaps) > len({space for space, _ in swaps})


@pytest.mark.long
def test_a_whole_game_is_played_by_touch_and_ends_with_the_parade(visit):
    child = visit(size=TABLET, touch=True)
    child.start("disneyland", {"player": "human", "help": "hand"}, "gentle", edition="short")
    child.play_to_the_end()
    [winner] = standing(child)["result"]["winners"]
    expect(child.page.locator(".parade h2")).to_have_text(f"{['Lily', 'Sam'][winner]} wins!")
    worn = child.page.locator(f'.park-pawn[data-seat="{winner}"] use')
    pictures = worn.evaluate_all("uses => uses.map((use) => use.href.baseVal.split('#')[1])")
    assert {"bag", "ears", "balloons", "teddy"} < set(pictures)


# Presses every ring, and from each selection every button and the rings that it brings up, until
# nothing new is selected. Rings get only the Enter key; the rest are plain buttons.
EXPLORE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const ring = (move) => () => all(`.ring[data-move="${move}"][tabindex="0"]`)[0]
    .dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  const button = (key) => () => all(`button[data-key="${key}"]`)[0].click();
  const moves = (selector) => all(selector).map(({ dataset }) => dataset.move);
  const said = {};
  const offered = new Set(moves(".ring"));
  const queue = [...offered].map((move) => [move]);
  for (const [first, ...presses] of queue) {
    // A second press on the selected ring would make the move.
    if (moves('.ring[aria-pressed="true"]')[0] === first)
      ring(moves('.ring[aria-pressed="false"]')[0])();
    for (const press of [ring(first), ...presses]) press();
    const move = all("[data-confirm]")[0].value;
    if (move in said) continue;
    said[move] = all(".park-tray p")[0].textContent;
    for (const { dataset: { key }, ariaPressed } of all('.park-option:not([data-key="pass"])')) {
      const path = [first, ...presses, button(key)];
      if (ariaPressed === null) queue.push(path);
      else {
        button(key)();
        for (const stop of moves(".ring").filter((stop) => !offered.has(stop))) {
          offered.add(stop);
          queue.push([...path, ring(stop)]);
        }
        button(key)();
      }
    }
  }
  return said;
}"""


@pytest.mark.long
def test_every_way_to_spend_a_roll_is_reached_by_keyboard_and_said_in_a_sentence(visit):
    def lands(landing):
        return lambda view: view["roll"] and any(c["landing"] == landing for c in view["choices"])

    child, short = visit(), DEFINITION.edition("short")
    for game in (
        played_until(lambda view: view["roll"] == 6 and can_swap_twice(view)),
        played_until(lambda view: view["roll"] == 5 and view["where"][view["seat"]] == "train"),
        played_until(lands("ramp"), short, 2),
        played_until(lands("nobody"), short, 2),
    ):
        view = asked(game)
        said = child.resume(game, *["human"] * len(view["pawns"])).page.evaluate(EXPLORE)
        assert sorted(said) == sorted(view["legal"])
        for choice in view["choices"]:
            sentence = said[choice["move"]]
            assert re.fullmatch(r"[^.!]{8,64}[.!]", sentence)
            assert ("call a player" in sentence) == (choice["landing"] == "summon")
            assert ("nobody to call" in sentence) == (choice["landing"] == "nobody")


def test_the_train_is_dragged_tapped_or_keyed_to_another_stop(visit):
    game = played_until(lambda view: view["roll"] == 6 and view["where"][view["seat"]] == "train")
    ways = [c for c in asked(game)["choices"] if c["advance"] == 6]
    child = visit(size=TABLET).resume(game, *EVERYONE)
    page, confirm = child.page, child.button("Go!")
    ring(child, ways[0]).click()
    page.click(".park-grip")
    stops = page.locator('.ring[aria-label^="Stop the train"]')
    expect(stops).to_have_count(len({way["train"] for way in ways}))
    move, box = stops.last.get_attribute("data-move"), stops.last.bounding_box()
    assert move != confirm.get_attribute("value")

    child.button("Train").click()
    page.hover(".park-grip")
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    expect(confirm).to_have_attribute("value", move)

    child.button("Train").press("Enter")
    page.keyboard.press("ArrowRight")
    move = page.get_attribute(".ring:focus", "data-move")
    assert move != confirm.get_attribute("value")
    for _ in ("choose", "confirm"):
        page.keyboard.press("Enter")
    assert standing(child)["train"] == next(way["train"] for way in ways if way["move"] == move)


def test_everyone_in_the_parade_is_on_the_screen(visit):
    child = visit().resume(at("disneyland", "over", 4), *EVERYONE)
    players = child.page.locator('.parade svg:has(use[href*="#child-"])')
    expect(players).to_have_count(4)
    for width, height in ((320, 640), PHONE[::-1], TABLET):
        child.page.set_viewport_size({"width": width, "height": height})
        for player in players.all():
            expect(player).to_be_in_viewport(ratio=0.99)


def test_a_move_is_previewed_and_made_only_when_confirmed(visit):
    def can_ride(view):
        return any(c.get("aboard") and c["advance"] > view["roll"] for c in view["choices"])

    game = played_until(lambda view: view["round"] == 1 and can_ride(view))
    view = asked(game)
    furthest = max(view["choices"], key=lambda journey: journey["advance"])
    child = visit(size=PHONE, touch=True).resume(game, *EVERYONE)
    before = child.rev
    ring(child, furthest).tap()
    expect(child.page.locator(".park-pip")).to_have_count(view["roll"])
    child.page.locator('[data-key="aboard"]').tap()
    aboard = child.button("Hop off").is_visible()
    assert standing(child)["rev"] == before
    child.button("Go!").tap()
    after = standing(child)
    assert after["pawns"][view["seat"]] == furthest["space"]
    assert (after["rider"] == view["seat"]) == aboard


def test_on_a_phone_each_ring_has_a_finger_of_room_to_itself(visit):
    game = played_until(lambda view: view["roll"] == 5)
    child = visit(size=PHONE, touch=True).resume(game, *EVERYONE)
    boxes = [ring.bounding_box() for ring in child.page.locator(".ring").all()]
    corners = [(box["x"], box["y"]) for box in boxes]
    assert min(dist(*pair) for pair in combinations(corners, 2)) >= 44


def test_a_corner_within_reach_is_selected_and_one_press_plays_or_passes(visit):
    game = played_until(
        lambda view: view["round"] == 1 and view["roll"] and landings_on_goals(view)
    )
    child = visit().resume(game, *EVERYONE)
    expect(child.page.locator(".park-tray p")).to_contain_text("play for the bag!")
    child.button("Go!").click()
    expect(child.page.locator(".toy")).to_be_visible()

    child.resume(game, *EVERYONE).button("Not now").click()
    expect(child.page.locator(".park-tray p")).not_to_contain_text("play for")
    child.button("Go!").click()
    expect(child.page.locator(".bar")).to_have_attribute("data-turn", f"{game.waiting[0] + 1}")


def test_a_beginner_is_not_asked_where_to_push_the_train(visit):
    game = played_until(lambda view: view["round"] == 1 and view["roll"] == 6)
    page = visit().resume(game, *[{"player": "human", "age": "grown"}] * 4).page
    rings = page.locator(".ring")
    assert 0 < rings.count() < len({way["space"] for way in asked(game)["choices"]})
    for mark in page.locator('.ring[aria-pressed="false"]').element_handles():
        mark.press("Enter")
        expect(page.locator(".park-tray")).not_to_contain_text("push")
        expect(page.locator('.park-grip, [data-key="train"]')).to_have_count(0)


def test_tapping_a_space_out_of_reach_says_why_and_what_it_is(visit):
    game = played_until(lambda view: view["round"] == 1 and view["roll"] == 1)
    kinds = [space["kind"] for space in game.edition.data["park"]["spaces"]]
    child = visit().resume(game, *EVERYONE)
    child.page.click(f'[data-space="{kinds.index("minnie")}"]')
    said = (
        "You can\u2019t get there with a 1. Minnie\u2019s space: call another player over to you."
    )
    expect(child.page.locator(".why-not")).to_have_text(said)


def test_an_opponent_is_summoned_by_tapping_their_pawn(visit):
    game = played_until(lambda view: view["prompt"] == "summon" and len(set(view["pawns"])) == 4)
    view = asked(game)
    choice = view["choices"][-1]
    child = visit().resume(game, *EVERYONE)
    pawn = child.page.locator(f'.park-pawn[data-seat="{choice["seat"]}"]').bounding_box()
    child.page.mouse.click(pawn["x"] + pawn["width"] / 2, pawn["y"] + pawn["height"] / 2)
    child.button("Call!").click()
    assert standing(child)["pawns"][choice["seat"]] == view["pawns"][view["seat"]]


def test_a_castle_flight_goes_to_the_space_that_is_tapped(visit):
    game = played_until(lambda view: view["prompt"] == "fly")
    child = visit().resume(game, *EVERYONE)
    child.page.click('[data-move="fly to 0"]')
    child.button("Go!").click()
    assert standing(child)["pawns"][game.waiting[0]] == 0


@pytest.mark.parametrize("wanted", [can_swap_twice, lambda view: view["prompt"] == "labyrinth"])
def test_every_control_is_in_sight_and_finger_sized_however_the_screen_turns(visit, wanted):
    game = played_until(wanted)
    child = visit(locale="fr-FR").resume(game, *EVERYONE)
    for swap in [c for c in asked(game)["choices"] if c.get("put_down")][-1:]:
        ring(child, swap).click()
    for width, height in ((320, 640), PHONE, PHONE[::-1], TABLET, TABLET_WIDE, DESKTOP):
        child.page.set_viewport_size({"width": width, "height": height})
        child.page.evaluate(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
        )
        assert child.page.evaluate(AWKWARD) == [], (width, height)
        for label in child.page.locator(".park-option span").all():
            assert label.evaluate("(it) => it.scrollWidth <= it.clientWidth"), (width, height)


def test_staying_on_a_corner_is_said_to_give_no_new_go(visit):
    def stays(view):
        return [c for c in view["choices"] if c.get("advance") == 0 and not c["aboard"]]

    game = played_until(lambda v: stays(v) and v["pawns"][v["seat"]] in v["goals"][v["seat"]])
    child = visit().resume(game, *EVERYONE)
    ring(child, stays(asked(game))[0]).click()
    expect(child.page.locator(".park-tray p")).to_contain_text("with no new go.")


def test_spaces_scattered_at_random_are_drawn_as_a_path_that_can_be_followed(visit):
    game = played_until(
        lambda view: view["roll"], odd_edition(40, [1000, 700], scattered, rail=1.1), 2
    )
    child = visit().resume(game, "human", "human")
    middles = child.page.locator(".park-tile").evaluate_all(
        "tiles => tiles.map(({ transform }) => transform.baseVal[0].matrix).map((m) => [m.e, m.f])"
    )
    for n, middle in enumerate(middles):
        _, *nearest = sorted(middles, key=lambda other, middle=middle: dist(middle, other))[:3]
        assert sorted(nearest) == sorted([middles[n - 1], middles[(n + 1) % len(middles)]])


ODD = {
    "longest": lambda: odd_edition(96, [5000, 3000], clover, rail=1.09, maze=meadow()),
    "inside out": lambda: odd_edition(
        20, [1, 4], lambda a: circle(-a), rail=0.7, castle=(1.2, 1.2)
    ),
}


@pytest.mark.parametrize("name", ODD)
def test_an_odd_edition_is_drawn_whole_and_can_be_played(visit, name):
    edition = ODD[name]()
    child = visit(size=PHONE, touch=True)
    child.resume(
        played_until(lambda view: view["prompt"] == "challenge", edition, 2), "human", "human"
    )
    boxes = child.page.locator(".park-tile").evaluate_all(
        "tiles => tiles.map((tile) => tile.getBoundingClientRect().toJSON())"
    )
    frame = child.page.locator(".park-frame").bounding_box()
    assert len(boxes) == len(edition.data["park"]["spaces"])
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= frame["width"]
        assert frame["y"] <= box["top"] < box["bottom"] <= frame["y"] + frame["height"]
    for prompt in ("travel", "labyrinth"):
        game = played_until(lambda view, prompt=prompt: view["prompt"] == prompt, edition, 2)
        before = child.resume(game, "human", "human").rev
        child.move()
        assert child.rev > before
