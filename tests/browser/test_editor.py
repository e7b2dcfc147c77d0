"""The board editor, from a skewed photo to the end of a game."""

import json
from itertools import pairwise

import pytest
from PIL import ImageColor
from playwright.sync_api import expect

from daytrip import registry
from tests.browser.owner import Owner, ink_of, printed, shipped
from tests.browser.visitor import PHONE, TABLET, TABLET_WIDE

STAND_IN = "Coast to coast (stand-in board)"
SPACES_ON_THE_PHOTO = """(photo) => {
  const { x, y, width, height } = photo.getBoundingClientRect();
  return [...photo.closest("svg").querySelectorAll(":is(.g-space, .park-tile)[data-space]")]
    .map((space) => space.getScreenCTM())
    .map(({ e, f }) => [(e - x) / width, (f - y) / height]);
}"""


def assert_traced(owner, spaces, traced, size):
    """The photo is straight, keeps the board's shape, and has each space where it was tapped."""
    assert size == pytest.approx(owner.size, rel=0.02)
    for space, found in zip(spaces, traced, strict=True):
        assert (found["kind"], found.get("colour")) == (space["kind"], space.get("colour"))
        assert found["at"] == pytest.approx(space["at"], abs=12)


def assert_straight(owner, spaces):
    for space, colour in zip(spaces, owner.colours_at(s["at"] for s in spaces), strict=True):
        assert colour == pytest.approx(ImageColor.getrgb(ink_of(space)), abs=24), space


def assert_played_on(photo, spaces, size):
    """The table has each space where the photo shows it."""
    expect(photo).to_be_visible()
    for space, shares in zip(spaces, photo.evaluate(SPACES_ON_THE_PHOTO), strict=True):
        assert [shares[0] * size[0], shares[1] * size[1]] == pytest.approx(space["at"], abs=12)


@pytest.mark.long
def test_a_goofy_map_of_35_spaces_is_traced_from_a_photo_and_played_on_it(visit):
    real = shipped("goofy")["map"]
    real["spaces"].append({"name": "Maine", "kind": "pin", "colour": "green", "at": [945, 110]})
    real["roads"].append(["Home", "Maine", "Niagara Falls"])
    places = {space["name"]: space["at"] for space in real["spaces"]}
    roads = [[places[name] for name in road] for road in real["roads"]]
    zoe = visit(size=TABLET_WIDE, touch=True)
    sent, frames = [], []
    zoe.page.on("request", lambda request: sent.append(request.post_data or ""))
    zoe.page.on("websocket", lambda socket: socket.on("framesent", lambda got: frames.append(got)))
    owner = Owner(zoe, "goofy")
    owner.photograph(printed(real["size"], real["spaces"], roads), (4032, 3024))
    assert_straight(owner, real["spaces"])
    for space in real["spaces"]:
        owner.tap(space["at"])
        if space["kind"] not in ("start", "die"):
            owner.press(
                f"{space['colour'].title()} pin" if "colour" in space else space["kind"].title()
            )
    for road in roads:
        owner.drag(*road)
    assert owner.problems() == set()
    edition = owner.keep()
    print(f"{owner.gestures} gestures")
    assert len(real["spaces"]) == 35
    assert owner.gestures < 150

    traced = edition["map"]
    assert_traced(owner, real["spaces"], traced["spaces"], traced["size"])
    original = registry.edition_from(shipped("goofy") | {"map": real})
    assert registry.edition_from(edition).form.map.neighbours() == original.form.map.neighbours()

    zoe.button("Start").click()
    zoe.wait_to_be_asked()
    assert_played_on(zoe.page.locator(".g-map image"), real["spaces"], real["size"])
    table = zoe.page.url.rpartition("/")[2]
    granny = visit().join(table)
    expect(granny.page.locator(".g-scenery")).to_be_visible()
    expect(granny.page.locator(".g-map image")).to_have_count(0)
    granny.page.close()
    zoe.play_to_the_end()
    record = zoe.device.get(f"/api/tables/{table}/record")
    assert record["edition"] == edition
    key = owner.kept("My board")["photo"]
    assert any('"move"' in frame for frame in frames)
    for message in [*sent, *frames, json.dumps(record)]:
        assert len(message) < 40_000
        assert not any(trace in message for trace in (key, "blob:", "photo"))


@pytest.mark.long
def test_a_park_is_traced_from_a_photo_and_played_on_it(visit):
    short = shipped("disneyland", "short")
    spaces = [
        {"kind": space["kind"], "at": [value / 0.9 for value in space["at"]]}
        for space in short["park"]["spaces"]
    ]
    zoe = visit(size=TABLET, touch=True)
    owner = Owner(zoe, "disneyland")
    path = [space["at"] for space in [*spaces, spaces[0]]]
    owner.photograph(printed((1000, 711), spaces, [path]), (1600, 1200))
    assert_straight(owner, spaces)
    for space in [*spaces[:6], *spaces[7:], spaces[6]]:  # one is missed, and put in afterwards
        if space is spaces[6]:
            assert owner.problems() == {"length"}
        owner.tap(space["at"])
        if space["kind"] not in ("main_street", "path"):
            owner.press(space["kind"].title().replace("_", " ").replace("land", "\N{SHY}land"))
    owner.tap((30, 30))  # a slip of the finger
    assert owner.problems() == {"odd_loop"}
    owner.press("Undo")
    assert owner.problems() == set()

    owner.turn_to("labyrinth")
    rows = short["labyrinth"]["maze"].split("\n")
    for label, count in [("Squares across", 2), ("Squares down", 3)]:
        for _ in range(count):
            owner.press(f"{label}: one less")
    owner.press("Clear the labyrinth")
    assert owner.problems() == {"gateways", "rabbits", "circles"}
    owner.size = 9, 9
    marks = {(x + 0.5, y + 0.5): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    hedges = [(x, y) for (x, y), mark in marks.items() if mark == "#" and 1 < x < 8 and 1 < y < 8]
    for one, other in pairwise([*hedges, (0, 0)]):
        owner.drag(one, other) if other == (one[0] + 1, one[1]) else owner.tap(one)
    brushes = ["Bottle", "Gateway", "White Rabbit", "Small door", "Normal door", "Big door"]
    for brush, painted in zip(brushes, "oGRsnb", strict=True):
        owner.press(brush)
        for square in (square for square, mark in marks.items() if mark == painted):
            owner.tap(square)
    edition = owner.keep()
    print(f"{owner.gestures} gestures")
    assert owner.gestures < 150

    owner.size = 1000, 711
    park = edition["park"]
    assert_traced(owner, spaces, park["spaces"], park["size"])
    assert edition["labyrinth"] == short["labyrinth"]
    for traced, real in zip(park["spaces"][::2], short["park"]["spaces"][::2], strict=True):
        assert traced["rail"] == pytest.approx([value / 0.9 for value in real["rail"]], abs=25)
    zoe.start("disneyland", {"player": "human", "help": "hand"}, "steady", edition=edition)
    assert_played_on(zoe.page.locator(".park-frame image"), spaces, owner.size)
    zoe.play_to_the_end()


@pytest.mark.parametrize("game", registry.GAMES)
def test_opening_and_saving_a_file_changes_nothing(visit, game):
    owner = Owner(visit(size=PHONE), game)
    assert owner.visitor.violations() == []
    content = registry.GAMES[game].edition_file("short")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
    owner.page.set_input_files('input[accept=""]', file)
    owner.page.wait_for_selector(".ed-tabs")
    for tab in owner.page.locator(".ed-tabs > button").all():
        tab.click()
        assert owner.problems() == set()
        assert owner.visitor.violations() == []
    assert registry.open_edition(owner.saved_file()).data == shipped(game, "short")


@pytest.mark.parametrize(
    ("game", "right", "wrong", "code"),
    [
        ("goofy", 'kind = "concert"', 'kind = "die"', "none_of_kind"),
        ("disneyland", 'kind = "mickey"', 'kind = "tinker_bell"', "many_of_kind"),
    ],
)
def test_a_file_opens_with_the_problems_that_the_editor_can_mend(visit, game, right, wrong, code):
    owner = Owner(visit(), game)
    text = registry.GAMES[game].edition_file("standin").decode()

    def choose(spoilt):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": spoilt.encode()}
        owner.page.set_input_files('input[accept=""]', file)

    choose(text.replace(right, 'kind = "moat"'))
    expect(owner.page.locator(".sheet .problems")).to_contain_text("moat")
    owner.press("Close")
    choose(text.replace(right, wrong))
    assert owner.problems() == {code}
    for tab in owner.page.locator(".ed-tabs > button").all():
        tab.click()
    expect(owner.page.get_by_role("button", name="Keep it and play")).to_be_disabled()


def test_changes_show_their_problems_are_undone_and_outlast_a_reload(visit):
    owner = Owner(visit(touch=True), "goofy")
    page, faults = owner.page, owner.page.locator(".ed-faulty")
    owner.begin_with(STAND_IN)
    before = owner.draft
    owner.tap((703, 192))
    name = page.get_by_label("Name of the place")
    name.fill("Chicago")
    assert owner.problems() == {"same_name"}
    expect(faults).to_have_count(2)
    name.fill("<b>Motown")
    assert owner.problems() == set()
    owner.hold_and_drag((703, 192), (700, 140))
    owner.tap((900, 400))
    assert owner.problems() == {"unreachable"}
    expect(faults).to_have_count(1)
    owner.drag((900, 400), (765, 380))
    assert owner.problems() == set()
    owner.tap((835, 391))
    owner.press("Remove this road")
    assert owner.problems() == {"unreachable"}
    for _ in range(5):
        page.keyboard.press("Control+z")
    assert owner.draft == before
    for _ in range(2):
        owner.press("Redo")

    owner.turn_to("cards")
    owner.press("green")
    assert owner.problems() == {"twin_card"}
    twins = page.locator(".g-cards-edited [data-faulty]")
    expect(twins).to_have_count(2)
    expect(twins.last).to_have_accessible_name(
        "Roxanne: 1 green, 1 or 2 spaces. Roxanne\u2019s 1 is the twin of a card of Max\u2019s. !"
    )
    page.get_by_role("spinbutton", name="Number").fill("13")
    owner.turn_to("box")
    owner.press("Joker tokens: one less")
    assert owner.problems() == {"tokens"}
    for label in ["Car tokens", "Goofy on face 1", "Best seat", "Cactus", "Powerline\u2019s track"]:
        owner.press(f"{label}: one more")
    page.reload()
    expect(page.locator('[data-page="box"]')).to_have_attribute("aria-current", "true")

    owner.turn_to("finish")
    owner.press("Try it")
    findings = page.locator(".ed-findings")
    expect(findings).to_contain_text("The bots played 240 games.")
    for words in ["minutes on the screen", "lasts about", "hardly matters who", "characters are"]:
        expect(findings).to_contain_text(words)
    edition = owner.keep()
    assert edition["map"]["spaces"][2]["at"] == pytest.approx([700, 140], abs=2)
    assert edition["map"]["roads"][8] == ["<b>Motown", "Appalachians"]
    assert edition["characters"][0]["cards"][0] == {
        "number": 13,
        "colour": "green",
        "moves": [1, 2],
    }
    assert (edition["tokens"][-2:], edition["die"][0]) == (["car", "car"], ["powerline", "goofy"])
    assert (edition["seats"][0], edition["scrapbook"]["cactus"], edition["powerline"]) == (
        13,
        10,
        10,
    )


def test_a_draft_with_problems_is_marked_saved_and_opened_again(visit):
    owner = Owner(visit(size=(360, 640), touch=True), "goofy")
    page = owner.page
    owner.begin_with(STAND_IN)
    for typed in ["Motown", "Chicago"]:
        owner.tap((703, 192))
        page.get_by_label("Name of the place").fill(typed)
    owner.press("Undo")
    assert owner.draft["map"]["spaces"][2]["name"] == "Motown"
    owner.press("Start")
    assert owner.problems() == {"many_of_kind"}
    expect(page.locator(".ed-faulty")).to_have_count(2)
    page.get_by_label("Name of the place").fill("Chicago")
    owner.turn_to("cards")
    for name in ["Next card", "1 or 2 spaces"]:
        expect(owner.visitor.button(name)).to_be_in_viewport(ratio=0.8)
    page.get_by_role("spinbutton", name="Number").fill("100")
    owner.turn_to("finish")
    assert owner.problems() == {"many_of_kind", "same_name", "not_whole"}
    owner.choose_photo(printed((100, 62), [], []), (400, 300))
    expect(page.get_by_role("img", name="The photo of your board")).to_be_visible()
    before, file = owner.draft, owner.saved_file()
    owner.visitor.open("editor/goofy").page.set_input_files('input[accept=""]', file)
    owner.turn_to("finish")
    assert owner.problems() == {"many_of_kind", "not_whole"}
    for number, space in enumerate(before["map"]["spaces"], 1):
        space["name"] += f" ({number})" * (space["name"] == "Chicago")
    assert owner.draft == before


def test_an_edited_file_is_a_copy_and_shows_its_faults_and_each_new_photo(visit):
    owner = Owner(visit(size=PHONE), "disneyland")
    page = owner.page
    text = registry.GAMES["disneyland"].edition_file("short").decode()
    walled = text.replace("#.##.##n#\n#ob.R.no#\n#.##b", "#.#####n#\n#ob#R#no#\n#.###")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": walled.encode()}
    page.set_input_files('input[accept=""]', file)
    owner.turn_to("labyrinth")
    assert owner.problems() == {"walled_in"}
    expect(page.locator(".ed-faulty")).to_have_count(2)
    owner.size = 9, 9
    owner.press("Path")
    owner.drag((4.5, 2.5), (4.5, 1.5))
    owner.tap((3.5, 3.5))
    owner.tap((5.5, 3.5))
    owner.turn_to("finish")
    photo, earlier = page.locator(".ed-photo image"), ""
    for _ in range(2):
        owner.choose_photo(printed((100, 62), [], []), (400, 300))
        expect(photo).not_to_have_attribute("href", earlier)
        earlier = photo.get_attribute("href")
    owner.press("Keep it and play")
    expect(page.get_by_role("figure", name="Copy of “The little park”")).to_be_visible()


def test_a_photo_outlasts_a_lost_connection_as_its_board_is_begun(visit):
    owner = Owner(visitor := visit(), "goofy")
    owner.page.route("**/editions/standin", lambda route: route.fulfill(body="Wi-Fi"), times=1)
    owner.choose_photo(printed((100, 62), [], []), (400, 300))
    owner.page.wait_for_selector(".notice")
    owner.page.reload()
    visitor.button("Carry on with the last photo").click()
    owner.press("Straighten it")
    owner.page.wait_for_selector(".ed-work .ed-surface image")


def test_the_front_page_leads_to_each_editor(visit):
    zoe = visit(size=PHONE)
    for title in ["A Goofy Movie Game", "Euro Disneyland"]:
        zoe.open("").grown_ups().page.get_by_role("link", name=f"My board: {title}").click()
        expect(zoe.page.get_by_role("heading", name=f"Your own board: {title}")).to_be_attached()


def test_a_phone_zooms_in_to_trace_and_is_led_to_each_problem(visit):
    owner = Owner(visit(size=PHONE, touch=True), "goofy")
    page = owner.page
    owner.begin_with(STAND_IN)
    before, sheet = owner.draft, page.locator(".ed-sheet")
    whole = sheet.bounding_box()["width"]
    owner.touch([(170, 300), (220, 300)], [(160, 300), (230, 300)], [(140, 300), (250, 300)])
    assert sheet.bounding_box()["width"] > 1.2 * whole
    assert owner.draft == before
    owner.press("See the whole board")
    owner.tap((765, 380))
    owner.press("Zoom in")
    assert sheet.bounding_box()["width"] == pytest.approx(2 * whole)
    owner.tap((900, 400))
    assert owner.draft["map"]["spaces"][-1]["at"] == pytest.approx([900, 400], abs=3)

    owner.press("Bonus")
    assert owner.problems() == {"unreachable"}
    owner.turn_to("box")
    expect(page.locator('[data-code="tokens"]')).to_be_in_viewport()
    owner.turn_to("finish")
    owner.press("Space 35")
    expect(page.locator('[data-code="unreachable"]').first).to_be_in_viewport()


def test_the_keyboard_places_joins_and_moves_spaces_and_problems_are_in_french(visit):
    owner = Owner(visit(locale="fr-FR"), "goofy")
    owner.begin_with("Un plateau vide")
    assert owner.problems() == set()
    expect(owner.page.locator('[data-page="map"] b')).to_have_count(0)
    owner.page.focus(".ed-surface")
    right, down = ["ArrowRight"] * 5, ["ArrowDown"] * 5
    for key in ["Enter", *right, "Enter", "Space", "p", "Space", "Space", *down, "Space"]:
        owner.page.keyboard.press(key)
    drawn = owner.draft["map"]
    assert [space["at"] for space in drawn["spaces"]] == [[500, 450], [600, 350]]
    assert drawn["roads"] == [[1, 0]]
    expect(owner.page.locator('.ed-surface [role="status"]')).to_have_text("Case 1, Départ")
    expect(owner.page.locator(".ed-problems")).to_contain_text(
        "Il manque la case «\xa0Concert\xa0»."
    )


def test_a_full_storage_is_said_and_the_board_can_still_be_saved(visit):
    zoe = visit()
    zoe.context.add_init_script("""{
      const refuse = () => { throw new DOMException("Full", "QuotaExceededError"); };
      Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
    }""")
    owner = Owner(zoe, "disneyland")
    owner.page.locator(".ed-start .buttons > button").first.click()
    expect(owner.page.locator(".storage-warning")).to_contain_text("This device is full")
    owner.page.click(".storage-warning .round")
    owner.turn_to("finish")
    owner.page.wait_for_selector(".preview")
    owner.choose_photo(printed((100, 100), [], []), (400, 300))
    owner.press("Keep it and play")
    dialog = owner.page.get_by_role("dialog", name="The board could not be kept")
    with owner.page.expect_download() as saving:
        dialog.get_by_role("button", name="Save as a file").click()
    assert registry.open_edition(saving.value.path()).name == "My board"
