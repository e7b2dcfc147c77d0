"""Bots by the names that commands and environments take."""

from typing import NamedTuple

from daytrip.bots.levels import LEVELS, Bot, bot
from daytrip.engine.errors import InvalidSetup


class BuiltIn(NamedTuple):
    """Makes a bot of one of the four levels."""

    level: str
    effort: float

    @property
    def searches(self) -> bool:
        return self.level == "expert"

    def __call__(self, seed: int | None = None) -> Bot:
        return bot(self.level, seed, effort=self.effort)


def level_named(name: str, effort: float = 1) -> BuiltIn:
    """A level. The expert may have an effort of its own, as "expert:0.1"."""
    level, colon, own = str(name).partition(":")
    if colon and level in LEVELS:
        if level != "expert":
            raise InvalidSetup(f"{level} takes no arguments. Only expert has an effort.")
        try:
            effort = float(own.removeprefix("effort="))
        except ValueError:
            raise InvalidSetup(f"Give an effort as expert:0.1, not as {name!r}.") from None
    bot(level, 0, effort=effort)  # refuses an unknown level or effort now
    return BuiltIn(level, effort)


def quick_level(name: str) -> int:
    """The number of a level that whole games can be played by in compiled code."""
    if name not in LEVELS or name == "expert":
        raise InvalidSetup(f"The bot here is random, gentle or steady, not {name!r}.")
    return LEVELS.index(name)
