"""Importing this registers both games with Gymnasium.

So "daytrip.research.gym:daytrip_goofy-v0" names a game in any process, such as a new worker.
"""

import gymnasium

from daytrip.registry import GAMES
from daytrip.research.task import versioned

_ENTRY = "daytrip.research:gym_env"


def register() -> None:
    for name in GAMES:
        if versioned(name, "-") not in gymnasium.registry:
            gymnasium.register(versioned(name, "-"), _ENTRY, kwargs={"name": name})


register()
