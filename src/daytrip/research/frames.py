"""Text as a picture of one size, for libraries that record videos."""

from functools import cache
from importlib.resources import files
from textwrap import wrap

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT, MARGIN, COLUMNS = 960, 640, 16, 110


def frame(text: str) -> NDArray[np.uint8]:
    picture = Image.new("RGB", (WIDTH, HEIGHT), "white")
    lines = (part for line in text.splitlines() for part in wrap(line, COLUMNS))
    ImageDraw.Draw(picture).multiline_text((MARGIN, MARGIN), "\n".join(lines), "black", _font())
    return np.array(picture)


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        str(files("matplotlib") / "mpl-data/fonts/ttf/DejaVuSansMono.ttf"), 14
    )
