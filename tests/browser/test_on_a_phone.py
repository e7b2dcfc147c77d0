"""Both boards on a phone: what matters is large, in sight, and under nothing else."""

from random import Random

from playwright.sync_api import expect

from daytrip import registry
from daytrip.engine.definition import Setup
from daytrip.engine.game import Game
from daytrip.server.guard import new_key
from tests.browser.parks import DEFINITION, played_until
from tests.browser.visitor import PHONE, TABLET, TABLET_WIDE
from tests.server.test_keepsakes import played

SMALL_PHONE = (360, 640)
ZOE = {"player": "human", "name": "Zoe", "age": "child", "face": 3, "head_start": 6}

# Whether the middle of a thing is in the camera's frame, or else a marker points to it.
FOUND = """(selector) => {
  const box = (it) => document.querySelector(it).getBoundingClientRect();
  const [{ x, y, width, height }, frame] = [box(selector), box(".camera")];
  const [across, down] = [x + width / 2, y + height / 2];
  if (document.querySelector(".out-of-sight").checkVisibility()) return "marked";
  const within = across > frame.left && across < frame.right && down > frame.top;
  return within && down < frame.bottom ? "in sight" : "lost";
}"""
# Whether the boxes of any two, one from each selector, share more than an edge.
OVERLAP = """(selectors) => {
  const [some, others] = selectors.map((it) => [...document.querySelectorAll(it)]);
  return some.some((one) => others.some((other) => {
    const [a, b] = [one, other].map((it) => it.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return one !== other && Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y)) > 1;
  }));
}"""
# The lands whose ribbons lie over any paint of a landmark's, along their edges.
OVER_LANDMARKS = """() => [...document.querySelectorAll(".park-sign")].filter((sign) => {
  const { left, right, top, bottom } = sign.querySelector("path").getBoundingClientRect();
  const under = (x, y) => document.elementsFromPoint(x, y).some((it) => it.closest("[data-sight]"));
  for (let x = left; x <= right; x += 4) if (under(x, top) || under(x, bottom)) return true;
  for (let y = top; y <= bottom; y += 4) if (under(left, y) || under(right, y)) return true;
  return false;
}).map((sign) => sign.textContent)"""
# A toy's result stays on its slip for as long as the test needs.
LEAVE_A_SLIP = """async () => {
  await (await import("./games/disneyland/toys/index.js")).loadToys("mountain");
  const { leaveResult } = await import("./games/disneyland/toys/endings.js");
  const stage = document.querySelector(".stage");
  for (const player of ["Nina", "Sam"]) leaveResult(stage, { name: "mountain", player }, "trolley");
  for (const slip of stage.querySelectorAll(".toy-result")) slip.remove = () => {};
}"""
CONCERT = '.g-space[aria-label*="the concert"]'


def drive(wanted, players=2, edition="standin"):
    """A game of Goofy in which the first seat, with a head start, has such a drive to choose."""
    luck, setup = Random(3), Setup(players, head_starts=(6, *[0] * (players - 1)))
    for _ in range(300):
        game = Game(registry.GAMES["goofy"].edition(edition), setup, manual=True)
        while not game.result:
            if game.chance:
                game.resolve(luck.choice(list(game.chance.odds)))
                continue
            view = game.view(game.waiting[0]).as_dict()
            if view["seat"] == 0 and view["prompt"] == "move" and wanted(view):
                return game, view
            game.play(view["seat"], luck.choice(view["legal"]))
    raise AssertionError("No game came to such a drive.")


def resize(visitor, size):
    visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
    visitor.page.evaluate(
        "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
    )


def test_a_child_has_a_large_map_and_few_rings_and_may_turn_the_phone(visit):
    game, view = drive(lambda view: len(view["choices"]) >= 9, 3, "short")
    zoe = visit(size=PHONE, touch=True).resume(game, ZOE, "steady", "steady")
    page = zoe.page
    expect(page.locator(".ring")).to_have_count(len(view["legal"]))
    expect(page.locator(".ring:not(.g-spare)")).to_have_count(4)
    expect(page.locator('[data-seat="0"] [data-card] [data-face="3"]')).to_be_visible()
    spare = page.locator(".g-spare").first
    space = spare.get_attribute("data-to")
    spare.tap()
    for size in (PHONE, SMALL_PHONE, PHONE[::-1], PHONE):
        resize(zoe, size)
        assert page.locator(".g-map").bounding_box()["height"] > size[1] / 2
        assert page.evaluate(FOUND, CONCERT) == "in sight"
        expect(page.locator(".head-start")).to_be_in_viewport(ratio=1)
        chosen = f'.ring[aria-pressed="true"][data-to="{space}"]'
        assert page.evaluate(OVERLAP, [f"{chosen} .ring-edge", f'.g-space[data-space="{space}"]'])
    zoe.button("Go!").tap()
    expect(page.locator("#live")).to_contain_text("drives to")


def test_on_the_big_map_nothing_covers_a_car_a_token_or_a_word(visit):
    game, _ = drive(lambda view: len(view["players"][0]["tokens"]) >= 3)
    zoe = visit(size=SMALL_PHONE).resume(game, ZOE, "steady")
    page = zoe.page
    for size in (TABLET_WIDE, PHONE, PHONE[::-1], SMALL_PHONE):
        resize(zoe, size)
        assert page.evaluate(FOUND, CONCERT) != "lost"
        assert not page.evaluate(OVERLAP, [".g-tokens svg"] * 2)
    # Close in, and drag the car into the corner where the button usually is.
    frame, car = page.locator(".camera").bounding_box(), page.locator('[data-pawn="0"]')
    page.mouse.move(frame["x"] + 100, frame["y"] + 100)
    page.mouse.wheel(0, -700)
    expect(page.locator(".see-all")).to_be_visible()
    resize(zoe, SMALL_PHONE)
    start, button = car.bounding_box(), page.locator(".see-all").bounding_box()
    page.mouse.down()
    for share in (0.1, 1):
        page.mouse.move(
            frame["x"] + 100 + share * (button["x"] - start["x"]),
            frame["y"] + 100 + share * (button["y"] - start["y"]),
        )
    page.mouse.up()
    assert not page.evaluate(OVERLAP, [".see-all", "[data-pawn]"])

    page.click('.g-panel[data-seat="0"]')
    words = page.locator(".g-leaf li i")
    expect(words.first).to_be_attached()
    whole = "all => all.every((it) => it.scrollWidth <= it.clientWidth && it.clientHeight < 20)"
    assert words.evaluate_all(whole)


def test_the_train_is_never_lost_while_a_move_is_chosen(visit):
    zoe, found = visit(size=PHONE), set()
    for number in (1, 3, 5):
        game = played_until(lambda view, number=number: view["roll"] and view["round"] == number)
        found.add(zoe.resume(game, *["human"] * 4).page.evaluate(FOUND, ".park-train"))
    assert found == {"in sight", "marked"}


def test_no_land_s_name_covers_a_landmark(visit):
    zoe = visit(size=PHONE)
    for name in DEFINITION.editions:
        game = played_until(lambda view: view["roll"], DEFINITION.edition(name), 2)
        # A watcher's camera shows the whole park.
        zoe.join(zoe.server.plant(game, ["human"] * 2, new_key()))
        for size in (SMALL_PHONE, PHONE[::-1], TABLET, TABLET_WIDE, PHONE):
            resize(zoe, size)
            expect(zoe.page.locator(".park-sign")).to_have_count(5)
            assert zoe.page.evaluate(OVER_LANDMARKS) == [], (name, size)


def test_a_toy_s_slip_is_clear_of_the_maze_and_its_buttons(visit):
    game = played_until(lambda view: view["prompt"] == "labyrinth", players=2)
    zoe = visit(size=PHONE, locale="fr-FR").resume(game, "human", "human")
    zoe.page.evaluate(LEAVE_A_SLIP)
    for size in (SMALL_PHONE, SMALL_PHONE[::-1], PHONE[::-1], TABLET, TABLET_WIDE, PHONE):
        resize(zoe, size)
        expect(zoe.page.locator(".toy-result:visible")).to_contain_text("Sam")
        assert not zoe.page.evaluate(OVERLAP, [".toy-result", ".maze :is(.camera, button)"]), size


def test_every_medal_stays_in_sight_while_the_passports_are_filled(visit):
    zoe = visit(size=PHONE, locale="fr-FR").open()
    for name in ("Zoe", "Papa"):
        zoe.add_person(name)
    people = [{"player": "human", "name": name} for name in ("Zoe", "Papa")]
    page = zoe.resume(played("disneyland", 4, 1), *people, "steady", "steady").page
    medals, last = page.locator(".podium > li"), page.locator(".next-hat").nth(1)
    expect(medals).to_have_count(4)
    for size in (PHONE, SMALL_PHONE, PHONE[::-1]):
        resize(zoe, size)
        last.scroll_into_view_if_needed()
        for each in (*medals.all(), last):
            expect(each).to_be_in_viewport(ratio=0.98)


def test_the_labyrinth_s_buttons_go_with_their_question_on_a_slow_link(visit):
    game = played_until(lambda view: view["prompt"] == "labyrinth", players=2)
    zoe = visit(size=PHONE, touch=True).resume(game, *[{"player": "human", "help": "easy"}] * 2)
    expect(zoe.button("Give up")).to_be_visible()
    zoe.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    zoe.page.locator(".maze .ring").first.tap()
    expect(zoe.page.locator(".maze :is(.ring, .park-controls button)")).to_have_count(0)
