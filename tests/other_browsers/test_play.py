"""Both games and each toy in WebKit and Firefox, served and as the app."""

import numpy as np
import pytest
from PIL import ImageColor
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from daytrip import registry
from daytrip.server.guard import new_key
from tests.browser.owner import COLOURS_IN_THE_PHOTO, HANDLES, ink_of, photographed, printed
from tests.browser.visitor import ASKED, TABLET, TABLET_WIDE
from tests.other_browsers.driven import AtServer
from tests.server.positions import TOYS, at
from tests.toys.positions import at_orbitron

NARROWEST = (500, 844)  # that Firefox's window allows
TELEVISION = (1280, 720)
SIZES = {"narrow": NARROWEST, "upright": TABLET, "wide": TABLET_WIDE}
SCREENS = {
    "front": "/",
    "set-up": "new/goofy",
    "practice": "practice/disneyland",
    "score-pad": "screen/goofy/pad",
}
HELPED = {"player": "human", "help": "hand"}
READY, RESULT = ".toy[data-ready]", ".toy-result"

# WebKit can give a picture more room than its track of a grid has.
COVERED_LABELS = """() => {
  const inFlow = (part) => getComputedStyle(part).position === "static";
  const overlap = (...parts) => {
    const [a, b] = parts.map((part) => part.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 8;
  };
  return [...document.querySelectorAll("svg + :is(p, span)")]
    .filter((label) => label.textContent && [label, label.previousElementSibling].every(inFlow))
    .filter((label) => overlap(label, label.previousElementSibling))
    .map((label) => label.textContent);
}"""


def look(zoe, name, check=lambda: None):
    """Turn the screen each way. The app's page is the server's, so one look at that is enough."""
    for shape, size in SIZES.items():
        if shape == "wide" or isinstance(zoe, AtServer):
            zoe.resize(*size)
            zoe.screenshot(f"{name}-{shape}")
            assert zoe.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
            assert zoe.evaluate(COVERED_LABELS) == []
            check()


@pytest.mark.served_only
@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_fits(zoe, screen):
    zoe.open(SCREENS[screen])
    look(zoe, screen)


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_whole_game_and_its_replay(zoe, game):
    seats = [HELPED, {"player": "steady"}]
    zoe.join(zoe.api("tables", {"game": game, "seats": seats, "edition": "short"})["id"])
    for _ in range(6):
        zoe.press()
    zoe.wait_for(ASKED)
    look(zoe, game)
    assert any(not zoe.press() for _ in range(400)), "The game did not end."
    look(zoe, f"{game}-over")
    zoe.open(f"replay/{zoe.table_id}")
    zoe.click("Who was winning?")
    zoe.wait_for(".chart-line")
    zoe.screenshot(f"{game}-replay")


@pytest.mark.served_only
@pytest.mark.parametrize(
    ("game", "prompt"), [("goofy", "move"), ("disneyland", "travel"), ("disneyland", "labyrinth")]
)
def test_dragging_across_a_board_selects_no_label(zoe, game, prompt):
    zoe.resume(at(game, prompt), "human", "human")
    if zoe.has(".hand-over"):
        zoe.press()
    look(zoe, prompt)
    zoe.drag((200, 200), (400, 300), (700, 500))
    assert zoe.evaluate("() => `${getSelection()}`") == ""


@pytest.mark.served_only
@pytest.mark.parametrize(("game", "prompt"), [("goofy", "play_card"), ("disneyland", "travel")])
def test_the_big_screen_shows_the_board_and_no_choice(zoe, game, prompt):
    options = {"maker": zoe.key, "big_screen": True}
    zoe.open(f"table/{zoe.server.plant(at(game, prompt), ['human'] * 2, new_key(), **options)}")
    zoe.wait_for(".big-screen .camera")
    zoe.resize(*TELEVISION)
    zoe.screenshot(f"big-screen-{game}")
    assert zoe.box(".camera")["height"] > TELEVISION[1] / 2
    assert not zoe.has(".g-held, .target, .hand-over")
    zoe.resize(*TABLET_WIDE)


def test_the_editor_straightens_a_photo_that_is_stored_sideways(zoe, tmp_path):
    board, size = registry.find_edition("goofy", "standin").data["map"], (1600, 1200)
    content, corners = photographed(printed(board["size"], board["spaces"], []), size)
    (photo := tmp_path / "IMG_0001.JPG").write_bytes(content)
    zoe.open("editor/goofy")
    zoe.driver.find_element(By.CSS_SELECTOR, 'input[accept="image/*"]').send_keys(str(photo))
    zoe.wait_for(".ed-handle")
    look(zoe, "editor-corners")
    sheet = zoe.box(".ed-sheet")
    origin, extent = np.array([[sheet["x"], sheet["y"]], [sheet["width"], sheet["height"]]])
    for handle, corner in zip(HANDLES, corners, strict=True):
        zoe.drag(origin + extent * handle, origin + extent * corner / size)
    zoe.click("Straighten it")
    zoe.wait_for(".ed-work .ed-surface image")
    look(zoe, "editor")
    shares = [np.divide(space["at"], board["size"]).tolist() for space in board["spaces"]]
    colours = zoe.evaluate(COLOURS_IN_THE_PHOTO, shares)
    for space, colour in zip(board["spaces"], colours, strict=True):
        assert colour[:3] == pytest.approx(ImageColor.getrgb(ink_of(space)), abs=24), space


def lesson_is_clear(zoe):
    picture, words = zoe.box(".toy-lesson > svg"), zoe.box(".toy-lesson > p")
    assert picture["right"] <= words["left"] or picture["bottom"] <= words["top"]
    assert words["bottom"] <= zoe.evaluate("() => innerHeight")


def ram(zoe):
    """Drag the Orbitron's ship along its arrow, into the module."""
    ship, arrow = (np.array(zoe.centre(f".toy-stage .toy-{cue}")) for cue in ("target", "arrow"))
    zoe.evaluate("() => document.querySelector('.toy-arrow').toggleAttribute('data-followed')")
    zoe.drag(ship, ship + 3 * (arrow - ship))
    zoe.wait_for(f".toy-arrow:not([data-followed]), {RESULT}")


@pytest.mark.parametrize(("game", "toy"), TOYS)
def test_a_toy_is_played_to_its_result(zoe, game, toy):
    zoe.resume(at_orbitron(1) if toy == "orbitron" else at(game, toy), "human", "human")
    zoe.wait_for(READY)
    look(zoe, toy, lambda: lesson_is_clear(zoe))
    middle = zoe.centre(".toy-stage")
    for _ in range(40):
        if toy == "orbitron":
            ram(zoe)
        elif toy == "galleon":
            zoe.type(Keys.ENTER)
        else:
            zoe.drag(middle)
        zoe.wait_for(f"{READY}, {RESULT}")
        if zoe.has(RESULT):
            return
    pytest.fail("The try did not end.")
