"""The page's typeface. Most of its file is widths and an alphabet that the page does not use."""

from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

PACKAGED = Path(str(files("fontpkg_fredoka"))) / "files" / "Fredoka[wdth,wght].ttf"


def write(folder: Path) -> None:
    """Every weight at the ordinary width. A name in another alphabet takes the device's font."""
    from fontTools.subset import Options, Subsetter  # slow to import, and seldom needed
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    with TTFont(PACKAGED, recalcTimestamp=False) as font:
        latin = Subsetter(Options(name_IDs=["*"]))  # the names hold the licence
        latin.populate(unicodes=[*range(0x370), *range(0x2000, 0x2300)])
        latin.subset(font)
        instantiateVariableFont(font, {"wdth": None}, inplace=True, optimize=False)
        font.save(folder / PACKAGED.name)


def folder_to_serve() -> Path:
    """It takes a second to make, so it is kept. If it cannot be, the whole file serves."""
    kept = user_cache_path("daytrip") / f"typeface-{version('fontpkg-fredoka')}"
    if not (kept / PACKAGED.name).exists():
        try:
            kept.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=kept) as draft:
                write(Path(draft))
                Path(draft, PACKAGED.name).replace(kept / PACKAGED.name)
        except OSError:
            return PACKAGED.parent
    return kept
