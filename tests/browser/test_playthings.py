"""What is on a board plays back when touched, and leaves the game alone."""

from playwright.sync_api import expect

from tests.browser.parks import circle, odd_edition, played_until
from tests.browser.visitor import PHONE, TABLET_WIDE
from tests.server.positions import at

LANDS = ["Adventureland", "Discoveryland", "Fantasyland", "Frontierland", "Main Street"]

# Notes what holds each thing that is set moving, and counts the motes, however briefly they show.
WATCH = """() => {
  [window.moved, window.motes] = [[], 0];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    moved.push(this);
    return animate.apply(this, how);
  };
  const count = (changes) => {
    for (const { addedNodes } of changes)
      motes += [...addedNodes].filter((node) => node.matches?.(".mote")).length;
  };
  new MutationObserver(count).observe(document.body, { childList: true });
}"""
MOVED = "(thing) => moved.some((part) => thing.contains(part))"


def touch(visitor, thing, across=0.5, down=0.5):
    visitor.finish_animations()
    box = thing.bounding_box()
    visitor.tap(box["x"] + box["width"] * across, box["y"] + box["height"] * down)


def plays_back(visitor, selector, **where):
    thing = visitor.page.locator(selector).first
    touch(visitor, thing, **where)
    visitor.page.wait_for_function(MOVED, arg=thing.element_handle())


def test_the_park_plays_back_on_anybodys_turn_and_a_ring_keeps_its_tap(visit):
    game = played_until(
        lambda view: view["roll"] and view["round"] == 5 and view["where"][0] != "train"
    )
    player = visit(size=TABLET_WIDE, speed=8).resume(game, *["human"] * 4)
    spectator = visit(size=TABLET_WIDE, speed=8).join(player.table_id)
    before = player.rev
    for visitor in (player, spectator):
        visitor.page.evaluate(WATCH)
        for sight in ("adventureland", "frontierland", "fantasyland", "discoveryland", "ramp"):
            plays_back(visitor, f'[data-sight="{sight}"]')
        plays_back(visitor, '[data-sight="dragon"]', down=0.75)
    for piece in (".park-train", '.park-pawn[data-seat="0"]'):
        plays_back(spectator, piece)
    expect(spectator.page.locator(".bubble")).to_contain_text("Lily")
    plays_back(spectator, '.park-pawn[data-seat="0"]')
    expect(spectator.page.locator(".bubble")).to_have_count(0)

    mark = player.page.locator('.ring[aria-pressed="false"]').last.element_handle()
    touch(player, mark)
    assert mark.get_attribute("aria-pressed") == "true"
    assert player.device.get(f"/api/tables/{player.table_id}")["rev"] == before


def test_the_road_map_plays_back(visit):
    visitor = visit(size=TABLET_WIDE, speed=8).resume(at("goofy", "play_card"), "human", "human")
    visitor.press()
    expect(visitor.page.locator(".g-held .target")).to_have_count(4)
    before = visitor.rev
    visitor.page.evaluate(WATCH)
    for thing in ('[data-landmark="mesa"]', '[data-pawn="1"]', ".g-bus", ".g-hat"):
        plays_back(visitor, thing, down=0.6)
    plays_back(visitor, '.g-space[aria-label*="the concert"]')
    assert visitor.device.get(f"/api/tables/{visitor.table_id}")["rev"] == before


def test_with_motion_off_a_touch_still_shows_and_with_no_network_does_no_harm(visit):
    game = played_until(lambda view: view["roll"])
    visitor = visit().resume(game, *["human"] * 4)
    visitor.page.evaluate(WATCH)
    touch(visitor, visitor.page.locator('[data-sight="adventureland"]'))
    visitor.page.wait_for_function("() => motes > 0")
    assert visitor.page.evaluate("moved.length") == 0

    cut_off = visit().resume(game, *["human"] * 4)
    cut_off.page.route("**/act.js*", lambda route: route.abort())
    with cut_off.page.expect_event("requestfailed"):
        touch(cut_off, cut_off.page.locator('[data-sight="adventureland"]'))
    expect(cut_off.page.locator(".bubble")).to_contain_text("galleon")
    cut_off.move()


def test_any_park_names_its_five_lands_where_they_can_be_read(visit):
    visitor = visit(size=PHONE)
    for edition in (None, odd_edition(20, [3, 1], circle)):
        game = played_until(lambda view: view["prompt"] == "challenge", edition, 2)
        signs = visitor.resume(game, "human", "human").page.locator(".park-sign text")
        assert sorted(signs.all_text_contents()) == LANDS
        boxes = signs.evaluate_all("all => all.map((it) => it.getBoundingClientRect().toJSON())")
        for n, box in enumerate(boxes):
            assert 0 <= box["left"] < box["right"] <= PHONE[0]
            for other in boxes[:n]:
                beside = box["left"] >= other["right"] or other["left"] >= box["right"]
                assert beside or abs(box["top"] - other["top"]) >= 11
