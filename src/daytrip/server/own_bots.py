"""The bots that whoever runs the server has written."""

from collections.abc import Iterable

from daytrip.bots import LEVELS, own
from daytrip.engine.errors import InvalidSetup
from daytrip.tables.autoplay import OwnBots
from daytrip.tables.seating import HUMAN, OPEN


def load_own_bots(names: Iterable[str]) -> OwnBots:
    """Each "file.py:Class", under its class's name. Players are never told the file's."""
    loaded: dict[str, own.OwnBot] = {}
    for maker in map(own.load, names):
        if maker.class_name in (HUMAN, OPEN, *LEVELS, *loaded):
            raise InvalidSetup(f"The name {maker.class_name} is taken. Give the class another.")
        loaded[maker.class_name] = maker
    return loaded
