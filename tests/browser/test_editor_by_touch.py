"""The editor on a small phone, under a finger that is quick and a few pixels out."""

from io import BytesIO
from math import dist
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.owner import Owner, printed, shipped

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}><circle r="99"/>{}</svg>'
SIZED = 'width="800" height="600"'


def in_a_hurry(visit, game, size):
    owner = Owner(visit(size=size, touch=True), game)
    owner.page.evaluate("pace = 250")
    return owner


def shaky(points, luck):
    """Up to 3 px out each way, on a drawing 1,000 units wide that is shown at about 340 px."""
    return [[value + luck.uniform(-9, 9) for value in point] for point in points]


def pick(owner, kind):
    """Without scrolling."""
    option = owner.page.get_by_role("button", name=kind, exact=True)
    expect(option).to_be_in_viewport(ratio=0.7)
    box = option.bounding_box()
    owner.visitor.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("size", [UPRIGHT, pytest.param(SIDEWAYS, marks=pytest.mark.long)])
def test_a_map_is_traced_with_roads_that_end_short(visit, size):
    real, luck = shipped("goofy")["map"], Random(1)
    places = {space["name"]: space["at"] for space in real["spaces"]}
    roads = [[places[name] for name in road] for road in real["roads"]]
    owner = in_a_hurry(visit, "goofy", size)
    owner.photograph(printed(real["size"], real["spaces"], roads), (1600, 1200))
    for space in real["spaces"]:
        owner.tap(*shaky([space["at"]], luck))
        if space["kind"] not in ("start", "die"):
            pick(
                owner,
                f"{space['colour']} pin".capitalize()
                if "colour" in space
                else space["kind"].title(),
            )
    tapped = owner.draft["map"]["spaces"]
    assert [space["kind"] for space in tapped] == [space["kind"] for space in real["spaces"]]
    short = 16 * owner.size[0] / owner.page.locator("rect.ed-sheet").bounding_box()["width"]
    for *road, before, last in roads:
        share = max(0.55, 1 - short / dist(before, last))
        end = [a + (b - a) * share for a, b in zip(before, last, strict=True)]
        owner.drag(*shaky([*road, before], luck), end)
    assert owner.draft["map"]["spaces"] == tapped
    owner.drag(tapped[0]["at"], (990, 600))
    assert owner.draft["map"]["spaces"] == tapped
    owner.hold_and_drag(tapped[0]["at"], (990, 600))
    assert owner.draft["map"]["spaces"][0]["at"] == pytest.approx([990, 600], abs=6)
    traced = registry.edition_from(owner.keep()).form.map
    assert traced.neighbours() == registry.find_edition("goofy").form.map.neighbours()


@pytest.mark.parametrize("size", [SIDEWAYS, pytest.param(UPRIGHT, marks=pytest.mark.long)])
def test_a_park_is_traced_and_keeps_its_stops_when_a_space_comes_and_goes(visit, size):
    real, luck = shipped("disneyland")["park"], Random(1)
    spaces, points = real["spaces"], [space["at"] for space in real["spaces"]]
    owner = in_a_hurry(visit, "disneyland", size)
    owner.photograph(printed(real["size"], spaces, [points]), (1600, 1200))
    for space in spaces:
        owner.tap(*shaky([space["at"]], luck))
        if space["kind"] not in ("main_street", "path"):
            pick(owner, space["kind"].title().replace("_", " ").replace("land", "\N{SHY}land"))
    assert owner.problems() == set()
    traced = owner.draft["park"]["spaces"]
    assert [space["kind"] for space in traced] == [space["kind"] for space in spaces]

    def stops():
        return owner.page.locator(".ed-stops circle").evaluate_all(
            "(all) => all.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value])"
        )

    owner.size = owner.draft["park"]["size"]
    owner.drag(stops()[5], (500, 300))
    placed = stops()[5]
    assert placed == pytest.approx([500, 300], abs=6)
    owner.tap(traced[1]["at"])
    owner.press("Remove space 2")
    assert placed in stops()
    owner.tap(traced[1]["at"])
    assert owner.keep()["park"]["spaces"][10]["rail"] == placed


def picture_file(size, name="board.png"):
    picture, content = Image.new("1", size), BytesIO()
    picture.putpixel((0, 0), name != "blank.png")
    picture.save(content, "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": content.getvalue()}


def svg_file(size, inside=""):
    content = SVG.format(size, inside).encode()
    return {"name": "board.svg", "mimeType": "image/svg+xml", "buffer": content}


def test_a_useless_picture_is_refused_and_a_corner_follows_the_least_drag(visit):
    owner = Owner(visit(size=SIDEWAYS, touch=True), "goofy")
    page = owner.page
    for file, reason in [
        ({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"Dear Goofy"}, "not a picture"),
        (picture_file((200, 120)), "only 200 by 120 pixels"),
        (picture_file((4000, 400)), "too narrow"),
        (picture_file((16000, 16000)), "under 250 megapixels"),
        (picture_file((400, 300), "blank.png"), "all one colour"),
        (svg_file(SIZED, '<foreignObject width="9" height="9"/>'), "a foreignObject"),
        (svg_file('viewBox="0 0 800 600"'), "its width and height"),
        (svg_file('width="100%" height="100%"'), "its width and height"),
    ]:
        page.locator('input[accept="image/*"]').last.set_input_files(file)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(reason)
    page.locator('dialog[open] input[accept="image/*"]').set_input_files(svg_file(SIZED))
    ring = page.locator(".ed-handle").first
    expect(ring).to_be_in_viewport(ratio=1)
    assert page.locator("rect.ed-sheet").bounding_box()["width"] > 340
    before = ring.bounding_box()
    x, y = before["x"] + 4, before["y"] + before["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 3, y)
    page.mouse.up()
    assert ring.bounding_box()["x"] == pytest.approx(before["x"] + 3, abs=0.6)
    owner.touch([(x, y)], [(x + 5, y)])
    assert ring.bounding_box()["x"] == pytest.approx(before["x"] + 8, abs=1)
    owner.size = 800, 600
    owner.drag((704, 72), (180, 72))
    expect(page.get_by_role("button", name="Straighten it")).to_be_disabled()
    expect(page.get_by_role("dialog")).to_contain_text("too close")
