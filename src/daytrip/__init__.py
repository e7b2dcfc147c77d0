"""Euro Disneyland and A Goofy Movie Game.

Names are imported on first use, so that the command line starts without waiting for Numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from daytrip.engine.errors import (
    DaytripError,
    IllegalMove,
    InvalidEdition,
    InvalidRecord,
    InvalidSetup,
)

__all__ = [
    "DaytripError",
    "Game",
    "IllegalMove",
    "InvalidEdition",
    "InvalidRecord",
    "InvalidSetup",
    "Result",
    "View",
    "bot",
    "goofy",
    "load",
    "match",
    "new",
    "research",
    "tournament",
]

if TYPE_CHECKING:
    from daytrip import goofy, research
    from daytrip.arena.evaluation import match
    from daytrip.arena.tournament import tournament
    from daytrip.bots import bot
    from daytrip.engine.game import Game, Result, View
    from daytrip.registry import load, new
else:
    _HOMES = {
        "Game": "engine.game",
        "Result": "engine.game",
        "View": "engine.game",
        "bot": "bots",
        "load": "registry",
        "match": "arena.evaluation",
        "new": "registry",
        "tournament": "arena.tournament",
    }

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            globals()[name] = getattr(import_module(f"daytrip.{_HOMES[name]}"), name)
            return globals()[name]
        if name in __all__:
            return import_module(f"daytrip.{name}")
        raise AttributeError(f"module 'daytrip' has no attribute {name!r}")
