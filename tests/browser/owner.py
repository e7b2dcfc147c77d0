"""Someone who photographs a board, badly, and traces it in the editor with one finger."""

from copy import deepcopy
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from daytrip import registry

INKS = {"blue": "#2060e0", "pink": "#f060b0", "orange": "#f09010", "green": "#20a040"}
PLAIN_INK, CARD, TABLE = "#404040", "#f0e8c8", "#7a5230"
HANDLES = [(0.12, 0.12), (0.88, 0.12), (0.88, 0.88), (0.12, 0.88)]  # as shares of a new photo

COLOURS_IN_THE_PHOTO = """async (shares) => {
  const photo = new Image();
  photo.src = document.querySelector(".ed-surface image").getAttribute("href");
  await photo.decode();
  const pen = new OffscreenCanvas(photo.width, photo.height).getContext("2d");
  pen.drawImage(photo, 0, 0);
  const pixel = ([x, y]) => pen.getImageData(x * photo.width, y * photo.height, 1, 1).data;
  return shares.map((share) => [...pixel(share)]);
}"""


def shipped(game, name="standin"):
    return deepcopy(registry.find_edition(game, name).data)


def ink_of(space):
    return INKS.get(space.get("colour"), PLAIN_INK)


def printed(size, spaces, roads):
    board = Image.new("RGB", size, CARD)
    pen = ImageDraw.Draw(board)
    for road in roads:
        pen.line([tuple(point) for point in road], "black", 5)
    for space in spaces:
        pen.circle(space["at"], 17, ink_of(space))
    return board


def photographed(board, size):
    """A JPEG from above and to one side, stored sideways as a phone does, and the four corners."""
    (width, height), tilt, turn = board.size, 0.5, 0.1
    tilted = np.array(
        [[1, 0, 0], [0, np.cos(tilt), np.sin(tilt)], [0, -np.sin(tilt), np.cos(tilt)]]
    )
    turned = np.array(
        [[np.cos(turn), -np.sin(turn), 0], [np.sin(turn), np.cos(turn), 0], [0, 0, 1]]
    )
    pose = tilted @ turned
    pose[:, 2] = pose @ [-width / 2, -height / 2, 0] + [0, 0, 1.2 * width]
    focus = 0.62 * np.hypot(*size)
    to_photo = np.array([[focus, 0, size[0] / 2], [0, focus, size[1] / 2], [0, 0, 1]]) @ pose
    back = np.linalg.inv(to_photo)
    mapping = (back / back[2, 2]).flatten()[:8]
    photo = board.transform(size, Image.Transform.PERSPECTIVE, mapping, fillcolor=TABLE)
    exif, file = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    photo.transpose(Image.Transpose.ROTATE_90).save(file, "JPEG", exif=exif)
    corners = [to_photo @ [x, y, 1] for x, y in [(0, 0), (width, 0), (width, height), (0, height)]]
    return file.getvalue(), [(x / w, y / w) for x, y, w in corners]


class Owner:
    """Points are those of a drawing of `size`, which covers the surface's sheet."""

    def __init__(self, visitor, game):
        self.visitor, self.page, self.game = visitor, visitor.page, game
        self.gestures, self.size = 0, None
        visitor.open(f"editor/{game}")

    def _on_screen(self, points):
        box = self.page.locator(".ed-sheet").first.bounding_box()
        return [
            (
                box["x"] + box["width"] * x / self.size[0],
                box["y"] + box["height"] * y / self.size[1],
            )
            for x, y in points
        ]

    def tap(self, point):
        self.gestures += 1
        self.visitor.tap(*self._on_screen([point])[0])

    def drag(self, *points):
        self.gestures += 1
        first, *rest = self._on_screen(points)
        if self.visitor.touch:
            return self.touch([first], *([point] for point in rest))
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        return self.page.mouse.up()

    def hold_and_drag(self, start, end):
        self.gestures += 1
        first, last = self._on_screen([start, end])
        self.touch([first], [last], held=lambda: self.page.wait_for_selector(".ed-lifted"))

    def touch(self, first, *rest, held=lambda: None):
        """One gesture. Each step is where all the fingers are on the screen."""
        screen = self.page.context.new_cdp_session(self.page)
        steps = [("touchStart", first), *(("touchMove", step) for step in rest), ("touchEnd", [])]
        for kind, fingers in steps:
            points = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            if kind == "touchStart":
                held()
        screen.detach()

    def press(self, name):
        self.gestures += 1
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def turn_to(self, page):
        self.gestures += 1
        self.page.click(f'[data-page="{page}"]')
        self.visitor.laid_out()

    def begin_with(self, name):
        self.press(name)
        self.page.wait_for_selector(".ed-sheet")
        self.visitor.laid_out()
        sheet = self.page.locator(".ed-sheet").first
        self.size = [float(sheet.get_attribute(side)) for side in ("width", "height")]

    def place_corners(self, board, size):
        content, corners = photographed(board, size)
        self.gestures += 2  # the button, and the shutter
        file = {"name": "IMG_0001.JPG", "mimeType": "image/jpeg", "buffer": content}
        self.page.set_input_files('input[accept="image/*"]', file)
        self.page.wait_for_selector(".ed-handle")
        self.visitor.laid_out()
        self.size = size
        for (x, y), corner in zip(HANDLES, corners, strict=True):
            self.drag((x * size[0], y * size[1]), corner)

    def choose_photo(self, board, size):
        self.place_corners(board, size)
        self.press("Straighten it")

    def photograph(self, board, size):
        self.choose_photo(board, size)
        self.page.wait_for_selector(".ed-work .ed-surface image")
        self.visitor.laid_out()
        self.size = board.size

    def colours_at(self, points):
        shares = [[x / self.size[0], y / self.size[1]] for x, y in points]
        return [colour[:3] for colour in self.page.evaluate(COLOURS_IN_THE_PHOTO, shares)]

    def problems(self):
        """The codes on show, once the draft has been checked."""
        self.page.wait_for_selector(".ed-work:not([data-checking])")
        listed = self.page.locator(".ed-problems > li")
        return set(listed.evaluate_all("(all) => all.map((each) => each.dataset.code)"))

    def kept(self, label):
        boards = self.visitor.call("own-editions", "m.keptEditions(it)", self.game)
        return next(board for board in boards if board["label"] == label)

    @property
    def draft(self):
        """The one that was changed last."""
        return self.visitor.call(
            "screens/editor/drafts", "m.drafts(it)[0].version.draft", self.game
        )

    def keep(self):
        """Gives the edition."""
        self.turn_to("finish")
        self.press("Keep it and play")
        name = self.draft["name"]
        expect(self.page.get_by_role("figure", name=name, exact=True)).to_be_visible()
        return self.kept(name)["edition"]

    def saved_file(self):
        self.turn_to("finish")
        with self.page.expect_download() as saving:
            self.press("Save as a file")
        return saving.value.path()
