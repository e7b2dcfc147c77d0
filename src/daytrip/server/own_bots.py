"""The bots that whoever runs the server has written."""

from collections.abc import Iterable
from dataclasses import dataclass

from daytrip.bots import LEVELS, Bot, own
from daytrip.engine.errors import InvalidSetup
from daytrip.tables.autoplay import OwnBots
from daytrip.tables.seating import HUMAN, OPEN


@dataclass(frozen=True)
class _Seated:
    maker: own.OwnBot
    plays: str | None

    def __call__(self) -> Bot:
        bot: Bot = self.maker()
        if hasattr(bot, "choose"):
            return bot
        from daytrip.research.batched_bots import taking_views  # Most servers never need it.

        return taking_views(bot, self.maker.class_name)


def load_own_bots(names: Iterable[str]) -> OwnBots:
    """Each "file.py:Class", under its class's name. Players are never told the file's."""
    loaded: dict[str, _Seated] = {}
    for maker in map(own.load, names):
        if maker.class_name in (HUMAN, OPEN, *LEVELS, *loaded):
            raise InvalidSetup(f"The name {maker.class_name} is taken. Give the class another.")
        loaded[maker.class_name] = _Seated(maker, maker.plays)
    return loaded
