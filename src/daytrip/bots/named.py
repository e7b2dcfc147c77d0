"""Bots as matches and environments take them: by name, as a class or as an object."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from daytrip.bots import own
from daytrip.bots.levels import LEVELS, Bot, bot
from daytrip.engine.errors import InvalidSetup
from daytrip.engine.quick_levels import QUICK_LEVELS
from daytrip.engine.state import NONE

Maker = Callable[[int], Any]
"""Gives the bot for one game, or for a block of games, from a seed."""
Entrant = str | Bot | own.BatchedBot | type[Bot] | type[own.BatchedBot]


@dataclass(frozen=True)
class BuiltIn:
    """Makes a bot of one of the levels."""

    level: str
    effort: float

    @property
    def searches(self) -> bool:
        return self.level == "expert"

    def __call__(self, seed: int | None = None) -> Bot:
        return bot(self.level, seed, effort=self.effort)


@dataclass(frozen=True)
class Given:
    """A class, which makes a new bot for each game, or one object that plays them all."""

    bot: Any

    def __call__(self, seed: int | None = None) -> Any:
        return own.made(self.bot, seed) if isinstance(self.bot, type) else self.bot


def maker_of(entrant: Entrant, game: str, effort: float = 1) -> Maker:
    """Check a bot that is to play a game."""
    maker: own.OwnBot | Given
    if not isinstance(entrant, str):
        own.check_chooses(entrant, f"The bot {name_of(entrant)}")
        maker, plays = Given(entrant), own.game_of(entrant)
    elif not is_own(entrant):
        return level_named(entrant, effort)
    else:
        maker = own.load(entrant)
        plays = maker.plays
    if plays not in (None, game):
        raise InvalidSetup(f"{name_of(entrant)} plays {plays}, not {game}.")
    return maker


def is_own(name: str) -> bool:
    """Whether a name is meant for a file or a module, and not for a level."""
    return name.partition(":")[0] not in LEVELS and (":" in name or name.endswith(".py"))


def name_of(entrant: object) -> str:
    """An object's `name`, if it has one, or else its class's."""
    name = entrant if isinstance(entrant, str) else getattr(entrant, "name", None)
    return name if isinstance(name, str) else getattr(entrant, "__name__", type(entrant).__name__)


def level_named(name: str, effort: float = 1) -> BuiltIn:
    """A level. The expert may have an effort of its own, as "expert:0.1"."""
    level, colon, given = str(name).partition(":")
    if colon and level in LEVELS:
        if level != "expert":
            raise InvalidSetup(f"{level} takes no arguments. Only expert has an effort.")
        try:
            effort = float(given.removeprefix("effort="))
        except ValueError:
            raise InvalidSetup(f"Give an effort as expert:0.1, not as {name!r}.") from None
    bot(level, 0, effort=effort)  # refuses an unknown level or effort now
    return BuiltIn(level, effort)


def makes_batched(maker: Maker) -> bool:
    kind = maker.kind if isinstance(maker, own.OwnBot) else getattr(maker, "bot", None)
    return own.is_batched(kind)


def quick_level_of(maker: Maker) -> int:
    """The number of the level by which compiled code can play for a bot, or NONE."""
    return QUICK_LEVELS.get(maker.level, NONE) if isinstance(maker, BuiltIn) else NONE
